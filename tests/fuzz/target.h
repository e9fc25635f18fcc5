/* What libFuzzer calls, and what the targets share. No run leaves anything but caches to the next,
 * so an input that fails does so again when it is run alone. */
#pragma once

#include <string.h>

#include "protocol/versions/protocol.h"
#include "shared/base/memory.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The bytes with a terminator. Free it. */
static inline char *as_text(const uint8_t *data, size_t size)
{
    return memcpy(memory_allocate(size + 1, 1), data, size);
}

enum {
    PROTOCOL_COUNT = NEWEST_PROTOCOL - OLDEST_PROTOCOL + 1
};

/* The first byte of an input that is about the wire. */
typedef struct {
    const Protocol *protocol;
    uint32_t panel; /* for viewer_show_flight */
} Preamble;

static inline Preamble preamble_take(Bytes *input)
{
    uint32_t first = 0;
    if (input->size > 0) {
        first = input->data[0];
        *input = (Bytes){input->data + 1, input->size - 1};
    }
    return (Preamble){protocol_of_version(OLDEST_PROTOCOL + first % PROTOCOL_COUNT),
                      first / PROTOCOL_COUNT};
}

static inline uint8_t preamble_for(const Protocol *protocol)
{
    return (uint8_t)(protocol->version - OLDEST_PROTOCOL);
}

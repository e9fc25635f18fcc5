/* A view of bytes that someone else owns. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

/* All but the first `offset` bytes, of which it has at least so many. */
static inline Bytes bytes_from(Bytes bytes, size_t offset)
{
    return (Bytes){bytes.data + offset, bytes.size - offset};
}

/* Whole numbers of up to 8 bytes, the most significant first. */
static inline uint64_t big_endian_load(const uint8_t *bytes, size_t size)
{
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value = value << 8 | bytes[i];
    }
    return value;
}

static inline void big_endian_store(uint8_t *bytes, size_t size, uint64_t value)
{
    for (size_t i = size; i-- > 0; value >>= 8) {
        bytes[i] = (uint8_t)value;
    }
}

/* A stream of bits, most significant first, that is either written or read.
 *
 * One function describes a record for both directions: `x = bits_number(stream, x, ...)` writes x
 * and returns it, or returns what it read. So a writer and its reader cannot disagree. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *output; /* NULL when reading */
    const uint8_t *input;
    size_t capacity; /* bits */
    size_t position; /* bits; set it back to take back what was written */

    /* It ran out of room or met a value out of range. From then on it reads only zeros, so a
     * caller may check once, at the end. */
    bool failed;
} BitStream;

BitStream bits_writer(uint8_t *buffer, size_t size);
BitStream bits_reader(const uint8_t *data, size_t size);

static inline bool bits_reading(const BitStream *stream)
{
    return stream->output == NULL;
}

/* Bytes so far. The last is padded with zeros. */
static inline size_t bits_size(const BitStream *stream)
{
    return (stream->position + 7) / 8;
}

/* Up to 32 bits wide. */
uint32_t bits_fixed(BitStream *stream, uint32_t value, unsigned width);
bool bits_flag(BitStream *stream, bool value);

/* Below count, in as few bits as hold count - 1. */
uint32_t bits_index(BitStream *stream, uint32_t value, uint32_t count);

/* From 0 to max, as an exponential Golomb code: values below 2^order take order + 1 bits, and each
 * doubling after that takes two more. */
uint32_t bits_number(BitStream *stream, uint32_t value, unsigned order, uint32_t max);

/* Below count, or else UINT32_MAX for none: as the number that is one more, or 0. */
static inline uint32_t bits_optional(BitStream *stream, uint32_t value, unsigned order,
                                     uint32_t count)
{
    return bits_number(stream, value + 1, order, count) - 1;
}

/* From -limit to limit, as the number of its place in 0, -1, 1, -2, 2 ... */
int32_t bits_signed(BitStream *stream, int32_t value, unsigned order, int32_t limit);
void bits_signed_array(BitStream *stream, int32_t *values, int count, unsigned order,
                       int32_t limit);

/* A block is its length in bits, as a number of order 0, and then those bits. A reader passes over
 * whatever `code` leaves unread, so a later version can add to the end of it. */
void bits_block(BitStream *stream, void (*code)(BitStream *block, void *subject), void *subject);

/* Within a block, before fields that earlier writers lack and that this one may leave off: whether
 * they are there. */
static inline bool bits_block_goes_on(const BitStream *block, bool worth_writing)
{
    return bits_reading(block) ? block->position < block->capacity : worth_writing;
}

/* A block that this version writes empty, in one bit, and skips. */
void bits_spare_block(BitStream *stream);

/* The room, if any, that a version of the protocol leaves after something. */
typedef void Extension(BitStream *stream);

/* Moves that many bits from a reader to a writer. */
void bits_copy(BitStream *to, BitStream *from, size_t count);

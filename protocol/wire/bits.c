#include "protocol/wire/bits.h"

#include <assert.h>
#include <string.h>

/* Bits. */
enum {
    LONGEST_CODE = 33, /* a 32-bit value plus 2^order */
    WIDEST_TRANSFER = 56,
    LONGEST_WRITTEN_BLOCK = 2048,
};

/* NOLINTNEXTLINE(readability-non-const-parameter): it is written through the stream */
BitStream bits_writer(uint8_t *buffer, size_t size)
{
    return (BitStream){.output = buffer, .capacity = size * 8};
}

BitStream bits_reader(const uint8_t *data, size_t size)
{
    return (BitStream){.input = data, .capacity = size * 8};
}

static uint32_t fail(BitStream *stream)
{
    stream->failed = true;
    return 0;
}

static unsigned bit_length(uint64_t value)
{
    return value == 0 ? 0 : 64 - (unsigned)__builtin_clzll(value);
}

/* Bytes from the present one to the end. */
static size_t bytes_left(const BitStream *stream)
{
    return (stream->capacity + 7) / 8 - stream->position / 8;
}

/* These two move eight bytes at once wherever there are eight: the compiler makes each loop one
 * byte swap. Near the end they go through a copy. */
static inline void put(BitStream *stream, uint64_t value, unsigned width)
{
    const unsigned used = stream->position % 8;
    uint8_t *at = stream->output + stream->position / 8;
    const uint64_t kept = used > 0 ? *at & (0xff00U >> used) : 0;
    const uint64_t window = kept << 56 | value << (64 - used - width);
    uint8_t tail[8];
    uint8_t *bytes = bytes_left(stream) >= 8 ? at : tail;
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
        bytes[i] = (uint8_t)(window >> (56 - 8 * i));
    }
    if (bytes == tail) {
        memcpy(at, tail, bytes_left(stream));
    }
}

/* The next 57 bits or more, at the top; zeros past the end. */
static inline uint64_t peek(const BitStream *stream)
{
    const uint8_t *bytes = stream->input + stream->position / 8;
    uint8_t tail[8] = {0};
    if (bytes_left(stream) < 8) {
        bytes = memcpy(tail, bytes, bytes_left(stream));
    }
    uint64_t window = 0;
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
        window |= (uint64_t)bytes[i] << (56 - 8 * i);
    }
    return window << stream->position % 8;
}

static inline bool has_room(BitStream *stream, unsigned width)
{
    stream->failed |= width > stream->capacity - stream->position;
    return !stream->failed;
}

static inline uint64_t transfer(BitStream *stream, uint64_t value, unsigned width)
{
    if (!has_room(stream, width) || width == 0) {
        return bits_reading(stream) ? 0 : value;
    }
    if (bits_reading(stream)) {
        value = peek(stream) >> (64 - width);
    } else {
        put(stream, value, width);
    }
    stream->position += width;
    return value;
}

uint32_t bits_fixed(BitStream *stream, uint32_t value, unsigned width)
{
    return (uint32_t)transfer(stream, value & ((UINT64_C(1) << width) - 1), width);
}

bool bits_flag(BitStream *stream, bool value)
{
    return transfer(stream, value, 1) != 0;
}

uint32_t bits_index(BitStream *stream, uint32_t value, uint32_t count)
{
    value = bits_fixed(stream, value, bit_length(count - 1));
    return value < count ? value : fail(stream);
}

uint32_t bits_number(BitStream *stream, uint32_t value, unsigned order, uint32_t max)
{
    const uint64_t bias = UINT64_C(1) << order;
    uint64_t code = value + bias;
    if (!has_room(stream, order + 1)) {
        return bits_reading(stream) ? 0 : value;
    }
    const unsigned length =
        bits_reading(stream) ? 64 - bit_length(peek(stream)) + order + 1 : bit_length(code);
    if (length > LONGEST_CODE) {
        return fail(stream);
    }
    /* The code and the zeros before it, which give its length, go together if they fit. */
    unsigned width = 2 * length - order - 1;
    if (width > WIDEST_TRANSFER) {
        transfer(stream, 0, width - length);
        width = length;
    }
    code = transfer(stream, code, width);
    return code - bias <= max ? (uint32_t)(code - bias) : fail(stream);
}

int32_t bits_signed(BitStream *stream, int32_t value, unsigned order, int32_t limit)
{
    const uint32_t place = value < 0 ? 2 * ~(uint32_t)value + 1 : 2 * (uint32_t)value;
    const uint32_t coded = bits_number(stream, place, order, 2 * (uint32_t)limit);
    return coded % 2 == 1 ? -(int32_t)(coded / 2) - 1 : (int32_t)(coded / 2);
}

void bits_signed_array(BitStream *stream, int32_t *values, int count, unsigned order, int32_t limit)
{
    for (int i = 0; i < count; i++) {
        values[i] = bits_signed(stream, values[i], order, limit);
    }
}

void bits_copy(BitStream *to, BitStream *from, size_t count)
{
    while (count > 0) {
        const unsigned width = count < WIDEST_TRANSFER ? (unsigned)count : WIDEST_TRANSFER;
        transfer(to, transfer(from, 0, width), width);
        count -= width;
    }
}

/* Reads a block's length, passes over its bits, and returns a reader of them. */
static BitStream take_block(BitStream *stream)
{
    const uint32_t length = bits_number(stream, 0, 0, UINT32_MAX);
    const bool whole = has_room(stream, length);
    BitStream block = *stream;
    stream->position += whole ? length : 0;
    block.capacity = stream->position;
    return block;
}

void bits_block(BitStream *stream, void (*code)(BitStream *block, void *subject), void *subject)
{
    uint8_t buffer[LONGEST_WRITTEN_BLOCK / 8];
    BitStream block =
        bits_reading(stream) ? take_block(stream) : bits_writer(buffer, sizeof buffer);
    code(&block, subject);
    if (bits_reading(stream)) {
        stream->failed |= block.failed;
        return;
    }
    assert(!block.failed);
    BitStream written = bits_reader(buffer, bits_size(&block));
    bits_number(stream, (uint32_t)block.position, 0, UINT32_MAX);
    bits_copy(stream, &written, block.position);
}

void bits_spare_block(BitStream *stream)
{
    if (bits_reading(stream)) {
        take_block(stream);
    } else {
        bits_number(stream, 0, 0, 0);
    }
}

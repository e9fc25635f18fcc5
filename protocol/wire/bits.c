#include "protocol/wire/bits.h"

enum {
    LONGEST_CODE = 33 /* bits of a 32-bit value plus 2^order */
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

static void put(BitStream *stream, uint64_t value, unsigned width)
{
    const unsigned used = stream->position % 8;
    uint8_t *byte = stream->output + stream->position / 8;
    const uint64_t kept = used > 0 ? *byte & (0xff00U >> used) : 0;
    uint64_t window = kept << 56 | value << (64 - used - width);
    for (unsigned done = 0; done < used + width; done += 8) {
        *byte++ = (uint8_t)(window >> 56);
        window <<= 8;
    }
}

static uint64_t get(const BitStream *stream, unsigned width)
{
    const unsigned used = stream->position % 8;
    const uint8_t *byte = stream->input + stream->position / 8;
    uint64_t window = 0;
    for (unsigned done = 0; done < used + width; done += 8) {
        window |= (uint64_t)*byte++ << (56 - done);
    }
    return window << used >> (64 - width);
}

/* Up to 56 bits. */
static uint64_t transfer(BitStream *stream, uint64_t value, unsigned width)
{
    if (stream->failed || width > stream->capacity - stream->position) {
        stream->failed = true;
        return bits_reading(stream) ? 0 : value;
    }
    if (width == 0) {
        return 0;
    }
    if (bits_reading(stream)) {
        value = get(stream, width);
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
    if (bits_reading(stream)) {
        unsigned length = order + 1;
        while (!bits_flag(stream, false)) {
            if (++length > LONGEST_CODE) {
                return fail(stream);
            }
        }
        code = UINT64_C(1) << (length - 1) | transfer(stream, 0, length - 1);
    } else {
        const unsigned length = bit_length(code);
        transfer(stream, 0, length - order - 1);
        transfer(stream, code, length);
    }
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

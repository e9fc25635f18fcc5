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

/* The compiler makes each of these loops one byte swap. */
static inline void store_window(uint8_t *bytes, uint64_t window)
{
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
        bytes[i] = (uint8_t)(window >> (56 - 8 * i));
    }
}

static inline uint64_t load_window(const uint8_t *bytes)
{
    uint64_t window = 0;
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
        window |= (uint64_t)bytes[i] << (56 - 8 * i);
    }
    return window;
}

/* The bits that are already in the present byte, at the top. */
static inline uint64_t written_part(const BitStream *stream)
{
    const unsigned used = stream->position % 8;
    return used > 0 ? (uint64_t)(stream->output[stream->position / 8] & (0xff00U >> used)) << 56
                    : 0;
}

/* The next 57 bits or more, at the top; zeros past the end. */
static inline uint64_t peek(const BitStream *stream)
{
    const uint8_t *bytes = stream->input + stream->position / 8;
    uint8_t tail[8] = {0};
    if (bytes_left(stream) < 8) {
        bytes = memcpy(tail, bytes, bytes_left(stream));
    }
    return load_window(bytes) << stream->position % 8;
}

static inline bool has_room(BitStream *stream, unsigned width)
{
    stream->failed |= width > stream->capacity - stream->position;
    return !stream->failed;
}

/* Whether that many transfers can each move a whole window, so that none need check for the end. */
static inline bool has_windows(const BitStream *stream, size_t count)
{
    return !stream->failed && stream->capacity - stream->position >= 64 * count;
}

static __attribute__((noinline)) uint64_t transfer_near_end(BitStream *stream, uint64_t value,
                                                            unsigned width)
{
    if (!has_room(stream, width) || width == 0) {
        return bits_reading(stream) ? 0 : value;
    }
    if (bits_reading(stream)) {
        value = peek(stream) >> (64 - width);
    } else {
        uint8_t tail[8];
        store_window(tail, written_part(stream) | value << (64 - stream->position % 8 - width));
        memcpy(stream->output + stream->position / 8, tail,
               bytes_left(stream) < 8 ? bytes_left(stream) : 8);
    }
    stream->position += width;
    return value;
}

static inline __attribute__((always_inline)) uint64_t transfer(BitStream *stream, uint64_t value,
                                                               unsigned width)
{
    if (!has_windows(stream, 1) || width == 0) {
        return transfer_near_end(stream, value, width);
    }
    const size_t position = stream->position;
    if (bits_reading(stream)) {
        value = load_window(stream->input + position / 8) << position % 8 >> (64 - width);
    } else {
        store_window(stream->output + position / 8,
                     written_part(stream) | value << (64 - position % 8 - width));
    }
    stream->position = position + width;
    return value;
}

/* For a run of writes. A store of bytes might change the stream, for all the compiler knows, so
 * this copy of its state is what lets it stay in registers. */
typedef struct {
    uint8_t *at;
    uint64_t window; /* what is at `at` so far, at the top */
    unsigned used;   /* bits of it: under 8 */
} Pen;

static inline Pen pen_take(const BitStream *stream)
{
    return (Pen){stream->output + stream->position / 8, written_part(stream), stream->position % 8};
}

/* From 1 to WIDEST_TRANSFER bits. */
static inline void pen_write(Pen *pen, uint64_t value, unsigned width)
{
    pen->used += width;
    pen->window |= value << (64 - pen->used);
    store_window(pen->at, pen->window);
    pen->at += pen->used / 8;
    pen->window <<= pen->used & ~7U;
    pen->used %= 8;
}

static inline void pen_return(BitStream *stream, Pen pen)
{
    stream->position = (size_t)(pen.at - stream->output) * 8 + pen.used;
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
    assert(length > order);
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

/* 0, -1, 1, -2, 2 ... */
static inline uint32_t place_of(int32_t value)
{
    return value < 0 ? 2 * ~(uint32_t)value + 1 : 2 * (uint32_t)value;
}

static inline int32_t value_at(uint32_t place)
{
    return (int32_t)(place / 2) ^ -(int32_t)(place % 2);
}

int32_t bits_signed(BitStream *stream, int32_t value, unsigned order, int32_t limit)
{
    return value_at(bits_number(stream, place_of(value), order, 2 * (uint32_t)limit));
}

/* Nearly all of a snapshot goes through these two. Each does as bits_signed, for as long as the
 * codes are in range and fit a window, and returns how many it did. */
static int write_signed_run(BitStream *stream, const int32_t *values, int count, unsigned order,
                            uint32_t last_place)
{
    Pen pen = pen_take(stream);
    int done = 0;
    for (; done < count; done++) {
        const uint32_t place = place_of(values[done]);
        const uint64_t code = place + (UINT64_C(1) << order);
        const unsigned width = 2 * bit_length(code) - order - 1;
        if (width > WIDEST_TRANSFER || place > last_place) {
            break;
        }
        pen_write(&pen, code, width);
    }
    pen_return(stream, pen);
    return done;
}

static int read_signed_run(BitStream *stream, int32_t *values, int count, unsigned order,
                           uint32_t last_place)
{
    size_t position = stream->position;
    int done = 0;
    for (; done < count; done++) {
        const uint64_t window = load_window(stream->input + position / 8) << position % 8;
        const unsigned width = 2 * (64 - bit_length(window | 1)) + order + 1;
        const uint64_t place = (window >> (64 - width) % 64) - (UINT64_C(1) << order);
        if (width > WIDEST_TRANSFER || place > last_place) {
            break;
        }
        values[done] = value_at((uint32_t)place);
        position += width;
    }
    stream->position = position;
    return done;
}

void bits_signed_array(BitStream *stream, int32_t *values, int count, unsigned order, int32_t limit)
{
    int done = 0;
    if (has_windows(stream, (size_t)count)) {
        done = bits_reading(stream)
                   ? read_signed_run(stream, values, count, order, 2 * (uint32_t)limit)
                   : write_signed_run(stream, values, count, order, 2 * (uint32_t)limit);
    }
    for (; done < count; done++) {
        values[done] = bits_signed(stream, values[done], order, limit);
    }
}

void bits_copy(BitStream *to, BitStream *from, size_t count)
{
    const size_t windows = count / WIDEST_TRANSFER + 1;
    if (has_windows(to, windows) && has_windows(from, windows)) {
        Pen pen = pen_take(to);
        const uint8_t *source = from->input + from->position / 8;
        const unsigned skipped = from->position % 8;
        from->position += count;
        for (; count > 0; source += WIDEST_TRANSFER / 8) {
            const unsigned width = count < WIDEST_TRANSFER ? (unsigned)count : WIDEST_TRANSFER;
            pen_write(&pen, load_window(source) << skipped >> (64 - width), width);
            count -= width;
        }
        pen_return(to, pen);
    }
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

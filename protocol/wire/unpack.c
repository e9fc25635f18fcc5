#include "protocol/wire/unpack.h"

/* What follows an object's first byte. */
typedef struct {
    uint8_t count_size;   /* bytes of a big-endian count */
    uint8_t fixed_size;   /* further bytes */
    uint8_t objects_each; /* what the count counts: 0 bytes, 1 array items, 2 map pairs */
    uint8_t count;        /* when the first byte holds it */
} Layout;

static Layout layout_of(uint8_t first)
{
    /* clang-format off */
    static const Layout FROM_C0[32] = {
        {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, /* nil, unused, false, true */
        {1, 0, 0, 0}, {2, 0, 0, 0}, {4, 0, 0, 0},               /* bin */
        {1, 1, 0, 0}, {2, 1, 0, 0}, {4, 1, 0, 0},               /* ext */
        {0, 4, 0, 0}, {0, 8, 0, 0},                             /* float */
        {0, 1, 0, 0}, {0, 2, 0, 0}, {0, 4, 0, 0}, {0, 8, 0, 0}, /* uint */
        {0, 1, 0, 0}, {0, 2, 0, 0}, {0, 4, 0, 0}, {0, 8, 0, 0}, /* int */
        {0, 2, 0, 0}, {0, 3, 0, 0}, {0, 5, 0, 0}, {0, 9, 0, 0}, {0, 17, 0, 0}, /* fixext */
        {1, 0, 0, 0}, {2, 0, 0, 0}, {4, 0, 0, 0},               /* str */
        {2, 0, 1, 0}, {4, 0, 1, 0},                             /* array */
        {2, 0, 2, 0}, {4, 0, 2, 0},                             /* map */
    };
    /* clang-format on */
    if (first < 0x80 || first >= 0xe0) {
        return (Layout){0};
    }
    if (first < 0xa0) {
        return (Layout){.objects_each = first < 0x90 ? 2 : 1, .count = first & 0x0f};
    }
    return first < 0xc0 ? (Layout){.count = first & 0x1f} : FROM_C0[first - 0xc0];
}

/* msgpack-c allocates for a declared count before it has seen the items, so that five bytes can
 * ask for 128 GiB. Every object takes a byte at least, which bounds any honest count.
 * Returns 0 if the bytes do not start with a whole object. */
static size_t first_object_size(Bytes bytes)
{
    uint64_t at = 0;
    for (uint64_t awaited = 1; awaited > 0; awaited--) {
        if (at + awaited > bytes.size) {
            return 0;
        }
        const Layout layout = layout_of(bytes.data[at++]);
        if (at + layout.count_size > bytes.size) {
            return 0;
        }
        uint64_t count = layout.count;
        for (int i = 0; i < layout.count_size; i++) {
            count = count << 8 | bytes.data[at++];
        }
        at += layout.fixed_size + (layout.objects_each == 0 ? count : 0);
        awaited += count * layout.objects_each;
    }
    return at <= bytes.size ? (size_t)at : 0;
}

Bytes unpack_split(Bytes *rest)
{
    const Bytes first = {rest->data, first_object_size(*rest)};
    if (first.size > 0) {
        *rest = (Bytes){rest->data + first.size, rest->size - first.size};
    }
    return first;
}

bool unpack_object(Bytes bytes, msgpack_zone *zone, msgpack_object *object, Error *error)
{
    if (bytes.size == 0 || first_object_size(bytes) != bytes.size) {
        return error_set(error, "not one whole MessagePack object");
    }
    msgpack_zone_clear(zone);
    if (msgpack_unpack((const char *)bytes.data, bytes.size, NULL, zone, object) !=
        MSGPACK_UNPACK_SUCCESS) {
        return error_set(error, "MessagePack that is invalid or nested too deeply");
    }
    return true;
}

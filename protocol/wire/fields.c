#include "protocol/wire/fields.h"

#include <string.h>

#include "protocol/wire/text.h"
#include "protocol/wire/unpack.h"

enum {
    SHORT_MAP_KEYS = 15, /* what fits in a map's first byte */
    MAP_16 = 0xde,       /* the first byte of a longer one, whose count follows in two */
};

static msgpack_packer packer_of(msgpack_sbuffer *output)
{
    return (msgpack_packer){output, msgpack_sbuffer_write};
}

void fields_write(msgpack_sbuffer *output, Describe *describe, void *subject)
{
    const size_t header = output->size;
    msgpack_packer packer = packer_of(output);
    msgpack_pack_map(&packer, 0);
    Fields fields = {.output = output};
    describe(&fields, subject);

    /* Only now is the count known. */
    if (fields.key_count <= SHORT_MAP_KEYS) {
        ((uint8_t *)output->data)[header] |= (uint8_t)fields.key_count;
        return;
    }
    const size_t body_size = output->size - header - 1;
    const uint8_t longer[] = {MAP_16, (uint8_t)(fields.key_count >> 8), (uint8_t)fields.key_count};
    msgpack_sbuffer_write(output, "  ", sizeof longer - 1);
    memmove(output->data + header + sizeof longer, output->data + header + 1, body_size);
    memcpy(output->data + header, longer, sizeof longer);
}

bool fields_read(const msgpack_object *map, Describe *describe, void *subject, Error *error)
{
    if (map->type != MSGPACK_OBJECT_MAP) {
        return error_set(error, "expected a map");
    }
    Fields fields = {.input = &map->via.map, .error = error};
    describe(&fields, subject);
    return !fields.failed;
}

bool fields_take(Bytes *records, Describe *describe, void *subject, Error *error)
{
    msgpack_zone zone;
    if (!msgpack_zone_init(&zone, MSGPACK_ZONE_CHUNK_SIZE)) {
        abort();
    }
    msgpack_object object;
    const bool read = unpack_object(unpack_split(records), &zone, &object, error) &&
                      fields_read(&object, describe, subject, error);
    msgpack_zone_destroy(&zone);
    return read;
}

void fields_reject(Fields *fields, const char *key, const char *expected)
{
    if (!fields->failed) {
        error_set(fields->error, "%s: expected %s", key, expected);
    }
    fields->failed = true;
}

/* Writes the key, and returns a packer for its value. */
static msgpack_packer begin(Fields *fields, const char *key)
{
    msgpack_packer packer = packer_of(fields->output);
    msgpack_pack_str_with_body(&packer, key, strlen(key));
    fields->key_count++;
    return packer;
}

/* The first value with this key. A missing one reads as nil. */
static const msgpack_object *find(const Fields *fields, const char *key)
{
    static const msgpack_object NIL = {.type = MSGPACK_OBJECT_NIL};
    const size_t length = strlen(key);
    for (uint32_t i = 0; !fields->failed && i < fields->input->size; i++) {
        const msgpack_object_kv *pair = &fields->input->ptr[i];
        if (pair->key.type == MSGPACK_OBJECT_STR && pair->key.via.str.size == length &&
            memcmp(pair->key.via.str.ptr, key, length) == 0) {
            return &pair->val;
        }
    }
    return &NIL;
}

static bool is_nil(const msgpack_object *object)
{
    return object->type == MSGPACK_OBJECT_NIL;
}

bool field_flag(Fields *fields, const char *key, bool value)
{
    if (!fields_reading(fields)) {
        msgpack_packer packer = begin(fields, key);
        (value ? msgpack_pack_true : msgpack_pack_false)(&packer);
        return value;
    }
    const msgpack_object *object = find(fields, key);
    if (is_nil(object)) {
        return value;
    }
    if (object->type != MSGPACK_OBJECT_BOOLEAN) {
        fields_reject(fields, key, "true or false");
        return false;
    }
    return object->via.boolean;
}

uint64_t field_whole(Fields *fields, const char *key, uint64_t value, uint64_t min, uint64_t max)
{
    if (!fields_reading(fields)) {
        msgpack_packer packer = begin(fields, key);
        msgpack_pack_uint64(&packer, value);
        return value;
    }
    const msgpack_object *object = find(fields, key);
    if (is_nil(object)) {
        return value < min ? min : value > max ? max : value;
    }
    if (object->type != MSGPACK_OBJECT_POSITIVE_INTEGER || object->via.u64 < min ||
        object->via.u64 > max) {
        fields_reject(fields, key, "a whole number in range");
        return min;
    }
    return object->via.u64;
}

uint32_t field_count(Fields *fields, const char *key, uint32_t value, uint32_t min, uint32_t max)
{
    return (uint32_t)field_whole(fields, key, value, min, max);
}

uint32_t field_kind(Fields *fields, const char *key, uint32_t value, uint32_t count,
                    uint32_t nearest)
{
    const uint64_t number = field_whole(fields, key, value, 0, UINT64_MAX);
    return number < count || !fields_reading(fields) ? (uint32_t)number : nearest;
}

uint32_t field_name(Fields *fields, const char *key, uint32_t value, const char *const *names,
                    uint32_t nearest)
{
    char name[64];
    text_copy(name, sizeof name, names[value]);
    field_label(fields, key, name, sizeof name);
    for (uint32_t i = 0; names[i] != NULL; i++) {
        if (strcmp(names[i], name) == 0) {
            return i;
        }
    }
    return nearest;
}

uint32_t field_optional_index(Fields *fields, const char *key, uint32_t value, uint32_t count)
{
    if (!fields_reading(fields) && value == UINT32_MAX) {
        msgpack_packer packer = begin(fields, key);
        msgpack_pack_nil(&packer);
        return value;
    }
    if (fields_reading(fields) && is_nil(find(fields, key))) {
        return UINT32_MAX;
    }
    return field_count(fields, key, value, 0, count - 1);
}

static double read_real(Fields *fields, const char *key, const msgpack_object *object, double min,
                        double max)
{
    double value = NAN;
    if (object->type == MSGPACK_OBJECT_FLOAT64 || object->type == MSGPACK_OBJECT_FLOAT32) {
        value = object->via.f64;
    } else if (object->type == MSGPACK_OBJECT_POSITIVE_INTEGER) {
        value = (double)object->via.u64;
    } else if (object->type == MSGPACK_OBJECT_NEGATIVE_INTEGER) {
        value = (double)object->via.i64;
    }
    if (!(value >= min && value <= max)) {
        fields_reject(fields, key, "a number in range");
        return min;
    }
    return value;
}

double field_real(Fields *fields, const char *key, double value, double min, double max)
{
    if (fields_reading(fields)) {
        const msgpack_object *object = find(fields, key);
        return is_nil(object) ? scalar_clamp(value, min, max)
                              : read_real(fields, key, object, min, max);
    }
    msgpack_packer packer = begin(fields, key);
    msgpack_pack_double(&packer, value);
    return value;
}

Vec3 field_vector(Fields *fields, const char *key, Vec3 value, double limit)
{
    if (!fields_reading(fields)) {
        msgpack_packer packer = begin(fields, key);
        msgpack_pack_array(&packer, 3);
        for (int axis = 0; axis < 3; axis++) {
            msgpack_pack_double(&packer, vec3_component(value, axis));
        }
        return value;
    }
    const msgpack_object *object = find(fields, key);
    if (is_nil(object)) {
        return value;
    }
    if (object->type != MSGPACK_OBJECT_ARRAY || object->via.array.size != 3) {
        fields_reject(fields, key, "three numbers");
        return VEC3_ZERO;
    }
    value.x = read_real(fields, key, &object->via.array.ptr[0], -limit, limit);
    value.y = read_real(fields, key, &object->via.array.ptr[1], -limit, limit);
    value.z = read_real(fields, key, &object->via.array.ptr[2], -limit, limit);
    return value;
}

static void code_text(Fields *fields, const char *key, char *text, size_t size, size_t longest)
{
    if (!fields_reading(fields)) {
        msgpack_packer packer = begin(fields, key);
        msgpack_pack_str_with_body(&packer, text, strlen(text));
        return;
    }
    const msgpack_object *object = find(fields, key);
    if (is_nil(object)) {
        return;
    }
    if (object->type != MSGPACK_OBJECT_STR || object->via.str.size > longest) {
        fields_reject(fields, key, "a string of limited length");
        text[0] = '\0';
        return;
    }
    text_clean(text, size, object->via.str.ptr, object->via.str.size);
}

void field_text(Fields *fields, const char *key, char *text, size_t size)
{
    code_text(fields, key, text, size, size - 1);
}

void field_label(Fields *fields, const char *key, char *text, size_t size)
{
    code_text(fields, key, text, size, SIZE_MAX);
}

Bytes field_bytes(Fields *fields, const char *key, Bytes value, size_t max_size)
{
    if (!fields_reading(fields)) {
        msgpack_packer packer = begin(fields, key);
        msgpack_pack_bin_with_body(&packer, value.data, value.size);
        return value;
    }
    const msgpack_object *object = find(fields, key);
    if (is_nil(object)) {
        return value;
    }
    if (object->type != MSGPACK_OBJECT_BIN || object->via.bin.size > max_size) {
        fields_reject(fields, key, "a bin of limited length");
        return (Bytes){0};
    }
    return (Bytes){(const uint8_t *)object->via.bin.ptr, object->via.bin.size};
}

void field_exact_bytes(Fields *fields, const char *key, uint8_t *bytes, size_t size)
{
    const Bytes found = field_bytes(fields, key, (Bytes){bytes, size}, size);
    if (found.data == NULL || found.size != size) {
        fields_reject(fields, key, "a bin of an exact length");
    } else if (fields_reading(fields)) {
        memmove(bytes, found.data, size); /* onto itself, if the key is missing */
    }
}

/* A map that is missing, or comes after a fault, is read as an empty one, for its defaults. */
static void read_nested(Fields *fields, const char *key, const msgpack_object *map,
                        Describe *describe, void *subject)
{
    static const msgpack_object EMPTY = {.type = MSGPACK_OBJECT_MAP};
    Error error;
    if (!fields_read(is_nil(map) || fields->failed ? &EMPTY : map, describe, subject, &error) &&
        !fields->failed) {
        error_set(fields->error, "%s: %s", key, error.message);
        fields->failed = true;
    }
}

void field_map(Fields *fields, const char *key, Describe *describe, void *subject)
{
    if (fields_reading(fields)) {
        read_nested(fields, key, find(fields, key), describe, subject);
    } else {
        begin(fields, key);
        fields_write(fields->output, describe, subject);
    }
}

uint32_t field_list(Fields *fields, const char *key, MapList list)
{
    char *items = list.items;
    if (!fields_reading(fields)) {
        msgpack_packer packer = begin(fields, key);
        msgpack_pack_array(&packer, list.count);
        for (uint32_t i = 0; i < list.count; i++) {
            fields_write(fields->output, list.describe, items + i * list.item_size);
        }
        return list.count;
    }
    const msgpack_object *object = find(fields, key);
    if (is_nil(object) && list.count >= list.min_count) {
        return list.count;
    }
    if (object->type != MSGPACK_OBJECT_ARRAY || object->via.array.size < list.min_count ||
        (object->via.array.size > list.max_count && !list.drops_excess)) {
        fields_reject(fields, key, "an array of limited length");
        return list.min_count;
    }
    const uint32_t count =
        object->via.array.size < list.max_count ? object->via.array.size : list.max_count;
    for (uint32_t i = 0; i < count; i++) {
        read_nested(fields, key, &object->via.array.ptr[i], list.describe,
                    items + i * list.item_size);
    }
    return count;
}

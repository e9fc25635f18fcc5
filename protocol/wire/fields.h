/* A MessagePack map that is either written or read.
 *
 * As with a BitStream, one function describes a map for both directions: each call writes the
 * value and returns it, or returns what it read. Keys that nobody asks for are skipped. A key that
 * is missing or nil leaves the value that was passed, brought into range: so whatever the subject
 * holds beforehand is the default. After the first fault, every key reads as missing. */
#pragma once

#include <msgpack.h>

#include "protocol/wire/bytes.h"
#include "shared/base/error.h"
#include "shared/math/vec3.h"

typedef struct {
    msgpack_sbuffer *output; /* NULL when reading */
    uint16_t key_count;      /* written so far */
    const msgpack_object_map *input;
    Error *error;
    bool failed;
} Fields;

typedef void Describe(Fields *fields, void *subject);

void fields_write(msgpack_sbuffer *output, Describe *describe, void *subject);
bool fields_read(const msgpack_object *map, Describe *describe, void *subject, Error *error);

/* Reads the first of a run of maps, and leaves the rest. */
bool fields_take(Bytes *records, Describe *describe, void *subject, Error *error);

static inline bool fields_reading(const Fields *fields)
{
    return fields->output == NULL;
}

/* For a fault that only the describing function can see: "key: expected ...". */
void fields_reject(Fields *fields, const char *key, const char *expected);

bool field_flag(Fields *fields, const char *key, bool value);
uint64_t field_whole(Fields *fields, const char *key, uint64_t value, uint64_t min, uint64_t max);
uint32_t field_count(Fields *fields, const char *key, uint32_t value, uint32_t min, uint32_t max);

/* One of `count` kinds by its number, or of a list that ends with NULL by its name. One that only a
 * later version knows reads as `nearest`. */
uint32_t field_kind(Fields *fields, const char *key, uint32_t value, uint32_t count,
                    uint32_t nearest);
uint32_t field_name(Fields *fields, const char *key, uint32_t value, const char *const *names,
                    uint32_t nearest);

/* Below count, or else UINT32_MAX for none, which is nil on the wire. */
uint32_t field_optional_index(Fields *fields, const char *key, uint32_t value, uint32_t count);

/* Integers are taken too, since other languages' packers write whole numbers so. */
double field_real(Fields *fields, const char *key, double value, double min, double max);
Vec3 field_vector(Fields *fields, const char *key, Vec3 value, double limit);

/* What is read goes through text_clean. Too long a text is a fault. */
void field_text(Fields *fields, const char *key, char *text, size_t size);

/* The same, but too long a text is cut short. */
void field_label(Fields *fields, const char *key, char *text, size_t size);

/* What is read points into the message. */
Bytes field_bytes(Fields *fields, const char *key, Bytes value, size_t max_size);
void field_exact_bytes(Fields *fields, const char *key, uint8_t *bytes, size_t size);

void field_map(Fields *fields, const char *key, Describe *describe, void *subject);

typedef struct {
    void *items;
    size_t item_size;
    uint32_t count; /* to write, and the default */
    uint32_t min_count;
    uint32_t max_count;
    Describe *describe;
    bool drops_excess; /* else more than max_count is a fault */
} MapList;

/* Returns the count. */
uint32_t field_list(Fields *fields, const char *key, MapList list);

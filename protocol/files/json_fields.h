/* Typed, range-checked fields of a JSON object that a person wrote. Keys and names match in any
 * letter case. A reader leaves its result alone if the key is absent, so set the default first.
 * Errors name the key; the caller adds which object it was. */
#pragma once

#include <jansson.h>

#include "shared/base/error.h"
#include "shared/math/vec3.h"

typedef struct {
    double low, high;
} NumberRange;

/* NULL if absent. */
json_t *field_find(json_t *object, const char *key);

/* Checks that the value is an object, with every required key and no key outside the two lists.
 * The lists are separated by ", ". */
bool fields_check(json_t *object, const char *required, const char *optional, Error *error);

/* Checks "format", before anything that a newer format might have changed. */
bool field_format(json_t *object, int newest, Error *error);

bool field_number(json_t *object, const char *key, NumberRange range, double *number, Error *error);
bool field_whole_number(json_t *object, const char *key, NumberRange range, int *number,
                        Error *error);
bool field_bool(json_t *object, const char *key, bool *flag, Error *error);

/* An array of exactly `count` numbers. */
bool field_numbers(json_t *object, const char *key, NumberRange range, double *numbers,
                   size_t count, Error *error);
bool field_vec3(json_t *object, const char *key, NumberRange range, Vec3 *vector, Error *error);

/* The same for a value that is in hand, such as a row of a matrix. */
bool value_numbers(json_t *array, NumberRange range, double *numbers, size_t count, Error *error);

/* A string that is one of the names; gives its index. */
bool field_choice(json_t *object, const char *key, const char *const *names, int count, int *choice,
                  Error *error);

/* The index of a name in a list, in any letter case, or -1. */
int name_index(const char *name, const char *const *names, int count);

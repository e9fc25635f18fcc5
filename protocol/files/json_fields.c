#include "protocol/files/json_fields.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    KEY_SIZE = 32, /* room for any key of ours */
};

json_t *field_find(json_t *object, const char *key)
{
    const char *candidate;
    json_t *value;
    json_object_foreach (object, candidate, value) {
        if (strcasecmp(candidate, key) == 0) {
            return value;
        }
    }
    return NULL;
}

/* Takes the next key from a list. False at its end. */
static bool next_key(const char **list, char key[KEY_SIZE])
{
    const size_t length = strcspn(*list, ",");
    assert(length < KEY_SIZE);
    memcpy(key, *list, length);
    key[length] = '\0';
    *list += length + strspn(*list + length, ", ");
    return length > 0;
}

static bool is_listed(const char *key, const char *list)
{
    char listed[KEY_SIZE];
    while (next_key(&list, listed)) {
        if (strcasecmp(listed, key) == 0) {
            return true;
        }
    }
    return false;
}

bool fields_check(json_t *object, const char *required, const char *optional, Error *error)
{
    if (!json_is_object(object)) {
        return error_set(error, "expected an object in { }");
    }
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        if (!is_listed(key, required) && !is_listed(key, optional)) {
            return error_set(error, "unknown key \"%.40s\"; the keys are %s%s%s", key, required,
                             *required != '\0' ? ", " : "", optional);
        }
        /* Identical twins were refused by the parser. Twins by case alone end up here. */
        if (value != field_find(object, key)) {
            return error_set(error, "\"%s\" is given twice", key);
        }
    }
    char needed[KEY_SIZE];
    while (next_key(&required, needed)) {
        if (field_find(object, needed) == NULL) {
            return error_set(error, "\"%s\" is missing", needed);
        }
    }
    return true;
}

static bool blame(const char *key, Error *error)
{
    return error_prefix(error, "\"%s\"", key);
}

bool field_format(json_t *object, int newest, Error *error)
{
    int format = newest;
    if (!field_whole_number(object, "format", (NumberRange){1, 1e9}, &format, error)) {
        return false;
    }
    return format <= newest ||
           error_set(error,
                     "\"format\" %d is newer than this Dogfight reads (%d); upgrade to open it",
                     format, newest);
}

static bool value_number(json_t *value, NumberRange range, double *number, Error *error)
{
    if (!json_is_number(value)) {
        return error_set(error, "expected a number%s",
                         json_is_string(value) ? ", without quotes" : "");
    }
    *number = json_number_value(value);
    return (*number >= range.low && *number <= range.high) ||
           error_set(error, "%.15g is out of range; it must be from %g to %g", *number, range.low,
                     range.high);
}

bool field_number(json_t *object, const char *key, NumberRange range, double *number, Error *error)
{
    json_t *value = field_find(object, key);
    return value == NULL || value_number(value, range, number, error) || blame(key, error);
}

bool field_whole_number(json_t *object, const char *key, NumberRange range, int *number,
                        Error *error)
{
    double real = *number;
    if (!field_number(object, key, range, &real, error)) {
        return false;
    }
    *number = (int)real;
    return *number == real || error_set(error, "\"%s\": %.15g is not a whole number", key, real);
}

bool field_bool(json_t *object, const char *key, bool *flag, Error *error)
{
    json_t *value = field_find(object, key);
    if (value != NULL && !json_is_boolean(value)) {
        return error_set(error, "\"%s\": expected true or false, without quotes", key);
    }
    *flag = value != NULL ? json_is_true(value) : *flag;
    return true;
}

bool value_numbers(json_t *array, NumberRange range, double *numbers, size_t count, Error *error)
{
    if (json_array_size(array) != count) {
        return error_set(error, "expected %zu numbers in [ ]", count);
    }
    for (size_t i = 0; i < count; i++) {
        if (!value_number(json_array_get(array, i), range, &numbers[i], error)) {
            return false;
        }
    }
    return true;
}

bool field_numbers(json_t *object, const char *key, NumberRange range, double *numbers,
                   size_t count, Error *error)
{
    json_t *value = field_find(object, key);
    return value == NULL || value_numbers(value, range, numbers, count, error) || blame(key, error);
}

bool field_vec3(json_t *object, const char *key, NumberRange range, Vec3 *vector, Error *error)
{
    double numbers[3] = {vector->x, vector->y, vector->z};
    const bool read = field_numbers(object, key, range, numbers, 3, error);
    *vector = vec3(numbers[0], numbers[1], numbers[2]);
    return read;
}

int name_index(const char *name, const char *const *names, int count)
{
    for (int i = 0; i < count; i++) {
        if (strcasecmp(name, names[i]) == 0) {
            return i;
        }
    }
    return -1;
}

bool field_choice(json_t *object, const char *key, const char *const *names, int count, int *choice,
                  Error *error)
{
    json_t *value = field_find(object, key);
    if (value == NULL) {
        return true;
    }
    const char *name = json_string_value(value);
    const int index = name != NULL ? name_index(name, names, count) : -1;
    if (index >= 0) {
        *choice = index;
        return true;
    }
    char choices[256] = "";
    for (int i = 0; i < count; i++) {
        const size_t used = strlen(choices);
        snprintf(choices + used, sizeof choices - used, "%s%s", i > 0 ? ", " : "", names[i]);
    }
    return name != NULL
               ? error_set(error, "unknown %s \"%.40s\"; the choices are %s", key, name, choices)
               : error_set(error, "\"%s\": expected one of %s, in quotes", key, choices);
}

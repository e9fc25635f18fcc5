#include "protocol/pilot/json_line.h"

#include <assert.h>
#include <jansson.h>
#include <string.h>

#define MOST_UNITS 1e19 /* of the last decimal place, so that they fit in 64 bits */

static void append(JsonLine *line, const char *bytes, size_t size)
{
    LIST_RESERVE(*line, line->count + (uint32_t)size);
    memcpy(line->items + line->count, bytes, size);
    line->count += (uint32_t)size;
}

static void start_value(JsonLine *line, const char *key)
{
    if (line->count > 0 && line->items[line->count - 1] != '{' &&
        line->items[line->count - 1] != '[') {
        append(line, ",", 1);
    }
    if (key != NULL) {
        append(line, "\"", 1);
        append(line, key, strlen(key));
        append(line, "\":", 2);
    }
}

static void put_value(JsonLine *line, const char *key, const char *json)
{
    start_value(line, key);
    append(line, json, strlen(json));
}

/* units / 10^decimals, from the last digit back, with no trailing zeros. */
static void put_decimal(JsonLine *line, const char *key, bool negative, uint64_t units,
                        int decimals)
{
    for (; decimals > 0 && units % 10 == 0; decimals--) {
        units /= 10;
    }
    char text[24];
    size_t at = sizeof text;
    for (int place = 0; units > 0 || place <= decimals; place++, units /= 10) {
        if (place == decimals && place > 0) {
            text[--at] = '.';
        }
        text[--at] = (char)('0' + units % 10);
    }
    if (negative) {
        text[--at] = '-';
    }
    start_value(line, key);
    append(line, text + at, sizeof text - at);
}

void line_open(JsonLine *line, const char *key, char bracket)
{
    start_value(line, key);
    append(line, &bracket, 1);
}

void line_close(JsonLine *line, char bracket)
{
    append(line, &bracket, 1);
}

void line_null(JsonLine *line, const char *key)
{
    put_value(line, key, "null");
}

void line_bool(JsonLine *line, const char *key, bool value)
{
    put_value(line, key, value ? "true" : "false");
}

void line_whole(JsonLine *line, const char *key, uint64_t value)
{
    put_decimal(line, key, false, value, 0);
}

/* Texts are few, and may be a server's, so Jansson escapes them. One that is not UTF-8 is empty. */
void line_text(JsonLine *line, const char *key, const char *text)
{
    json_t *string = json_string(text);
    char *json = json_dumps(string, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
    put_value(line, key, json != NULL ? json : "\"\"");
    free(json);
    json_decref(string);
}

void line_number(JsonLine *line, const char *key, double value, int decimals)
{
    static const double SCALES[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
    assert(decimals >= 0 && decimals < (int)COUNT_OF(SCALES));
    const double scaled = fabs(value) * SCALES[decimals] + 0.5;
    const uint64_t units = (uint64_t)(scaled < MOST_UNITS ? scaled : MOST_UNITS);
    put_decimal(line, key, value < 0 && units > 0, units, decimals);
}

void line_vec3(JsonLine *line, const char *key, Vec3 value, int decimals)
{
    line_open(line, key, '[');
    line_number(line, NULL, value.x, decimals);
    line_number(line, NULL, value.y, decimals);
    line_number(line, NULL, value.z, decimals);
    line_close(line, ']');
}

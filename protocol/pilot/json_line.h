/* Writes JSON straight into a buffer. A duel needs thousands of lines a second, each with hundreds
 * of numbers, for which a tree of Jansson's values and printf are too slow.
 *
 * A key is NULL for an item of a list, and for the outermost value. */
#pragma once

#include "shared/base/memory.h"
#include "shared/math/vec3.h"

typedef LIST_OF(char) JsonLine;

/* With '{' or '[', and then '}' or ']'. */
void line_open(JsonLine *line, const char *key, char bracket);
void line_close(JsonLine *line, char bracket);

void line_null(JsonLine *line, const char *key);
void line_bool(JsonLine *line, const char *key, bool value);
void line_whole(JsonLine *line, const char *key, uint64_t value);
void line_text(JsonLine *line, const char *key, const char *text);

/* Rounded to that many decimals, from 0 to 6. */
void line_number(JsonLine *line, const char *key, double value, int decimals);
void line_vec3(JsonLine *line, const char *key, Vec3 value, int decimals);

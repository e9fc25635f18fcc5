/* A whole design as one word of letters and digits, to pass through a chat. Here is the envelope,
 * which every version shares: a mark, the version, the length, and a check. docs/sharing.md has
 * the format, and ship_packing.h what is inside. */
#pragma once

#include <stddef.h>

#include "shared/ship/design.h"

#define SHIP_CODE_MARK "dfship"

enum {
    SHIP_CODE_SIZE = 20480 /* bytes that hold the longest, with its terminator */
};

/* Of a well-formed design. */
void ship_code_write(const Design *design, char code[SHIP_CODE_SIZE]);

/* Whether a code begins anywhere in the text, though it may not be a sound one. */
bool ship_code_is_in(const char *text, size_t size);

/* Reads the one sound code in the text. It passes over whatever is round the code, broken codes and
 * repeats included, and over blanks within it, NUL among them. The design is well formed; on
 * failure it is as it was. */
bool ship_code_read(const char *text, size_t size, Design *design, Error *error);

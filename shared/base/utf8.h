/* Single characters of UTF-8. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    UTF8_MAX_BYTES = 4
};

/* The length of the character at the start of the text, or 0 if it is not well formed. */
size_t utf8_decode(const char *text, size_t length, uint32_t *character);

/* Returns the length. It writes no terminator. */
size_t utf8_write(uint32_t character, char bytes[UTF8_MAX_BYTES]);

/* Whether it leaves no mark: a space of any width, a control, or one that only guides layout. */
bool utf8_is_blank(uint32_t character);

/* Removes the blanks from both ends of a terminated text. */
void utf8_trim(char *text);

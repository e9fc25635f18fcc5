/* Single characters of UTF-8. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    UTF8_MAX_BYTES = 4
};

/* The length of the character at the start of the text, or 0 if it is not well formed. */
size_t utf8_decode(const char *text, size_t length, uint32_t *character);

/* Returns the length. It writes no terminator. */
size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES]);

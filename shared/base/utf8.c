#include "shared/base/utf8.h"

#include <string.h>

#include "shared/base/memory.h"

size_t utf8_decode(const char *text, size_t length, uint32_t *character)
{
    static const uint32_t SHORTEST[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t)text[0];
    if (lead < 0x80) {
        *character = lead;
        return 1;
    }
    const size_t count = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc0 || lead > 0xf4 || count > length) {
        return 0;
    }
    uint32_t value = lead & (0x7fU >> count);
    for (size_t i = 1; i < count; i++) {
        if (((uint8_t)text[i] & 0xc0) != 0x80) {
            return 0;
        }
        value = value << 6 | ((uint8_t)text[i] & 0x3fU);
    }
    const bool surrogate = value >= 0xd800 && value <= 0xdfff;
    *character = value;
    return value >= SHORTEST[count] && value <= 0x10ffff && !surrogate ? count : 0;
}

size_t utf8_write(uint32_t character, char bytes[UTF8_MAX_BYTES])
{
    static const uint8_t LEADS[] = {0, 0, 0xc0, 0xe0, 0xf0};
    const size_t count = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t i = count - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (character & 0x3f));
        character >>= 6;
    }
    bytes[0] = (char)(LEADS[count] | character);
    return count;
}

bool utf8_is_blank(uint32_t character)
{
    /* Unicode's controls, White_Space and Default_Ignorable_Code_Point, and the empty Braille cell.
     */
    static const struct {
        uint32_t first, last;
    } BLANKS[] = {
        {0, 0x20},          {0x7f, 0xa0},       {0xad, 0xad},     {0x34f, 0x34f},
        {0x61c, 0x61c},     {0x115f, 0x1160},   {0x1680, 0x1680}, {0x17b4, 0x17b5},
        {0x180b, 0x180f},   {0x2000, 0x200f},   {0x2028, 0x202f}, {0x205f, 0x206f},
        {0x2800, 0x2800},   {0x3000, 0x3000},   {0x3164, 0x3164}, {0xfe00, 0xfe0f},
        {0xfeff, 0xfeff},   {0xffa0, 0xffa0},   {0xfff0, 0xfff8}, {0x1bca0, 0x1bca3},
        {0x1d173, 0x1d17a}, {0xe0000, 0xe0fff},
    };
    for (size_t i = 0; i < COUNT_OF(BLANKS) && BLANKS[i].first <= character; i++) {
        if (character <= BLANKS[i].last) {
            return true;
        }
    }
    return false;
}

void utf8_trim(char *text)
{
    const size_t length = strlen(text);
    size_t start = 0;
    size_t end = 0;
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        const size_t bytes = utf8_decode(text + at, length - at, &character);
        const size_t next = at + (bytes > 0 ? bytes : 1);
        if (bytes == 0 || !utf8_is_blank(character)) {
            start = end == 0 ? at : start;
            end = next;
        }
        at = next;
    }
    memmove(text, text + start, end - start);
    text[end - start] = '\0';
}

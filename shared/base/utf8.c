#include "shared/base/utf8.h"

#include <stdbool.h>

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

size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES])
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

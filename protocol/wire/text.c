#include "protocol/wire/text.h"

#include <stdbool.h>
#include <string.h>

#include "shared/base/utf8.h"

static bool is_printable(uint32_t character)
{
    const bool control = character < 0x20 || (character >= 0x7f && character <= 0x9f);
    const bool override = (character >= 0x2028 && character <= 0x202e) ||
                          (character >= 0x2066 && character <= 0x2069);
    return !control && !override;
}

void text_clean(char *to, size_t size, const char *from, size_t length)
{
    size_t used = 0;
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        const size_t count = utf8_decode(from + at, length - at, &character);
        const bool keep = count > 0 && is_printable(character);
        const size_t kept = keep ? count : 1;
        if (used + kept >= size) {
            break;
        }
        memcpy(to + used, keep ? from + at : "?", kept);
        used += kept;
        at += count > 0 ? count : 1;
    }
    to[used] = '\0';
}

void text_copy(char *to, size_t size, const char *from)
{
    text_clean(to, size, from, strlen(from));
}

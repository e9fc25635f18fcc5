#include "shared/base/number.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

bool parse_whole_number(const char *text, uint64_t min, uint64_t max, uint64_t *value, Error *error)
{
    const bool digits_only = text[0] != '\0' && text[strspn(text, "0123456789")] == '\0';
    errno = 0;
    const uint64_t parsed = strtoull(text, NULL, 10);
    if (!digits_only || errno != 0 || parsed < min || parsed > max) {
        return error_set(error, "expected a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                         min, max, text);
    }
    *value = parsed;
    return true;
}

#include "shared/base/error.h"

#include <stdarg.h>
#include <stdio.h>

/* Messages quote users' text, which must not break the line or drive a terminal. */
static void replace_control_characters(char *text)
{
    for (; *text != '\0'; text++) {
        if ((unsigned char)*text < ' ' || *text == '\x7f') {
            *text = '?';
        }
    }
}

bool error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    replace_control_characters(error->message);
    return false;
}

bool error_prefix(Error *error, const char *format, ...)
{
    const Error cause = *error;
    char place[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    return error_set(error, "%s: %s", place, cause.message);
}

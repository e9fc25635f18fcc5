/* Why something was refused, as one line for a person to read. */
#pragma once

#include <stdbool.h>

#include "shared/base/format.h"

typedef struct {
    char message[512];
} Error;

/* Both return false, so that a refusal reads `return error_set(error, ...)`. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts a place in front of the message: "place: message". */
bool error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

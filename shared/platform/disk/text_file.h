/* Small files that are read whole. */
#pragma once

#include <stddef.h>

#include "shared/base/error.h"

/* The bytes and a terminator, for the caller to free; or NULL, and the caller names the file. */
char *text_file_read(const char *path, size_t max_bytes, size_t *size, Error *error);

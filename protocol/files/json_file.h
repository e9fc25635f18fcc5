/* Reads a JSON file as editors save it. */
#pragma once

#include <jansson.h>

#include "shared/base/error.h"

/* NULL on failure, with the line and column of a syntax error; the caller names the file. A
 * byte-order mark is skipped, and a key that appears twice is an error. Every number is a real. */
json_t *json_file_load(const char *path, size_t max_bytes, Error *error);

/* The same for a file that has been read already. */
json_t *json_text_load(const char *text, size_t size, Error *error);

/* Numbers as people type them. */
#pragma once

#include <stdint.h>

#include "shared/base/error.h"

/* Digits only: no sign, space or suffix. */
bool parse_whole_number(const char *text, uint64_t min, uint64_t max, uint64_t *value,
                        Error *error);

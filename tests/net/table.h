/* Markdown tables of targets and measurements, on standard output. */
#pragma once

#include <stdbool.h>

#include "shared/base/format.h"

void table_begin(const char *subject);
void table_row(const char *what, const char *target, bool met, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* A failure once any row has missed its target. */
int table_exit_status(void);

#include "tests/net/table.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static bool all_met = true;

void table_begin(const char *subject)
{
    printf("\n| %s | Target | Measured |\n|---|---|---|\n", subject);
}

void table_row(const char *what, const char *target, bool met, const char *format, ...)
{
    printf("| %s | %s | ", what, target);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    printf("%s |\n", met ? "" : " **MISSED**");
    fflush(stdout);
    all_met &= met;
}

int table_exit_status(void)
{
    return all_met ? EXIT_SUCCESS : EXIT_FAILURE;
}

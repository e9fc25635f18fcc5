/* Where the core tells its host what happened, a line at a time. */
#pragma once

#include <stdarg.h>

#include "shared/base/format.h"

typedef struct {
    void (*write)(void *context, const char *event, const char *line); /* may be NULL */
    void *context;
} EventLog;

/* The event is one word for the line's kind, such as "join". */
void event_log(const EventLog *log, const char *event, const char *format, ...) PRINTF_LIKE(3, 4);
void event_log_list(const EventLog *log, const char *event, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

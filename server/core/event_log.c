#include "server/core/event_log.h"

#include <stdio.h>

void event_log_list(const EventLog *log, const char *event, const char *format, va_list arguments)
{
    if (log->write != NULL) {
        char line[1024];
        vsnprintf(line, sizeof line, format, arguments);
        log->write(log->context, event, line);
    }
}

void event_log(const EventLog *log, const char *event, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    event_log_list(log, event, format, arguments);
    va_end(arguments);
}

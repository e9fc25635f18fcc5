/* A line per event on standard error. Lines that nobody reads are dropped, and counted. */
#pragma once

#include "server/core/event_log.h"

typedef struct Log Log;

Log *log_create(LogFormat format);

/* Gives what is waiting half a second to be written. */
void log_destroy(Log *log);

/* Its context is the Log. Control characters in the line become '?'. */
LogWriter log_write;

/* The same, with no fields. */
void log_line(Log *log, const char *event, const char *line);

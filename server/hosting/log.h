/* A line per event on standard error. Lines that nobody reads are dropped, and counted. */
#pragma once

typedef enum {
    LOG_TEXT,
    LOG_JSON
} LogFormat;

extern const char *const LOG_FORMAT_NAMES[];

typedef struct Log Log;

Log *log_create(LogFormat format);

/* Gives what is waiting half a second to be written. */
void log_destroy(Log *log);

/* As a ServerDef's log. Control characters in the line become '?'. */
void log_line(void *context, const char *event, const char *line);

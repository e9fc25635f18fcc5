/* Where the core tells its host what happened, a line at a time. */
#pragma once

#include <jansson.h>
#include <stdarg.h>

#include "protocol/datagram/address.h"
#include "protocol/identity/identity.h"
#include "shared/base/format.h"

typedef enum {
    LOG_TEXT,
    LOG_JSON
} LogFormat;

extern const char *const LOG_FORMAT_NAMES[];

/* The event is one word for the line's kind, such as "join". The fields are an object of the line's
 * facts, or NULL. They stay the caller's. */
typedef void LogWriter(void *context, const char *event, const char *line, json_t *fields);

typedef struct {
    LogWriter *write; /* may be NULL */
    void *context;
} EventLog;

/* These take over the fields, which may be NULL. */
void event_log(const EventLog *log, const char *event, json_t *fields, const char *format, ...)
    PRINTF_LIKE(4, 5);
void event_log_list(const EventLog *log, const char *event, json_t *fields, const char *format,
                    va_list arguments) PRINTF_LIKE(4, 0);

/* Fields' values, and null for NULL. A text is cleaned as a line is. A key and an address are
 * written as `ban` takes them. */
json_t *text_json(const char *text);
json_t *key_json(const uint8_t *public_key);
json_t *address_json(const Address *address);

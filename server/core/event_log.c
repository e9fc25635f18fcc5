#include "server/core/event_log.h"

#include <sodium.h>
#include <stdio.h>

#include "protocol/wire/text.h"

enum {
    LONGEST_TEXT = 1024 /* bytes */
};

const char *const LOG_FORMAT_NAMES[] = {"text", "json", NULL};

void event_log_list(const EventLog *log, const char *event, json_t *fields, const char *format,
                    va_list arguments)
{
    if (log->write != NULL) {
        char line[LONGEST_TEXT];
        vsnprintf(line, sizeof line, format, arguments);
        log->write(log->context, event, line, fields);
    }
    json_decref(fields);
}

void event_log(const EventLog *log, const char *event, json_t *fields, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    event_log_list(log, event, fields, format, arguments);
    va_end(arguments);
}

json_t *text_json(const char *text)
{
    if (text == NULL) {
        return json_null();
    }
    char clean[LONGEST_TEXT];
    text_copy(clean, sizeof clean, text);
    return json_string(clean);
}

json_t *key_json(const uint8_t *public_key)
{
    char hex[2 * PUBLIC_KEY_SIZE + 1];
    return public_key != NULL
               ? json_string(sodium_bin2hex(hex, sizeof hex, public_key, PUBLIC_KEY_SIZE))
               : json_null();
}

json_t *address_json(const Address *address)
{
    if (address == NULL) {
        return json_null();
    }
    char text[ADDRESS_TEXT_SIZE];
    address_host_text(*address, text);
    return json_string(text);
}

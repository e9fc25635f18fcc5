#include "server/hosting/log.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "protocol/wire/text.h"
#include "server/core/round_json.h"
#include "shared/base/memory.h"
#include "shared/platform/disk/memory_stream.h"
#include "shared/platform/loop/outlet.h"

enum {
    LINE_SIZE = 1024
};

struct Log {
    LogFormat format;
    Outlet *outlet;
    _Atomic uint64_t dropped; /* lines, since the last that said so */
};

Log *log_create(LogFormat format)
{
    Log *log = memory_allocate(1, sizeof *log);
    log->format = format;
    log->outlet = outlet_create(STDERR_FILENO);
    return log;
}

void log_destroy(Log *log)
{
    outlet_destroy(log->outlet);
    free(log);
}

/* The fields that a text line ends with, so that an operator can ban from it. None holds a user's
 * text. They follow a tab, which no user's text can hold, so a name or chat cannot forge them. */
static const struct {
    const char *event;
    const char *fields[5];
} TRAILERS[] = {
    {"join", {"address", "key"}},
    {"return", {"address", "key"}},
    {"refusal", {"reason", "address", "verified", "key"}},
    {"admin", {"by", "address", "key"}},
    {"moderation", {"by", "address", "key"}},
};

static void print_trailer(FILE *out, const char *const *names, const json_t *fields)
{
    for (char separator = '\t'; *names != NULL; names++, separator = ' ') {
        const json_t *value = json_object_get(fields, *names);
        fprintf(out, "%c%s=", separator, *names);
        if (json_is_string(value)) {
            fputs(json_string_value(value), out);
        } else {
            json_dumpf(value, out, JSON_ENCODE_ANY);
        }
    }
}

static void print_text(FILE *out, const char *stamp, const char *event, const char *text,
                       const json_t *fields)
{
    fprintf(out, "%s %s", stamp, text);
    for (size_t i = 0; fields != NULL && i < COUNT_OF(TRAILERS); i++) {
        if (strcmp(event, TRAILERS[i].event) == 0 && json_object_get(fields, "address") != NULL) {
            print_trailer(out, TRAILERS[i].fields, fields);
        }
    }
}

static void print_json(FILE *out, const char *stamp, const char *event, const char *text,
                       json_t *fields)
{
    json_t *object = json_pack("{ss ss ss}", "time", stamp, "event", event, "message", text);
    json_object_update_missing(object, fields);
    json_dumpf(object, out, ROUND_JSON_FLAGS);
    json_decref(object);
}

static bool put(Log *log, const char *event, const char *text, json_t *fields)
{
    const time_t now = time(NULL);
    struct tm calendar;
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &calendar));
    MemoryStream line;
    FILE *out = memory_stream_open(&line);
    if (log->format == LOG_TEXT) {
        print_text(out, stamp, event, text, fields);
    } else {
        print_json(out, stamp, event, text, fields);
    }
    fputc('\n', out);
    const bool taken = outlet_put(log->outlet, memory_stream_close(&line));
    free(line.text);
    return taken;
}

void log_write(void *context, const char *event, const char *line, json_t *fields)
{
    Log *log = context;
    char text[LINE_SIZE];
    const uint64_t dropped = atomic_exchange(&log->dropped, 0);
    if (dropped > 0) {
        snprintf(text, sizeof text, "%" PRIu64 " lines were dropped: the log was not being read",
                 dropped);
        log->dropped += put(log, "error", text, NULL) ? 0 : dropped;
    }
    text_copy(text, sizeof text, line);
    log->dropped += !put(log, event, text, fields);
}

void log_line(Log *log, const char *event, const char *line)
{
    log_write(log, event, line, NULL);
}

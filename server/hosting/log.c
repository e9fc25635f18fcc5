#include "server/hosting/log.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

#include "protocol/wire/text.h"
#include "shared/base/memory.h"
#include "shared/platform/loop/outlet.h"

enum {
    LINE_SIZE = 1024
};

const char *const LOG_FORMAT_NAMES[] = {"text", "json", NULL};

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

static bool put(Log *log, const char *event, const char *text)
{
    const time_t now = time(NULL);
    struct tm calendar;
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &calendar));
    char line[3 * LINE_SIZE]; /* JSON may double every byte */
    if (log->format == LOG_TEXT) {
        snprintf(line, sizeof line, "%s %s\n", stamp, text);
    } else {
        json_t *object = json_pack("{ssssss}", "time", stamp, "event", event, "message", text);
        char *dumped = json_dumps(object, 0);
        snprintf(line, sizeof line, "%s\n", dumped);
        free(dumped);
        json_decref(object);
    }
    return outlet_put(log->outlet, line);
}

void log_line(void *context, const char *event, const char *line)
{
    Log *log = context;
    char text[LINE_SIZE];
    const uint64_t dropped = atomic_exchange(&log->dropped, 0);
    if (dropped > 0) {
        snprintf(text, sizeof text, "%" PRIu64 " lines were dropped: the log was not being read",
                 dropped);
        log->dropped += put(log, "error", text) ? 0 : dropped;
    }
    text_copy(text, sizeof text, line);
    log->dropped += !put(log, event, text);
}

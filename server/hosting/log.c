#include "server/hosting/log.h"

#include <jansson.h>
#include <stdbool.h>
#include <string.h>
#include <time.h>
#include <uv.h>

#include "protocol/wire/text.h"
#include "shared/base/memory.h"

enum {
    LINE_SIZE = 1024,
    MAX_WAITING_LINES = 8192,
    LAST_WAIT_NS = 500000000,
};

const char *const LOG_FORMAT_NAMES[] = {"text", "json", NULL};

typedef struct {
    time_t time;
    const char *event;
    char text[LINE_SIZE];
} LogLine;

typedef LIST_OF(LogLine) LineList;

struct Log {
    LogFormat format;
    uv_thread_t thread;
    uv_mutex_t lock; /* over what follows */
    uv_cond_t changed;
    LineList waiting;
    uint64_t dropped;
    bool closing, closed;
};

static void write_line(LogFormat format, const LogLine *line)
{
    struct tm calendar;
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&line->time, &calendar));
    if (format == LOG_TEXT) {
        fprintf(stderr, "%s %s\n", stamp, line->text);
        return;
    }
    json_t *object =
        json_pack("{ssssss}", "time", stamp, "event", line->event, "message", line->text);
    char *text = json_dumps(object, 0);
    fprintf(stderr, "%s\n", text);
    free(text);
    json_decref(object);
}

static void run(void *context)
{
    Log *log = context;
    LineList lines = {0};
    uv_mutex_lock(&log->lock);
    while (!log->closing || log->waiting.count > 0) {
        if (log->waiting.count == 0) {
            uv_cond_wait(&log->changed, &log->lock);
            continue;
        }
        const LineList spare = {lines.items, 0, lines.capacity};
        lines = log->waiting;
        log->waiting = spare;
        if (log->dropped > 0) {
            LogLine note = {time(NULL), "error", ""};
            snprintf(note.text, LINE_SIZE, "%llu lines were dropped: the log was not being read",
                     (unsigned long long)log->dropped);
            LIST_APPEND(lines, note);
            log->dropped = 0;
        }
        uv_mutex_unlock(&log->lock);
        for (uint32_t i = 0; i < lines.count; i++) {
            write_line(log->format, &lines.items[i]);
        }
        uv_mutex_lock(&log->lock);
    }
    free(lines.items);
    log->closed = true;
    uv_cond_broadcast(&log->changed);
    uv_mutex_unlock(&log->lock);
}

Log *log_create(LogFormat format)
{
    Log *log = memory_allocate(1, sizeof *log);
    log->format = format;
    if (uv_mutex_init(&log->lock) != 0 || uv_cond_init(&log->changed) != 0 ||
        uv_thread_create(&log->thread, run, log) != 0) {
        abort();
    }
    return log;
}

void log_destroy(Log *log)
{
    uv_mutex_lock(&log->lock);
    log->closing = true;
    uv_cond_broadcast(&log->changed);
    while (!log->closed && uv_cond_timedwait(&log->changed, &log->lock, LAST_WAIT_NS) == 0) {
    }
    const bool closed = log->closed;
    uv_mutex_unlock(&log->lock);
    if (closed) { /* or the thread is stuck in a write, and ends with the process */
        uv_thread_join(&log->thread);
        uv_cond_destroy(&log->changed);
        uv_mutex_destroy(&log->lock);
        free(log->waiting.items);
        free(log);
    }
}

void log_line(void *context, const char *event, const char *line)
{
    Log *log = context;
    LogLine entry = {time(NULL), event, ""};
    text_copy(entry.text, LINE_SIZE, line);
    uv_mutex_lock(&log->lock);
    if (log->waiting.count < MAX_WAITING_LINES) {
        LIST_APPEND(log->waiting, entry);
    } else {
        log->dropped++;
    }
    uv_cond_broadcast(&log->changed);
    uv_mutex_unlock(&log->lock);
}

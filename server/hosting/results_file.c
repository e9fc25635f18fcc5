#include "server/hosting/results_file.h"

#include <string.h>
#include <uv.h>

#include "server/core/round_json.h"

#define LAST_WAIT_NS UINT64_C(5000000000)

enum {
    /* For a disk that has hung or is full. Rounds past either limit are dropped. */
    MOST_WAITING_ROUNDS = 64,
    MOST_UNWRITTEN_BYTES = 4 << 20,
};

typedef struct {
    RoundReport report;
    PlayerList players;
} EndedRound;

struct ResultsFile {
    FilePath path, old_path;
    uint64_t size_limit;
    LIST_OF(char) unwritten; /* whole lines; the thread's own */
    uv_thread_t thread;

    uv_mutex_t lock; /* over what follows */
    uv_cond_t changed;
    EventLog log; /* emptied if the thread is left behind */
    LIST_OF(EndedRound) waiting;
    bool closing, closed;
};

static void warn(ResultsFile *file, const char *what, const char *why)
{
    uv_mutex_lock(&file->lock);
    event_log(&file->log, "warning", NULL, "warning: %s: %s", what, why);
    uv_mutex_unlock(&file->lock);
}

static void format_line(ResultsFile *file, const EndedRound *ended)
{
    json_t *round = round_result_json(&ended->report, &ended->players);
    const uint32_t size = (uint32_t)json_dumpb(round, NULL, 0, ROUND_JSON_FLAGS);
    LIST_RESERVE(file->unwritten, file->unwritten.count + size + 1);
    json_dumpb(round, file->unwritten.items + file->unwritten.count, size, ROUND_JSON_FLAGS);
    file->unwritten.count += size;
    LIST_APPEND(file->unwritten, '\n');
    json_decref(round);
}

static void write_lines(ResultsFile *file)
{
    Error error;
    if (file->unwritten.count == 0) {
        return;
    }
    if (file_size(&file->path) >= file->size_limit &&
        !file_rename(&file->path, &file->old_path, &error)) {
        warn(file, "the old results stay where they are", error.message);
    }
    if (file_append(&file->path, file->unwritten.items, file->unwritten.count, &error)) {
        file->unwritten.count = 0;
    } else {
        warn(file, "results are not saved", error.message);
    }
}

static void save(ResultsFile *file, EndedRound *ended)
{
    if (file->unwritten.count < MOST_UNWRITTEN_BYTES) {
        format_line(file, ended);
    } else {
        warn(file, "a round's results are lost", "too many are waiting to be saved");
    }
    free(ended->players.items);
    write_lines(file);
}

static void run(void *context)
{
    ResultsFile *file = context;
    uv_mutex_lock(&file->lock);
    while (!file->closing || file->waiting.count > 0) {
        if (file->waiting.count == 0) {
            uv_cond_wait(&file->changed, &file->lock);
            continue;
        }
        EndedRound ended = file->waiting.items[0];
        memmove(file->waiting.items, file->waiting.items + 1, --file->waiting.count * sizeof ended);
        uv_mutex_unlock(&file->lock);
        save(file, &ended);
        uv_mutex_lock(&file->lock);
    }
    uv_mutex_unlock(&file->lock);
    write_lines(file);
    uv_mutex_lock(&file->lock);
    file->closed = true;
    uv_cond_broadcast(&file->changed);
    uv_mutex_unlock(&file->lock);
}

ResultsFile *results_file_create(const FilePath *data_folder, uint64_t size_limit, EventLog log)
{
    ResultsFile *file = memory_allocate(1, sizeof *file);
    file->path = path_format("%s/results.jsonl", data_folder->text);
    file->old_path = path_format("%s/results.old.jsonl", data_folder->text);
    file->size_limit = size_limit;
    file->log = log;
    if (uv_mutex_init(&file->lock) != 0 || uv_cond_init(&file->changed) != 0 ||
        uv_thread_create(&file->thread, run, file) != 0) {
        abort();
    }
    return file;
}

void results_file_destroy(ResultsFile *file)
{
    uv_mutex_lock(&file->lock);
    file->closing = true;
    uv_cond_broadcast(&file->changed);
    while (!file->closed && uv_cond_timedwait(&file->changed, &file->lock, LAST_WAIT_NS) == 0) {
    }
    if (!file->closed) { /* the thread is stuck in a write, and ends with the process */
        event_log(&file->log, "warning", NULL,
                  "warning: results are not saved: the disk does not answer");
        file->log = (EventLog){0};
        uv_mutex_unlock(&file->lock);
        return;
    }
    uv_mutex_unlock(&file->lock);
    uv_thread_join(&file->thread);
    uv_cond_destroy(&file->changed);
    uv_mutex_destroy(&file->lock);
    free(file->waiting.items);
    free(file->unwritten.items);
    free(file);
}

void results_file_add(void *context, const RoundReport *report, const PlayerList *players)
{
    ResultsFile *file = context;
    uv_mutex_lock(&file->lock);
    if (file->waiting.count < MOST_WAITING_ROUNDS) {
        EndedRound ended = {.report = *report};
        for (uint32_t i = 0; i < players->count; i++) {
            LIST_APPEND(ended.players, players->items[i]);
        }
        LIST_APPEND(file->waiting, ended);
        uv_cond_broadcast(&file->changed);
    } else {
        event_log(&file->log, "warning", NULL,
                  "warning: a round's results are lost: the disk does not answer");
    }
    uv_mutex_unlock(&file->lock);
}

#include "server/record/recorder.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "server/record/tape.h"
#include "server/record/writer.h"

#define ROUND_ENDING ".round" REPLAY_EXTENSION

enum {
    REVIEW_TICKS = TICKS_PER_SECOND / 4
};

typedef struct {
    FilePath path;
    Writer *writer;
    Tape *tape; /* NULL once it has ended, while the writer catches up */
    bool of_a_round;
} Recording;

struct Recorder {
    Server *server;
    LIST_OF(Recording) recordings;
    uint64_t finished_bytes;
    uint32_t failures;

    bool keeps_rounds;
    bool stopped;
    FilePath folder;
    uint64_t limit_bytes;
    uint64_t older_bytes;  /* in the folder's finished rounds */
    uint32_t round_number; /* the last that was begun */
    uint64_t reviewed_tick;
};

Recorder *recorder_create(Server *server)
{
    Recorder *recorder = memory_allocate(1, sizeof *recorder);
    recorder->server = server;
    return recorder;
}

static Recording *find_running(const Recorder *recorder, bool of_a_round)
{
    for (uint32_t i = 0; i < recorder->recordings.count; i++) {
        Recording *recording = &recorder->recordings.items[i];
        if (recording->tape != NULL && recording->of_a_round == of_a_round) {
            return recording;
        }
    }
    return NULL;
}

static bool begin(Recorder *recorder, const FilePath *path, bool of_a_round, Error *error)
{
    Writer *writer = writer_create(path->text, error);
    if (writer == NULL) {
        return false;
    }
    Tape *tape = tape_start(recorder->server, (uint64_t)time(NULL), writer_put, writer);
    LIST_APPEND(recorder->recordings, (Recording){*path, writer, tape, of_a_round});
    server_log(recorder->server, "record", "recording to %s", path->text);
    return true;
}

static bool end(Recording *recording)
{
    if (recording == NULL || recording->tape == NULL) {
        return false;
    }
    tape_finish(recording->tape);
    recording->tape = NULL;
    return true;
}

static void collect(Recorder *recorder, uint32_t index)
{
    Recording *recording = &recorder->recordings.items[index];
    end(recording);
    const WriterStatus status = writer_finish(recording->writer);
    if (status.failed) {
        server_log(recorder->server, "error", "the recording to %s has stopped: %s",
                   recording->path.text, status.failure.message);
    } else {
        server_log(recorder->server, "record", "finished %s (%" PRIu64 " bytes)",
                   recording->path.text, status.bytes);
    }
    recorder->failures += status.failed;
    recorder->finished_bytes += status.bytes;
    recorder->older_bytes += recording->of_a_round ? status.bytes : 0;
    *recording = recorder->recordings.items[--recorder->recordings.count];
}

static int oldest_first(const void *left, const void *right)
{
    return strcmp(((const FileEntry *)left)->path.text, ((const FileEntry *)right)->path.text);
}

/* Removes the oldest rounds until the rest fit beside the one that is running, if any. */
static void make_room(Recorder *recorder, const Recording *running, uint64_t running_bytes)
{
    FileList files = {0};
    folder_list(&recorder->folder, ROUND_ENDING, &files);
    if (files.count > 1) {
        qsort(files.items, files.count, sizeof(FileEntry), oldest_first);
    }
    recorder->older_bytes = 0;
    bool full = false;
    for (uint32_t i = files.count; i-- > 0;) {
        const FileEntry *file = &files.items[i];
        Error error;
        if (running != NULL && strcmp(file->path.text, running->path.text) == 0) {
            continue;
        }
        full |= running_bytes + recorder->older_bytes + file->size > recorder->limit_bytes;
        if (!full) {
            recorder->older_bytes += file->size;
        } else if (!file_remove(&file->path, &error)) {
            server_log(recorder->server, "error", "%s", error.message);
        }
    }
    free(files.items);
}

FilePath recorder_name_file(const FilePath *folder, const char *ending)
{
    const time_t now = time(NULL);
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%d_%H-%M-%S", gmtime(&now));
    const FilePath stem = path_format("%s/%s", folder->text, stamp);
    return path_unused(&stem, ending);
}

static bool has_pilots(const World *world)
{
    SeatId seat = 0;
    while (seat < world->def.seat_count && !world->seats[seat].taken) {
        seat++;
    }
    return seat < world->def.seat_count;
}

static void follow_rounds(Recorder *recorder)
{
    const World *world = server_world(recorder->server);
    if (world->round.number == recorder->round_number && has_pilots(world)) {
        return;
    }
    end(find_running(recorder, true));
    recorder->round_number = has_pilots(world) ? world->round.number : 0;
    if (recorder->round_number != 0) {
        const FilePath path = recorder_name_file(&recorder->folder, ROUND_ENDING);
        Error error;
        if (!begin(recorder, &path, true, &error)) {
            server_log(recorder->server, "error", "%s", error.message);
            recorder->failures++;
        }
    }
}

static void keep_within_limit(Recorder *recorder)
{
    Recording *running = find_running(recorder, true);
    const uint64_t bytes = running != NULL ? writer_status(running->writer).bytes : 0;
    if (recorder->older_bytes + bytes > recorder->limit_bytes) {
        make_room(recorder, running, bytes);
    }
    /* A round that would fill the folder by itself goes on in a new file, so that its older part
     * can make way. */
    if (bytes > recorder->limit_bytes / 2) {
        recorder->round_number = 0;
    }
}

void recorder_update(Recorder *recorder)
{
    const uint64_t tick = server_world(recorder->server)->tick;
    if (tick - recorder->reviewed_tick >= REVIEW_TICKS) {
        recorder->reviewed_tick = tick;
        for (uint32_t i = recorder->recordings.count; i-- > 0;) {
            if (writer_status(recorder->recordings.items[i].writer).done) {
                collect(recorder, i);
            }
        }
        if (recorder->keeps_rounds) {
            keep_within_limit(recorder);
        }
    }
    if (recorder->keeps_rounds && !recorder->stopped) {
        follow_rounds(recorder);
    }
}

void recorder_destroy(Recorder *recorder)
{
    while (recorder->recordings.count > 0) {
        collect(recorder, 0);
    }
    if (recorder->keeps_rounds) {
        make_room(recorder, NULL, 0);
    }
    free(recorder->recordings.items);
    free(recorder);
}

bool recorder_start(Recorder *recorder, const FilePath *path, Error *error)
{
    const Recording *running = find_running(recorder, false);
    return running != NULL ? error_set(error, "already recording to %s", running->path.text)
                           : begin(recorder, path, false, error);
}

bool recorder_stop(Recorder *recorder)
{
    return end(find_running(recorder, false));
}

void recorder_stop_all(Recorder *recorder)
{
    recorder_stop(recorder);
    end(find_running(recorder, true));
    recorder->stopped = true;
}

bool recorder_keep_rounds(Recorder *recorder, const FilePath *folder, uint64_t limit_bytes,
                          Error *error)
{
    if (!folder_create(folder, error) || !folder_check_writable(folder, error)) {
        return false;
    }
    recorder->keeps_rounds = true;
    recorder->folder = *folder;
    recorder->limit_bytes = limit_bytes;
    make_room(recorder, NULL, 0);
    return true;
}

RecorderStatus recorder_status(const Recorder *recorder)
{
    const Recording *single = find_running(recorder, false);
    RecorderStatus status = {single != NULL ? single->path.text : NULL,
                             find_running(recorder, true) != NULL, recorder->finished_bytes,
                             recorder->failures};
    for (uint32_t i = 0; i < recorder->recordings.count; i++) {
        status.bytes += writer_status(recorder->recordings.items[i].writer).bytes;
    }
    return status;
}

#include "server/record/recorder.h"

#include <assert.h>
#include <inttypes.h>
#include <time.h>

#include "protocol/snapshot/craft.h"
#include "server/core/control.h"
#include "server/record/round_files.h"
#include "server/record/tape.h"
#include "shared/game/referee.h"

enum {
    REVIEW_TICKS = TICKS_PER_SECOND / 4
};

typedef struct {
    FilePath path;
    Writer *writer;
    Tape *tape;       /* NULL once it has ended, while the writer catches up */
    RoundFile *round; /* NULL for a single file */
    bool announced;
} Recording;

struct Recorder {
    Server *server;
    LIST_OF(Recording) recordings;
    uint64_t finished_bytes;
    uint32_t failures;

    bool keeps_rounds;
    bool stopped;
    RoundFolder folder;
    PlayerList players;
    bool awaits_people;    /* the folder has no room for this round while it is only bots' */
    uint32_t round_number; /* the last that was begun */
    uint32_t seen_round_number;
    uint64_t begin_tick; /* of that round's file */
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
        if (recording->tape != NULL && (recording->round != NULL) == of_a_round) {
            return recording;
        }
    }
    return NULL;
}

static json_t *file_fields(const FilePath *path, const char *state)
{
    return json_pack("{so ss}", "file", text_json(path->text), "state", state);
}

/* A round's name is known only once its writer has found a free one. */
static void announce(const Recorder *recorder, Recording *recording)
{
    const RoundFile *round = recording->round;
    if (!recording->announced && (round == NULL || round->opened)) {
        recording->announced = true;
        const FilePath *path = round != NULL ? &round->first_path : &recording->path;
        server_log_fields(recorder->server, "record", file_fields(path, "recording"),
                          "recording to %s", path->text);
    }
}

static void begin(Recorder *recorder, Recording recording)
{
    recording.tape =
        tape_start(recorder->server, (uint64_t)time(NULL), writer_put, recording.writer);
    announce(recorder, &recording);
    LIST_APPEND(recorder->recordings, recording);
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
    announce(recorder, recording);
    const bool removed = recording->round != NULL && recording->round->crowded;
    if (recording->round != NULL) {
        recording->path = recording->round->path;
        if (recording->round->trouble.message[0] != '\0') {
            server_log(recorder->server, "error", "%s", recording->round->trouble.message);
        }
        free(recording->round);
    }
    if (status.failed) {
        server_log(recorder->server, "error", "the recording to %s has stopped: %s",
                   recording->path.text, status.failure.message);
    } else if (removed) {
        server_log_fields(recorder->server, "record", file_fields(&recording->path, "dropped"),
                          "dropped %s: rounds with people fill the folder", recording->path.text);
    } else {
        json_t *fields = file_fields(&recording->path, "finished");
        json_object_set_new(fields, "bytes", json_integer((json_int_t)status.bytes));
        server_log_fields(recorder->server, "record", fields, "finished %s (%" PRIu64 " bytes)",
                          recording->path.text, status.bytes);
    }
    recorder->failures += status.failed;
    recorder->finished_bytes += status.bytes;
    *recording = recorder->recordings.items[--recorder->recordings.count];
}

static bool has_pilots(const World *world)
{
    SeatId seat = 0;
    while (seat < world->def.seat_count && !world->seats[seat].taken) {
        seat++;
    }
    return seat < world->def.seat_count;
}

static bool has_people(Recorder *recorder)
{
    server_list_players(recorder->server, &recorder->players);
    return recorder->players.count > 0 && !recorder->players.items[0].bot; /* people come first */
}

/* Ending a file, opening a round and beginning a file each go through the whole world, so they are
 * given a tick each. The last waits for a snapshot tick, in which a crowd is not being welcomed. */
static void follow_rounds(Recorder *recorder)
{
    const World *world = server_world(recorder->server);
    if (world->round.number != recorder->seen_round_number) {
        recorder->seen_round_number = world->round.number;
        recorder->begin_tick = world->tick + SNAPSHOT_INTERVAL - world->tick % SNAPSHOT_INTERVAL;
    }
    if (referee_round_is_over(world) || world->tick < recorder->begin_tick) {
        end(find_running(recorder, true));
        return;
    }
    if (world->round.number == recorder->round_number && has_pilots(world)) {
        return;
    }
    end(find_running(recorder, true));
    recorder->awaits_people = false;
    recorder->round_number = has_pilots(world) ? world->round.number : 0;
    if (recorder->round_number != 0) {
        RoundFile *round = memory_allocate(1, sizeof *round);
        Writer *writer = round_file_start(round, &recorder->folder, has_people(recorder));
        begin(recorder, (Recording){.writer = writer, .round = round});
    }
}

static void review_round(Recorder *recorder)
{
    Recording *running = find_running(recorder, true);
    const bool people = has_people(recorder);
    if (running == NULL) {
        recorder->round_number = recorder->awaits_people && people ? 0 : recorder->round_number;
        return;
    }
    if (people) {
        running->round->has_people = true;
    }
    if (running->round->crowded && !running->round->has_people) {
        end(running);
        recorder->awaits_people = true;
    } else if (writer_status(running->writer).bytes > recorder->folder.limit_bytes / 2) {
        /* It goes on in a new file, so that its older part can make way. */
        recorder->round_number = 0;
    }
}

static void prune(const Recorder *recorder)
{
    Error error;
    if (!round_files_prune(&recorder->folder, &error)) {
        server_log(recorder->server, "error", "%s", error.message);
    }
}

void recorder_update(Recorder *recorder)
{
    const uint64_t tick = server_world(recorder->server)->tick;
    if (tick - recorder->reviewed_tick >= REVIEW_TICKS) {
        recorder->reviewed_tick = tick;
        for (uint32_t i = recorder->recordings.count; i-- > 0;) {
            announce(recorder, &recorder->recordings.items[i]);
            if (writer_status(recorder->recordings.items[i].writer).done) {
                collect(recorder, i);
            }
        }
        if (recorder->keeps_rounds) {
            review_round(recorder);
        }
    }
    if (recorder->keeps_rounds && !recorder->stopped) {
        follow_rounds(recorder);
    }
}

void recorder_destroy(Recorder *recorder)
{
    for (uint32_t i = recorder->recordings.count; i-- > 0;) {
        collect(recorder, i);
    }
    if (recorder->keeps_rounds) {
        prune(recorder);
    }
    free(recorder->players.items);
    free(recorder->recordings.items);
    free(recorder);
}

bool recorder_check_idle(const Recorder *recorder, Error *error)
{
    const Recording *running = find_running(recorder, false);
    return running == NULL || error_set(error, "already recording to %s", running->path.text);
}

void recorder_adopt(Recorder *recorder, Writer *writer, const FilePath *path)
{
    assert(find_running(recorder, false) == NULL);
    begin(recorder, (Recording){.path = *path, .writer = writer});
}

bool recorder_start(Recorder *recorder, const FilePath *path, Error *error)
{
    Writer *writer = recorder_check_idle(recorder, error) ? writer_create(path->text, error) : NULL;
    if (writer != NULL) {
        recorder_adopt(recorder, writer, path);
    }
    return writer != NULL;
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
    recorder->seen_round_number = server_world(recorder->server)->round.number;
    recorder->folder = (RoundFolder){*folder, limit_bytes};
    prune(recorder);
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

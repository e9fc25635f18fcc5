#include "server/record/tape.h"

#include "protocol/replay/steps.h"
#include "protocol/wire/text.h"
#include "server/core/observer.h"

struct Tape {
    const Server *server;
    Observer *observer;
    BlockSink *sink;
    void *context;
    StepTrack track;
    Round was; /* before the step */

    uint32_t tick_count; /* in the blocks that are being filled */
    ReplayBlock picture, kills, steps;
};

static void emit(Tape *tape, ReplayBlock *block)
{
    /* A picture of one tick may hold no snapshot, but leaving it out would look like damage. */
    if (block->records.size > 0 || (block == &tape->picture && tape->tick_count > 0)) {
        block->tick = server_world(tape->server)->tick - tape->tick_count;
        block->tick_count = tape->tick_count;
        tape->sink(tape->context, *block);
        block->records = (msgpack_sbuffer){0};
    }
}

static void emit_record(Tape *tape, BlockKind kind, Describe *describe, void *subject)
{
    ReplayBlock block = {.kind = kind};
    fields_write(&block.records, describe, subject);
    emit(tape, &block);
}

/* The steps go last, so that whatever verifies can be watched. */
static void flush(Tape *tape)
{
    emit(tape, &tape->picture);
    emit(tape, &tape->kills);
    emit(tape, &tape->steps);
    tape->picture.kind = BLOCK_PICTURE;
    tape->tick_count = 0;
}

static void open_chapter(void *context)
{
    Tape *tape = context;
    flush(tape);
    tape->picture.kind = BLOCK_CHAPTER;
}

static void keep_message(void *context, Bytes message)
{
    Tape *tape = context;
    msgpack_sbuffer_write(&tape->picture.records, (const char *)message.data, message.size);
}

static void keep_kill(Tape *tape, const Event *event, uint64_t tick)
{
    ReplayKill kill = {.death = {tick, event->victim, event->seat, event->cause}};
    text_copy(kill.victim_name, NAME_SIZE, server_victim_name(tape->server, event));
    if (event->seat != NO_SEAT) {
        text_copy(kill.killer_name, NAME_SIZE, server_seat_name(tape->server, event->seat));
    }
    fields_write(&tape->kills.records, describe_kill, &kill);
}

static void emit_result(Tape *tape, uint64_t tick)
{
    PlayerList players = {0};
    ReplayResult result = {.tick = tick, .fight_ticks = server_list_result(tape->server, &players)};
    for (uint32_t i = 0; i < players.count; i++) {
        result.leavers += players.items[i].left;
    }
    result.seated = players.count - result.leavers;
    ReplayBlock block = {.kind = BLOCK_RESULT};
    fields_write(&block.records, describe_result, &result);
    for (uint32_t i = 0; i < players.count; i++) {
        ReplayResultPlayer player = {player_report_news(&players.items[i]),
                                     attendance_ticks(&players.items[i].attendance)};
        fields_write(&block.records, describe_result_player, &player);
    }
    free(players.items);
    emit(tape, &block);
}

static void keep_step(void *context, const TickInputs *inputs)
{
    Tape *tape = context;
    const World *world = server_world(tape->server);
    step_write(&tape->track, inputs, world_checksums(world), &tape->steps.records);
    for (uint32_t i = 0; i < world->events.count; i++) {
        if (world->events.items[i].type == EVENT_DEATH) {
            keep_kill(tape, &world->events.items[i], world->tick);
        }
    }
    tape->tick_count++;
    if (round_has_entered(&world->round, &tape->was, ROUND_RESULTS)) {
        emit_result(tape, world->tick);
    }
    tape->was = world->round;
    if (tape->tick_count == BLOCK_TICKS) {
        flush(tape);
    }
}

Tape *tape_start(Server *server, uint64_t recorded_at, BlockSink *sink, void *context)
{
    const World *world = server_world(server);
    Tape *tape = memory_allocate(1, sizeof *tape);
    *tape = (Tape){.server = server,
                   .sink = sink,
                   .context = context,
                   .track = step_track_create(world->def.seat_count),
                   .was = world->round,
                   .kills.kind = BLOCK_KILLS,
                   .steps.kind = BLOCK_STEPS};

    ReplayHeader header = {.format = REPLAY_FORMAT,
                           .rules_version = RULES_VERSION,
                           .recorded_at = recorded_at,
                           .mode_count = MODE_COUNT,
                           .part_type_count = PART_TYPE_COUNT};
    text_copy(header.server_name, NAME_SIZE, server_name(server));
    emit_record(tape, BLOCK_HEADER, describe_header, &header);

    SavedWorld saved = {0};
    world_save(world, &saved);
    emit_record(tape, BLOCK_WORLD, describe_saved_world, &saved);
    free(saved.items);

    tape->observer =
        observer_create(server, &(ObserverDef){open_chapter, keep_message, keep_step, tape});
    return tape;
}

void tape_finish(Tape *tape)
{
    flush(tape);
    uint64_t hash = world_hash(server_world(tape->server));
    emit_record(tape, BLOCK_END, describe_end, &hash);
    observer_destroy(tape->observer);
    step_track_free(&tape->track);
    free(tape);
}

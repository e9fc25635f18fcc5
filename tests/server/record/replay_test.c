#include <unistd.h>

#include "client/replay/playback.h"
#include "protocol/replay/verify.h"
#include "server/core/control.h"
#include "server/record/recorder.h"
#include "server/record/tape.h"
#include "server/record/writer.h"
#include "shared/platform/disk/text_file.h"
#include "tests/net/rig.h"
#include "tests/support/suite.h"

static FilePath in_scratch(const char *name)
{
    return path_format("%s/%s", scratch_folder(), name);
}

static Rig *bot_match(uint32_t bots)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.bots = bots;
    def.server.asteroid_count = 100;
    return rig_create(&def);
}

static Recorder *start_recording(Rig *rig, const FilePath *path)
{
    Recorder *recorder = recorder_create(rig->server);
    Error error;
    ck_assert_msg(recorder_start(recorder, path, &error), "%s", error.message);
    return recorder;
}

static FilePath record_seconds(double seconds)
{
    const FilePath path = in_scratch("short.replay");
    Rig *rig = bot_match(4);
    Recorder *recorder = start_recording(rig, &path);
    rig_run(rig, seconds - TICK_SECONDS / 2);
    recorder_destroy(recorder);
    rig_destroy(rig);
    return path;
}

static Verification verify(const FilePath *path)
{
    Error error;
    ReplayReader *reader = replay_open(path->text, &error);
    ck_assert_msg(reader != NULL, "%s", error.message);
    const Verification result = replay_verify(reader);
    replay_close(reader);
    return result;
}

static Playback *play(const char *path)
{
    Error error;
    Playback *playback = playback_open(path, &error);
    ck_assert_msg(playback != NULL, "%s", error.message);
    return playback;
}

START_TEST(a_recording_from_mid_match_verifies_through_joins_and_rounds)
{
    const FilePath path = in_scratch("match.replay");
    Rig *rig = bot_match(5);
    rig_run(rig, 12);
    const uint64_t first_tick = rig_world(rig)->tick;
    Recorder *recorder = start_recording(rig, &path);
    Guest *guest = rig_add_pilot(rig, POOR_LINK);
    rig_run(rig, 3);
    server_end_round(rig->server);
    rig_run(rig, 3);
    client_leave(guest->client);
    rig_run(rig, 1);
    recorder_destroy(recorder);

    const Verification result = verify(&path);
    ck_assert_msg(result.outcome == VERIFIED && result.complete, "%s", result.fault.message);
    ck_assert_uint_eq(result.ticks, rig_world(rig)->tick - first_tick);
    ck_assert_uint_eq(result.hash, world_hash(rig_world(rig)));
    Playback *playback = play(path.text);
    playback_advance(playback, 100);
    ck_assert_uint_eq(playback_scene(playback)->round.number, 2);
    ck_assert(playback_info(playback)->complete);
    playback_close(playback);
    rig_destroy(rig);
}

typedef struct {
    uint64_t tick;
    Round round;
    Objectives objectives;
    Seat seats[2];
} Standing;

static void assert_stands_so(Playback *playback, const Standing *standing)
{
    const Scene *scene = playback_scene(playback);
    ck_assert_uint_eq(scene->round.stage, standing->round.stage);
    ck_assert_str_eq(scene->round.news, standing->round.news);
    ck_assert_uint_eq(scene->round.team_scores[1], standing->round.team_scores[1]);
    ck_assert_uint_eq(scene->objective_count, standing->objectives.count);
    for (uint32_t i = 0; i < scene->objective_count; i++) {
        assert_vec3_near(scene->objectives[i].position, standing->objectives.items[i].position, 1);
        ck_assert_int_eq(scene->objectives[i].holder, standing->objectives.items[i].holder);
    }
    for (SeatId seat = 0; seat < COUNT_OF(standing->seats); seat++) {
        const RosterEntry *shown = &playback_roster(playback).seats[seat];
        ck_assert_uint_eq(shown->score, standing->seats[seat].score);
        ck_assert_uint_eq(shown->progress.stage, standing->seats[seat].progress.stage);
        ck_assert_uint_eq(shown->progress.start_tick, standing->seats[seat].progress.start_tick);
    }
}

START_TEST(every_mode_verifies_from_mid_round_and_a_seek_finds_its_scores_and_objectives)
{
    for (Mode mode = MODE_ORBIT; mode < MODE_COUNT; mode++) {
        const FilePath path = in_scratch(MODE_NAMES[mode]);
        RigDef def = rig_steady_def(MEDIUM_SIMULATED);
        def.server.bots = 2;
        def.server.asteroid_count = 20;
        def.server.rules.round.mode = mode;
        Rig *rig = rig_create(&def);
        const World *world = rig_world(rig);
        rig_run(rig, 20);
        const uint64_t first_tick = world->tick;
        Recorder *recorder = start_recording(rig, &path);
        static Standing standings[2];
        for (int i = 0; i < 2; i++) {
            rig_run(rig, 20.25); /* so in two chapters, and between two seconds' points */
            standings[i] = (Standing){
                world->tick, world->round, world->objectives, {world->seats[0], world->seats[1]}};
        }
        rig_run(rig, 0.2);
        recorder_destroy(recorder);
        const Verification result = verify(&path);
        ck_assert_msg(result.outcome == VERIFIED && result.complete, "%s", result.fault.message);
        ck_assert_uint_eq(result.hash, world_hash(world));

        Playback *playback = play(path.text);
        for (int i = 2; i-- > 0;) {
            playback_seek(playback, (double)(standings[i].tick - first_tick) * TICK_SECONDS);
            assert_stands_so(playback, &standings[i]);
        }
        playback_close(playback);
        rig_destroy(rig);
    }
}

START_TEST(a_recording_plays_whole_whichever_tick_its_round_ends_on)
{
    for (int ticks = 1; ticks <= TICKS_PER_SECOND; ticks++) {
        const FilePath path = path_format("%s/%d.replay", scratch_folder(), ticks);
        Rig *rig = bot_match(1);
        Recorder *recorder = start_recording(rig, &path);
        rig_run(rig, (ticks - 0.5) * TICK_SECONDS);
        server_end_round(rig->server);
        rig_run(rig, 1.5);
        recorder_destroy(recorder);
        rig_destroy(rig);

        Playback *playback = play(path.text);
        playback_advance(playback, 100);
        ck_assert_msg(playback_info(playback)->complete, "after %d ticks", ticks);
        ck_assert_uint_eq(playback_scene(playback)->round.number, 2);
        playback_close(playback);
    }
}

/* Where each ship and asteroid was, and with how many parts, at one tick. */
typedef struct {
    uint64_t tick;
    Motion ships[6];
    uint32_t parts[6];
    Vec3 asteroids[100];
} Moment;

static Moment moment_of(const World *world)
{
    const Bodies *bodies = &world->physics.bodies;
    Moment moment = {.tick = world->tick};
    for (SeatId seat = 0; seat < COUNT_OF(moment.ships); seat++) {
        if (world_has_ship(world, seat)) {
            moment.ships[seat] = world_grid_motion(world, world_ship_body(world, seat));
            moment.parts[seat] = world->crafts[seat].airframe.blocks.count;
        }
    }
    memcpy(moment.asteroids, &bodies->position[bodies->first[BODY_ASTEROID]],
           sizeof moment.asteroids);
    return moment;
}

/* Returns how many ships it could compare. */
static uint32_t assert_shows(Playback *playback, const Moment *moment)
{
    const Scene *scene = playback_scene(playback);
    ck_assert_double_eq_tol(scene->tick, (double)moment->tick, 1e-6);
    ck_assert_uint_eq(scene->asteroid_count, COUNT_OF(moment->asteroids));
    uint32_t misplaced = 0; /* one that is replaced is shown so a few ticks early */
    for (uint32_t i = 0; i < scene->asteroid_count; i++) {
        misplaced += vec3_distance(scene->asteroids[i].motion.position, moment->asteroids[i]) > 0.3;
    }
    ck_assert_uint_le(misplaced, 1);
    uint32_t count = 0;
    for (; count < scene->craft_count && scene->crafts[count].is_ship; count++) {
        const SceneCraft *ship = &scene->crafts[count];
        if (moment->parts[ship->id] > 0) {
            assert_vec3_near(ship->grid.position, moment->ships[ship->id].position, 0.05);
            ck_assert_uint_le(ship->airframe->blocks.count, moment->parts[ship->id]);
        }
    }
    return count;
}

START_TEST(playing_and_seeking_show_the_match_as_it_was)
{
    const FilePath path = in_scratch("match.replay");
    Rig *rig = bot_match(6);
    Recorder *recorder = start_recording(rig, &path);
    Moment moments[14];
    uint32_t deaths = 0;
    for (size_t i = 0; i < COUNT_OF(moments); i++) {
        rig_run(rig, 5.01);
        moments[i] = moment_of(rig_world(rig));
    }
    rig_run(rig, 1);
    for (SeatId seat = 0; seat < 6; seat++) {
        deaths += rig_world(rig)->seats[seat].deaths;
    }
    recorder_destroy(recorder);
    rig_destroy(rig);

    Playback *playback = play(path.text);
    ck_assert_uint_gt(deaths, 0);
    ck_assert_uint_eq(playback_info(playback)->kill_count, deaths);
    assert_contains(playback_info(playback)->kills[0].victim_name, "Bot ");
    uint32_t compared = 0;
    for (size_t i = 0; i < COUNT_OF(moments); i++) {
        playback_advance(playback,
                         (double)moments[i].tick * TICK_SECONDS - playback_time(playback));
        compared += assert_shows(playback, &moments[i]);
    }
    for (size_t i = COUNT_OF(moments); i-- > 0;) {
        playback_seek(playback, (double)moments[i].tick * TICK_SECONDS);
        compared += assert_shows(playback, &moments[i]);
    }
    ck_assert_uint_gt(compared, 2 * COUNT_OF(moments) * 4);
    playback_close(playback);
}

START_TEST(a_file_cut_off_anywhere_verifies_and_plays_what_it_holds)
{
    const FilePath path = record_seconds(5);
    size_t size = 0;
    Error error;
    free(text_file_read(path.text, 1 << 20, &size, &error));
    uint64_t ticks = UINT64_MAX;
    for (size--; ticks > TICKS_PER_SECOND; size -= 977) {
        ck_assert_int_eq(truncate(path.text, (off_t)size), 0);
        const Verification result = verify(&path);
        ck_assert(result.outcome == VERIFIED && !result.complete && result.ticks <= ticks);
        ticks = result.ticks;
        Playback *playback = play(path.text);
        ck_assert(!playback_info(playback)->damaged);
        ck_assert_double_ge(playback_info(playback)->duration_s + 1e-9,
                            (double)ticks * TICK_SECONDS);
        playback_close(playback);
    }
}

START_TEST(any_changed_byte_is_damage_and_what_comes_before_still_plays)
{
    const FilePath path = record_seconds(4);
    size_t size = 0;
    Error error;
    char *bytes = text_file_read(path.text, 1 << 20, &size, &error);
    Random random = {5};
    for (int trial = 0; trial < 40; trial++) {
        const size_t at = size - 1 - random_below(&random, (uint32_t)size / 4);
        bytes[at] = (char)~bytes[at];
        ck_assert(file_write(&path, bytes, size, &error));
        bytes[at] = (char)~bytes[at];
        const Verification result = verify(&path);
        ck_assert_int_eq(result.outcome, VERIFY_DAMAGED);
        ck_assert_uint_ge(result.ticks, TICKS_PER_SECOND);
        assert_contains(result.fault.message, "damaged at tick ");
        Playback *playback = play(path.text);
        playback_seek(playback, 10);
        ck_assert_double_ge(playback_time(playback) + 1e-9, (double)result.ticks * TICK_SECONDS);
        ck_assert_uint_eq(playback_scene(playback)->asteroid_count, 100);
        playback_close(playback);
    }
    free(bytes);
}

START_TEST(a_mismatch_names_its_first_tick_and_subsystem)
{
    const FilePath path = in_scratch("meddled.replay");
    Rig *rig = bot_match(2);
    Recorder *recorder = start_recording(rig, &path);
    rig_run(rig, 1.5);
    const uint64_t tick = rig_world(rig)->tick;
    const Bodies *bodies = &rig_world(rig)->physics.bodies;
    bodies->velocity[bodies->first[BODY_ASTEROID]].x += 1e-9;
    rig_run(rig, 1);
    recorder_destroy(recorder);
    rig_destroy(rig);
    const Verification result = verify(&path);
    ck_assert_int_eq(result.outcome, VERIFY_MISMATCH);
    ck_assert_str_eq(
        result.fault.message,
        path_format("mismatch at tick %d: the simulation differs in: asteroids", (int)tick + 1)
            .text);
}

static void put_under_other_rules(void *writer, ReplayBlock block)
{
    if (block.kind == BLOCK_HEADER) {
        msgpack_sbuffer_clear(&block.records);
        fields_write(&block.records, describe_header,
                     &(ReplayHeader){.format = REPLAY_FORMAT, .rules_version = RULES_VERSION + 1});
    }
    writer_put(writer, block);
}

START_TEST(other_rules_are_no_mismatch_and_still_play)
{
    const FilePath path = in_scratch("later.replay");
    Error error;
    Rig *rig = bot_match(2);
    Writer *writer = writer_create(path.text, &error);
    Tape *tape = tape_start(rig->server, 0, put_under_other_rules, writer);
    rig_run(rig, 2);
    tape_finish(tape);
    writer_finish(writer);
    rig_destroy(rig);
    ck_assert_int_eq(verify(&path).outcome, VERIFY_OTHER_RULES);
    Playback *playback = play(path.text);
    playback_seek(playback, 1);
    ck_assert_uint_eq(playback_scene(playback)->craft_count, 2);
    playback_close(playback);
}

START_TEST(a_file_that_asks_for_absurd_memory_is_refused)
{
    const FilePath path = in_scratch("bomb.replay");
    Error error;
    Writer *writer = writer_create(path.text, &error);
    ReplayBlock header = {.kind = BLOCK_HEADER};
    fields_write(&header.records, describe_header, &(ReplayHeader){.format = REPLAY_FORMAT});
    writer_put(writer, header);
    writer_put(writer,
               (ReplayBlock){BLOCK_END, .records = {40 << 20, calloc(40 << 20, 1), 40 << 20}});
    writer_finish(writer);
    ck_assert_ptr_null(replay_open(path.text, &error));
    assert_contains(error.message, "asks for 41943040 bytes");
}

START_TEST(rounds_are_kept_under_the_cap_and_other_files_are_left)
{
    const FilePath folder = in_scratch("rounds");
    const FilePath keepsake = in_scratch("rounds/final.replay");
    const uint64_t limit = 150000;
    Rig *rig = bot_match(4);
    Recorder *recorder = recorder_create(rig->server);
    Error error;
    ck_assert(recorder_keep_rounds(recorder, &folder, limit, &error));
    ck_assert(file_write(&keepsake, (char[]){"mine"}, 4, &error));
    for (int i = 0; i < 9 * 8; i++) {
        rig_run(rig, 0.5);
        recorder_update(recorder);
        if (i % 8 == 7) {
            server_end_round(rig->server);
        }
    }
    recorder_destroy(recorder);
    FileList files = {0};
    folder_list(&folder, ".round.replay", &files);
    uint64_t total = 0;
    for (uint32_t i = 0; i < files.count; i++) {
        total += files.items[i].size;
        ck_assert(verify(&files.items[i].path).complete);
    }
    ck_assert(total <= limit && total > limit / 2 && file_exists(&keepsake));
    ck_assert_uint_ge(rig_logged(rig, "recording to"), 9);
    ck_assert_uint_lt(files.count, 9);
    free(files.items);
    rig_destroy(rig);
}

static void assert_fixture_plays(const char *name, uint32_t rules_version)
{
    const FilePath path = path_format(FIXTURES "/%s", name);
    const Verification result = verify(&path);
    ck_assert_msg(result.outcome ==
                      (RULES_VERSION == rules_version ? VERIFIED : VERIFY_OTHER_RULES),
                  "%s", result.fault.message);
    Playback *playback = play(path.text);
    playback_seek(playback, 2);
    ck_assert(playback_info(playback)->complete);
    ck_assert_uint_eq(playback_scene(playback)->craft_count, 4);
    ck_assert_uint_eq(playback_scene(playback)->asteroid_count, 20);
    ck_assert_str_eq(playback_roster(playback).seats[3].name, "Bot 4");
    playback_close(playback);
}

START_TEST(every_format_still_plays)
{
    assert_fixture_plays("format-1.replay", 1);
    assert_fixture_plays("format-2.replay", 2);
}

TEST_MAIN(every_mode_verifies_from_mid_round_and_a_seek_finds_its_scores_and_objectives,
          a_recording_plays_whole_whichever_tick_its_round_ends_on,
          a_recording_from_mid_match_verifies_through_joins_and_rounds,
          playing_and_seeking_show_the_match_as_it_was,
          a_file_cut_off_anywhere_verifies_and_plays_what_it_holds,
          any_changed_byte_is_damage_and_what_comes_before_still_plays,
          a_mismatch_names_its_first_tick_and_subsystem, other_rules_are_no_mismatch_and_still_play,
          a_file_that_asks_for_absurd_memory_is_refused,
          rounds_are_kept_under_the_cap_and_other_files_are_left, every_format_still_plays)

#include "client/replay/playback.h"
#include "protocol/replay/cut.h"
#include "protocol/replay/verify.h"
#include "protocol/snapshot/craft.h"
#include "server/core/control.h"
#include "server/record/recorder.h"
#include "shared/platform/disk/files.h"
#include "tests/net/rig.h"
#include "tests/shared/platform/scratch_files.h"

static Playback *play(const FilePath *path)
{
    Error error;
    Playback *playback = playback_open(path->text, &error);
    ck_assert_msg(playback != NULL, "%s", error.message);
    return playback;
}

static Verification verify(const FilePath *path)
{
    ReplayReader *reader = replay_open(path->text, &(Error){""});
    const Verification result = replay_verify(reader);
    replay_close(reader);
    return result;
}

static bool try_cut(const FilePath *source, uint64_t start_tick, uint64_t end_tick,
                    const FilePath *path, Error *error)
{
    ReplayReader *reader = replay_open(source->text, error);
    msgpack_sbuffer bytes = {0};
    const bool made = replay_cut(reader, start_tick, end_tick, &bytes, error) &&
                      file_write(path, bytes.data, bytes.size, error);
    msgpack_sbuffer_destroy(&bytes);
    replay_close(reader);
    return made;
}

static void assert_same_scene(Playback *cut, Playback *whole)
{
    const Scene *a = playback_scene(cut);
    const Scene *b = playback_scene(whole);
    ck_assert_double_eq_tol(a->tick, b->tick, SNAPSHOT_INTERVAL + 0.01);
    ck_assert_uint_eq(a->round.number, b->round.number);
    ck_assert_uint_eq(a->craft_count, b->craft_count);
    for (uint32_t i = 0; i < a->craft_count && a->tick == b->tick; i++) {
        assert_vec3_near(a->crafts[i].centre.position, b->crafts[i].centre.position, 1);
    }
}

/* It must last as long as was asked, and show what its source does. */
static FilePath cut(const FilePath *source, uint64_t start_tick, uint64_t end_tick,
                    const char *name)
{
    const FilePath path = in_scratch(name);
    Error error;
    ck_assert_msg(try_cut(source, start_tick, end_tick, &path, &error), "%s", error.message);
    Playback *part = play(&path);
    Playback *whole = play(source);
    const PlaybackInfo *info = playback_info(part);
    ck_assert(info->complete);
    ck_assert_double_eq_tol(info->duration_s, (double)(end_tick - start_tick) * TICK_SECONDS, 1e-9);
    const double offset_s = (double)(start_tick - playback_info(whole)->first_tick) * TICK_SECONDS;
    for (int i = 0; i < 3; i++) {
        playback_seek(part, info->duration_s * i / 3);
        playback_seek(whole, offset_s + info->duration_s * i / 3);
        assert_same_scene(part, whole);
    }
    uint32_t kills = 0;
    for (uint32_t i = 0; i < playback_info(whole)->kill_count; i++) {
        const uint64_t tick = playback_info(whole)->kills[i].death.tick;
        kills += tick >= start_tick && tick <= end_tick;
    }
    ck_assert_uint_eq(info->kill_count, kills);
    playback_close(part);
    playback_close(whole);
    return path;
}

START_TEST(any_cut_shows_what_its_source_did_and_verifies)
{
    const FilePath source = in_scratch("whole.replay");
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.bots = 4;
    def.server.asteroid_count = 10;
    Rig *rig = rig_create(&def);
    rig_run(rig, 1);
    const uint64_t first = rig_world(rig)->tick;
    Recorder *recorder = recorder_create(rig->server);
    ck_assert(recorder_start(recorder, &source, &(Error){""}));
    rig_run(rig, 32); /* into a second chapter */
    rig_add_pilot(rig, GOOD_LINK);
    rig_run(rig, 1);
    server_end_round(rig->server);
    rig_run(rig, 3);
    recorder_destroy(recorder);
    const uint64_t last = rig_world(rig)->tick;
    const uint64_t hash = world_hash(rig_world(rig));
    rig_destroy(rig);

    const FilePath tail = cut(&source, first + 1877, last, "tail.replay");
    const FilePath cuts[] = {cut(&source, first, first + 31, "head.replay"),
                             cut(&source, first + 1500, first + 1801, "across.replay"),
                             cut(&tail, last - 100, last - 7, "again.replay"), tail};
    for (size_t i = 0; i < COUNT_OF(cuts); i++) {
        const Verification result = verify(&cuts[i]);
        ck_assert_msg(result.outcome == VERIFIED && result.complete, "%s", result.fault.message);
    }
    ck_assert_uint_eq(verify(&tail).hash, hash);
    ck_assert_uint_eq(verify(&tail).ticks, last - first - 1800);

    Error error;
    ck_assert(!try_cut(&source, last, last + 60, &tail, &error));
    assert_contains(error.message, "nothing between the marks");
    ck_assert(!try_cut(&source, first + 90, first + 80, &tail, &error));
}
END_TEST

START_TEST(a_cut_of_a_released_replay_plays_and_keeps_its_rules)
{
    const FilePath source = path_format("%s/format-1.replay", FIXTURES);
    Playback *whole = play(&source);
    const uint64_t first = playback_info(whole)->first_tick;
    const uint64_t ticks = (uint64_t)(playback_info(whole)->duration_s * TICKS_PER_SECOND);
    playback_close(whole);
    const FilePath path = cut(&source, first + ticks / 3, first + ticks / 3 * 2, "old.replay");
    ck_assert_int_eq(verify(&path).outcome, VERIFY_OTHER_RULES);
}
END_TEST

START_TEST(the_first_cut_that_was_written_still_plays)
{
    const FilePath path = path_format("%s/format-2.cut.replay", FIXTURES);
    Playback *playback = play(&path);
    ck_assert(playback_info(playback)->complete);
    ck_assert_double_eq_tol(playback_info(playback)->duration_s, 1.5, 1e-9);
    playback_close(playback);
}
END_TEST

TEST_MAIN(any_cut_shows_what_its_source_did_and_verifies,
          a_cut_of_a_released_replay_plays_and_keeps_its_rules,
          the_first_cut_that_was_written_still_plays)

#include "client/replay/playback.h"
#include "protocol/replay/verify.h"
#include "server/tools/duel_replay.h"
#include "shared/platform/disk/files.h"
#include "tests/support/suite.h"

static Playback *record(const DuelDef *def)
{
    const FilePath path = path_format("%s/%u.replay", scratch_folder(), (unsigned)def->seed);
    Error error;
    Duel duel;
    duel_init(&duel, def);
    DuelReplay replay = duel_replay_start(&duel, writer_create(path.text, &error));
    while (!duel.over) {
        const TickInputs inputs = duel_think(&duel);
        duel_replay_step(&replay, &inputs);
    }
    ck_assert(duel_replay_finish(&replay, &error));
    duel_free(&duel);

    ReplayReader *reader = replay_open(path.text, &error);
    const Verification verification = replay_verify(reader);
    ck_assert_msg(verification.outcome == VERIFIED, "%s", verification.fault.message);
    replay_close(reader);
    return playback_open(path.text, &error);
}

/* From either seat. */
START_TEST(the_replay_shows_the_death_that_was_counted_and_what_follows)
{
    const Rules rules = rules_without_limits(RULE_SET_STANDARD);
    Design fighter;
    stock_design(STOCK_FIGHTER, &fighter);
    const Design target = {" Sitting  duck", 1, {{.type = PART_CORE}}};
    for (uint64_t seed = 1; seed <= DUELLISTS; seed++) {
        const DuelDef def = {&rules, {&fighter, &target}, {BOT_HARD, BOT_HARD}, seed, 20};
        const DuelResult counted = duel_play(&def);
        ck_assert_int_eq(counted.winner, 0);
        Playback *playback = record(&def);
        const PlaybackInfo *info = playback_info(playback);
        ck_assert(info->complete && info->kill_count == 1);
        ck_assert_str_eq(info->kills[0].victim_name, "Sitting duck");
        ck_assert_double_eq_tol((double)info->kills[0].death.tick * TICK_SECONDS, counted.seconds,
                                TICK_SECONDS / 2);
        ck_assert_double_gt(info->duration_s, counted.seconds + 2);
        playback_seek(playback, 0.5);
        ck_assert_uint_eq(playback_scene(playback)->craft_count, DUELLISTS);
        ck_assert_uint_eq(playback_scene(playback)->asteroid_count, 20);
        ck_assert_str_eq(playback_roster(playback).seats[seed % DUELLISTS].name, "Fighter");
        playback_close(playback);
    }
}

START_TEST(two_ships_of_one_name_are_told_apart)
{
    const Rules rules = rules_without_limits(RULE_SET_CLASSIC);
    Design fighter;
    stock_design(STOCK_FIGHTER, &fighter);
    Playback *playback = record(&(DuelDef){&rules, {&fighter, &fighter}, .seed = 2});
    playback_seek(playback, 0.5);
    ck_assert_str_eq(playback_roster(playback).seats[0].name, "Fighter");
    ck_assert_str_eq(playback_roster(playback).seats[1].name, "Fighter#2");
    playback_close(playback);
}

TEST_MAIN(the_replay_shows_the_death_that_was_counted_and_what_follows,
          two_ships_of_one_name_are_told_apart)

/* A short run of each experiment in `scripts/bench network`. All is on a virtual clock, so a busy
 * machine changes nothing. */
#include "server/core/replication/throttle.h"
#include "tests/net/measures.h"
#include "tests/support/suite.h"

static Trial trial_of(double duration_s)
{
    Trial trial = {rig_steady_def(MEDIUM_SIMULATED), duration_s};
    trial.rig.server.asteroid_count = 300;
    return trial;
}

START_TEST(a_fight_on_the_poor_link_is_seen_as_it_is)
{
    const Trial trial = trial_of(25);
    const Fight fight =
        measure_fight(&trial, (FightDef){6, 3, .spectator = true, .link = POOR_LINK});
    ck_assert_double_lt(fight.correction.p99, 0.05);
    ck_assert_double_lt(fight.piloting.distance.p99, 1.5);
    ck_assert_double_lt(fight.piloting.angle.p99, 15);
    ck_assert_double_lt(fight.spectating.distance.p99, 0.1);
    ck_assert_double_le(fight.spectator_delay_s.most, 0.12);
    ck_assert_double_lt(fight.input_margin_s, 0.06);
    ck_assert_double_eq_tol(fight.snapshots_per_second, 28.5, 1);
    ck_assert_uint_le(fight.largest_datagram, 1200);
}

START_TEST(a_fight_on_the_bad_link_is_seen_nearly_as_it_is)
{
    const Trial trial = trial_of(25);
    const Fight fight = measure_fight(&trial, (FightDef){6, 3, .link = BAD_LINK});
    ck_assert_double_lt(fight.correction.p99, 0.1);
    ck_assert_double_lt(fight.piloting.distance.p99, 3);
    ck_assert_double_lt(fight.missed_inputs, 0.01);
    ck_assert_uint_eq(fight.dropped, 0);
}

/* The server makes up for the first, and not for the others. */
START_TEST(a_stall_of_the_server_turns_no_clock_back_and_passes_for_no_congestion)
{
    const double stalls_s[] = {0.2, 0.6, 3};
    for (size_t i = 0; i < COUNT_OF(stalls_s); i++) {
        Trial trial = trial_of(19);
        trial.rig.server.bots = 12;
        const Fight fight = measure_fight(
            &trial, (FightDef){2, 2, .spectator = true, .link = POOR_LINK, .stall_s = stalls_s[i]});
        const double running = 1 - stalls_s[i] / trial.duration_s;
        ck_assert_double_lt(fight.rewind_s, 1e-6);
        ck_assert_double_gt(fight.snapshots_per_second, 27.5 * running);
        ck_assert_uint_eq(fight.dropped, 0);
    }
}

START_TEST(keys_show_at_once_and_led_shots_hit)
{
    const Trial trial = trial_of(20);
    ck_assert_double_eq(measure_key_press(&trial, 144).most, 1);
    const Marksmanship shooting = measure_marksmanship(&trial);
    ck_assert(shooting.volleys > 0 && shooting.hit == shooting.volleys &&
              shooting.seen == shooting.volleys);
}

START_TEST(play_goes_on_over_a_narrow_link)
{
    Trial trial = trial_of(20);
    trial.rig.server.bots = 16;
    LinkConditions link = POOR_LINK;
    link.bits_per_second = 48e3;
    const Fight fight = measure_fight(&trial, (FightDef){.pilots = 2, .link = link});
    ck_assert_uint_eq(fight.dropped, 0);
    ck_assert_double_lt(fight.kbit_down, 48);
    ck_assert_double_gt(fight.snapshots_per_second, 10);
    ck_assert_double_lt(fight.kbit_up, 35);
}

/* Half a second at 48 kbit/s, in which so many of 15 snapshots are lost. */
static void pass_period(Throttle *throttle, int lost)
{
    for (int snapshot = 0; snapshot < 15; snapshot++) {
        throttle_spend(throttle, 200);
        throttle_note_fate(throttle, snapshot >= lost);
        throttle_note_round_trip(throttle, 0.3);
        throttle_advance(throttle, 2);
    }
}

START_TEST(one_unlucky_half_second_is_no_congestion_but_two_are)
{
    Throttle throttle = throttle_create();
    const double full_rate = throttle.rate;
    pass_period(&throttle, 6);
    pass_period(&throttle, 1);
    pass_period(&throttle, 6);
    ck_assert_double_eq(throttle.rate, full_rate);
    pass_period(&throttle, 6);
    ck_assert_double_lt(throttle.rate, 200 * 30);
}

START_TEST(a_lull_does_not_pass_for_a_wider_link_but_a_long_calm_does)
{
    Throttle throttle = throttle_create();
    pass_period(&throttle, 6);
    pass_period(&throttle, 6);
    int periods = 0;
    for (; throttle_is_tight(&throttle) && periods < 100; periods++) {
        pass_period(&throttle, 0);
    }
    /* Bold growth all the way would end it in 21 periods. */
    ck_assert_int_gt(periods, 40);
    ck_assert_int_lt(periods, 100);
}

TEST_MAIN(one_unlucky_half_second_is_no_congestion_but_two_are,
          a_lull_does_not_pass_for_a_wider_link_but_a_long_calm_does,
          a_fight_on_the_poor_link_is_seen_as_it_is,
          a_fight_on_the_bad_link_is_seen_nearly_as_it_is,
          a_stall_of_the_server_turns_no_clock_back_and_passes_for_no_congestion,
          keys_show_at_once_and_led_shots_hit, play_goes_on_over_a_narrow_link)

#include "tests/net/rig.h"
#include "tests/support/suite.h"

START_TEST(an_empty_server_that_dozes_keeps_its_pace_and_is_never_late)
{
    const RigDef def = rig_default_def(MEDIUM_SIMULATED);
    Rig *rig = rig_create(&def);
    double now_s = 0;
    int wakings = 0;
    for (; now_s < 10; wakings++) {
        server_advance(rig->server, now_s);
        now_s = server_doze(rig->server) + 0.001;
    }
    const ServerStatistics statistics = server_statistics(rig->server);
    ck_assert_int_le(wakings, 101);
    ck_assert_double_eq_tol((double)statistics.ticks, 10 * TICKS_PER_SECOND, 6.5);
    ck_assert_uint_eq(statistics.late_ticks, 0);
    rig_destroy(rig);
}

START_TEST(a_bot_or_a_spectator_keeps_it_awake)
{
    for (uint32_t bots = 0; bots < 2; bots++) {
        RigDef def = rig_default_def(MEDIUM_SIMULATED);
        def.server.bots = bots;
        Rig *rig = rig_create(&def);
        rig_run(rig, 1);
        ck_assert_int_eq(server_doze(rig->server) > rig->next_tick_s, bots == 0);
        rig_add_spectator(rig, GOOD_LINK);
        rig_run(rig, 1);
        ck_assert_double_eq(server_doze(rig->server), rig->next_tick_s);
        rig_destroy(rig);
    }
}

TEST_MAIN(an_empty_server_that_dozes_keeps_its_pace_and_is_never_late,
          a_bot_or_a_spectator_keeps_it_awake)

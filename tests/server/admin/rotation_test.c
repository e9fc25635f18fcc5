/* The rotation as it is written and played, `set`, and the words of `stop`. */
#include "server/admin/rounds.h"
#include "server/core/running.h"
#include "tests/server/admin/office.h"
#include "tests/support/suite.h"

static Office office;

/* Its rounds in words, with a bar between them; or the error. */
static const char *rounds_of(const char *rotation)
{
    static char text[4096];
    ServerDef def = server_default_def();
    Error error;
    if (!server_def_rotate(&def, rotation, &error)) {
        snprintf(text, sizeof text, "%s", error.message);
        return text;
    }
    text[0] = '\0';
    for (uint32_t i = 0; i < def.rotation.count; i++) {
        char round[ROUND_PLAN_TEXT_SIZE];
        round_plan_describe(&def.rotation.rounds[i], round);
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%s", i > 0 ? "|" : "", round);
    }
    return text;
}

START_TEST(a_rotation_reads_the_same_however_it_is_typed)
{
    static const char *const WAYS[] = {
        "teams light 5m, deathmatch max-cost=700 score-limit=10",
        " 5 min  LIGHT Teams ,score-limit = 10 max-cost =700,",
        "mode=teams class=light time-limit=300,, max-cost=700 light score-limit=10",
    };
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        ck_assert_str_eq(rounds_of(WAYS[i]),
                         "teams, light ships, 5 min, first to 25|"
                         "deathmatch, ships costing up to 700, 10 min, first to 10");
    }
    ck_assert_str_eq(rounds_of("off"), "");
}

START_TEST(a_mistake_in_a_rotation_names_its_round_and_the_way_out)
{
    static const char *const CASES[][2] = {
        {"teams, raec", "round 2: mode:"},
        {"teams race", "put a comma between rounds"},
        {"teams 25", "score-limit=25"},
        {"teams scorelimit=5", "did you mean score-limit?"},
        {"teams max-cost=", "max-cost has no value"},
        {"teams max-parts=0", "max-parts"},
        {"teams 9999999999d", "round 1"},
        {"teams password=x", "a round has no 'password'"},
        {"banana", "expected a mode, a class"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(rounds_of(CASES[i][0]), CASES[i][1]);
    }
}

static void obey(const char *line)
{
    ck_assert_msg(office_command(&office, line), "%s: %s", line, office.reply);
}

static void assert_next_round_is(Mode mode, uint32_t max_cost)
{
    const World *world = rig_world(office.rig);
    const uint32_t number = world->round.number;
    obey("next round");
    while (world->round.number == number) {
        rig_run(office.rig, 1);
    }
    ck_assert_str_eq(MODE_NAMES[world->def.rules.round.mode], MODE_NAMES[mode]);
    ck_assert_uint_eq(world->def.rules.max_cost, max_cost);
}

START_TEST(a_chosen_mode_costs_the_rotation_no_round_and_a_chosen_class_beats_it_once)
{
    office_open(&office, NULL);
    obey("set rotation teams light, orbit medium, relay");
    assert_next_round_is(MODE_TEAMS, 500);
    obey("mode deathmatch");
    obey("rotation");
    assert_contains(office.reply, "the next round is deathmatch");
    assert_next_round_is(MODE_DEATHMATCH, 1500);
    obey("set class light");
    assert_next_round_is(MODE_ORBIT, 500);
    assert_next_round_is(MODE_RELAY, 500); /* which names no class */
    obey("mode race");
    obey("mode teams"); /* which is next anyway */
    assert_next_round_is(MODE_TEAMS, 500);
    assert_next_round_is(MODE_ORBIT, 900);
    obey("set rotation off");
    assert_next_round_is(MODE_TEAMS, 500);
    office_close(&office);
}

START_TEST(a_refused_setting_changes_nothing)
{
    static const char *const CASES[][2] = {
        {"set port 1", "needs a restart"},
        {"set bot-ships /", "needs a reload"},
        {"set time-limit soon", "time-limit"},
        {"set time-limit 8d", "at most 7d"},
        {"set clas light", "did you mean class?"},
        {"set class huge", "light"},
        {"set rotation teams, banana", "round 2"},
        {"set bots 1000", "bots: expected a whole number from 0 to"},
    };
    office_open(&office, NULL);
    obey("set Time_Limit=3m");
    obey("\"set\" \"rotation\" \"teams, race\" "); /* as `dogfight-server admin` sends it */
    obey("set");
    char *before = strdup(office.reply);
    assert_contains(before, "time-limit = 3m\n");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        ck_assert(!office_command(&office, CASES[i][0]));
        assert_contains(office.reply, CASES[i][1]);
    }
    obey("set");
    ck_assert_str_eq(office.reply, before);
    free(before);
    office_close(&office);
}

START_TEST(a_password_that_is_set_locks_the_match_and_is_never_shown)
{
    static const char *const LINES[] = {"set password tulip", "set password",      "set",
                                        "--json set",         "set pasword tulip", "set tulip"};
    office_open(&office, NULL);
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        office_command(&office, LINES[i]);
        ck_assert_ptr_null(strstr(office.reply, "tulip"));
    }
    ck_assert_uint_eq(rig_logged(office.rig, "tulip"), 0);
    ck_assert_uint_eq(rig_logged(office.rig, "set password (hidden)"), 1);
    ck_assert(client_status(office_join(&office, "Ada")->client)->reason == REASON_BAD_PASSWORD);
    obey("set password \"\"");
    ck_assert(client_status(office_join(&office, "Bob")->client)->state == CLIENT_PLAYING);
    office_close(&office);
}

START_TEST(a_slip_in_the_time_of_a_stop_does_not_stop_the_server)
{
    static const char *const SLIPS[] = {
        "stop rond",   "stop 5 upgrade", "stop cancle",    "stop -1m",      "stop in a bit",
        "stop 2h 30m", "stop 8d",        "stop recording", "stop tomorrow", "restart --help"};
    office_open(&office, NULL);
    Guest *ada = office_join(&office, "Ada");
    for (size_t i = 0; i < COUNT_OF(SLIPS); i++) {
        ck_assert_msg(!office_command(&office, SLIPS[i]), "%s", SLIPS[i]);
    }
    obey("stop in 5 minutes new version");
    obey("restart after this round");
    obey("stop cancel");
    ck_assert_str_eq(office_hear(&office, ada), "The server stops in 5 min: new version\n"
                                                "The server restarts after this round\n"
                                                "The server will not restart after all.\n");
    assert_contains(office_type(&office, ada, "/pause"), "only for moderators");
    ck_assert(!office.admin->stop_requested);
    obey("stop 1s");
    rig_run(office.rig, 1);
    ck_assert(office.admin->stop_requested);
    office_close(&office);
}

START_TEST(a_stop_that_would_wait_on_a_pause_says_so)
{
    office_open(&office, NULL);
    office_join(&office, "Ada");
    obey("stop round");
    ck_assert_ptr_null(strstr(office.reply, "paused"));
    obey("pause");
    obey("stop round");
    assert_contains(office.reply, "the match is paused");
    obey("resume");
    obey("stop round");
    ck_assert_ptr_null(strstr(office.reply, "paused"));
    office_close(&office);
}

TEST_MAIN(a_rotation_reads_the_same_however_it_is_typed,
          a_mistake_in_a_rotation_names_its_round_and_the_way_out,
          a_chosen_mode_costs_the_rotation_no_round_and_a_chosen_class_beats_it_once,
          a_refused_setting_changes_nothing,
          a_password_that_is_set_locks_the_match_and_is_never_shown,
          a_slip_in_the_time_of_a_stop_does_not_stop_the_server,
          a_stop_that_would_wait_on_a_pause_says_so)

/* No way of leaving a ship dodges a death, or wipes a score. */
#include "protocol/replay/verify.h"
#include "server/core/control.h"
#include "server/record/recorder.h"
#include "shared/ship/stock.h"
#include "tests/net/staging.h"
#include "tests/support/suite.h"

static Rig *rig;
static Guest *gunner, *victim;
static Recorder *recorder;
static FilePath replay;
static char name_in_feed[NAME_SIZE];

static void watch_feed(void *context)
{
    (void)context;
    for (ClientEvent event; client_next_event(gunner->client, &event);) {
        if (event.type == CLIENT_EVENT_DEATH) {
            snprintf(name_in_feed, NAME_SIZE, "%s",
                     client_roster(gunner->client).seats[event.victim].name);
        }
    }
}

static void start(Mode mode)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 0;
    def.server.rules.round.mode = mode;
    rig = rig_create(&def);
    recorder = recorder_create(rig->server);
    gunner = rig_add_client(rig, (ClientDef){.name = "Gunner"}, GOOD_LINK);
    gunner->after_frame = (Hook){watch_feed, NULL};
    ck_assert(rig_await_play(rig, 2));
    victim = rig_add_client(rig, (ClientDef){.name = "Victim"}, GOOD_LINK);
    rig_run(rig, 4); /* for the shields to fall */
}

static void finish(void)
{
    recorder_destroy(recorder);
    ReplayReader *reader = replay_open(replay.text, &(Error){""});
    const Verification result = replay_verify(reader);
    ck_assert_msg(result.outcome == VERIFIED && result.complete, "%s", result.fault.message);
    replay_close(reader);
    rig_destroy(rig);
}

static PlayerReport report_on(const char *name)
{
    PlayerList players = {0};
    server_list_players(rig->server, &players);
    PlayerReport found = {0};
    for (uint32_t i = 0; i < players.count; i++) {
        found = strcmp(players.items[i].name, name) == 0 ? players.items[i] : found;
    }
    free(players.items);
    ck_assert_msg(found.number != 0, "%s is not there", name);
    return found;
}

static void wound(SeatId seat)
{
    const Motion place = {.position = stage_open_space(rig), .orientation = QUAT_IDENTITY};
    stage_ship(rig, seat, place);
    stage_ship(rig, guest_seat(gunner), motion_at_offset(place, vec3(0, 2, 50)));
    /* Only from here, since the staging is no input. */
    const FilePath stem = path_format("%s/match", scratch_folder());
    replay = path_unused(&stem, ".replay");
    ck_assert(recorder_start(recorder, &replay, &(Error){""}));

    client_set_input(gunner->client, &(PilotInput){.fire = true});
    rig_run(rig, 0.3);
    client_set_input(gunner->client, &(PilotInput){0});
    rig_run(rig, 0.3);
    const double condition = airframe_condition(&rig_world(rig)->crafts[seat].airframe);
    ck_assert(world_has_ship(rig_world(rig), seat) && condition < 1);
}

static void come_back(Guest *guest)
{
    rig_run(rig, 0.3);
    guest_crash(guest);
    guest_start(guest);
}

static void spectate(void)
{
    client_spectate(victim->client);
    rig_run(rig, 1);
    client_choose_team(victim->client, TEAM_NONE);
}

static void spectate_for_no_time(void)
{
    client_spectate(victim->client);
    client_choose_team(victim->client, TEAM_NONE);
}

static void change_team(void)
{
    client_choose_team(victim->client, report_on("Gunner").team);
}

static void change_team_and_quit(void)
{
    change_team();
    client_leave(victim->client);
    come_back(victim);
}

static void quit(void)
{
    client_leave(victim->client);
    come_back(victim);
}

static void be_kicked(void)
{
    server_kick(rig->server, report_on("Victim").number, REASON_KICKED, "");
    come_back(victim);
}

START_TEST(every_way_out_from_under_fire_is_one_death_and_one_kill)
{
    void (*const WAYS[])(void) = {
        spectate, spectate_for_no_time, change_team, change_team_and_quit, quit, be_kicked};
    for (size_t way = 0; way < COUNT_OF(WAYS); way++) {
        start(MODE_TEAMS);
        name_in_feed[0] = '\0';
        wound(guest_seat(victim));
        WAYS[way]();
        rig_run(rig, 2);
        const PlayerReport winner = report_on("Gunner");
        ck_assert_msg(winner.kills == 1 && winner.score == 1, "way %zu", way);
        ck_assert_msg(report_on("Victim").deaths == 1, "way %zu", way);
        ck_assert_uint_eq(rig_world(rig)->round.team_scores[winner.team], 1);
        ck_assert_str_eq(name_in_feed, "Victim");
        ck_assert_uint_eq(rig_logged(rig, "Victim left under fire; the kill goes to Gunner") +
                              rig_logged(rig, "Victim self-destructed; the kill goes to Gunner"),
                          1);
        finish();
    }
}

START_TEST(a_pulled_cable_leaves_the_ship_to_be_hit_until_the_seat_is_given_up)
{
    start(MODE_DEATHMATCH);
    const SeatId seat = guest_seat(victim);
    guest_crash(victim);
    while (!report_on("Victim").away) {
        rig_run(rig, 0.5);
    }
    rig_run(rig, SEAT_GRACE_S - 3);
    wound(seat);
    rig_run(rig, 3);
    ck_assert_uint_eq(report_on("Gunner").kills, 1);
    guest_start(victim);
    rig_run(rig, 1);
    ck_assert_uint_eq(report_on("Victim").deaths, 1);
    finish();
}

START_TEST(a_seat_that_waits_counts_only_in_a_fight_that_its_pilot_was_in)
{
    start(MODE_DEATHMATCH);
    wound(guest_seat(victim));
    guest_crash(victim);
    while (!report_on("Victim").away) {
        rig_run(rig, 0.5);
    }
    const PlayerReport before = report_on("Victim");
    rig_run(rig, 1);
    const PlayerReport after = report_on("Victim");
    ck_assert_uint_gt(attendance_ticks(&after.attendance), attendance_ticks(&before.attendance));

    server_end_round(rig->server);
    rig_run(rig, 30);
    const PlayerReport absent = report_on("Victim");
    const PlayerReport flying = report_on("Gunner");
    ck_assert(absent.away && rig_world(rig)->round.number == 2);
    ck_assert_uint_gt(attendance_ticks(&flying.attendance), 0);
    ck_assert_uint_eq(attendance_ticks(&absent.attendance), 0);
    finish();
}

START_TEST(a_cable_pulled_under_fire_is_a_death_when_the_seat_is_given_up)
{
    for (int calm_s = 0; calm_s <= 11; calm_s += 11) {
        start(MODE_DEATHMATCH);
        wound(guest_seat(victim));
        rig_run(rig, calm_s);
        guest_crash(victim);
        rig_run(rig, SEAT_GRACE_S + 12);
        ck_assert_uint_eq(rig_logged(rig, "Victim did not come back"), 1);
        ck_assert_uint_eq(report_on("Gunner").kills, calm_s == 0);
        finish();
    }
}

START_TEST(a_new_design_or_a_quick_return_mends_nothing)
{
    start(MODE_DEATHMATCH);
    const SeatId seat = guest_seat(victim);
    wound(seat);
    Design design;
    stock_design(STOCK_GUNSHIP, &design);
    client_send_design(victim->client, &design);
    come_back(victim);
    rig_run(rig, 3);
    ck_assert_uint_eq(guest_seat(victim), seat);
    ck_assert_double_lt(airframe_condition(&rig_world(rig)->crafts[seat].airframe), 1);
    quit();
    ck_assert_uint_eq(report_on("Gunner").kills, 1);
    finish();
}

START_TEST(leaving_long_after_a_hit_is_free)
{
    start(MODE_DEATHMATCH);
    wound(guest_seat(victim));
    rig_run(rig, 11);
    quit();
    rig_run(rig, 1);
    ck_assert(report_on("Gunner").kills == 0 && report_on("Victim").deaths == 0);
    finish();
}

START_TEST(a_score_follows_the_key_for_one_round)
{
    start(MODE_TEAMS);
    gunner->after_frame = (Hook){0};
    wound(guest_seat(victim));
    client_leave(victim->client);
    rig_run(rig, 1);
    rig_add_client(rig, (ClientDef){.name = "Stranger"}, GOOD_LINK); /* into the victim's seat */
    client_leave(gunner->client);
    gunner->def.name = "Alias";
    come_back(gunner);
    rig_run(rig, 1);
    const Round *round = &rig_world(rig)->round;
    ck_assert(report_on("Alias").score == 1 && report_on("Alias").kills == 1);
    ck_assert(report_on("Stranger").deaths == 0 && report_on("Stranger").kills == 0);
    ck_assert_uint_eq(round->team_scores[TEAM_ORANGE] + round->team_scores[TEAM_BLUE], 1);

    server_end_round(rig->server);
    rig_run(rig, 12);
    come_back(victim);
    rig_run(rig, 1);
    ck_assert(round->number == 2 && round->phase == ROUND_FIGHT);
    ck_assert(report_on("Victim").deaths == 0 && report_on("Alias").kills == 0);
    finish();
}

TEST_MAIN(a_seat_that_waits_counts_only_in_a_fight_that_its_pilot_was_in,
          every_way_out_from_under_fire_is_one_death_and_one_kill,
          a_pulled_cable_leaves_the_ship_to_be_hit_until_the_seat_is_given_up,
          a_cable_pulled_under_fire_is_a_death_when_the_seat_is_given_up,
          a_new_design_or_a_quick_return_mends_nothing, leaving_long_after_a_hit_is_free,
          a_score_follows_the_key_for_one_round)

/* The modes with objectives, as clients of each protocol see them. */
#include <stdio.h>

#include "server/core/control.h"
#include "shared/game/modes/mode.h"
#include "shared/physics/kepler.h"
#include "tests/net/objectives.h"
#include "tests/net/staging.h"
#include "tests/support/suite.h"

static RigDef def_of(Mode mode)
{
    RigDef def = rig_steady_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 0;
    def.server.rules.round.mode = mode;
    def.server.rules.round.results_ticks = 5 * TICKS_PER_SECOND;
    return def;
}

static Guest *join(Rig *rig, uint32_t protocol)
{
    Guest *guest = rig_add_client(rig, (ClientDef){.newest_protocol = protocol}, GOOD_LINK);
    ck_assert(rig_await_play(rig, 2));
    return guest;
}

/* The notices that come in that long, a line each. */
static const char *hear_notices(Guest *guest, double duration_s)
{
    static char heard[16384];
    heard[0] = '\0';
    for (int tenth = 0; tenth < 10 * duration_s; tenth++) {
        rig_run(guest->rig, 0.1);
        for (ClientEvent event; client_next_event(guest->client, &event);) {
            const size_t length = strlen(heard);
            if (event.type == CLIENT_EVENT_NOTICE) {
                snprintf(heard + length, sizeof heard - length, "%s\n", event.text);
            }
        }
    }
    return heard;
}

static uint32_t count_lines(const char *text)
{
    uint32_t count = 0;
    for (; *text != '\0'; text++) {
        count += *text == '\n';
    }
    return count;
}

/* The test plays the referee. */
static World *world_of(Rig *rig)
{
    return (World *)rig_world(rig);
}

START_TEST(a_released_client_is_told_the_aim_the_score_and_the_result_of_each_round)
{
    for (Mode mode = MODE_ORBIT; mode < MODE_COUNT; mode++) {
        const RigDef def = def_of(mode);
        Rig *rig = rig_create(&def);
        Guest *guest = join(rig, 1);
        for (int round = 0; round < 2; round++) {
            const char *heard = hear_notices(guest, 6);
            assert_contains(heard, mode_def(mode)->goal);
            assert_contains(heard, "Score in ");
            ck_assert_uint_le(count_lines(heard), 7); /* three are of the welcome */
            world_of(rig)->seats[guest_seat(guest)].score = 1234;
            server_end_round(rig->server);
            heard = hear_notices(guest, 4);
            assert_contains(heard, " round");
            assert_contains(heard, "you 1234");
        }
        rig_destroy(rig);
    }
}

START_TEST(nobody_is_told_in_words_what_their_game_can_show)
{
    const struct {
        Mode mode;
        uint32_t protocol;
    } cases[] = {{MODE_TEAMS, 1}, {MODE_RELAY, 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const RigDef def = def_of(cases[i].mode);
        Rig *rig = rig_create(&def);
        Guest *guest = join(rig, cases[i].protocol);
        ck_assert_ptr_null(strstr(hear_notices(guest, 1), "Score"));
        ck_assert_str_eq(hear_notices(guest, 16), "");
        rig_destroy(rig);
    }
}

/* 1 km along +X from the first relay and 1 km below it, with the nose along -Z. */
static void shadow_relay(void *context)
{
    Rig *rig = context;
    const Objective *relay = &rig_world(rig)->objectives.items[0];
    stage_ship(rig, 0,
               (Motion){.position = vec3_add(relay->position, vec3(1000, -1000, 0)),
                        .velocity = vec3_add(relay->velocity, vec3(0, 0, 20)),
                        .orientation = QUAT_IDENTITY});
}

START_TEST(a_released_client_is_told_where_the_relays_are_and_who_takes_them)
{
    const RigDef def = def_of(MODE_RELAY);
    Rig *rig = rig_create(&def);
    Guest *guest = join(rig, 1);
    rig->before_tick = (Hook){shadow_relay, rig};
    const char *heard = hear_notices(guest, 5);
    assert_contains(heard, "Alpha: 141");
    assert_contains(heard, " m, 90 deg left, 45 up, 20 m/s apart. Bravo: ");

    /* All at once, and back and forth, is still told at a pace that can be read. */
    Objective *relays = world_of(rig)->objectives.items;
    relays[1].holder = TEAM_BLUE;
    assert_contains(hear_notices(guest, 2.5),
                    "The blue team took Bravo. Score in points: orange 0, blue");
    uint32_t notices = 0;
    for (int turn = 0; turn < 60; turn++) {
        relays[turn % 3].holder = turn % 2 == 0 ? TEAM_ORANGE : TEAM_BLUE;
        notices += count_lines(hear_notices(guest, 0.1));
    }
    ck_assert(notices >= 2 && notices <= 4);
    rig_destroy(rig);
}

START_TEST(a_released_client_is_told_when_its_fuel_boils_off)
{
    const RigDef def = def_of(MODE_DEATHMATCH);
    Rig *rig = rig_create(&def);
    Guest *guest = join(rig, 1);
    hear_notices(guest, 0.1);
    const Orbits *orbits = &rig_world(rig)->physics.orbits;
    const Primary planet = primary_of(orbits, orbits->anchor_first);
    const double shelter = def.server.rules.arena.shelter_height;
    for (int outside = 0; outside < 2; outside++) {
        const Vec3 up = vec3(0, planet.radius + shelter + (outside ? 200 : -200), 0);
        stage_ship(
            rig, guest_seat(guest),
            (Motion){.position = vec3_add(planet.position, up), .orientation = QUAT_IDENTITY});
        const char *heard = hear_notices(guest, 3);
        ck_assert_uint_eq(count_lines(heard), outside);
        ck_assert(outside == (strstr(heard, "fuel is boiling off") != NULL));
    }
    rig_destroy(rig);
}

static void pay_everyone(void *context)
{
    World *world = world_of(context);
    for (SeatId seat = 0; world->round.phase == ROUND_FIGHT && seat < world->def.seat_count;
         seat++) {
        world->seats[seat].score += world->seats[seat].taken ? seat : 0;
        world->seats[seat].progress.stage = world->seats[seat].score / 2;
    }
}

static void assert_scores_within(Guest *guest, uint32_t late_ticks)
{
    const Roster roster = client_roster(guest->client);
    for (SeatId seat = 0; seat < roster.seat_count; seat++) {
        const uint32_t real = rig_world(guest->rig)->seats[seat].score;
        ck_assert_uint_le(real - roster.seats[seat].score, late_ticks * seat);
        ck_assert(roster.seats[seat].progress.stage == roster.seats[seat].score / 2 ||
                  guest->def.newest_protocol == 1);
    }
}

START_TEST(scores_that_never_rest_are_a_little_late_and_right_at_the_end)
{
    RigDef def = def_of(MODE_RELAY);
    def.server.bots = 9;
    Rig *rig = rig_create(&def);
    Guest *guests[] = {join(rig, 1), join(rig, 2)};
    rig->after_tick = (Hook){pay_everyone, rig};
    rig_run(rig, 8);
    assert_scores_within(guests[0], 5 * TICKS_PER_SECOND);
    assert_scores_within(guests[1], 70);
    server_end_round(rig->server);
    rig_run(rig, 0.5);
    assert_scores_within(guests[0], 0);
    assert_scores_within(guests[1], 0);
    rig->after_tick = (Hook){0};
    rig_run(rig, 5.5);
    ck_assert_uint_eq(rig_world(rig)->round.number, 2);
    assert_scores_within(guests[0], 0);
    assert_scores_within(guests[1], 0);
    rig_destroy(rig);
}

START_TEST(objectives_are_drawn_within_a_metre_and_cost_with_the_scores_under_5_kbit)
{
    for (Mode mode = MODE_ORBIT; mode <= MODE_RACE; mode++) {
        Trial trial = {def_of(mode), 15};
        trial.rig.server.bots = 8;
        const ModeCost cost = measure_mode(&trial, 1, 2, POOR_LINK);
        ck_assert_double_lt(cost.error.p99, 1);
        ck_assert_double_gt(cost.objective_kbit, 0);
        ck_assert_double_lt(cost.objective_kbit + cost.score_kbit, 5);
    }
}

START_TEST(the_own_ship_is_predicted_under_every_hold)
{
    for (Hold hold = HOLD_ORBIT; hold < HOLD_COUNT; hold++) {
        const Trial trial = {def_of(MODE_RELAY), 20};
        const PilotInput controls = {.assist = true, .hold = (uint8_t)hold};
        const Fight fight =
            measure_fight(&trial, (FightDef){2, 2, .link = POOR_LINK, .controls = &controls});
        ck_assert_msg(fight.correction.p99 < 0.05 && fight.own_error.p99 < 0.05,
                      "hold %d: corrected by %g m, and drawn %g m off", (int)hold,
                      fight.correction.p99, fight.own_error.p99);
    }
}

START_TEST(a_ship_holds_its_orbit_while_its_client_is_stalled)
{
    const RigDef def = def_of(MODE_ORBIT);
    Rig *rig = rig_create(&def);
    Guest *guest = join(rig, 2);
    guest->on_autopilot = false;
    PilotInput input = {.assist = true, .fire = true, .hold = HOLD_ORBIT, .hold_value = 200};
    client_set_input(guest->client, &input);
    rig_run(rig, 1);
    guest->next_frame_s = rig->now_s + 3;
    rig_run(rig, 2);
    input = server_inputs(rig->server)[guest_seat(guest)];
    ck_assert(!input.fire && input_hold(&input) == HOLD_ORBIT && input.hold_value == 200);
    rig_destroy(rig);
}

START_TEST(a_released_client_predicts_its_ship_in_the_stronger_gravity)
{
    const Trial trial = {def_of(MODE_ORBIT), 20};
    const Fight fight = measure_fight(
        &trial,
        (FightDef){2, 2, .link = POOR_LINK, .protocol = 1,
                   .controls = &(PilotInput){.assist = true, .move = {0, 0, -WISH_FULL / 2}}});
    ck_assert_double_lt(fight.correction.p99, 0.05);
    ck_assert_double_lt(fight.own_error.p99, 0.05);
}

START_TEST(a_released_client_is_told_its_next_gate_and_its_time)
{
    const RigDef def = def_of(MODE_RACE);
    Rig *rig = rig_create(&def);
    Guest *guest = join(rig, 1);
    assert_contains(hear_notices(guest, 7), "Next is Gate 1: ");
    StageProgress *progress = &world_of(rig)->seats[guest_seat(guest)].progress;
    *progress = (StageProgress){.stage = 2, .start_tick = 1};
    world_of(rig)->seats[guest_seat(guest)].task.objective = 3;
    assert_contains(hear_notices(guest, 2.5), "Next is Gate 3: ");
    *progress = (StageProgress){rig_world(rig)->objectives.count, 1, 90 * TICKS_PER_SECOND + 30};
    assert_contains(hear_notices(guest, 2.5), "Your time is 90.50 s.");
    rig_destroy(rig);
}

/* As dogfight-bots does: with nothing to go by but its snapshots. */
START_TEST(a_bot_on_the_poor_link_scores_in_orbit_takes_a_relay_and_finishes_a_race)
{
    for (Mode mode = MODE_ORBIT; mode <= MODE_RACE; mode++) {
        const RigDef def = def_of(mode);
        Rig *rig = rig_create(&def);
        Guest *guest = rig_add_pilot(rig, POOR_LINK);
        ck_assert(rig_await_play(rig, 3));
        const Seat *seat = &rig_world(rig)->seats[guest_seat(guest)];
        while (mode == MODE_RACE ? seat->progress.time_ticks == 0 : seat->score < 10) {
            ck_assert_msg(rig->now_s < 240, "in %s it has only %u", MODE_NAMES[mode], seat->score);
            rig_run(rig, 1);
        }
        rig_run(rig, 0.3);
        const StageProgress told = client_roster(guest->client).seats[guest_seat(guest)].progress;
        ck_assert(told.stage == seat->progress.stage &&
                  told.time_ticks == seat->progress.time_ticks);
        rig_destroy(rig);
    }
}

TEST_MAIN(a_released_client_is_told_its_next_gate_and_its_time,
          a_bot_on_the_poor_link_scores_in_orbit_takes_a_relay_and_finishes_a_race,
          a_released_client_is_told_the_aim_the_score_and_the_result_of_each_round,
          nobody_is_told_in_words_what_their_game_can_show,
          a_released_client_is_told_where_the_relays_are_and_who_takes_them,
          a_released_client_is_told_when_its_fuel_boils_off,
          scores_that_never_rest_are_a_little_late_and_right_at_the_end,
          objectives_are_drawn_within_a_metre_and_cost_with_the_scores_under_5_kbit,
          the_own_ship_is_predicted_under_every_hold,
          a_ship_holds_its_orbit_while_its_client_is_stalled,
          a_released_client_predicts_its_ship_in_the_stronger_gravity)

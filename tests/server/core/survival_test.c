#include "protocol/replay/verify.h"
#include "server/core/control.h"
#include "server/core/observer.h"
#include "server/record/recorder.h"
#include "shared/game/credit.h"
#include "shared/game/disabling.h"
#include "shared/game/modes/mode.h"
#include "shared/game/state.h"
#include "tests/net/rig.h"
#include "tests/support/suite.h"

static Rig *start(uint32_t max_players, uint32_t bots, uint32_t max_cost)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 0;
    def.server.max_players = max_players;
    def.server.bots = bots;
    def.server.rules.max_cost = max_cost;
    def.server.rules.round.mode = MODE_SURVIVAL;
    return rig_create(&def);
}

/* Tests skip ahead by changing it. */
static World *world_of(const Rig *rig)
{
    return (World *)rig_world(rig);
}

/* A person who touches nothing, unless the test does. */
static Guest *add_person(Rig *rig)
{
    Guest *guest = rig_add_pilot(rig, GOOD_LINK);
    guest->on_autopilot = false;
    rig_run(rig, 1);
    ck_assert_uint_ne(guest_seat(guest), NO_SEAT);
    return guest;
}

static void start_wave(Rig *rig)
{
    ck_assert(rig_world(rig)->raid.in_break);
    world_of(rig)->round.end_tick = rig_world(rig)->tick + 2;
    rig_run(rig, 1);
    ck_assert(!rig_world(rig)->raid.in_break);
}

static void shoot_down(World *world, SeatId victim, SeatId killer)
{
    credit_note_damage(world, victim, killer, 1);
    world->ships[victim].lost_abilities = ABLE_TO_ATTACK;
    world->ships[victim].lost_tick = world->tick;
}

static void beat_wave(Rig *rig, SeatId killer)
{
    World *world = world_of(rig);
    while (!world->raid.in_break && world->round.phase == ROUND_FIGHT) {
        for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
            if (world_has_ship(world, seat) && world->seats[seat].raid.is_raider) {
                shoot_down(world, seat, killer);
            }
        }
        rig_run(rig, 0.1);
    }
    ck_assert(world->raid.in_break);
}

static uint32_t count_team(const World *world, Team team)
{
    uint32_t count = 0;
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        count += world->seats[seat].taken && world->seats[seat].team == team;
    }
    return count;
}

static uint32_t cost_in_flight(const World *world, SeatId seat)
{
    static Design design;
    ck_assert(world_has_ship(world, seat));
    blueprint_to_design(world->crafts[seat].airframe.blueprint, &design);
    return design_cost(&design, &world->def.rules.catalogue);
}

static void send_stock(Guest *guest, int stock)
{
    Design design;
    stock_design(stock, &design);
    client_send_design(guest->client, &design);
    rig_run(guest->rig, 0.3);
}

static void switch_mode(Rig *rig, Mode mode)
{
    rig->def.server.rules.round.mode = mode;
    server_reconfigure(rig->server, &rig->def.server);
    server_end_round(rig->server);
    rig_run(rig, 1.5);
    ck_assert_int_eq(rig_world(rig)->def.rules.round.mode, mode);
}

START_TEST(raiders_come_to_a_full_server_and_are_no_players)
{
    Rig *rig = start(1, 0, 1500);
    const World *world = rig_world(rig);
    Guest *guest = add_person(rig);
    start_wave(rig);
    client_choose_team(guest->client, TEAM_BLUE);
    rig_run(rig, 0.5);
    ck_assert_int_eq(world->seats[0].team, TEAM_ORANGE);
    ck_assert(world_has_ship(world, 0));
    ck_assert_uint_gt(count_team(world, TEAM_BLUE), 1);
    ck_assert_str_eq(client_roster(guest->client).seats[1].name, "Raider Gnat 1");
    ck_assert_str_eq(world->round.course, "heavy, 1 pilot");
    PlayerList players = {0};
    server_list_players(rig->server, &players);
    ck_assert_uint_eq(players.count, 1);
    free(players.items);
    rig_destroy(rig);
}

START_TEST(teams_are_dealt_afresh_when_the_mode_changes)
{
    Rig *rig = start(4, 4, 1500);
    const World *world = rig_world(rig);
    rig_run(rig, 0.1);
    start_wave(rig);
    ck_assert_uint_eq(count_team(world, TEAM_ORANGE), 4);
    switch_mode(rig, MODE_TEAMS);
    ck_assert_uint_eq(count_team(world, TEAM_ORANGE), 2);
    ck_assert_uint_eq(count_team(world, TEAM_BLUE), 2);
    ck_assert_str_eq(server_seat_name(rig->server, 4), "");
    switch_mode(rig, MODE_SURVIVAL);
    ck_assert_uint_eq(count_team(world, TEAM_ORANGE), 4);
    ck_assert_uint_eq(count_team(world, TEAM_BLUE), 0);
    rig_destroy(rig);
}

START_TEST(a_lost_pilot_waits_for_the_break_whatever_they_do)
{
    Rig *rig = start(2, 0, 1500);
    World *world = world_of(rig);
    Guest *lost = add_person(rig);
    add_person(rig);
    start_wave(rig);
    world->ships[1].shield_end_tick = UINT64_MAX;
    shoot_down(world, 0, 2);
    send_stock(lost, STOCK_KESTREL);
    rig_run(rig, 4);
    ck_assert(!world_has_ship(world, 0));
    client_spectate(lost->client);
    rig_run(rig, 0.5);
    ck_assert(!world->seats[0].taken);
    client_choose_team(lost->client, TEAM_BLUE);
    rig_run(rig, 4);
    ck_assert(world->seats[0].team == TEAM_ORANGE && !world_has_ship(world, 0));

    world->crafts[1].airframe.health.items[0] = 1;
    beat_wave(rig, 1);
    ck_assert(world_has_ship(world, 0));
    ck_assert_double_eq(airframe_condition(&world->crafts[1].airframe), 1);
    ck_assert_uint_eq(world->round.stage, 2);
    assert_contains(world->round.news, "Stingrays");
    rig_destroy(rig);
}

START_TEST(a_wingman_gives_its_place_to_a_newcomer_only_after_the_wave)
{
    Rig *rig = start(4, 1, 1500);
    World *world = world_of(rig);
    rig_run(rig, 0.1);
    start_wave(rig);
    world->ships[0].shield_end_tick = UINT64_MAX;
    const SeatId seat = guest_seat(add_person(rig));
    ck_assert(world_has_ship(world, 0) && !world_has_ship(world, seat));
    beat_wave(rig, 0);
    rig_run(rig, 0.1);
    ck_assert(!world->seats[0].taken && world_has_ship(world, seat));
    rig_destroy(rig);
}

START_TEST(the_round_ends_when_all_are_lost_with_no_reserve)
{
    Rig *rig = start(1, 0, 1500);
    World *world = world_of(rig);
    add_person(rig);
    start_wave(rig);
    shoot_down(world, 0, 1);
    rig_run(rig, 4.5);
    ck_assert(world->round.phase == ROUND_FIGHT && world_has_ship(world, 0));
    shoot_down(world, 0, 1);
    rig_run(rig, 0.1);
    ck_assert(world->round.phase == ROUND_RESULTS && world->round.winning_team == TEAM_BLUE);
    assert_contains(world->round.news, "All were lost at wave 1");
    rig_destroy(rig);
}

START_TEST(a_reserve_waits_for_a_lone_pilot_who_is_in_the_builder)
{
    Rig *rig = start(1, 0, 1500);
    const Guest *guest = add_person(rig);
    World *world = world_of(rig);
    start_wave(rig);
    client_set_input(guest->client, &(PilotInput){.self_destruct = true, .standby = true});
    rig_run(rig, 8);
    ck_assert(world->round.phase == ROUND_FIGHT && !world_has_ship(world, guest_seat(guest)));
    client_set_input(guest->client, &(PilotInput){0});
    rig_run(rig, 0.5);
    ck_assert(world_has_ship(world, guest_seat(guest)) && world->raid.reserves == 0);
    rig_destroy(rig);
}

START_TEST(a_round_that_is_stopped_is_a_draw_and_one_that_reaches_its_score_is_won)
{
    for (uint32_t score = 0; score < 2; score++) {
        Rig *rig = start(1, 0, 1500);
        World *world = world_of(rig);
        add_person(rig);
        start_wave(rig);
        world->def.rules.round.score_limit = 1;
        world->round.team_scores[TEAM_ORANGE] = score;
        server_end_round(rig->server);
        rig_run(rig, 0.1);
        ck_assert_int_eq(world->round.phase, ROUND_RESULTS);
        ck_assert_int_eq(world->round.winning_team, score > 0 ? TEAM_ORANGE : TEAM_NONE);
        rig_destroy(rig);
    }
}

START_TEST(the_break_waits_for_a_pilot_whose_hands_are_off)
{
    Rig *rig = start(1, 0, 1500);
    Guest *guest = add_person(rig);
    rig_run(rig, 20);
    ck_assert(rig_world(rig)->raid.in_break);
    client_set_input(guest->client, &(PilotInput){.fire = true});
    rig_run(rig, 3);
    ck_assert(rig_world(rig)->raid.in_break);
    rig_run(rig, 2);
    ck_assert(!rig_world(rig)->raid.in_break);
    rig_destroy(rig);
}

static bool was_told(Guest *guest, const char *text)
{
    bool told = false;
    for (ClientEvent event; client_next_event(guest->client, &event);) {
        told |= strstr(event.text, text) != NULL;
    }
    return told;
}

START_TEST(salvage_buys_a_dearer_ship_until_the_round_is_over)
{
    Rig *rig = start(2, 2, 500);
    World *world = world_of(rig);
    Guest *guest = add_person(rig);
    const SeatId own = guest_seat(guest);
    const SeatId wingman = 1 - own;
    const uint32_t first_cost = cost_in_flight(world, own);
    send_stock(guest, STOCK_FALCON);
    ck_assert_uint_eq(cost_in_flight(world, own), first_cost);

    start_wave(rig);
    beat_wave(rig, own);
    ck_assert_uint_gt(world->round.salvage, 0);
    world->raid.salvage = 400;
    send_stock(guest, STOCK_CONDOR);
    ck_assert_uint_eq(cost_in_flight(world, own), first_cost);
    send_stock(guest, STOCK_FALCON);
    ck_assert_uint_gt(cost_in_flight(world, own), 500);
    ck_assert_uint_gt(cost_in_flight(world, wingman), 500);

    SavedWorld saved = {0};
    world_save(world, &saved);
    World *twin = match_restore(&saved, &(Error){""});
    ck_assert(twin != NULL && twin->seats[own].raid.fallback != NULL);
    world_destroy(twin);
    free(saved.items);

    ck_assert(!was_told(guest, "salvage is gone"));
    switch_mode(rig, MODE_SURVIVAL);
    ck_assert_uint_eq(cost_in_flight(world, own), first_cost);
    ck_assert_uint_le(cost_in_flight(world, wingman), 500);
    ck_assert(was_told(guest, "salvage is gone"));
    rig_destroy(rig);
}

START_TEST(strays_come_back_with_their_damage_and_running_loses_on_the_clock)
{
    Rig *rig = start(1, 0, 500);
    World *world = world_of(rig);
    add_person(rig);
    start_wave(rig);
    Vec3 *places = &world->physics.bodies.position[world_ship_body(world, 0)];
    const uint32_t generation = world->generation[world_ship_body(world, 1)];
    world->crafts[1].airframe.health.items[0] = 1;
    places[1] = vec3(0, places[0].y > 0 ? -1800 : 1800, 0);
    world->seats[1].raid.on_tick = 0;
    world->tick += 15ULL * TICKS_PER_SECOND;
    rig_run(rig, 0.2);
    ck_assert_uint_eq(world->generation[world_ship_body(world, 1)], generation + 1);
    ck_assert_double_lt(vec3_distance(places[0], places[1]), 1100);
    ck_assert_uint_eq(world->crafts[1].airframe.health.items[0], 1);

    ck_assert_uint_le(world->round.end_tick - world->tick, 240ULL * TICKS_PER_SECOND);
    world->raid.since_tick -= world->round.end_tick - (world->tick + 2);
    world->round.end_tick = world->tick + 2;
    rig_run(rig, 0.1);
    ck_assert(world->round.phase == ROUND_RESULTS && world->round.winning_team == TEAM_BLUE);
    rig_destroy(rig);
}

START_TEST(a_released_client_sees_the_largest_capital_ship_whole)
{
    Rig *rig = start(1, 1, 1500);
    World *world = world_of(rig);
    Guest *guest = rig_add_client(
        rig, (ClientDef){.name = "Old", .spectator = true, .newest_protocol = 1}, GOOD_LINK);
    rig_run(rig, 1);
    world->round.stage = 12;
    start_wave(rig);
    rig_run(rig, 2);
    const Scene *scene = client_scene(guest->client);
    uint32_t most_parts = 0;
    for (uint32_t i = 0; i < scene->craft_count; i++) {
        most_parts = (uint32_t)scalar_max(most_parts, scene->crafts[i].airframe->blocks.count);
    }
    ck_assert_uint_eq(most_parts, 500);
    ck_assert_uint_eq(rig_dropped(rig), 0);
    rig_destroy(rig);
}

START_TEST(under_the_classic_rules_missile_boats_fight_with_guns)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 0;
    def.server.bots = 1;
    def.server.rules.round.mode = MODE_SURVIVAL;
    rules_adopt(&def.server.rules, RULE_SET_CLASSIC);
    Rig *rig = rig_create(&def);
    World *world = world_of(rig);
    rig_run(rig, 0.1);
    world->round.stage = 2;
    start_wave(rig);
    ck_assert_str_eq(world->round.course, "classic heavy, 1 pilot");
    for (int tick = 0; world->ships[0].credit.damage == 0; tick++) {
        ck_assert_int_lt(tick, 60LL * TICKS_PER_SECOND);
        rig_run(rig, TICK_SECONDS);
    }
    ck_assert_uint_eq(world->missiles_launched, 0);
    rig_destroy(rig);
}

/* The recording begins in the thick of a wave, so it needs all of the mode's saved state. */
START_TEST(a_recording_verifies_through_a_wave_and_its_break)
{
    const FilePath path = path_format("%s/survival.replay", scratch_folder());
    Rig *rig = start(4, 4, 1500);
    const World *world = rig_world(rig);
    rig_run(rig, 0.1);
    start_wave(rig);
    while (world->round.salvage == 0) {
        rig_run(rig, 0.5);
    }
    Recorder *recorder = recorder_create(rig->server);
    Error error;
    ck_assert_msg(recorder_start(recorder, &path, &error), "%s", error.message);
    while (world->round.phase == ROUND_FIGHT && (world->round.stage < 2 || world->raid.in_break)) {
        rig_run(rig, 1);
    }
    recorder_destroy(recorder);
    ck_assert_uint_eq(world->round.stage, 2);
    ReplayReader *reader = replay_open(path.text, &error);
    ck_assert_msg(reader != NULL, "%s", error.message);
    const Verification result = replay_verify(reader);
    ck_assert_msg(result.outcome == VERIFIED, "%s", result.fault.message);
    ck_assert_uint_eq(result.hash, world_hash(world));
    replay_close(reader);
    rig_destroy(rig);
}

TEST_MAIN(raiders_come_to_a_full_server_and_are_no_players,
          teams_are_dealt_afresh_when_the_mode_changes,
          a_lost_pilot_waits_for_the_break_whatever_they_do,
          a_wingman_gives_its_place_to_a_newcomer_only_after_the_wave,
          the_round_ends_when_all_are_lost_with_no_reserve,
          a_reserve_waits_for_a_lone_pilot_who_is_in_the_builder,
          a_round_that_is_stopped_is_a_draw_and_one_that_reaches_its_score_is_won,
          the_break_waits_for_a_pilot_whose_hands_are_off,
          salvage_buys_a_dearer_ship_until_the_round_is_over,
          strays_come_back_with_their_damage_and_running_loses_on_the_clock,
          a_released_client_sees_the_largest_capital_ship_whole,
          under_the_classic_rules_missile_boats_fight_with_guns,
          a_recording_verifies_through_a_wave_and_its_break)

/* The orbit and relay modes. Even seats are orange, and odd ones blue. */
#include "shared/game/craft.h"
#include "shared/game/modes/mode.h"
#include "shared/game/state.h"
#include "shared/physics/kepler.h"
#include "shared/ship/stock.h"
#include "tests/support/bot_match.h"
#include "tests/support/suite.h"

enum {
    SECOND = TICKS_PER_SECOND,
    LONE_PLANET_SEED = 4,
};

static BotMatch match;

static World *start(Rules rules, Mode mode, uint64_t seed, uint32_t pilots)
{
    static const int STOCKS[] = {STOCK_FIGHTER, STOCK_KESTREL, STOCK_CONDOR, STOCK_CONDOR};
    rules.round = mode_round_rules(mode);
    bot_match_start_with(&match, (MatchDef){rules, seed, .seat_count = pilots}, STOCKS);
    return match.world;
}

static void wait_for(double seconds)
{
    for (int tick = 0; tick < seconds * SECOND; tick++) {
        bot_match_step(&match);
    }
}

static void put(SeatId seat, Vec3 position, Vec3 velocity)
{
    craft_place(match.world, world_ship_body(match.world, seat),
                (Motion){position, velocity, .orientation = QUAT_IDENTITY});
}

static void put_in_orbit(SeatId seat, double height)
{
    const Orbits *orbits = &match.world->physics.orbits;
    const Planet *planet = &orbits->planets[orbits->anchor_first];
    const double radius = planet->radius + height;
    put(seat, vec3(radius, 0, 0), vec3(0, 0, sqrt(6.6743e-11 * planet->mass / radius)));
}

START_TEST(only_coasting_in_the_band_scores_and_only_after_two_seconds)
{
    const World *world = start(rules_standard(), MODE_ORBIT, LONE_PLANET_SEED, 4);
    put_in_orbit(0, 200);
    put_in_orbit(1, 80);
    put_in_orbit(2, 330);
    put_in_orbit(3, 260);
    match.inputs[3].assist = true; /* so it stops, and hovers */
    wait_for(1.9);
    ck_assert_uint_eq(world->seats[0].score, 0);
    wait_for(10);
    ck_assert_uint_eq(world->seats[0].score, 9);
    ck_assert_uint_eq(world->round.team_scores[TEAM_ORANGE], 9);
    ck_assert_uint_eq(world->round.team_scores[TEAM_BLUE], 0);

    input_set_wishes(&match.inputs[0], VEC3_UP, VEC3_ZERO);
    wait_for(0.05);
    input_set_wishes(&match.inputs[0], VEC3_ZERO, VEC3_ZERO);
    wait_for(1.9);
    ck_assert_uint_eq(world->seats[0].score, 9);

    /* Aiming is no burn. */
    input_set_aim(&match.inputs[0], VEC3_RIGHT);
    wait_for(5);
    ck_assert_uint_ge(world->seats[0].score, 13);

    const uint32_t early = world->seats[0].score;
    match.world->tick += 6ULL * 60 * SECOND;
    wait_for(2);
    ck_assert_uint_eq(world->seats[0].score, early + 6);
    bot_match_free(&match);
}

START_TEST(a_lob_and_a_dry_ship_score_nothing)
{
    World *world = start(rules_classic(), MODE_ORBIT, LONE_PLANET_SEED, 1);
    const Objective *band = &world->objectives.items[0];
    const Primary planet = primary_of(&world->physics.orbits, world->physics.orbits.anchor_first);
    put(0, vec3_add(band->position, vec3(0, band->inner_radius + 10, 0)),
        vec3_add(band->velocity, vec3(0, 25, 0)));
    wait_for(6);
    ck_assert(objective_contains(band, world->physics.bodies.position[world_ship_body(world, 0)]));
    ck_assert_uint_eq(world->seats[0].score, 0);

    const double radius = planet.radius + 200;
    put(0, vec3_add(band->position, vec3(0, radius, 0)),
        vec3_add(band->velocity, vec3(kepler_circular_speed(&planet, radius), 0, 0)));
    wait_for(4);
    const uint32_t score = world->seats[0].score;
    ck_assert_uint_gt(score, 0);
    craft_set_fuel(world, world_ship_body(world, 0), 0);
    wait_for(4);
    ck_assert_uint_eq(world->seats[0].score, score);
    bot_match_free(&match);
}

START_TEST(a_saved_match_that_its_mode_could_not_play_is_refused)
{
    SavedWorld saved = {0};
    for (int fault = 0; fault < 3; fault++) {
        World *world = start(rules_standard(), MODE_RACE, 1, 1);
        world->seats[0].progress.stage = fault == 0 ? world->objectives.count : 0;
        world->physics.orbits.anchor_count -= fault == 1;
        world->physics.orbits.planets[1].radius *= fault == 2 ? -1 : 1;
        world_save(world, &saved);
        ck_assert_ptr_null(match_restore(&saved, &(Error){0}));
        bot_match_free(&match);
    }
    free(saved.items);
}

static void put_alongside(SeatId seat, Vec3 offset)
{
    const Objective *relay = &match.world->objectives.items[0];
    put(seat, vec3_add(relay->position, offset), relay->velocity);
    match.inputs[seat] = (PilotInput){.assist = true, .hold = HOLD_OBJECTIVE};
}

static void send_away(SeatId seat)
{
    put(seat, vec3(100.0 * seat, 1500, 0), VEC3_ZERO);
    match.inputs[seat] = (PilotInput){.assist = true};
}

START_TEST(a_relay_takes_six_seconds_alongside_and_then_pays_its_team)
{
    World *world = start(rules_standard(), MODE_RELAY, LONE_PLANET_SEED, 2);
    const Objective *relay = &world->objectives.items[0];
    send_away(1);
    put_alongside(0, vec3(70, 0, 0));
    wait_for(3);
    ck_assert_double_eq(relay->progress, 0);
    put(0, relay->position, vec3_add(relay->velocity, vec3(0, 11, 0)));
    match.inputs[0] = (PilotInput){0};
    wait_for(3);
    ck_assert_double_eq(relay->progress, 0);

    put_alongside(0, vec3(40, 0, 0));
    wait_for(5.9);
    ck_assert_int_eq(relay->holder, TEAM_NONE);
    wait_for(0.2);
    ck_assert_int_eq(relay->holder, TEAM_ORANGE);
    send_away(0);
    const uint32_t before = world->round.team_scores[TEAM_ORANGE];
    wait_for(5);
    ck_assert_uint_eq(world->seats[0].score, before + 5);

    world_step(world, &(TickInputs){match.inputs, &(Request){REQUEST_LEAVE, .seat = 0}, 1, NULL});
    wait_for(5);
    ck_assert_uint_ge(world->round.team_scores[TEAM_ORANGE], before + 10);
    ck_assert_uint_eq(world->seats[0].score, 0);
    bot_match_free(&match);
}

START_TEST(a_relay_stands_still_while_contested_and_changes_hands_after)
{
    const World *world = start(rules_standard(), MODE_RELAY, LONE_PLANET_SEED, 2);
    const Objective *relay = &world->objectives.items[0];
    send_away(1);
    put_alongside(0, vec3(30, 0, 0));
    wait_for(3);
    put_alongside(1, vec3(-30, 0, 0));
    wait_for(10);
    ck_assert_double_eq_tol(relay->progress, 0.5, 0.01);
    send_away(0);
    wait_for(3 + 5.8); /* the other's progress has to be undone first */
    ck_assert_int_eq(relay->holder, TEAM_NONE);
    wait_for(0.4);
    ck_assert_int_eq(relay->holder, TEAM_BLUE);
    bot_match_free(&match);
}

START_TEST(a_ship_that_coasts_beside_a_relay_stays_beside_it)
{
    const World *world = start(rules_standard(), MODE_RELAY, LONE_PLANET_SEED, 1);
    put_alongside(0, VEC3_ZERO);
    match.inputs[0] = (PilotInput){0};
    wait_for(60);
    assert_vec3_near(world->physics.bodies.position[world_ship_body(world, 0)],
                     world->objectives.items[0].position, 30);
    bot_match_free(&match);
}

START_TEST(bots_score_in_both_modes_under_both_rules_and_a_saved_world_goes_on_alike)
{
    SavedWorld saved = {0};
    for (uint32_t trial = 0; trial < 4; trial++) {
        World *world = start(trial < 2 ? rules_standard() : rules_classic(),
                             trial % 2 == 0 ? MODE_ORBIT : MODE_RELAY, 1 + trial, 1);
        bot_match_run(&match, 75 * SECOND);
        ck_assert_msg(world->seats[0].score > 20, "%u in trial %u", world->seats[0].score, trial);
        world_save(world, &saved);
        World *twin = match_restore(&saved, &(Error){0});
        for (int tick = 0; tick < 2 * SECOND; tick++) {
            bot_match_run(&match, 1);
            world_step(twin, &(TickInputs){.pilots = match.inputs});
        }
        ck_assert_uint_eq(world_hash(twin), world_hash(world));
        world_destroy(twin);
        bot_match_free(&match);
    }
    free(saved.items);
}

TEST_MAIN(only_coasting_in_the_band_scores_and_only_after_two_seconds,
          a_lob_and_a_dry_ship_score_nothing, a_saved_match_that_its_mode_could_not_play_is_refused,
          a_relay_takes_six_seconds_alongside_and_then_pays_its_team,
          a_relay_stands_still_while_contested_and_changes_hands_after,
          a_ship_that_coasts_beside_a_relay_stays_beside_it,
          bots_score_in_both_modes_under_both_rules_and_a_saved_world_goes_on_alike)

#include "shared/game/craft.h"
#include "shared/game/guidance.h"
#include "shared/ship/stock.h"
#include "tests/support/bot_match.h"
#include "tests/support/suite.h"

enum {
    SECOND = TICKS_PER_SECOND
};

static BotMatch match;

/* One ship with nobody at the controls, and no shield. */
static void start(uint64_t seed, int stock)
{
    bot_match_start_in(&match, seed, 1, 0, &stock);
    match.world->ships[0].shield_end_tick = 0;
}

static Motion own(void)
{
    return body_motion(&match.world->physics.bodies, world_ship_body(match.world, 0));
}

static Primary planet(void)
{
    Primary primary;
    ck_assert(primary_at(&match.world->physics.orbits, own().position, &primary));
    return primary;
}

static double height(void)
{
    const Primary primary = planet();
    return primary_height(&primary, own().position);
}

static void fly(PilotInput input, int ticks)
{
    match.inputs[0] = input;
    for (int tick = 0; tick < ticks; tick++) {
        bot_match_step(&match);
    }
}

/* The proof of an orbit is that it lasts with the assist off. */
static void assert_coasts_round(const char *name)
{
    for (int second = 0; second < 70; second++) {
        fly((PilotInput){0}, SECOND);
        ck_assert_msg(height() > 100 && height() < 300, "%s: %g m up", name, height());
    }
}

static void assert_unharmed(const char *name)
{
    ck_assert_msg(match.event_counts[EVENT_DEATH] == 0 &&
                      airframe_condition(&match.world->crafts[0].airframe) == 1,
                  "%s was hurt", name);
}

START_TEST(every_stock_ship_orbits_lands_and_orbits_again_wherever_its_pilot_looks)
{
    Random random = {5};
    for (int stock = 0; stock < STOCK_COUNT; stock++) {
        start((uint64_t)stock + 1, stock);
        PilotInput orbit = {.assist = true, .hold = HOLD_ORBIT, .hold_value = 200};
        input_set_aim(&orbit, stock % 3 > 0 ? random_direction(&random) : VEC3_ZERO);
        fly(orbit, 55 * SECOND);
        assert_coasts_round(STOCK_NAMES[stock]);

        PilotInput land = orbit;
        land.hold = HOLD_LANDING;
        fly(land, 50 * SECOND);
        ck_assert_msg(match.world->ships[0].landed, "%s is %g m up", STOCK_NAMES[stock], height());
        const Vec3 up = vec3_normalize_or(vec3_sub(own().position, planet().position), VEC3_ZERO);
        ck_assert_msg(vec3_dot(quat_rotate(own().orientation, VEC3_UP), up) > 0.7, "%s has toppled",
                      STOCK_NAMES[stock]);

        fly(orbit, 50 * SECOND);
        assert_coasts_round(STOCK_NAMES[stock]);
        assert_unharmed(STOCK_NAMES[stock]);
        bot_match_free(&match);
    }
}

START_TEST(the_weakest_ship_lands_softly_from_any_point_on_its_way_to_orbit)
{
    for (int trial = 1; trial <= 8; trial++) {
        start((uint64_t)trial, STOCK_BASTION);
        PilotInput input = {.assist = true, .hold = HOLD_ORBIT, .hold_value = 130};
        input_set_aim(&input, random_direction(&match.world->random));
        fly(input, (12 + 2 * trial) * SECOND);
        input.hold = HOLD_LANDING;
        fly(input, 60 * SECOND);
        ck_assert_msg(match.world->ships[0].landed, "trial %d", trial);
        assert_unharmed("the Bastion");
        bot_match_free(&match);
    }
}

START_TEST(an_orbit_once_reached_costs_next_to_no_fuel_and_hovering_does)
{
    start(4, STOCK_FALCON);
    const Airframe *airframe = &match.world->crafts[0].airframe;
    const PilotInput orbit = {.assist = true, .hold = HOLD_ORBIT, .hold_value = 200};
    fly(orbit, 40 * SECOND);
    const double before = airframe_fuel(airframe);
    fly(orbit, 60 * SECOND);
    ck_assert_double_lt(before - airframe_fuel(airframe), 5);

    /* At least weight / exhaust speed, each second. */
    const Primary primary = planet();
    const double flow = airframe->mass.mass * primary_pull(&primary, primary.radius + 260) /
                        STANDARD_CATALOGUE.exhaust_speed;
    fly((PilotInput){.assist = true}, 60 * SECOND);
    ck_assert_double_gt(before - airframe_fuel(airframe), 60 * flow * 0.8);
    bot_match_free(&match);
}

START_TEST(a_ship_too_heavy_to_land_orbits_instead)
{
    start(4, STOCK_BASTION);
    match.world->def.rules.boost = (BoostRules){1, 1};
    fly((PilotInput){.assist = true, .hold = HOLD_LANDING}, 120 * SECOND);
    ck_assert_double_gt(height(), LOWEST_ORBIT - 40);
    assert_unharmed("the Bastion");
    bot_match_free(&match);
}

START_TEST(any_hold_and_value_at_any_place_keeps_the_world_finite)
{
    Random random = {9};
    for (int trial = 0; trial < 60; trial++) {
        start((uint64_t)trial, (int)random_below(&random, STOCK_COUNT));
        World *world = match.world;
        const Vec3 centre = planet().position;
        const Vec3 place = trial % 4 == 0 ? centre : random_in_ball(&random, 2900);
        craft_place(world, world_ship_body(world, 0),
                    (Motion){place, random_in_ball(&random, 300), .orientation = QUAT_IDENTITY});
        PilotInput input = {.assist = true, .hold = (uint8_t)random_below(&random, HOLD_COUNT + 2)};
        input.hold_value = (uint16_t)(random_next(&random) >> (trial % 2 == 0 ? 48 : 63));
        fly(input, SECOND);
        ck_assert(vec3_is_finite(own().position) && vec3_is_finite(own().spin));
        bot_match_free(&match);
    }
}

START_TEST(fuel_boils_off_beyond_the_shelter_and_not_within_it)
{
    const double heights[] = {1400, 1600};
    for (int i = 0; i < 2; i++) {
        start(4, STOCK_KESTREL);
        const Primary primary = planet();
        craft_place(
            match.world, world_ship_body(match.world, 0),
            (Motion){vec3_add_scaled(primary.position, VEC3_UP, primary.radius + heights[i]),
                     .orientation = QUAT_IDENTITY});
        fly((PilotInput){0}, 10 * SECOND);
        ck_assert_double_eq_tol(match.world->crafts[0].airframe.fuel_share, i == 0 ? 1 : 0.6, 1e-9);
        bot_match_free(&match);
    }
}

TEST_MAIN(every_stock_ship_orbits_lands_and_orbits_again_wherever_its_pilot_looks,
          the_weakest_ship_lands_softly_from_any_point_on_its_way_to_orbit,
          an_orbit_once_reached_costs_next_to_no_fuel_and_hovering_does,
          a_ship_too_heavy_to_land_orbits_instead,
          any_hold_and_value_at_any_place_keeps_the_world_finite,
          fuel_boils_off_beyond_the_shelter_and_not_within_it)

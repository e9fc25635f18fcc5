/* Ships that are out of the fight, and who is credited. */
#include "shared/game/craft.h"
#include "shared/game/credit.h"
#include "shared/game/steering.h"
#include "shared/ship/stock.h"
#include "tests/support/bot_match.h"
#include "tests/support/designs.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

enum {
    VICTIM,
    ATTACKER,
    HELPER,
    BYSTANDER,
    SEATS
};

static BotMatch match;

/* Four fighters with their hands off, in a round that has begun. */
static World *start(void)
{
    bot_match_start_in(&match, 3, SEATS, 0, (int[SEATS]){STOCK_FIGHTER});
    for (SeatId seat = 0; seat < SEATS; seat++) {
        match.world->ships[seat].shield_end_tick = 0;
    }
    return match.world;
}

static void run(uint32_t ticks)
{
    for (uint32_t tick = 0; tick < ticks; tick++) {
        bot_match_step(&match);
    }
}

/* As a shot would: the parts go in the coming step. */
static void shoot_off(World *world, PartType type)
{
    Craft *craft = &world->crafts[VICTIM];
    for (uint32_t part = 0; part < craft->airframe.health.count; part++) {
        if (craft->airframe.blueprint->parts[part].type == type) {
            credit_note_damage(world, VICTIM, ATTACKER, craft->airframe.health.items[part]);
            craft->airframe.health.items[part] = 0;
        }
    }
    craft->broken = true;
}

START_TEST(losing_guns_steering_or_fuel_disables_at_once_and_ends_in_the_attackers_kill)
{
    static const PartType LOSSES[] = {[DISABLED_STEERING] = PART_SMALL_THRUSTER,
                                      [DISABLED_WEAPONS] = PART_GUN,
                                      [DISABLED_FUEL] = PART_TANK};
    for (Disablement why = DISABLED_STEERING; why < DISABLEMENT_COUNT; why++) {
        World *world = start();
        shoot_off(world, LOSSES[why]);
        run(1);
        ck_assert_uint_eq(world_combat_status(world, VICTIM).disablement, why);
        credit_note_damage(world, VICTIM, BYSTANDER, 1); /* too late to steal it */
        run(world->def.rules.disabled_ticks - 1);
        ck_assert(world_has_ship(world, VICTIM));
        run(1);
        ck_assert(!world_has_ship(world, VICTIM));
        ck_assert_uint_eq(match.event_counts[EVENT_DISABLED], 1);
        ck_assert(world->seats[ATTACKER].kills == 1 && world->seats[BYSTANDER].kills == 0);
        bot_match_free(&match);
    }
}

START_TEST(one_tick_of_the_key_ejects_only_from_a_disabled_ship)
{
    World *world = start();
    shoot_off(world, PART_WEDGE);
    match.inputs[VICTIM].self_destruct = true;
    run(10);
    ck_assert(world_has_ship(world, VICTIM));
    shoot_off(world, PART_GUN);
    run(2);
    ck_assert(!world_has_ship(world, VICTIM) && world->seats[ATTACKER].kills == 1);
    bot_match_free(&match);
}

START_TEST(a_ship_that_ran_dry_unhurt_may_drift_until_somebody_hits_it)
{
    World *world = start();
    craft_set_fuel(world, world_ship_body(world, VICTIM), 0);
    run(2 * world->def.rules.disabled_ticks);
    ck_assert_uint_eq(world_combat_status(world, VICTIM).disablement, DISABLED_FUEL);
    ck_assert_uint_eq(world_combat_status(world, VICTIM).lost_in_ticks, 0);
    shoot_off(world, PART_WEDGE);
    run(world->def.rules.disabled_ticks + 1);
    ck_assert_uint_eq(world->seats[ATTACKER].kills, 1);
    bot_match_free(&match);
}

START_TEST(a_design_that_never_could_steer_or_shoot_is_not_disabled_by_a_hit)
{
    SceneText text;
    scene_begin(&text, "'G': 0, 'damage': true, 'rules': 'standard'");
    scene_add(&text, "'kind': 'ship', 'design': {'parts': [{'type': 'core', 'at': [0, 0, 0]}, "
                     "{'type': 'hull', 'at': [0, 0, 1]}]}");
    scene_add(&text, "'kind': 'ship', 'position': [0, 0, 50], 'input': {'fire': true}, 'design': "
                     "{'parts': [{'type': 'core', 'at': [0, 0, 0]}, {'type': 'gun', 'at': [0, 0, "
                     "-1]}]}");
    Scenario scene = scene_end(&text);
    scene_run_until(&scene, EVENT_PART_LOST);
    scene_run(&scene, 2);
    ck_assert_uint_eq(world_combat_status(scene.world, 0).disablement, NOT_DISABLED);
    scenario_free(&scene);
}

static void relaunch(World *world, const Design *design)
{
    Blueprint *blueprint = blueprint_create(design, &world->def.rules.catalogue);
    craft_launch_ship(world, VICTIM, blueprint,
                      body_motion(&world->physics.bodies, world_ship_body(world, VICTIM)));
    blueprint_release(blueprint);
}

START_TEST(a_design_that_never_steered_well_is_disabled_when_it_has_no_thrust_at_all)
{
    World *world = start();
    Design design = {0};
    design_add(&design, PART_CORE, 0, 0, 0, MINUS_Z);
    design_add(&design, PART_TANK, 0, 0, 1, MINUS_Z);
    design_add(&design, PART_THRUSTER, 0, 0, 2, MINUS_Z);
    relaunch(world, &design);
    shoot_off(world, PART_THRUSTER);
    run(1);
    ck_assert_uint_eq(world_combat_status(world, VICTIM).disablement, DISABLED_STEERING);
    bot_match_free(&match);
}

START_TEST(a_ship_that_has_lost_its_guns_fights_on_until_its_last_missile)
{
    World *world = start();
    Design design;
    stock_design(STOCK_FIGHTER, &design);
    design_add(&design, PART_LAUNCHER, 0, 2, 1, MINUS_Z);
    relaunch(world, &design);
    shoot_off(world, PART_GUN);
    run(2);
    ck_assert_uint_eq(world_combat_status(world, VICTIM).disablement, NOT_DISABLED);
    world->ships[VICTIM].missiles = 0;
    run(1);
    ck_assert_uint_eq(world_combat_status(world, VICTIM).disablement, DISABLED_WEAPONS);
    bot_match_free(&match);
}

START_TEST(the_clock_stops_if_the_attacker_leaves)
{
    World *world = start();
    shoot_off(world, PART_GUN);
    run(2);
    world_step(world,
               &(TickInputs){match.inputs, &(Request){REQUEST_LEAVE, .seat = ATTACKER}, 1, NULL});
    run(2 * world->def.rules.disabled_ticks);
    ck_assert_uint_eq(match.event_counts[EVENT_DEATH], 0);
    bot_match_free(&match);
}

START_TEST(classic_rules_disable_nothing)
{
    World *world = start();
    world->def.rules.disabled_ticks = rules_classic().disabled_ticks;
    shoot_off(world, PART_GUN);
    run(10 * TICKS_PER_SECOND);
    ck_assert(world_has_ship(world, VICTIM) && match.event_counts[EVENT_DISABLED] == 0);
    bot_match_free(&match);
}

START_TEST(a_quarter_of_the_damage_earns_an_assist_unless_its_pilot_has_left)
{
    for (int leaves = 0; leaves < 2; leaves++) {
        World *world = start();
        const uint32_t guns = 2U * STANDARD_CATALOGUE.parts[PART_GUN].health;
        credit_note_damage(world, VICTIM, HELPER, guns / 2);
        credit_note_damage(world, VICTIM, BYSTANDER, guns / 2 - 1); /* just under a quarter */
        const Request requests[] = {{REQUEST_LEAVE, .seat = HELPER}};
        world_step(world, &(TickInputs){match.inputs, requests, (uint32_t)leaves, NULL});
        shoot_off(world, PART_GUN);
        run(world->def.rules.disabled_ticks + 2);
        ck_assert_uint_eq(world->seats[ATTACKER].kills, 1);
        ck_assert_uint_eq(world->seats[HELPER].assists, !leaves);
        ck_assert_uint_eq(world->seats[BYSTANDER].assists + world->seats[ATTACKER].assists, 0);
        bot_match_free(&match);
    }
}

/* Whether the assist brings the nose within 10 degrees of an aim in 5 s, and keeps it there. */
static bool can_aim(Scenario *scene, Vec3 aim)
{
    scene->inputs[0] = (PilotInput){.assist = true};
    input_set_aim(&scene->inputs[0], aim);
    scene_run(scene, 5 * TICKS_PER_SECOND);
    bool held = true;
    for (int look = 0; look < 4; look++) {
        held &=
            vec3_dot(quat_rotate(scene_motion(scene, 0).orientation, VEC3_FORWARD), aim) > 0.985;
        scene_run(scene, TICKS_PER_SECOND / 2);
    }
    return held;
}

START_TEST(the_wrecks_that_are_called_unsteerable_are_mostly_those_that_cannot_aim)
{
    Random random = {1};
    int tally[2][2] = {{0}}; /* by whether it is said to steer, and whether it can aim */
    for (int trial = 0; trial < 200; trial++) {
        SceneText text;
        scene_begin(&text, "'G': 0, 'rules': 'standard'");
        scene_add(&text, "'kind': 'ship', 'design': '%s'", STOCK_NAMES[trial % STOCK_COUNT]);
        Scenario scene = scene_end(&text);
        Airframe *airframe = scene_airframe(&scene, 0);
        const uint32_t thrusters = airframe->thrusters.count;
        for (uint32_t lost = random_below(&random, thrusters); lost > 0; lost--) {
            airframe->health
                .items[airframe->thrusters.items[random_below(&random, thrusters)].part] = 0;
        }
        craft_break_up(scene.world, world_ship_body(scene.world, 0));
        const bool steers = steering_works(airframe);
        tally[steers][can_aim(&scene, random_direction(&random))]++;
        scenario_free(&scene);
    }
    ck_assert_int_gt(tally[1][1], 20 * tally[1][0]);
    ck_assert_int_gt(tally[0][0], 2 * tally[0][1]);
}

TEST_MAIN(losing_guns_steering_or_fuel_disables_at_once_and_ends_in_the_attackers_kill,
          one_tick_of_the_key_ejects_only_from_a_disabled_ship,
          a_ship_that_ran_dry_unhurt_may_drift_until_somebody_hits_it,
          a_design_that_never_could_steer_or_shoot_is_not_disabled_by_a_hit,
          a_design_that_never_steered_well_is_disabled_when_it_has_no_thrust_at_all,
          a_ship_that_has_lost_its_guns_fights_on_until_its_last_missile,
          the_clock_stops_if_the_attacker_leaves, classic_rules_disable_nothing,
          a_quarter_of_the_damage_earns_an_assist_unless_its_pilot_has_left,
          the_wrecks_that_are_called_unsteerable_are_mostly_those_that_cannot_aim)

#include "shared/game/craft.h"
#include "tests/support/designs.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

#define GUNNER                                                                                     \
    "'kind': 'ship', 'input': {'fire': true}, 'design': {'parts': [{'type': 'core', 'at': [0, 0, " \
    "0]}, {'type': 'gun', 'at': [0, 0, -1]}]}"

START_TEST(a_shot_leaves_with_the_velocity_of_the_muzzle)
{
    SceneText text;
    scene_begin(&text, "'G': 0");
    scene_add(&text, GUNNER ", 'velocity': [0, 7, 0], 'spin': [0, 2, 0]");
    Scenario scene = scene_end(&text);
    const double muzzle = 3 - 2 * 300.0 / 1100; /* m ahead of the centre of mass */
    const Event shot = scene_run_until(&scene, EVENT_SHOT_FIRED);
    assert_vec3_near(shot.position, vec3(0, 0, -muzzle), 1e-12);
    assert_vec3_near(shot.velocity, vec3(-2 * muzzle, 7, -600), 1e-12);
    scenario_free(&scene);
}

START_TEST(a_ship_never_shoots_itself_however_it_tumbles)
{
    SceneText text;
    scene_begin(&text, "'G': 0, 'damage': true");
    scene_add(&text, "'kind': 'ship', 'design': 'gunship', 'spin': [30, 90, -20], 'input': "
                     "{'fire': true, 'move': [1, 1, -1]}");
    Scenario scene = scene_end(&text);
    scene_run(&scene, 10 * TICKS_PER_SECOND);
    ck_assert_uint_gt(scene.world->ships[0].shots_in_flight, 30);
    ck_assert_double_eq(airframe_condition(scene_airframe(&scene, 0)), 1);
    scenario_free(&scene);
}

static uint64_t shots_to_break(const char *type)
{
    SceneText text;
    scene_begin(&text, "'G': 0, 'damage': true");
    scene_add(&text,
              "'kind': 'ship', 'design': {'parts': [{'type': 'core', 'at': [0, 0, 0]}, {'type': "
              "'%s', 'at': [0, 0, 1]}]}",
              type);
    scene_add(&text, GUNNER ", 'position': [0, 0, 50]");
    Scenario scene = scene_end(&text);
    ck_assert_uint_eq(scene_run_until(&scene, EVENT_PART_LOST).part, 1);
    const uint64_t shots = scene.world->physics.impact_count;
    ck_assert_uint_eq(scene_airframe(&scene, 0)->health.items[0],
                      CLASSIC_CATALOGUE.parts[PART_CORE].health);

    const Event death = scene_run_until(&scene, EVENT_DEATH);
    ck_assert(death.victim == 0 && death.seat == 1 && death.cause == DEATH_SHOT);
    ck_assert(!world_has_ship(scene.world, 0));
    scenario_free(&scene);
    return shots;
}

START_TEST(shots_wear_down_the_part_they_hit_and_the_core_is_death)
{
    const PartFigures *parts = CLASSIC_CATALOGUE.parts;
    const double damage = parts[PART_GUN].shot_damage;
    ck_assert_double_eq(shots_to_break("hull"), ceil(parts[PART_HULL].health / damage));
    ck_assert_double_eq(shots_to_break("armour"), ceil(parts[PART_ARMOUR].health / damage));
    ck_assert_uint_gt(shots_to_break("armour"), 2 * shots_to_break("hull"));
}

START_TEST(opposing_shots_destroy_each_other)
{
    SceneText text;
    scene_begin(&text, "'G': 0, 'damage': true");
    scene_add(&text, GUNNER);
    scene_add(&text, GUNNER ", 'position': [0, 0, -500], 'orientation': [0, 0, 1, 0]");
    Scenario scene = scene_end(&text);
    assert_vec3_near(scene_run_until(&scene, EVENT_SHOT_HIT).position, vec3(0, 0, -250), 1e-9);
    scene_run(&scene, 2 * TICKS_PER_SECOND);
    ck_assert_double_eq(airframe_condition(scene_airframe(&scene, 0)), 1);
    scenario_free(&scene);
}

START_TEST(a_wing_shot_off_drifts_away_and_the_ship_handles_worse)
{
    SceneText text;
    scene_begin(&text, "'G': 0, 'damage': true");
    scene_add(&text, "'kind': 'ship', 'design': 'fighter'");
    scene_add(&text, GUNNER ", 'position': [4, 0, -60], 'orientation': [0, 0, 1, 0]");
    Scenario scene = scene_end(&text);
    World *world = scene.world;
    Airframe *ship = scene_airframe(&scene, 0);
    const double forward = airframe_agility(ship, PUSH_MOVE + MINUS_Z);
    const double up = airframe_agility(ship, PUSH_MOVE + PLUS_Y);
    const double roll = airframe_agility(ship, PUSH_TURN + PLUS_Z);

    const BodyId wing = world_first_fragment(world);
    for (int lost = 0; lost < 4 && !world->physics.bodies.alive[wing]; lost++) {
        scene_run_until(&scene, EVENT_PART_LOST);
    }
    ck_assert(world->physics.bodies.alive[wing]);
    ck_assert_uint_ge(world_craft(world, wing)->airframe.thrusters.count, 3);
    ck_assert_double_lt(airframe_agility(ship, PUSH_MOVE + MINUS_Z), 0.9 * forward);
    ck_assert_double_lt(airframe_agility(ship, PUSH_MOVE + PLUS_Y), 0.9 * up);
    ck_assert_double_lt(airframe_agility(ship, PUSH_TURN + PLUS_Z), 0.9 * roll);

    scene.inputs[1].fire = false;
    input_set_wishes(&scene.inputs[0], vec3(-1, 0, 0), VEC3_ZERO);
    scene_run(&scene, 3 * TICKS_PER_SECOND);
    ck_assert_double_gt(
        vec3_distance(world->physics.bodies.position[wing], scene_motion(&scene, 0).position), 30);
    scenario_free(&scene);
}

/* Counts a destroyed part as a loose cube that moves as its place on the ship did. */
static void add_lost_part(Totals *totals, const Airframe *airframe, uint16_t part, Motion grid)
{
    const PartFigures *figures = airframe_figures(airframe, part);
    const double mass = figures->dry_mass + figures->fuel;
    const Vec3 arm =
        quat_rotate(grid.orientation, cell_centre(airframe->blueprint->parts[part].at));
    const Vec3 momentum = vec3_scale(vec3_add(grid.velocity, vec3_cross(grid.spin, arm)), mass);
    const Vec3 angular = vec3_add_scaled(vec3_cross(vec3_add(grid.position, arm), momentum),
                                         grid.spin, mass * 4 / 6);
    totals->momentum = vec3_add(totals->momentum, momentum);
    totals->angular_momentum = vec3_add(totals->angular_momentum, angular);
}

START_TEST(breaking_up_keeps_momentum_and_angular_momentum)
{
    Random random = {1};
    for (int trial = 0; trial < 100; trial++) {
        Design design;
        design_grow(&design, &random, 60, 5);
        Blueprint *blueprint = blueprint_create(&design, &CLASSIC_CATALOGUE);
        World *world = world_create(
            &(WorldDef){.rules = rules_standard(), .seat_count = 1, .fragment_capacity = 60});
        world->def.rules.match = false; /* which keeps only a few fragments */
        Motion motion = {.position = {30, -20, 10},
                         .velocity = {-50, 10, 80},
                         .orientation = random_orientation(&random)};
        motion.spin = random_in_ball(&random, 4);
        craft_launch_ship(world, 0, blueprint, motion);
        const Totals before = world_totals(world);

        Totals lost = {0};
        Airframe *airframe = &world->crafts[0].airframe;
        for (uint16_t part = 0; part < design.part_count; part++) {
            if (random_below(&random, 2) == 0) {
                add_lost_part(&lost, airframe, part, world_grid_motion(world, 0));
                airframe->health.items[part] = 0;
            }
        }
        craft_break_up(world, 0);
        ck_assert_uint_gt(world->next_fragment, 0);
        const Totals after = world_totals(world);
        assert_vec3_near(vec3_add(after.momentum, lost.momentum), before.momentum, 1e-7);
        assert_vec3_near(vec3_add(after.angular_momentum, lost.angular_momentum),
                         before.angular_momentum, 1e-6);
        assert_vec3_near(world->physics.bodies.spin[world_first_fragment(world)], motion.spin, 0);
        world_destroy(world);
        blueprint_release(blueprint);
    }
}

START_TEST(a_loose_cluster_is_a_fragment_that_can_be_hit_and_shot_apart)
{
    SceneText text;
    scene_begin(&text, "'G': 0, 'damage': true");
    scene_add(&text, "'kind': 'ship', 'design': {'parts': [{'type': 'core', 'at': [0, 0, 0]}, "
                     "{'type': 'hull', 'at': [9, 0, 0]}, {'type': 'hull', 'at': [10, 0, 0]}, "
                     "{'type': 'hull', 'at': [11, 0, 0]}]}");
    scene_add(&text, GUNNER ", 'position': [20, 0, 50]");
    scene_add(&text, "'kind': 'asteroid', 'mass': 1e4, 'radius': 0.5, 'position': [22, 12, 0], "
                     "'velocity': [0, -5, 0]");
    Scenario scene = scene_end(&text);
    const Bodies *bodies = &scene.world->physics.bodies;
    const BodyId fragment = world_first_fragment(scene.world);
    assert_vec3_near(bodies->position[fragment], vec3(20, 0, 0), 1e-12);
    ck_assert_uint_eq(scene_run_until(&scene, EVENT_PART_LOST).body, fragment);
    assert_vec3_near(bodies->position[fragment], vec3(18, 0, 0), 1e-12);
    assert_vec3_near(bodies->position[fragment + 1], vec3(22, 0, 0), 1e-12);
    ck_assert_uint_eq(scene_run_until(&scene, EVENT_IMPACT).other, fragment + 1);
    ck_assert_double_lt(bodies->velocity[fragment + 1].y, -5);
    scenario_free(&scene);
}

static double condition_after_crash(double speed, bool damage)
{
    SceneText text;
    scene_begin(&text, "'G': 0, 'damage': %s", damage ? "true" : "false");
    scene_add(&text, "'kind': 'ship', 'design': 'fighter', 'velocity': [0, 0, %g]", -speed);
    scene_add(&text, "'kind': 'planet', 'mass': 1, 'radius': 300, 'position': [0, 0, -315]");
    Scenario scene = scene_end(&text);
    scene_run_until(&scene, EVENT_IMPACT);
    const double condition =
        world_has_ship(scene.world, 0) ? airframe_condition(scene_airframe(&scene, 0)) : 0;
    scenario_free(&scene);
    return condition;
}

START_TEST(crashes_hurt_by_their_speed)
{
    ck_assert_double_eq(condition_after_crash(8, true), 1);
    ck_assert_double_eq_tol(condition_after_crash(40, true), 0.9, 0.09);
    ck_assert_double_eq(condition_after_crash(150, true), 0);
    ck_assert_double_eq(condition_after_crash(150, false), 1);
}

START_TEST(self_destruct_takes_holding_and_credits_the_last_attacker)
{
    SceneText text;
    scene_begin(&text, "'G': 0, 'damage': true");
    scene_add(&text, "'kind': 'ship', 'design': 'fighter'");
    scene_add(&text, GUNNER ", 'position': [0, 0, 40]");
    Scenario scene = scene_end(&text);
    scene_run_until(&scene, EVENT_SHOT_HIT);
    scene.inputs[1].fire = false;
    for (int tap = 0; tap < 40; tap++) {
        scene.inputs[0].self_destruct = tap % 2 == 1;
        scene_run(&scene, SELF_DESTRUCT_TICKS - 1);
    }
    ck_assert(world_has_ship(scene.world, 0));
    const Event death = scene_run_until(&scene, EVENT_DEATH);
    ck_assert(death.seat == 1 && death.cause == DEATH_SELF_DESTRUCT);
    scenario_free(&scene);
}

TEST_MAIN(a_shot_leaves_with_the_velocity_of_the_muzzle,
          a_ship_never_shoots_itself_however_it_tumbles,
          shots_wear_down_the_part_they_hit_and_the_core_is_death,
          opposing_shots_destroy_each_other, a_wing_shot_off_drifts_away_and_the_ship_handles_worse,
          breaking_up_keeps_momentum_and_angular_momentum,
          a_loose_cluster_is_a_fragment_that_can_be_hit_and_shot_apart, crashes_hurt_by_their_speed,
          self_destruct_takes_holding_and_credits_the_last_attacker)

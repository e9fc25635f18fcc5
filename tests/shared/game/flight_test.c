#include "protocol/files/json_fields.h"
#include "shared/game/craft.h"
#include "shared/game/lead.h"
#include "shared/math/trig.h"
#include "shared/ship/stock.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

#define OFF_CENTRE                                                                      \
    "{'parts': [{'type': 'core', 'at': [0, 0, 0]}, {'type': 'tank', 'at': [-1, 0, 0]}," \
    "{'type': 'thruster', 'at': [1, 0, 0], 'group': 3}]}"

static Scenario lone_ship(const char *design, const char *keys)
{
    const bool later = name_index(design, STOCK_NAMES, STOCK_COUNT) >= CLASSIC_STOCK_COUNT;
    SceneText text;
    scene_begin(&text, "'G': 0, 'rules': '%s'", later ? "standard" : "classic");
    scene_add(&text,
              design[0] == '{' ? "'kind': 'ship', 'design': %s, %s"
                               : "'kind': 'ship', 'design': '%s', %s",
              design, keys);
    return scene_end(&text);
}

static void lose_part(Scenario *scene, Cell cell)
{
    Airframe *airframe = scene_airframe(scene, 0);
    for (uint16_t part = 0; part < airframe->blueprint->part_count; part++) {
        if (cell_equal(airframe->blueprint->parts[part].at, cell)) {
            airframe->health.items[part] = 0;
        }
    }
    craft_break_up(scene->world, scene->bodies[0]);
}

START_TEST(a_lone_thruster_pushes_where_it_sits_by_wish_or_by_group)
{
    for (int by_group = 0; by_group < 2; by_group++) {
        Scenario scene =
            lone_ship(OFF_CENTRE, by_group ? "'input': {}" : "'input': {'move': [0, 0, -1]}");
        scene.inputs[0].groups = by_group ? 1 << 2 : 0;
        const MassProperties mass = scene_airframe(&scene, 0)->mass;
        const double impulse = CLASSIC_CATALOGUE.parts[PART_THRUSTER].thrust * TICK_SECONDS;
        scene_run(&scene, 1);
        ck_assert_double_eq_tol(scene_motion(&scene, 0).velocity.z * mass.mass / impulse, -1, 1e-3);
        ck_assert_double_eq_tol(scene_motion(&scene, 0).spin.y * mat3_at(mass.inertia, 1, 1) /
                                    impulse,
                                2 - mass.centre.x, 1e-3);
        scenario_free(&scene);
    }
}

START_TEST(fuel_burns_in_proportion_to_thrust)
{
    Scenario scene = lone_ship(OFF_CENTRE, "'input': {'move': [0, 0, -0.25]}");
    scene_run(&scene, TICKS_PER_SECOND);
    const double burnt =
        0.25 * CLASSIC_CATALOGUE.parts[PART_THRUSTER].thrust / CLASSIC_CATALOGUE.exhaust_speed;
    ck_assert_double_eq_tol(airframe_fuel(scene_airframe(&scene, 0)),
                            CLASSIC_CATALOGUE.parts[PART_TANK].fuel - burnt, 1e-9);
    scenario_free(&scene);
}

/* Full, this cross is heaviest along x; empty, along y. */
START_TEST(spin_is_steady_while_fuel_leaves_and_the_principal_axes_swap)
{
    Scenario scene = lone_ship("{'parts': [{'type': 'core', 'at': [0, 0, 0]}, {'type': 'tank', "
                               "'at': [1, 0, 0]}, {'type': 'tank', 'at': [-1, 0, 0]},"
                               "{'type': 'hull', 'at': [0, 1, 0]}, {'type': 'hull', 'at': [0, -1, "
                               "0]}, {'type': 'large_thruster', 'at': [0, 0, 1]}]}",
                               "'spin': [0, 0, 1], 'input': {'move': [0, 0, -1]}");
    const Mat3 full = scene_airframe(&scene, 0)->mass.inertia;
    double worst = 0;
    while (airframe_fuel(scene_airframe(&scene, 0)) > 0) {
        scenario_step(&scene);
        const Quat expected =
            quat_from_axis_angle(vec3(0, 0, 1), (double)scene.world->tick * TICK_SECONDS);
        worst = fmax(worst, quat_angle_between(scene_motion(&scene, 0).orientation, expected));
    }
    const Mat3 empty = scene_airframe(&scene, 0)->mass.inertia;
    ck_assert(full.column[0].x < full.column[1].y && empty.column[0].x > empty.column[1].y);
    ck_assert_double_lt(worst, 1e-8);
    scenario_free(&scene);
}

START_TEST(assist_brings_every_stock_ship_to_rest_and_then_burns_nothing)
{
    for (int stock = 0; stock < STOCK_COUNT; stock++) {
        Scenario scene =
            lone_ship(STOCK_NAMES[stock],
                      "'velocity': [40, -30, 20], 'spin': [2, -3, 4], 'input': {'assist': true}");
        scene_run(&scene, 12 * TICKS_PER_SECOND);
        assert_vec3_near(scene_motion(&scene, 0).velocity, VEC3_ZERO, 1e-3);
        assert_vec3_near(scene_motion(&scene, 0).spin, VEC3_ZERO, 1e-5);
        const double fuel = airframe_fuel(scene_airframe(&scene, 0));
        scene_run(&scene, TICKS_PER_SECOND);
        ck_assert_double_eq(airframe_fuel(scene_airframe(&scene, 0)), fuel);
        scenario_free(&scene);
    }
}

START_TEST(assist_holds_a_soft_speed_limit_and_raw_flight_has_none)
{
    for (int assist = 0; assist < 2; assist++) {
        Scenario scene = lone_ship("fighter", "'input': {'move': [0, 0, -1]}");
        scene.inputs[0].assist = assist;
        scene_run(&scene, 10 * TICKS_PER_SECOND);
        const Motion motion = scene_motion(&scene, 0);
        ck_assert(assist ? fabs(motion.velocity.z + 100) < 0.01 : motion.velocity.z < -300);
        ck_assert_double_lt(quat_angle_between(motion.orientation, QUAT_IDENTITY),
                            assist ? 1e-3 : 0.05);
        scenario_free(&scene);
    }
}

START_TEST(assist_hovers_against_gravity_and_matches_a_target)
{
    SceneText text;
    scene_begin(&text, "'G': 1");
    scene_add(
        &text,
        "'kind': 'ship', 'design': 'fighter', 'position': [0, 400, 0], 'input': {'assist': true}");
    scene_add(
        &text,
        "'kind': 'ship', 'design': 'fighter', 'position': [1e5, 0, 0], 'input': {'assist': true}");
    scene_add(
        &text,
        "'kind': 'ship', 'design': 'fighter', 'position': [1e5, 99, 0], 'velocity': [20, 30, 0]");
    scene_add(&text, "'kind': 'planet', 'mass': 7.2e5, 'radius': 300");
    Scenario scene = scene_end(&text);
    scene.inputs[1].target = 3;
    scene_run(&scene, 10 * TICKS_PER_SECOND);
    assert_vec3_near(scene_motion(&scene, 0).position, vec3(0, 400, 0), 0.05);
    assert_vec3_near(scene_motion(&scene, 1).velocity, vec3(20, 30, 0), 0.01);
    scenario_free(&scene);
}

START_TEST(aim_is_reached_without_overshoot_even_at_full_power)
{
    Random random = {1};
    for (int trial = 0; trial < 40; trial++) {
        Scenario scene = lone_ship(STOCK_NAMES[trial % STOCK_COUNT],
                                   "'input': {'assist': true, 'move': [0, 0, -1]}");
        const Vec3 aim = trial < STOCK_COUNT ? vec3(0, 0, 1) : random_direction(&random);
        input_set_aim(&scene.inputs[0], aim);
        double least = PI;
        double overshoot = 0;
        for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
            scenario_step(&scene);
            const double angle = trig_angle_between(
                quat_rotate(scene_motion(&scene, 0).orientation, VEC3_FORWARD), aim);
            least = fmin(least, angle);
            overshoot = fmax(overshoot, angle - least);
        }
        ck_assert_double_lt(least, 0.3 * DEGREE);
        ck_assert_double_lt(overshoot,
                            (trial % STOCK_COUNT < CLASSIC_STOCK_COUNT ? 1 : 1.5) * DEGREE);
        scenario_free(&scene);
    }
}

START_TEST(assist_adapts_at_once_to_a_lost_engine)
{
    Scenario scene = lone_ship("fighter", "'input': {'assist': true, 'move': [0, 0, -1]}");
    scene_run(&scene, 10);
    lose_part(&scene, (Cell){3, 0, 2});
    double worst = 0;
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        scenario_step(&scene);
        worst =
            fmax(worst,
                 trig_angle_between(quat_rotate(scene_motion(&scene, 0).orientation, VEC3_FORWARD),
                                    VEC3_FORWARD));
    }
    ck_assert_double_lt(worst, 2 * DEGREE);
    ck_assert_double_eq_tol(vec3_length(scene_motion(&scene, 0).velocity), 100, 2);
    scenario_free(&scene);
}

START_TEST(a_shot_at_the_lead_point_arrives_with_the_target)
{
    Random random = {2};
    for (int trial = 0; trial < 500; trial++) {
        const Vec3 position = random_in_ball(&random, 900);
        const Vec3 velocity = random_in_ball(&random, 590);
        Vec3 point;
        ck_assert(lead_point(position, velocity, 600, &point));
        assert_vec3_near(vec3_add_scaled(position, velocity, vec3_length(point) / 600), point,
                         1e-7);
    }
    ck_assert(!lead_point(vec3(100, 0, 0), vec3(700, 0, 0), 600, &(Vec3){0}));
}

TEST_MAIN(a_lone_thruster_pushes_where_it_sits_by_wish_or_by_group,
          fuel_burns_in_proportion_to_thrust,
          spin_is_steady_while_fuel_leaves_and_the_principal_axes_swap,
          assist_brings_every_stock_ship_to_rest_and_then_burns_nothing,
          assist_holds_a_soft_speed_limit_and_raw_flight_has_none,
          assist_hovers_against_gravity_and_matches_a_target,
          aim_is_reached_without_overshoot_even_at_full_power,
          assist_adapts_at_once_to_a_lost_engine, a_shot_at_the_lead_point_arrives_with_the_target)

/* A wreck that uses up its owner's allowance holds up no boulder, and does not wait for long. */
#include "shared/math/random.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

#define BOULDER_RADIUS 75.0
#define BOULDER_SPEED 60.0

enum {
    PIECES = 8
};

/* Rods of one owner, which tumble just ahead of a boulder that flies along x from the origin. They
 * are the first bodies of the file, and it is the next. */
static void add_wreck_and_boulder(SceneText *text, Random *random)
{
    for (int i = 0; i < PIECES; i++) {
        const Vec3 way = vec3_add(VEC3_RIGHT, random_in_ball(random, 0.05));
        const Vec3 at = vec3_scale(vec3_normalize_or(way, VEC3_RIGHT), BOULDER_RADIUS + 4);
        const Vec3 spin = vec3_scale(random_direction(random), 60);
        scene_add(
            text,
            "'kind': 'ship', 'position': " VEC ", 'spin': " VEC ", 'design': "
            "{'parts': [{'type': 'core', 'at': [0, 0, 0]}, {'type': 'armour', 'at': [1, 0, 0]},"
            "{'type': 'armour', 'at': [1, 1, 0]}]}",
            XYZ(at), XYZ(spin));
    }
    scene_add(text, "'kind': 'asteroid', 'mass': 1e12, 'radius': %g, 'velocity': [%g, 0, 0]",
              BOULDER_RADIUS, BOULDER_SPEED);
}

static Scenario end_with_one_owner(SceneText *text)
{
    Scenario scene = scene_end(text);
    Physics *physics = &scene.world->physics;
    const BodyId *first = physics->bodies.first;
    for (BodyId hull = first[BODY_HULL]; hull < first[BODY_SHOT]; hull++) {
        physics_set_owner(physics, hull, 1);
    }
    return scene;
}

static void assert_wreck_is_outside(const Scenario *scene, uint32_t sphere, double radius)
{
    for (uint32_t i = 0; i < PIECES; i++) {
        ck_assert_double_gt(
            vec3_distance(scene_motion(scene, i).position, scene_motion(scene, sphere).position),
            radius);
    }
}

START_TEST(a_boulder_flies_on_while_a_wreck_waits_against_it)
{
    uint64_t halts = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        SceneText text;
        scene_begin(&text, "'G': 0, 'restitution': 0.3, 'friction': 0.3");
        add_wreck_and_boulder(&text, &(Random){seed});
        Scenario scene = end_with_one_owner(&text);
        for (int tick = 1; tick <= TICKS_PER_SECOND; tick++) {
            scenario_step(&scene);
            assert_vec3_near(scene_motion(&scene, PIECES).position,
                             vec3(BOULDER_SPEED * tick * TICK_SECONDS, 0, 0), 1e-3);
            assert_wreck_is_outside(&scene, PIECES, BOULDER_RADIUS);
        }
        halts += scene.world->physics.halted_count;
        scenario_free(&scene);
    }
    ck_assert_uint_gt(halts, 0);
}

START_TEST(a_wreck_is_not_carried_into_a_planet)
{
    uint64_t halts = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        SceneText text;
        scene_begin(&text, "'G': 0, 'restitution': 0.3, 'friction': 0.3");
        add_wreck_and_boulder(&text, &(Random){seed});
        scene_add(&text, "'kind': 'planet', 'mass': 1e15, 'radius': 300, 'position': [%g, 0, 0]",
                  BOULDER_RADIUS + 309);
        Scenario scene = end_with_one_owner(&text);
        for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++) {
            scenario_step(&scene);
            assert_wreck_is_outside(&scene, PIECES, BOULDER_RADIUS);
            assert_wreck_is_outside(&scene, PIECES + 1, 300);
        }
        halts += scene.world->physics.halted_count;
        scenario_free(&scene);
    }
    ck_assert_uint_gt(halts, 0);
}

/* Nothing slows it, and its rim skims the ground, which is the dearest thing to sweep. */
START_TEST(a_top_on_smooth_ground_does_not_wait_for_ever)
{
    SceneText text;
    scene_begin(&text, "'G': 0, 'friction': 0");
    scene_add(&text, "'kind': 'ship', 'position': [0, 301.004, 0], 'spin': [0, 400, 0], "
                     "'design': " LONE_CORE);
    scene_add(&text, "'kind': 'planet', 'mass': 1e15, 'radius': 300");
    Scenario scene = end_with_one_owner(&text);
    scene_run(&scene, TICKS_PER_SECOND / 2);
    const uint64_t halts = scene.world->physics.halted_count;
    ck_assert_uint_gt(halts, 0);
    scene_run(&scene, TICKS_PER_SECOND / 2);
    ck_assert_uint_eq(scene.world->physics.halted_count, halts);
    scenario_free(&scene);
}

TEST_MAIN(a_top_on_smooth_ground_does_not_wait_for_ever,
          a_boulder_flies_on_while_a_wreck_waits_against_it, a_wreck_is_not_carried_into_a_planet)

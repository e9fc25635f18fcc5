#include "tests/support/scene.h"
#include "tests/support/suite.h"

/* Eight parts round an empty cell, with the centre of mass 0.55 m below the hole's. */
#define RING                                                                             \
    "{'parts': [{'type': 'core', 'at': [0, -1, 0]}, {'type': 'hull', 'at': [1, -1, 0]}," \
    "{'type': 'hull', 'at': [-1, -1, 0]}, {'type': 'hull', 'at': [1, 0, 0]},"            \
    "{'type': 'hull', 'at': [-1, 0, 0]}, {'type': 'hull', 'at': [1, 1, 0]},"             \
    "{'type': 'hull', 'at': [-1, 1, 0]}, {'type': 'hull', 'at': [0, 1, 0]}]}"
#define RING_HOLE_Y (1200.0 / 2200)

#define ARM                                                                                     \
    "{'parts': [{'type': 'core', 'at': [0, 0, 0]}, {'type': 'hull', 'at': [1, 0, 0]},"          \
    "{'type': 'hull', 'at': [2, 0, 0]}, {'type': 'hull', 'at': [3, 0, 0]},"                     \
    "{'type': 'hull', 'at': [-1, 0, 0]}, {'type': 'hull', 'at': [-2, 0, 0]}, {'type': 'hull', " \
    "'at': [-3, 0, 0]}]}"

static uint64_t impacts_on_ring(const char *thrown, double x, double y)
{
    SceneText text;
    scene_begin(&text, "'G': 0");
    scene_add(&text, "'kind': 'ship', 'design': " RING);
    scene_add(&text, "%s, 'position': [%.17g, %.17g, 30]", thrown, x, y + RING_HOLE_Y);
    Scenario scene = scene_end(&text);
    scene_run(&scene, 5);
    const uint64_t impacts = scene.world->physics.impact_count;
    scenario_free(&scene);
    return impacts;
}

START_TEST(a_pebble_goes_through_a_hole_but_not_a_seam)
{
    const char *pebble = "'kind': 'asteroid', 'mass': 1, 'radius': 0.1, 'velocity': [0, 0, -1000]";
    ck_assert_uint_eq(impacts_on_ring(pebble, 0, 0), 0);
    ck_assert_uint_eq(impacts_on_ring(pebble, 0.88, -0.88), 0);
    ck_assert_uint_eq(impacts_on_ring(pebble, 3.12, 0), 0);
    ck_assert_uint_ge(impacts_on_ring(pebble, 0.92, 0), 1);
    ck_assert_uint_eq(impacts_on_ring(pebble, 2, 1), 1);
    ck_assert_uint_eq(impacts_on_ring(pebble, 2.99, 2.99), 1);
}

START_TEST(a_shot_goes_through_a_hole)
{
    const char *gunner = "'kind': 'ship', 'input': {'fire': true}, 'design': {'parts': [{'type': "
                         "'core', 'at': [0, 0, 0]}, {'type': 'gun', 'at': [0, 0, -1]}]}";
    ck_assert_uint_eq(impacts_on_ring(gunner, 0, 0), 0);
    ck_assert_uint_eq(impacts_on_ring(gunner, 2, 0), 1);
}

START_TEST(cubes_that_overlap_by_a_corner_hit_and_those_just_clear_miss)
{
    const char *cube = "'kind': 'ship', 'velocity': [0, 0, -1000], 'design': " LONE_CORE;
    ck_assert_uint_ge(impacts_on_ring(cube, 3.95, 3.95), 1);
    ck_assert_uint_eq(impacts_on_ring(cube, 4.02, 3.95), 0);
}

/* At 120 pi rad/s the arm is back where it began at the end of each tick. */
START_TEST(a_fast_spinning_arm_strikes_what_lies_in_its_sweep)
{
    const char *const targets[] = {"'kind': 'asteroid', 'mass': 1, 'radius': 0.2",
                                   "'kind': 'ship', 'design': " LONE_CORE};
    for (int i = 0; i < 2; i++) {
        SceneText text;
        scene_begin(&text, "'G': 0");
        scene_add(&text, "'kind': 'ship', 'design': " ARM ", 'spin': [0, 0, %.17g]", 120 * PI);
        scene_add(&text, "%s, 'position': [0, 6, 0]", targets[i]);
        Scenario scene = scene_end(&text);
        scene_run(&scene, 1);
        ck_assert_double_lt(scene_motion(&scene, 1).velocity.x, -500);
        scenario_free(&scene);
    }
}

START_TEST(cubes_that_meet_face_on_swap_velocities_without_spin)
{
    SceneText text;
    scene_begin(&text, "'G': 0, 'restitution': 1");
    scene_add(&text, "'kind': 'ship', 'design': " LONE_CORE ", 'velocity': [50, 0, 0]");
    scene_add(&text, "'kind': 'ship', 'design': " LONE_CORE ", 'position': [10, 0, 0]");
    Scenario scene = scene_end(&text);
    scene_run(&scene, 30);
    ck_assert_uint_eq(scene.world->physics.impact_count, 1);
    assert_vec3_near(scene_motion(&scene, 1).velocity, vec3(50, 0, 0), 1e-4);
    assert_vec3_near(scene_motion(&scene, 1).spin, VEC3_ZERO, 1e-4);
    scenario_free(&scene);
}

/* j = (1 + e) v / (1/m + 1/M + r^2/I) */
START_TEST(an_off_centre_hit_gives_the_textbook_spin)
{
    SceneText text;
    scene_begin(&text, "'G': 0, 'restitution': 0.5, 'friction': 0");
    scene_add(&text, "'kind': 'ship', 'design': " ARM);
    scene_add(&text, "'kind': 'asteroid', 'mass': 50, 'radius': 0.5, 'position': [5.5, -4, 0], "
                     "'velocity': [0, 40, 0]");
    Scenario scene = scene_end(&text);
    scene_run(&scene, 5);
    const double inertia = 2000 * 8.0 / 12 + 2 * 200 * (4 + 16 + 36);
    const double impulse = 1.5 * 40 / (1.0 / 50 + 1.0 / 2000 + 5.5 * 5.5 / inertia);
    assert_vec3_near(scene_motion(&scene, 0).velocity, vec3(0, impulse / 2000, 0), 1e-9);
    assert_vec3_near(scene_motion(&scene, 0).spin, vec3(0, 0, impulse * 5.5 / inertia), 1e-9);
    scenario_free(&scene);
}

TEST_MAIN(a_pebble_goes_through_a_hole_but_not_a_seam, a_shot_goes_through_a_hole,
          cubes_that_overlap_by_a_corner_hit_and_those_just_clear_miss,
          a_fast_spinning_arm_strikes_what_lies_in_its_sweep,
          cubes_that_meet_face_on_swap_velocities_without_spin,
          an_off_centre_hit_gives_the_textbook_spin)

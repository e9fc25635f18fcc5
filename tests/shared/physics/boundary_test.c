#include "shared/math/random.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

START_TEST(bodies_turn_back_when_their_surface_touches_it)
{
    SceneText text;
    scene_begin(&text, "'G': 0, 'boundary': 1000");
    scene_add(&text, "'kind': 'asteroid', 'mass': 1, 'radius': 8, 'position': [950, 0, 0], "
                     "'velocity': [100, 0, 0], 'spin': [0, 2, 0]");
    scene_add(&text, "'kind': 'ship', 'design': " LONE_CORE
                     ", 'position': [0, 950, 0], 'velocity': [0, 100, 0]");
    scene_add(&text, "'kind': 'planet', 'mass': 1, 'radius': 8, 'position': [0, 0, 950], "
                     "'velocity': [0, 0, 100]");
    Scenario scene = scene_end(&text);
    scene_run(&scene, TICKS_PER_SECOND);
    assert_vec3_near(scene_motion(&scene, 0).position, vec3(992 - 58, 0, 0), 1e-9);
    assert_vec3_near(scene_motion(&scene, 0).spin, vec3(0, 2, 0), 0);
    assert_vec3_near(scene_motion(&scene, 1).position, vec3(0, 999 - 51, 0), 1e-9);
    assert_vec3_near(scene_motion(&scene, 2).position, vec3(0, 0, 1050), 1e-9);
    ck_assert_uint_eq(scene.world->physics.impact_count, 0);
    scenario_free(&scene);
}

START_TEST(a_body_outside_comes_back_in_unhindered)
{
    SceneText text;
    scene_begin(&text, "'G': 0, 'boundary': 100");
    scene_add(&text, "'kind': 'asteroid', 'mass': 1, 'radius': 1, 'position': [120, 0, 0], "
                     "'velocity': [60, 0, 0]");
    Scenario scene = scene_end(&text);
    scene_run(&scene, TICKS_PER_SECOND);
    assert_vec3_near(scene_motion(&scene, 0).position, vec3(60, 0, 0), 1e-9);
    scenario_free(&scene);
}

START_TEST(it_keeps_any_speed_in_without_loss_even_at_a_graze)
{
    Random random = {1};
    for (int trial = 0; trial < 60; trial++) {
        const double speed = pow(10, random_between(&random, 0, 7));
        const Vec3 position = trial % 3 == 0 ? vec3(0, 99, 0) : random_in_ball(&random, 99);
        SceneText text;
        scene_begin(&text, "'G': 0, 'boundary': 100");
        scene_add(&text,
                  "'kind': 'asteroid', 'mass': 1, 'radius': 1, 'position': " VEC
                  ", 'velocity': [%.17g, 0, 0]",
                  XYZ(position), speed);
        Scenario scene = scene_end(&text);
        scene_run(&scene, 100);
        ck_assert_double_le(vec3_length(scene_motion(&scene, 0).position), 99.01);
        ck_assert_double_eq_tol(vec3_length(scene_motion(&scene, 0).velocity) / speed, 1, 1e-10);
        scenario_free(&scene);
    }
}

TEST_MAIN(bodies_turn_back_when_their_surface_touches_it, a_body_outside_comes_back_in_unhindered,
          it_keeps_any_speed_in_without_loss_even_at_a_graze)

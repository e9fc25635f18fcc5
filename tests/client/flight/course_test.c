#include "client/flight/course.h"
#include "tests/support/suite.h"

static Airframe ship = {.radius = 8};

START_TEST(the_path_is_the_parabola_and_ends_at_the_ground)
{
    const GravityField gravity = {.uniform = {0, -8, 0}};
    const Planet ground = {.position = {0, -1e6 - 64, 0}, .radius = 1e6};
    const SceneCraft own = {.is_ship = true, .airframe = &ship, .centre.velocity = {20, 0, 0}};
    const Course course = course_predict(
        &(Scene){.planets = &ground, .planet_count = 1, .gravity = &gravity, .own_ship = &own});
    assert_vec3_near(course.points[8], vec3(40, -16, 0), 1e-9);
    ck_assert_str_eq(course.hazard, "Planet");
    ck_assert_double_eq_tol(course.impact_s, 4, 0.01);
    ck_assert_uint_le(course.count, 17);
}

START_TEST(only_what_will_soon_hit_hard_is_warned_of)
{
    const SceneCraft own = {.is_ship = true, .airframe = &ship};
    const SceneAsteroid rocks[] = {
        {.motion = {{100, 14, 0}, {-80, 0, 0}}, .radius = 5}, /* passes */
        {.motion = {{20, 0, 0}, {-5, 0, 0}}, .radius = 5},    /* nudges */
        {.motion = {{900, 0, 0}, {-80, 0, 0}}, .radius = 5},  /* is far off */
        {.motion = {{0, 0, 173}, {0, 0, -80}}, .radius = 5},
    };
    Scene scene = {.gravity = &(GravityField){.uniform = VEC3_ZERO},
                   .asteroids = rocks,
                   .asteroid_count = 3,
                   .own_ship = &own};
    ck_assert_ptr_null(course_predict(&scene).hazard);
    scene.asteroid_count = 4;
    ck_assert_double_eq_tol(course_predict(&scene).impact_s, 2, 1e-9);
}

TEST_MAIN(the_path_is_the_parabola_and_ends_at_the_ground,
          only_what_will_soon_hit_hard_is_warned_of)

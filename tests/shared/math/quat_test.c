#include "shared/math/random.h"
#include "tests/support/suite.h"

static Vec3 rodrigues(Vec3 v, Vec3 axis, double angle)
{
    const Vec3 turned = vec3_add_scaled(vec3_scale(v, cos(angle)), vec3_cross(axis, v), sin(angle));
    return vec3_add_scaled(turned, axis, vec3_dot(axis, v) * (1 - cos(angle)));
}

START_TEST(rotates_as_rodrigues_formula_does)
{
    Random random = {1};
    for (int i = 0; i < 1000; i++) {
        const Vec3 axis = random_direction(&random);
        const double angle = random_between(&random, -7, 7);
        const Vec3 v = random_in_ball(&random, 1);
        const Quat q = quat_from_angular_velocity(vec3_scale(axis, angle / 4), 4);
        assert_vec3_near(quat_rotate(q, v), rodrigues(v, axis, angle), 1e-14);
        assert_vec3_near(mat3_apply(quat_to_mat3(q), v), rodrigues(v, axis, angle), 1e-14);
    }
}

START_TEST(survives_a_round_trip_through_a_matrix_even_at_half_turns)
{
    Random random = {2};
    for (int i = 0; i < 1000; i++) {
        const Quat q = i % 2 == 0 ? random_orientation(&random)
                                  : quat_from_axis_angle(random_direction(&random), PI);
        ck_assert_double_lt(quat_angle_between(quat_from_mat3(quat_to_mat3(q)), q), 1e-14);
    }
}

START_TEST(euler_angles_mean_what_a_pilot_means)
{
    assert_vec3_near(quat_rotate(quat_from_euler(PI / 2, 0, 0), VEC3_FORWARD), vec3(-1, 0, 0),
                     1e-15);
    assert_vec3_near(quat_rotate(quat_from_euler(0, 0, PI / 2), VEC3_RIGHT), VEC3_UP, 1e-15);
    assert_vec3_near(quat_rotate(quat_from_euler(PI / 2, PI / 6, 1), VEC3_FORWARD),
                     vec3(-sqrt(0.75), 0.5, 0), 1e-15);
}

START_TEST(slerp_turns_evenly_along_the_shorter_arc)
{
    Random random = {3};
    for (int i = 0; i < 1000; i++) {
        const Quat from = random_orientation(&random);
        const Vec3 axis = random_direction(&random);
        const double angle = i % 4 == 0 ? 1e-9 : random_between(&random, 0, 3.1);
        const double share = random_between(&random, 0, 1);
        const Quat to =
            quat_mul(quat_from_axis_angle(axis, i % 2 == 0 ? angle : angle - 2 * PI), from);
        assert_vec3_near(quat_rotate(quat_slerp(from, to, share), VEC3_UP),
                         rodrigues(quat_rotate(from, VEC3_UP), axis, angle * share), 1e-13);
    }
}

START_TEST(look_at_points_the_nose_and_keeps_the_wings_level)
{
    Random random = {4};
    for (int i = 0; i < 1000; i++) {
        const Vec3 forward = random_direction(&random);
        const Quat q = quat_look_at(vec3_scale(forward, 40), VEC3_UP);
        assert_vec3_near(quat_rotate(q, VEC3_FORWARD), forward, 1e-14);
        ck_assert_double_eq_tol(quat_rotate(q, VEC3_RIGHT).y, 0, 1e-14);
        ck_assert_double_gt(quat_rotate(q, VEC3_UP).y, 0);
    }
    assert_vec3_near(quat_rotate(quat_look_at(VEC3_UP, VEC3_UP), VEC3_FORWARD), VEC3_UP, 1e-15);
    assert_vec3_near(quat_rotate(quat_look_at(vec3(0, -2, 0), VEC3_UP), VEC3_FORWARD),
                     vec3(0, -1, 0), 1e-15);
}

TEST_MAIN(rotates_as_rodrigues_formula_does,
          survives_a_round_trip_through_a_matrix_even_at_half_turns,
          euler_angles_mean_what_a_pilot_means, slerp_turns_evenly_along_the_shorter_arc,
          look_at_points_the_nose_and_keeps_the_wings_level)

#include "shared/math/eigen.h"
#include "shared/math/mat4.h"
#include "shared/math/random.h"
#include "tests/support/suite.h"

START_TEST(inverse_matches_a_worked_example)
{
    const Mat3 m = {{{1, 0, 5}, {2, 1, 6}, {3, 4, 0}}};
    Mat3 inverse;
    ck_assert(mat3_inverse(m, &inverse));
    assert_vec3_near(inverse.column[0], vec3(-24, 20, -5), 1e-13);
    assert_vec3_near(inverse.column[1], vec3(18, -15, 4), 1e-13);
    assert_vec3_near(inverse.column[2], vec3(5, -4, 1), 1e-13);
    ck_assert(!mat3_inverse((Mat3){{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}}, &inverse));
    ck_assert(mat3_inverse(mat3_diagonal(vec3(1e-30, 1e-30, 1e-30)), &inverse));
}

START_TEST(trs_scales_then_rotates_then_translates)
{
    const Mat4 m = mat4_trs(vec3(10, 0, 0), quat_from_axis_angle(VEC3_UP, PI / 2), vec3(2, 3, 4));
    ck_assert_double_eq(m.column[3][0], 10);
    assert_vec3_near(mat4_apply_to_point(m, vec3(1, 1, 1)), vec3(14, 3, -2), 1e-14);
}

START_TEST(camera_matrices_map_the_frustum_to_the_unit_cube)
{
    const Mat4 view = mat4_view(vec3(5, 0, 0), quat_look_at(VEC3_RIGHT, VEC3_UP));
    const Mat4 camera = mat4_mul(mat4_perspective(PI / 2, 2, 1, 100), view);
    assert_vec3_near(mat4_apply_to_point(camera, vec3(6, 1, 2)), vec3(1, 1, -1), 1e-13);
    assert_vec3_near(mat4_apply_to_point(camera, vec3(105, -100, 0)), vec3(0, -1, 1), 1e-13);
}

START_TEST(principal_axes_recover_a_turned_diagonal)
{
    Random random = {1};
    for (int i = 0; i < 1000; i++) {
        const double least = random_between(&random, 1e-6, 1);
        const Vec3 values = {least, i % 3 == 0 ? least : 2, i % 5 == 0 ? 2 : 3};
        const Mat3 turn = quat_to_mat3(random_orientation(&random));
        const Mat3 m = mat3_mul(mat3_mul(turn, mat3_diagonal(values)), mat3_transpose(turn));
        const Eigen eigen = eigen_of_symmetric(m);
        assert_vec3_near(vec3(eigen.values[0], eigen.values[1], eigen.values[2]), values, 2e-14);
        ck_assert_double_eq_tol(mat3_determinant(eigen.axes), 1, 1e-14);
        for (int axis = 0; axis < 3; axis++) {
            assert_vec3_near(mat3_apply(m, eigen.axes.column[axis]),
                             vec3_scale(eigen.axes.column[axis], eigen.values[axis]), 1e-14);
        }
    }
}

TEST_MAIN(inverse_matches_a_worked_example, trs_scales_then_rotates_then_translates,
          camera_matrices_map_the_frustum_to_the_unit_cube,
          principal_axes_recover_a_turned_diagonal)

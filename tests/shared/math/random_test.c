#include "shared/math/random.h"
#include "tests/support/suite.h"

START_TEST(matches_the_splitmix64_sequence)
{
    Random random = {0};
    ck_assert_uint_eq(random_next(&random), 0xe220a8397b1dcdafU);
    ck_assert_uint_eq(random_next(&random), 0x6e789e6aa1b965f4U);
}

START_TEST(whole_numbers_are_uniform)
{
    Random random = {5};
    int counts[7] = {0};
    for (int i = 0; i < 70000; i++) {
        counts[random_below(&random, 7)]++;
    }
    for (int i = 0; i < 7; i++) {
        ck_assert_double_eq_tol(counts[i], 10000, 400);
    }
}

/* Over all rotations, any axis has a mean of 0 and a mean square of 1/3 in each coordinate. */
START_TEST(orientations_are_uniform)
{
    Random random = {6};
    const int count = 40000;
    Vec3 mean = VEC3_ZERO;
    double mean_square = 0;
    for (int i = 0; i < count; i++) {
        const Vec3 up = quat_rotate(random_orientation(&random), VEC3_UP);
        mean = vec3_add_scaled(mean, up, 1.0 / count);
        mean_square += up.y * up.y / count;
    }
    assert_vec3_near(mean, VEC3_ZERO, 0.015);
    ck_assert_double_eq_tol(mean_square, 1.0 / 3, 0.006);
}

TEST_MAIN(matches_the_splitmix64_sequence, whole_numbers_are_uniform, orientations_are_uniform)

#include "shared/math/random.h"
#include "shared/math/trig.h"
#include "tests/support/suite.h"

/* The C library's long double functions are the reference. MinGW's are less exact than ours. */
static double ulps_from(double value, long double exact)
{
    const double rounded = fabs((double)exact);
    return (double)(fabsl(value - exact) / (nextafter(rounded, INFINITY) - rounded));
}

START_TEST(sine_and_cosine_are_within_one_ulp)
{
    Random random = {1};
    double worst = 0;
    for (int i = 0; i < 300000; i++) {
        const double range = pow(10, random_between(&random, -8, 6));
        const double angle = i % 8 == 0 ? i * (PI / 16) : random_between(&random, -range, range);
        worst = fmax(worst, fmax(ulps_from(trig_sin(angle), sinl(angle)),
                                 ulps_from(trig_cos(angle), cosl(angle))));
    }
    ck_assert_double_le(worst, 1);
}

START_TEST(huge_angles_stay_on_the_unit_circle)
{
    for (int exponent = 6; exponent < 300; exponent++) {
        const SinCos result = trig_sincos(pow(10, exponent));
        ck_assert_double_eq_tol(result.sin * result.sin + result.cos * result.cos, 1, 1e-15);
    }
}

START_TEST(inverse_functions_are_within_two_ulps)
{
    Random random = {2};
    double worst = 0;
    for (int i = 0; i < 300000; i++) {
        const double x = random_between(&random, -1, 1);
        const double scale = pow(10, random_between(&random, -6, 6));
        const double y = random_between(&random, -scale, scale);
        const double near_one = copysign(1 - fmin(fabs(y), 1), x);
        worst = fmax(worst, ulps_from(trig_atan2(y, x), atan2l(y, x)));
        worst = fmax(worst, fmax(ulps_from(trig_acos(x), acosl(x)),
                                 ulps_from(trig_acos(near_one), acosl(near_one))));
    }
    ck_assert_double_le(worst, 2);
}

START_TEST(inverse_functions_handle_their_edges)
{
    ck_assert_double_eq(trig_atan2(0, 0), 0);
    ck_assert_double_eq(trig_atan2(0, -1), PI);
    ck_assert_double_eq(trig_atan2(-3, 0), -PI / 2);
    ck_assert_double_eq(trig_acos(1 + 1e-12), 0);
    ck_assert_double_eq(trig_acos(-1 - 1e-12), PI);
    ck_assert_double_eq_tol(trig_angle_between(vec3(5, 0, 0), vec3(1, 1e-12, 0)), 1e-12, 1e-26);
}

START_TEST(bhaskara_errs_by_its_known_amount)
{
    double worst = 0;
    for (int i = -20000; i <= 20000; i++) {
        const double angle = i * 1e-3;
        worst = fmax(worst, fmax(fabs(trig_bhaskara_sin(angle) - sin(angle)),
                                 fabs(trig_bhaskara_cos(angle) - cos(angle))));
    }
    ck_assert_double_eq_tol(worst, 1.63e-3, 1e-5);
    ck_assert_double_eq_tol(trig_bhaskara_sin(PI / 6), 0.5, 1e-15);
}

TEST_MAIN(POSIX_ONLY(sine_and_cosine_are_within_one_ulp), huge_angles_stay_on_the_unit_circle,
          POSIX_ONLY(inverse_functions_are_within_two_ulps), inverse_functions_handle_their_edges,
          bhaskara_errs_by_its_known_amount)

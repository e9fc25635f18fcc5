#include "shared/math/random.h"
#include "shared/physics/kepler.h"
#include "tests/support/suite.h"

static const Primary PLANET = {
    .position = {300, -200, 50}, .velocity = {5, 1, -8}, .radius = 100, .strength = 3e6};

/* Many small leapfrog steps, about the planet as it coasts. */
static void fall(Vec3 *arm, Vec3 *velocity, double span_s)
{
    *arm = vec3_add_scaled(*arm, *velocity, span_s / 2);
    *velocity =
        vec3_add_scaled(*velocity, *arm, -span_s * PLANET.strength / pow(vec3_length(*arm), 3));
    *arm = vec3_add_scaled(*arm, *velocity, span_s / 2);
}

START_TEST(ellipses_and_their_apsides_are_those_of_a_falling_body)
{
    Random random = {1};
    for (int trial = 0; trial < 20; trial++) {
        const double low = random_between(&random, 400, 900);
        const Apsides apsides = {low, low * random_between(&random, 1, 6)};
        const Quat plane = random_orientation(&random);
        const double start_s = random_between(&random, -500, 500);
        const Motion start = kepler_motion(&PLANET, apsides, plane, start_s);
        const Apsides found = kepler_apsides(&PLANET, start.position, start.velocity);

        Vec3 arm = vec3_sub(start.position, PLANET.position);
        Vec3 velocity = vec3_sub(start.velocity, PLANET.velocity);
        Apsides flown = {HUGE_VAL, 0};
        const double step_s = kepler_period(&PLANET, apsides) / 20000;
        for (int step = 1; step <= 20000; step++) {
            fall(&arm, &velocity, step_s);
            flown.periapsis = fmin(flown.periapsis, vec3_length(arm));
            flown.apoapsis = fmax(flown.apoapsis, vec3_length(arm));
            if (step % 2500 == 0) {
                assert_vec3_near(
                    kepler_motion(&PLANET, apsides, plane, start_s + step * step_s).position,
                    vec3_add(PLANET.position, arm), 0.5);
            }
        }
        ck_assert_double_eq_tol(found.periapsis, flown.periapsis, 0.1);
        ck_assert_double_eq_tol(found.apoapsis, flown.apoapsis, 0.1);
    }
}

START_TEST(a_plumb_fall_and_an_escape_have_apsides_too)
{
    const Vec3 place = vec3_add(PLANET.position, vec3(0, 750, 0));
    const Apsides plumb = kepler_apsides(&PLANET, place, PLANET.velocity);
    ck_assert_double_eq_tol(plumb.periapsis, 0, 1e-9);
    ck_assert_double_eq_tol(plumb.apoapsis, 750, 1e-9);
    const Apsides escape =
        kepler_apsides(&PLANET, place, vec3_add(PLANET.velocity, vec3(90, 0, 0)));
    ck_assert_double_eq_tol(escape.periapsis, 750, 1e-9);
    ck_assert(isinf(escape.apoapsis));
}

START_TEST(a_moon_is_the_primary_only_near_it_and_its_frame_turns_with_it)
{
    Planet planets[] = {{.mass = 8e6, .radius = 400},
                        {{0, 0, -3000}, {-50, 0, 0}, .mass = 1e6, .radius = 100}};
    const Orbits orbits = {planets, 2, 1, 0, 2};
    const Vec3 origin = orbits_arena_frame(&orbits).position;
    Primary primary;
    /* The tides are equal where the distances are as the cube roots of the masses: 2 to 1. */
    ck_assert(primary_at(&orbits, vec3_sub(vec3(0, 0, -1990), origin), &primary));
    ck_assert_uint_eq(primary.planet, 0);
    ck_assert(primary_at(&orbits, vec3_sub(vec3(0, 0, -2010), origin), &primary));
    ck_assert_uint_eq(primary.planet, 1);

    const Motion frame = pair_frame(&orbits);
    assert_vec3_near(quat_rotate(frame.orientation, VEC3_RIGHT), vec3(0, 0, -1), 1e-12);
    assert_vec3_near(quat_rotate(frame.orientation, VEC3_UP), VEC3_UP, 1e-12);
    assert_vec3_near(frame.spin, vec3(0, 50.0 / 3000, 0), 1e-12);
    ck_assert(!primary_at(&(Orbits){planets, 2, .gravitational_constant = 0}, origin, &primary));
}

TEST_MAIN(ellipses_and_their_apsides_are_those_of_a_falling_body,
          a_plumb_fall_and_an_escape_have_apsides_too,
          a_moon_is_the_primary_only_near_it_and_its_frame_turns_with_it)

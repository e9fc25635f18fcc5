#include "client/flight/course.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#define RADIUS 400.0                      /* m */
#define STRENGTH (12.0 * RADIUS * RADIUS) /* G M */

/* A ship with one upward thruster, over a lone planet at the origin. */
typedef struct {
    Planet planet;
    Orbits orbits;
    Rules rules;
    Airframe airframe;
    SceneCraft ship;
    Scene scene;
    Helm helm;
} Sky;

static Sky *open_sky(void)
{
    Design design = {0};
    design_add(&design, PART_CORE, 0, 0, 0, MINUS_Z);
    design_add(&design, PART_TANK, 0, -1, 0, MINUS_Z);
    design_add(&design, PART_THRUSTER, 0, -2, 0, PLUS_Y);
    Sky *sky = memory_allocate(1, sizeof *sky);
    sky->planet = (Planet){.mass = STRENGTH, .radius = RADIUS};
    sky->orbits = (Orbits){&sky->planet, 1, 1, 0, 1};
    sky->rules = rules_standard();
    sky->airframe = airframe_of(&design);
    sky->ship = (SceneCraft){.is_ship = true, .airframe = &sky->airframe};
    sky->scene = (Scene){.rules = &sky->rules,
                         .planets = &sky->planet,
                         .planet_count = 1,
                         .orbits = &sky->orbits,
                         .own_ship = &sky->ship};
    sky->helm = helm_create();
    return sky;
}

static void close_sky(Sky *sky)
{
    airframe_free(&sky->airframe);
    free(sky);
}

static Course course_from(Sky *sky, double height, Vec3 velocity)
{
    sky->ship.centre = (Motion){{0, RADIUS + height, 0}, velocity, QUAT_IDENTITY, VEC3_ZERO};
    return course_predict(&sky->scene, &sky->helm);
}

/* By the vis-viva equation and Kepler's third law. */
START_TEST(an_ellipse_closes_with_its_apsides_and_its_period)
{
    Sky *sky = open_sky();
    const double near = RADIUS + 100;
    const double major = RADIUS + 350;
    const double period_s = 2 * PI * sqrt(major * major * major / STRENGTH);
    const Course course =
        course_from(sky, 100, vec3(sqrt(STRENGTH * (2 / near - 1 / major)), 0, 0));
    ck_assert_int_eq(course.path.end, TRAJECTORY_CLOSED);
    ck_assert_double_eq_tol(course.path.lowest.height, 100, 0.1);
    ck_assert_double_eq_tol(course.path.highest.height, 600, 0.1);
    ck_assert_double_eq_tol(course.path.highest.point.time_s, period_s / 2, 0.05);
    ck_assert_double_eq_tol(trajectory_last(&course.path).time_s, period_s, 0.5);
    ck_assert_int_eq(course.hazard, HAZARD_NONE);
    close_sky(sky);
}

/* From twice the radius, a fall takes sqrt(r^3 / (2 G M)) (1 / 2 + pi / 4). */
START_TEST(a_fall_ends_on_the_ground_on_time_and_an_escape_ends_at_all)
{
    Sky *sky = open_sky();
    const Course fall = course_from(sky, RADIUS, VEC3_ZERO);
    ck_assert_int_eq(fall.path.end, TRAJECTORY_IMPACT);
    assert_vec3_near(trajectory_last(&fall.path).arm, vec3(0, RADIUS, 0), 1e-6);
    ck_assert_double_eq_tol(trajectory_last(&fall.path).time_s,
                            sqrt(pow(2 * RADIUS, 3) / (2 * STRENGTH)) * (0.5 + PI / 4), 0.02);
    const Course escape = course_from(sky, RADIUS, vec3(300, 0, 0));
    ck_assert(escape.path.end == TRAJECTORY_OPEN && !escape.path.highest.exists);
    close_sky(sky);
}

/* Two round orbits 30 m apart, flown opposite ways from opposite sides. */
START_TEST(the_closest_approach_is_where_two_orbits_pass)
{
    Sky *sky = open_sky();
    const double own = sqrt(STRENGTH / 600);
    const double other = sqrt(STRENGTH / 630);
    const Quarry quarry = {{0, -630, 0}, {other, 0, 0}, QUARRY_ORBITS};
    Trajectory path = course_from(sky, 200, vec3(own, 0, 0)).path;
    ck_assert(!path.approach.exists);
    trajectory_predict(&path, &sky->scene, &quarry);
    const double laps = path.approach.point.time_s * (own / 600 + other / 630) / (2 * PI);
    ck_assert_double_eq_tol(laps - floor(laps), 0.5, 0.002);
    ck_assert_double_eq_tol(vec3_length(path.approach.offset), 30, 0.5);
    ck_assert_double_eq_tol(path.approach.speed, own + other, 0.2);
    close_sky(sky);
}

/* On a planet too heavy for it, the ship's last chance is far above the ground. */
START_TEST(a_weak_ship_is_warned_while_it_can_still_hover)
{
    Sky *sky = open_sky();
    const double push = sky->rules.catalogue.parts[PART_THRUSTER].thrust / sky->airframe.mass.mass;
    sky->planet.mass = push * pow(RADIUS + 500, 2); /* it hovers 500 m up, and no lower */
    ck_assert_int_eq(course_from(sky, 1500, VEC3_ZERO).hazard, HAZARD_NONE);
    ck_assert_int_eq(course_from(sky, 520, VEC3_ZERO).hazard, HAZARD_GROUND);
    sky->planet.mass = push / 3 * RADIUS * RADIUS;
    ck_assert_int_eq(course_from(sky, 520, VEC3_ZERO).hazard, HAZARD_NONE);
    close_sky(sky);
}

START_TEST(only_what_will_soon_hit_hard_is_warned_of_and_a_boulder_sooner)
{
    Sky *sky = open_sky();
    const double y = RADIUS + 5000;
    const double own = sky->airframe.radius;
    const SceneAsteroid rocks[] = {
        {.motion = {{100, y + own + 6, 0}, .velocity = {-80, 0, 0}}, .radius = 5}, /* passes */
        {.motion = {{20, y, 0}, .velocity = {-5, 0, 0}}, .radius = 5},             /* nudges */
        {.motion = {{own + 5 + 264, y, 0}, .velocity = {-80, 0, 0}},
         .radius = 5}, /* is easily dodged */
        {.motion = {{own + 75 + 264, y, 0}, .velocity = {-80, 0, 0}}, .radius = 75}, /* is not */
        {.motion = {{0, y, own + 5 + 160}, .velocity = {0, 0, -80}}, .radius = 5},
    };
    sky->scene.asteroids = rocks;
    sky->scene.asteroid_count = 3;
    ck_assert_int_eq(course_from(sky, 5000, VEC3_ZERO).hazard, HAZARD_NONE);
    sky->scene.asteroid_count = 4;
    ck_assert_int_eq(course_from(sky, 5000, VEC3_ZERO).hazard, HAZARD_BOULDER);
    sky->scene.asteroid_count = 5;
    ck_assert_double_eq_tol(course_from(sky, 5000, VEC3_ZERO).impact_s, 2, 1e-9);
    close_sky(sky);
}

TEST_MAIN(an_ellipse_closes_with_its_apsides_and_its_period,
          a_fall_ends_on_the_ground_on_time_and_an_escape_ends_at_all,
          the_closest_approach_is_where_two_orbits_pass,
          a_weak_ship_is_warned_while_it_can_still_hover,
          only_what_will_soon_hit_hard_is_warned_of_and_a_boulder_sooner)

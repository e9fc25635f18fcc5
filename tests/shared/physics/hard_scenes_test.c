/* Scenes at the edge of what a fixed tick can do: each comes out right, or says that it did not. */
#include "shared/math/random.h"
#include "shared/physics/resolution.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

#define BALL "'kind': 'asteroid', 'mass': %g, 'radius': %g, 'position': " VEC ", 'velocity': " VEC
#define GROUND "'kind': 'planet', 'mass': 7.2e5, 'radius': 300"

/* Pairs 60 m apart, each of which meets head-on within a tick. Every `stride`th drifts. */
static Scenario head_on_pairs(int count, Vec3 drift, int stride)
{
    SceneText text;
    scene_begin(&text, "'G': 0");
    for (int i = 0; i < count; i++) {
        const bool drifts = i % stride == 0;
        const int cell[3] = {i % 20, i / 20 % 20, i / 400};
        const Vec3 at = vec3(60.0 * cell[0], 60.0 * cell[1], 60.0 * cell[2] + (drifts ? 0 : 1e7));
        for (int side = 0; side < 2; side++) {
            const Vec3 position = vec3_add(at, vec3(10.0 * side, 0, 0));
            const Vec3 velocity = vec3_add_scaled(vec3(500 - 1000.0 * side, 0, 0), drift, drifts);
            scene_add(&text, BALL, 1.0, 1.0, XYZ(position), XYZ(velocity));
        }
    }
    return scene_end(&text);
}

START_TEST(no_pair_in_a_drifting_crowd_passes_through)
{
    const Vec3 drifts[] = {{30e3, 0, 0}, {17e3, -17e3, 17e3}, {0, 1e7, 2e6}};
    for (size_t i = 0; i < COUNT_OF(drifts); i++) {
        Scenario scene = head_on_pairs(6400, drifts[i], 1);
        scene_run(&scene, 1);
        ck_assert_uint_eq(scene.world->physics.impact_count, 6400);
        ck_assert_uint_eq(scene.world->physics.halted_count, 0);
        scenario_free(&scene);
    }
}

/* No one frame suits both halves, so the search runs out. */
START_TEST(a_search_that_runs_out_is_counted)
{
    Scenario scene = head_on_pairs(12800, vec3(1e5, 1e5, -1e5), 2);
    scene_run(&scene, 1);
    ck_assert_uint_lt(scene.world->physics.impact_count, 12800);
    ck_assert_uint_gt(scene.world->physics.halted_count, 0);
    scenario_free(&scene);
}

static Scenario melee(uint64_t seed, Vec3 drift)
{
    Random random = {seed};
    SceneText text;
    scene_begin(&text, "'G': 0");
    for (int i = 0; i < 48; i++) {
        const int cell[3] = {i % 4, i / 4 % 4, i / 16};
        const Vec3 position = vec3(25.0 * cell[0], 25.0 * cell[1], 25.0 * cell[2]);
        const Vec3 velocity = vec3_add(drift, random_in_ball(&random, 80));
        if (i % 6 == 0) {
            scene_add(&text,
                      "'kind': 'ship', 'design': 'fighter', 'position': " VEC ", 'velocity': " VEC,
                      XYZ(position), XYZ(velocity));
        } else {
            scene_add(&text, BALL, 5e3, 7.0, XYZ(position), XYZ(velocity));
        }
    }
    return scene_end(&text);
}

START_TEST(drifting_a_scene_changes_no_collision)
{
    for (uint64_t seed = 1; seed <= 8; seed++) {
        const Vec3 drift = vec3_scale(random_direction(&(Random){~seed}), 30e3);
        Scenario still = melee(seed, VEC3_ZERO);
        Scenario moving = melee(seed, drift);
        scene_run(&still, 20);
        scene_run(&moving, 20);
        ck_assert_uint_gt(still.world->physics.impact_count, 2);
        ck_assert_uint_eq(moving.world->physics.impact_count, still.world->physics.impact_count);
        for (uint32_t i = 0; i < still.body_count; i++) {
            assert_vec3_near(vec3_sub(scene_motion(&moving, i).velocity, drift),
                             scene_motion(&still, i).velocity, 1e-3);
        }
        scenario_free(&still);
        scenario_free(&moving);
    }
}

START_TEST(a_column_of_any_masses_comes_to_rest)
{
    Random random = {3};
    for (int trial = 0; trial < 24; trial++) {
        const uint32_t count = 2 + random_below(&random, 3);
        const double drop = trial % 3 == 0 ? random_between(&random, 0, 2) : 0;
        SceneText text;
        scene_begin(&text, "'G': 1");
        scene_add(&text, GROUND);
        for (uint32_t i = 0; i < count; i++) {
            const bool top = i + 1 == count;
            const double mass = pow(10, top ? 7 : random_between(&random, -3, 4));
            scene_add(&text, BALL, mass, 1.0, 0.0, 301 + 2.0 * i + (top ? drop : 0), 0.0,
                      XYZ(VEC3_ZERO));
        }
        Scenario scene = scene_end(&text);
        scene_run(&scene, 8 * TICKS_PER_SECOND);
        for (uint32_t i = 0; i < count; i++) {
            assert_vec3_near(scene_motion(&scene, i + 1).velocity, VEC3_ZERO, 1e-2);
            assert_vec3_near(scene_motion(&scene, i + 1).position, vec3(0, 301 + 2.0 * i, 0), 0.03);
        }
        scenario_free(&scene);
    }
}

START_TEST(a_rock_lies_still_on_a_pebble)
{
    SceneText text;
    scene_begin(&text, "'G': 1");
    scene_add(&text, GROUND);
    scene_add(&text, BALL, 0.5, 0.5, 0.0, 300.5, 0.0, XYZ(VEC3_ZERO));
    scene_add(&text, BALL, 3e6, 11.0, 0.0, 312.0, 0.0, XYZ(VEC3_ZERO));
    Scenario scene = scene_end(&text);
    scene_run(&scene, 600);
    assert_vec3_near(scene_motion(&scene, 2).velocity, VEC3_ZERO, 1e-6);
    assert_vec3_near(scene_motion(&scene, 2).position, vec3(0, 312, 0), 1e-3);
    ck_assert_uint_eq(scene.world->physics.halted_count, 0);
    scenario_free(&scene);
}

/* They end as one, at the velocity of their centre of mass, however fast that is. */
START_TEST(a_pebble_caught_between_rocks_passes_on_their_momentum)
{
    for (int trial = 0; trial < 4; trial++) {
        const double drift = trial % 2 == 0 ? 0 : 3000;
        const double closing = trial < 2 ? 0.4 : 6;
        SceneText text;
        scene_begin(&text, "'G': 0");
        scene_add(&text, BALL, 1e6, 10.0, 0.0, 0.0, 0.0, drift + closing, 0.0, 0.0);
        scene_add(&text, BALL, 1.0, 1.0, 11.0, 0.0, 0.0, drift, 0.0, 0.0);
        scene_add(&text, BALL, 1e6, 10.0, 22.0, 0.0, 0.0, drift, 0.0, 0.0);
        Scenario scene = scene_end(&text);
        const Totals start = world_totals(scene.world);
        scene_run(&scene, TICKS_PER_SECOND);
        assert_vec3_near(world_totals(scene.world).momentum, start.momentum, 1e-3);
        for (uint32_t i = 0; i < 3; i++) {
            ck_assert_double_eq_tol(scene_motion(&scene, i).velocity.x, drift + closing / 2, 1e-3);
            ck_assert_double_eq_tol(scene_motion(&scene, i).position.x,
                                    11.0 * i + drift + closing / 2, 0.1);
        }
        scenario_free(&scene);
    }
}

static void note_body(void *context, Unresolved unresolved)
{
    *(BodyId *)context = unresolved.body;
}

static BodyId run_and_name(Scenario *scene, int ticks)
{
    BodyId named = NO_BODY;
    for (int tick = 0; tick < ticks; tick++) {
        resolution_check(&scene->world->physics, note_body, &named);
        scenario_step(scene);
    }
    return named;
}

/* Ellipses out to 19.9 km, each with a period of one minute. */
START_TEST(a_comet_comes_back_or_is_named)
{
    const double farthest = 19900;
    int named_count = 0;
    for (int trial = 0; trial < 16; trial++) {
        const double axis = (farthest + 40 * pow(1.8, trial >> 1)) / 2;
        const double strength = pow(2 * PI / 60, 2) * pow(axis, 3);
        SceneText text;
        scene_begin(&text, "'G': 1");
        scene_add(&text, "'kind': 'planet', 'mass': %.17g, 'radius': 10", strength);
        scene_add(&text,
                  "'kind': '%s', 'mass': 1e-3, 'radius': 1, 'position': [%g, 0, 0], "
                  "'velocity': [0, 0, %.17g]",
                  trial % 2 == 0 ? "planet" : "asteroid", farthest,
                  sqrt(strength * (2 / farthest - 1 / axis)));
        Scenario scene = scene_end(&text);
        const BodyId named = run_and_name(&scene, 3600);
        if (named == NO_BODY) {
            assert_vec3_near(scene_motion(&scene, 1).position, vec3(farthest, 0, 0), 50);
        } else {
            ck_assert_uint_eq(named, scene.bodies[1]);
            named_count++;
        }
        scenario_free(&scene);
    }
    ck_assert_int_le(named_count, 11);
}

START_TEST(a_tumble_too_fast_for_the_substeps_is_named)
{
    for (int fast = 0; fast < 2; fast++) {
        SceneText text;
        scene_begin(&text, "'G': 0");
        scene_add(&text, "'kind': 'ship', 'design': 'fighter', 'spin': [1, %d, 1]",
                  fast ? 3000 : 30);
        Scenario scene = scene_end(&text);
        BodyId named = NO_BODY;
        resolution_check(&scene.world->physics, note_body, &named);
        ck_assert_uint_eq(named, fast ? scene.bodies[0] : NO_BODY);
        scenario_free(&scene);
    }
}

/* A weak pass at speed v and distance b, from L before it to L after, turns the velocity by
 * 2 G M / (b v) times L / sqrt(L^2 + b^2). */
START_TEST(a_fly_by_is_right_or_is_named)
{
    Random random = {5};
    int named_count = 0;
    for (int trial = 0; trial < 200; trial++) {
        const double miss = pow(10, random_between(&random, 1.5, 3));
        const double sweep = pow(10, random_between(&random, -1.5, 2));
        const double speed = sweep * miss * TICKS_PER_SECOND;
        const double strength = 1e-6 * miss * speed * speed;
        const double before = sweep * miss * random_between(&random, 99.5, 100.5);
        const double after = sweep * miss * 200 - before;
        SceneText text;
        scene_begin(&text, "'G': 1");
        scene_add(&text, "'kind': 'planet', 'mass': %.17g, 'radius': 10", strength);
        scene_add(&text, "%s, 'position': " VEC ", 'velocity': " VEC,
                  (const char *[]){"'kind': 'planet', 'mass': 1e-9, 'radius': 1",
                                   "'kind': 'asteroid', 'mass': 1, 'radius': 1",
                                   "'kind': 'ship', 'design': 'fighter'"}[trial % 3],
                  -before, miss, 0.0, speed, 0.0, 0.0);
        Scenario scene = scene_end(&text);
        const BodyId named = run_and_name(&scene, 200);
        if (named == NO_BODY) {
            const double turn = strength / (miss * speed) *
                                (before / hypot(before, miss) + after / hypot(after, miss));
            ck_assert_double_eq_tol(scene_motion(&scene, 1).velocity.y, -turn, 1e-3 * turn);
        } else {
            ck_assert_uint_eq(named, scene.bodies[1]);
            ck_assert_double_gt(sweep, 0.2);
            named_count++;
        }
        scenario_free(&scene);
    }
    ck_assert_int_lt(named_count, 170);
}

START_TEST(a_fly_by_of_a_planet_that_hardly_pulls_is_not_named)
{
    SceneText text;
    scene_begin(&text, "'restitution': 1");
    scene_add(&text, "'kind': 'planet', 'mass': 1e6, 'radius': 50");
    scene_add(&text, BALL, 1.0, 1.0, -1000.0, 60.0, 0.0, 3e4, 0.0, 0.0);
    Scenario scene = scene_end(&text);
    ck_assert_uint_eq(run_and_name(&scene, 10), NO_BODY);
    scenario_free(&scene);
}

/* At one turn a tick, thrust that should cancel out seems to point one way. */
START_TEST(thrust_across_a_fast_spin_is_named)
{
    const Vec3 spins[] = {{0, 5, 0}, {0, 0, 60}, {0, 2 * PI * TICKS_PER_SECOND, 0}};
    for (size_t i = 0; i < COUNT_OF(spins); i++) {
        SceneText text;
        scene_begin(&text, "'G': 0");
        scene_add(&text,
                  "'kind': 'ship', 'design': 'fighter', 'input': {'move': [0, 0, -1]}, "
                  "'inertia': [[1e5, 0, 0], [0, 1e5, 0], [0, 0, 1e5]], 'spin': " VEC,
                  XYZ(spins[i]));
        Scenario scene = scene_end(&text);
        ck_assert_uint_eq(run_and_name(&scene, 10), i == 2 ? scene.bodies[0] : NO_BODY);
        scenario_free(&scene);
    }
}

START_TEST(a_far_and_slow_body_travels_or_is_named)
{
    const double distances[] = {1e3, 1e9, 1e11, 9e12};
    for (size_t i = 0; i < COUNT_OF(distances); i++) {
        SceneText text;
        scene_begin(&text, "'G': 0");
        scene_add(&text, BALL, 1.0, 1.0, distances[i], 0.0, 0.0, 0.05, 0.0, 0.0);
        Scenario scene = scene_end(&text);
        if (run_and_name(&scene, 600) == NO_BODY) {
            ck_assert_double_eq_tol(scene_motion(&scene, 0).position.x - distances[i], 0.5, 5e-3);
        } else {
            ck_assert_double_gt(distances[i], 1e10);
        }
        scenario_free(&scene);
    }
}

TEST_MAIN(no_pair_in_a_drifting_crowd_passes_through, a_search_that_runs_out_is_counted,
          drifting_a_scene_changes_no_collision, a_column_of_any_masses_comes_to_rest,
          a_rock_lies_still_on_a_pebble, a_pebble_caught_between_rocks_passes_on_their_momentum,
          a_comet_comes_back_or_is_named, a_tumble_too_fast_for_the_substeps_is_named,
          a_fly_by_is_right_or_is_named, a_fly_by_of_a_planet_that_hardly_pulls_is_not_named,
          thrust_across_a_fast_spin_is_named, a_far_and_slow_body_travels_or_is_named)

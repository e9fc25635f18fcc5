#include "shared/math/random.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

static const char *const KINDS[] = {
    "'kind': 'planet', 'mass': 5e4, 'radius': 3",
    "'kind': 'asteroid', 'mass': 2e3, 'radius': 0.5",
    "'kind': 'ship', 'design': 'fighter'",
    "'kind': 'ship', 'design': " LONE_CORE,
};

static void add_thrown(SceneText *text, const char *kind, Vec3 position, Vec3 velocity,
                       Random *random, double spin)
{
    const Quat orientation = random_orientation(random);
    const Vec3 spin_vector = random_in_ball(random, spin);
    scene_add(text,
              "%s, 'position': " VEC ", 'velocity': " VEC ", 'orientation': " QUAT ", 'spin': " VEC,
              kind, XYZ(position), XYZ(velocity), WXYZ(orientation), XYZ(spin_vector));
}

START_TEST(no_kind_passes_through_another_at_any_speed)
{
    Random random = {1};
    for (int trial = 0; trial < 1600; trial++) {
        const double speed = trial % 5 == 0 ? 1e7 : 1000;
        const Vec3 heading = random_direction(&random);
        const Vec3 centre = vec3_scale(random_direction(&random), 1e6);
        SceneText text;
        scene_begin(&text, "'G': 0");
        add_thrown(&text, KINDS[trial % 4],
                   vec3_add_scaled(centre, heading, -random_between(&random, 15, 40)),
                   vec3_scale(heading, speed), &random, 2);
        add_thrown(&text, KINDS[trial / 4 % 4], vec3_add_scaled(centre, heading, 15),
                   vec3_scale(heading, -speed), &random, 2);
        Scenario scene = scene_end(&text);
        scene_run(&scene, 3);
        ck_assert_msg(scene.world->physics.impact_count > 0, "trial %d", trial);
        ck_assert_uint_eq(scene.world->physics.halted_count, 0);
        scenario_free(&scene);
    }
}

START_TEST(impacts_keep_momentum_and_never_add_energy)
{
    Random random = {2};
    int impacts = 0;
    for (int trial = 0; trial < 900; trial++) {
        const double restitution = trial % 3 == 0 ? 1 : random_between(&random, 0, 1);
        const double friction = trial % 2 == 0 ? 0 : random_between(&random, 0, 3);
        const int first = (int)random_below(&random, 4);
        const int second = first == 0 ? 0 : 1 + (int)random_below(&random, 3);
        SceneText text;
        scene_begin(&text, "'G': 0, 'restitution': %.17g, 'friction': %.17g", restitution,
                    friction);
        add_thrown(&text, KINDS[first], vec3(-14, 0, 0),
                   vec3(random_between(&random, 20, 200), 0, 0), &random, 3);
        add_thrown(&text, KINDS[second], vec3_add(vec3(14, 0, 0), random_in_ball(&random, 2)),
                   vec3(-30, 0, 0), &random, 3);
        Scenario scene = scene_end(&text);
        const Totals start = world_totals(scene.world);
        scene_run(&scene, 45);
        const Totals end = world_totals(scene.world);
        const double size = sqrt(start.kinetic_energy * 1e5); /* kg m/s */
        assert_vec3_near(end.momentum, start.momentum, 1e-13 * size);
        assert_vec3_near(end.angular_momentum, start.angular_momentum, 1e-11 * size);
        ck_assert_double_le(end.kinetic_energy, start.kinetic_energy * (1 + 1e-4));
        if (restitution == 1 && friction == 0) {
            ck_assert_double_ge(end.kinetic_energy, start.kinetic_energy * (1 - 1e-4));
        }
        impacts += scene.world->physics.impact_count > 0;
        scenario_free(&scene);
    }
    ck_assert_int_gt(impacts, 700);
}

/* The whole chain happens in one tick, and its ids run against its order in time. */
START_TEST(a_chain_of_impacts_in_one_tick_goes_in_time_order)
{
    SceneText text;
    scene_begin(&text, "'G': 0, 'restitution': 1");
    for (int i = 4; i >= 0; i--) {
        scene_add(&text,
                  "'kind': 'asteroid', 'mass': 3, 'radius': 1, 'position': [%d, 0, 0], 'velocity': "
                  "[%d, 0, 0]",
                  3 * i, i == 0 ? 600 : 0);
    }
    Scenario scene = scene_end(&text);
    scene_run(&scene, 1);
    ck_assert_uint_eq(scene.world->physics.impact_count, 4);
    assert_vec3_near(scene_motion(&scene, 0).position, vec3(12 + 10 - 4, 0, 0), 1e-12);
    for (uint32_t i = 1; i < 5; i++) {
        assert_vec3_near(scene_motion(&scene, i).position, vec3(3 * (4.0 - i) + 1, 0, 0), 1e-12);
        assert_vec3_near(scene_motion(&scene, i).velocity, VEC3_ZERO, 1e-12);
    }
    scenario_free(&scene);
}

START_TEST(a_perfect_bounce_on_a_planet_never_climbs)
{
    const double strength = 7.2e5;
    for (int trial = 0; trial < 6; trial++) {
        const double top = 302 + 3.7 * pow(2.5, trial);
        SceneText text;
        scene_begin(&text, "'G': 1, 'restitution': 1, 'friction': 0");
        scene_add(&text, "'kind': 'planet', 'mass': %g, 'radius': 300, 'velocity': [40, 0, 0]",
                  strength);
        scene_add(&text,
                  "'kind': 'asteroid', 'mass': 9, 'radius': 2, 'position': [0, %.17g, 0], "
                  "'velocity': [40, 0, 0]",
                  top);
        Scenario scene = scene_end(&text);
        double highest = 0;
        double highest_late = 0;
        for (int tick = 0; tick < 600 * TICKS_PER_SECOND; tick++) {
            scenario_step(&scene);
            const double height = scene_motion(&scene, 1).position.y;
            highest = fmax(highest, height);
            highest_late = tick > 500 * TICKS_PER_SECOND ? fmax(highest_late, height) : 0;
        }
        ck_assert_uint_gt(scene.world->physics.impact_count, 10);
        ck_assert_double_le(highest, top);
        ck_assert_double_gt(highest_late, top - 0.1);
        scenario_free(&scene);
    }
}

START_TEST(extreme_sizes_bounce_with_the_right_speed)
{
    SceneText text;
    scene_begin(&text, "'G': 0, 'restitution': 0.5");
    scene_add(&text, "'kind': 'asteroid', 'mass': 1e-9, 'radius': 1e-6, 'velocity': [1e7, 0, 0]");
    scene_add(&text, "'kind': 'asteroid', 'mass': 1e-9, 'radius': 1e-6, 'position': [1e5, 0, 0]");
    scene_add(&text, "'kind': 'asteroid', 'mass': 1e31, 'radius': 1e9, 'position': [0, 1e12, 0]");
    scene_add(&text, "'kind': 'asteroid', 'mass': 1e-9, 'radius': 1e-6, 'position': [0, "
                     "9.989999e11, 0], 'velocity': [0, 1e7, 0]");
    Scenario scene = scene_end(&text);
    scene_run(&scene, 2);
    assert_vec3_near(scene_motion(&scene, 1).velocity, vec3(7.5e6, 0, 0), 1e-6);
    assert_vec3_near(scene_motion(&scene, 3).velocity, vec3(0, -5e6, 0), 1e-6);
    scenario_free(&scene);
}

/* The ball would bounce some 80,000 times in one tick. */
START_TEST(a_rattle_past_the_cap_waits_and_does_not_escape)
{
    SceneText text;
    scene_begin(&text, "'G': 0, 'restitution': 1");
    scene_add(&text, "'kind': 'planet', 'mass': 1, 'radius': 10, 'position': [-11.1, 0, 0]");
    scene_add(&text, "'kind': 'planet', 'mass': 1, 'radius': 10, 'position': [11.1, 0, 0]");
    scene_add(&text, "'kind': 'asteroid', 'mass': 1, 'radius': 1, 'velocity': [1e6, 0, 0]");
    Scenario scene = scene_end(&text);
    scene_run(&scene, 1);
    ck_assert_uint_eq(scene.world->physics.impact_count, 1024);
    ck_assert_uint_eq(scene.world->physics.halted_count, 1);
    scene_run(&scene, 5);
    ck_assert_double_le(fabs(scene_motion(&scene, 2).position.x), 0.1 + 1e-9);
    ck_assert_double_eq_tol(fabs(scene_motion(&scene, 2).velocity.x), 1e6, 1e-3);
    scenario_free(&scene);
}

TEST_MAIN(no_kind_passes_through_another_at_any_speed, impacts_keep_momentum_and_never_add_energy,
          a_chain_of_impacts_in_one_tick_goes_in_time_order,
          a_perfect_bounce_on_a_planet_never_climbs, extreme_sizes_bounce_with_the_right_speed,
          a_rattle_past_the_cap_waits_and_does_not_escape)

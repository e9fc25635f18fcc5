#include "shared/math/random.h"
#include "shared/physics/hull_contact.h"
#include "shared/ship/stock.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

/* A moving planet of 300 m with 8 m/s^2 at its surface. */
static void begin_with_planet(SceneText *text)
{
    scene_begin(text, "'G': 1");
    scene_add(text, "'kind': 'planet', 'mass': 7.2e5, 'radius': 300, 'velocity': [30, 0, 0]");
}

static Motion seen_from_planet(const Scenario *scene, uint32_t index)
{
    Motion motion = scene_motion(scene, index);
    motion.position = vec3_sub(motion.position, scene_motion(scene, 0).position);
    motion.velocity = vec3_sub(motion.velocity, scene_motion(scene, 0).velocity);
    return motion;
}

static void assert_lies_still(Scenario *scene, uint32_t index)
{
    const Motion settled = seen_from_planet(scene, index);
    const uint64_t impacts = scene->world->physics.impact_count;
    double fastest = 0;
    for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
        scenario_step(scene);
        const Motion now = seen_from_planet(scene, index);
        fastest = fmax(fastest, vec3_length(now.velocity) + vec3_length(now.spin));
    }
    ck_assert_double_lt(fastest, 2e-3);
    assert_vec3_near(seen_from_planet(scene, index).position, settled.position, 0.005);
    ck_assert_uint_eq(scene->world->physics.impact_count, impacts);
}

START_TEST(a_ship_dropped_any_way_up_settles_on_the_surface)
{
    Random random = {1};
    for (int trial = 0; trial < 15; trial++) {
        char design[80];
        snprintf(design, sizeof design, trial % 5 < CLASSIC_STOCK_COUNT ? "'%s'" : "%s",
                 trial % 5 < CLASSIC_STOCK_COUNT ? STOCK_NAMES[trial % 5] : LONE_CORE);
        const Quat orientation = trial < 5 ? QUAT_IDENTITY : random_orientation(&random);
        SceneText text;
        begin_with_planet(&text);
        scene_add(&text,
                  "'kind': 'ship', 'design': %s, 'position': [0, 315, 0], 'velocity': [30, 0, 0], "
                  "'orientation': " QUAT,
                  design, WXYZ(orientation));
        Scenario scene = scene_end(&text);
        scene_run(&scene, 40 * TICKS_PER_SECOND);
        assert_lies_still(&scene, 1);
        ck_assert(scene.world->ships[0].landed);

        /* The ground curves away by up to 0.2 m under the ship's ends. */
        const Motion motion = seen_from_planet(&scene, 1);
        const Vec3 down = vec3_normalize_or(vec3_negate(motion.position), VEC3_UP);
        const double clearance = vec3_length(motion.position) -
                                 hull_reach(scene_airframe(&scene, 1), motion.orientation, down) -
                                 300;
        ck_assert_double_eq_tol(clearance, -0.1, 0.106);
        ck_assert_uint_eq(scene.world->physics.halted_count, 0);
        scenario_free(&scene);
    }
}

START_TEST(a_landed_ship_takes_off)
{
    SceneText text;
    begin_with_planet(&text);
    scene_add(
        &text,
        "'kind': 'ship', 'design': 'fighter', 'position': [0, 303.1, 0], 'velocity': [30, 0, 0]");
    Scenario scene = scene_end(&text);
    scene_run(&scene, 5 * TICKS_PER_SECOND);
    const double lift = airframe_agility(scene_airframe(&scene, 1), PUSH_MOVE + PLUS_Y);
    input_set_wishes(&scene.inputs[0], VEC3_UP, VEC3_ZERO);
    scene_run(&scene, TICKS_PER_SECOND);
    ck_assert(!scene.world->ships[0].landed);
    ck_assert_double_eq_tol(seen_from_planet(&scene, 1).velocity.y, lift - 7.8, 0.1);
    scenario_free(&scene);
}

START_TEST(a_stack_stands)
{
    SceneText text;
    begin_with_planet(&text);
    for (int i = 0; i < 3; i++) {
        scene_add(&text,
                  "'kind': 'ship', 'design': " LONE_CORE
                  ", 'position': [%g, %g, 0], 'velocity': [30, 0, 0]",
                  0.1 * i, 301.02 + 2.02 * i);
    }
    scene_add(&text, "'kind': 'asteroid', 'mass': 500, 'radius': 3, 'position': [0, -304, 0], "
                     "'velocity': [30, 0, 0]");
    Scenario scene = scene_end(&text);
    scene_run(&scene, 15 * TICKS_PER_SECOND);
    assert_lies_still(&scene, 3);
    assert_lies_still(&scene, 4);
    ck_assert_double_eq_tol(seen_from_planet(&scene, 3).position.y, 305, 0.02);
    ck_assert_double_eq_tol(seen_from_planet(&scene, 4).position.y, -303, 0.006);
    scenario_free(&scene);
}

START_TEST(a_body_that_waits_out_a_pile_up_is_not_run_over_by_the_planet)
{
    SceneText text;
    scene_begin(&text, "'G': 0, 'restitution': 1");
    scene_add(&text, "'kind': 'planet', 'mass': 1e15, 'radius': 300, 'velocity': [30, 0, 0]");
    scene_add(&text, "'kind': 'asteroid', 'mass': 1, 'radius': 1, 'position': [301.5, 0, 0], "
                     "'velocity': [30, 0, 0]");
    scene_add(&text, "'kind': 'asteroid', 'mass': 1e8, 'radius': 1, 'position': [304, 0, 0], "
                     "'velocity': [20, 0, 0]");
    Scenario scene = scene_end(&text);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        scenario_step(&scene);
        ck_assert_double_gt(seen_from_planet(&scene, 1).position.x, 301 - CONTACT_SKIN);
        ck_assert_double_gt(seen_from_planet(&scene, 2).position.x, 303 - 2 * CONTACT_SKIN);
    }
    ck_assert_uint_gt(scene.world->physics.halted_count, 0);
    scenario_free(&scene);
}

START_TEST(bodies_that_start_at_one_point_part_calmly)
{
    const char *const kinds[] = {
        "'kind': 'asteroid', 'mass': 100, 'radius': 5",
        "'kind': 'ship', 'design': 'fighter'",
        "'kind': 'planet', 'mass': 100, 'radius': 20",
        "'kind': 'asteroid', 'mass': 1, 'radius': 0.1",
    };
    for (int pair = 0; pair < 16; pair++) {
        SceneText text;
        scene_begin(&text, "'G': 0");
        scene_add(&text, "%s", kinds[pair % 4]);
        scene_add(&text, "%s", kinds[pair / 4]);
        Scenario scene = scene_end(&text);
        double longest_step = 0;
        for (int tick = 0; tick < 15 * TICKS_PER_SECOND; tick++) {
            const Vec3 before = scene_motion(&scene, 1).position;
            scenario_step(&scene);
            longest_step =
                fmax(longest_step, vec3_distance(scene_motion(&scene, 1).position, before));
        }
        const Bodies *bodies = &scene.world->physics.bodies;
        Shape shapes[2];
        for (BodyId body = 0; body < 2; body++) {
            shapes[body] = (Shape){
                body, body_motion(bodies, body), bodies->radius[body],
                body_is(bodies, body, BODY_HULL) ? body_hull(bodies, body)->airframe : NULL, 0};
        }
        Probe probe = {.manifold = {1, {contact_between_centres(&shapes[0], &shapes[1])}}};
        if (shapes[1].airframe != NULL) {
            hull_probe(&shapes[0], &shapes[1], &probe);
        }
        ck_assert_msg(probe.manifold.count == 0 ||
                          probe.manifold.points[0].gap > -CONTACT_SKIN - 1e-6,
                      "pair %d: %g", pair, probe.manifold.points[0].gap);
        ck_assert_double_lt(longest_step, 0.3);
        ck_assert_double_eq(world_totals(scene.world).kinetic_energy, 0);
        scenario_free(&scene);
    }
}

START_TEST(a_heap_at_one_point_spreads_out_without_speed)
{
    enum {
        HEAP = 200
    };
    SceneText text;
    scene_begin(&text, "'G': 0");
    for (int i = 0; i < HEAP; i++) {
        scene_add(&text, "'kind': 'asteroid', 'mass': 10, 'radius': 1");
    }
    Scenario scene = scene_end(&text);
    scene_run(&scene, 10 * TICKS_PER_SECOND);
    double nearest = INFINITY;
    for (uint32_t i = 0; i < HEAP; i++) {
        for (uint32_t j = 0; j < i; j++) {
            nearest = fmin(nearest, vec3_distance(scene_motion(&scene, i).position,
                                                  scene_motion(&scene, j).position));
        }
    }
    ck_assert_double_gt(nearest, 1.99);
    ck_assert_double_eq(world_totals(scene.world).kinetic_energy, 0);
    scenario_free(&scene);
}

TEST_MAIN(a_ship_dropped_any_way_up_settles_on_the_surface, a_landed_ship_takes_off, a_stack_stands,
          a_body_that_waits_out_a_pile_up_is_not_run_over_by_the_planet,
          bodies_that_start_at_one_point_part_calmly, a_heap_at_one_point_spreads_out_without_speed)

/* One velocity added to every body changes nothing, even in scenes that magnify a last digit. */
#include "protocol/files/scenario_frame.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

#define ELASTIC "'G': 0, 'restitution': 1, 'friction': 0"
#define WALL "'kind': 'planet', 'mass': 1, 'radius': 100"
#define GROUND "'kind': 'planet', 'mass': 7.2e5, 'radius': 300"
#define BALL "'kind': 'asteroid', 'mass': 1, 'radius': 1"
#define ROCK "'kind': 'asteroid', 'mass': 1e4, 'radius': 1"

typedef struct {
    SceneText text;
    Vec3 drift;
} Sketch;

typedef void Draw(Sketch *sketch);

static void add(Sketch *sketch, const char *what, Vec3 position, Vec3 velocity)
{
    const Vec3 drifting = vec3_add(velocity, sketch->drift);
    scene_add(&sketch->text, "%s, 'position': " VEC ", 'velocity': " VEC, what, XYZ(position),
              XYZ(drifting));
}

static void add_galperin(Sketch *sketch, const char *wall, Vec3 line, double out_of_line)
{
    scene_begin(&sketch->text, ELASTIC);
    add(sketch, wall, vec3_scale(line, -100), VEC3_ZERO);
    add(sketch, BALL, vec3_add_scaled(vec3(0, out_of_line, 0), line, 3), VEC3_ZERO);
    add(sketch, ROCK, vec3_scale(line, 9), vec3_scale(line, -10));
}

static void counting_pi(Sketch *sketch)
{
    add_galperin(sketch, WALL, VEC3_RIGHT, 0);
}

static void counting_pi_aslant(Sketch *sketch)
{
    add_galperin(sketch, WALL, vec3(0, 1, 1), 0);
}

static void counting_pi_as_a_planet_passes(Sketch *sketch)
{
    add_galperin(sketch, "'kind': 'asteroid', 'mass': 1e30, 'radius': 100", VEC3_RIGHT, 0);
    add(sketch, WALL, vec3(0, 1000, 0), vec3(5, 7, -3));
}

static void counting_pi_out_of_line(Sketch *sketch)
{
    add_galperin(sketch, WALL, VEC3_RIGHT, 1e-16);
}

static void billiard_break(Sketch *sketch)
{
    scene_begin(&sketch->text, "'G': 0");
    add(sketch, BALL, vec3(-10, 0, 0), vec3(30, 0, 0));
    for (int row = 0; row < 5; row++) {
        for (int i = 0; i <= row; i++) {
            add(sketch, BALL, vec3(1.8 * row, 0, 2.05 * i - 1.025 * row), VEC3_ZERO);
        }
    }
}

static void balls_bouncing_on_one_another(Sketch *sketch)
{
    scene_begin(&sketch->text, "'G': 1, 'restitution': 0.95");
    add(sketch, GROUND, VEC3_ZERO, VEC3_ZERO);
    for (int i = 0; i < 3; i++) {
        add(sketch, BALL, vec3(0, 303 + 3 * i, 0), VEC3_ZERO);
    }
}

static void crash_landing(Sketch *sketch)
{
    scene_begin(&sketch->text, "'G': 1, 'damage': true");
    add(sketch, GROUND, VEC3_ZERO, VEC3_ZERO);
    add(sketch, "'kind': 'ship', 'design': 'skimmer', 'spin': [1, 2, 3]", vec3(0, 320, 0),
        vec3(5, -40, 2));
    add(sketch, "'kind': 'ship', 'design': 'gunship', 'input': {'fire': true}", vec3(0, 315, 60),
        vec3(1, 3, -9));
}

typedef struct {
    Scenario scene;
    ScenarioFrame frame;
} Run;

static Run run_scene(Draw *draw, Vec3 drift, int ticks)
{
    Sketch sketch = {.drift = drift};
    draw(&sketch);
    Run run = {.scene = scene_end(&sketch.text)};
    run.frame = scenario_frame_enter(&run.scene);
    for (int tick = 0; tick < ticks; tick++) {
        scenario_frame_step(&run.frame, &run.scene);
    }
    return run;
}

static Motion motion_of(const Run *run, uint32_t index)
{
    return scenario_frame_motion(&run->frame, run->scene.world, run->scene.bodies[index]);
}

static uint64_t collisions_of(const Run *run)
{
    return run->scene.world->physics.impact_count;
}

static void run_free(Run *run)
{
    scenario_frame_free(&run->frame);
    scenario_free(&run->scene);
}

/* From 1/8 m/s to 1e7, in eighths, which add to the scenes' velocities without rounding. */
static Vec3 random_drift(Random *random)
{
    const Vec3 way = random_direction(random);
    const Vec3 eighths = vec3_scale(way, 8 * pow(10, random_between(random, 0, 7)));
    return vec3(round(eighths.x) / 8, round(eighths.y) / 8, round(eighths.z) / 8);
}

/* After 10 s. */
static void assert_same_paths(const Run *still, const Run *moving, Vec3 drift)
{
    for (uint32_t body = 0; body < still->scene.body_count; body++) {
        const Motion motion = motion_of(still, body);
        assert_vec3_near(motion_of(moving, body).velocity, vec3_add(motion.velocity, drift), 1e-6);
        if (still->scene.world->physics.bodies.alive[still->scene.bodies[body]]) {
            assert_vec3_near(motion_of(moving, body).position,
                             vec3_add_scaled(motion.position, drift, 10), 1e-6);
        }
    }
}

START_TEST(drift_changes_no_collision_and_no_path)
{
    Draw *const scenes[] = {counting_pi,
                            counting_pi_aslant,
                            counting_pi_out_of_line,
                            billiard_break,
                            balls_bouncing_on_one_another,
                            crash_landing};
    Random random = {1};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Run still = run_scene(scenes[i], VEC3_ZERO, 10 * TICKS_PER_SECOND);
        ck_assert_uint_gt(collisions_of(&still), 5);
        for (int trial = 0; trial < 8; trial++) {
            const Vec3 drift = random_drift(&random);
            Run moving = run_scene(scenes[i], drift, 10 * TICKS_PER_SECOND);
            ck_assert_msg(collisions_of(&moving) == collisions_of(&still), "scene %zu", i);
            ck_assert_uint_ne(scenario_frame_hash(&moving.frame, moving.scene.world),
                              scenario_frame_hash(&still.frame, still.scene.world));
            assert_same_paths(&still, &moving, drift);
            run_free(&moving);
        }
        run_free(&still);
    }
}

START_TEST(pi_is_counted_at_any_drift)
{
    Draw *const scenes[] = {counting_pi, counting_pi_as_a_planet_passes};
    Random random = {2};
    for (int trial = 0; trial < 16; trial++) {
        const Vec3 drift = random_in_ball(&random, trial < 2 ? 0 : pow(10, trial / 3.0));
        Run run = run_scene(scenes[trial % 2], drift, 3600);
        ck_assert_uint_eq(collisions_of(&run), 314);
        run_free(&run);
    }
}

/* Why the frame is needed: the scene itself magnifies less than a last digit into a miss. The count
 * is that of the same scene worked from impact to impact with 120 digits. */
START_TEST(balls_that_start_out_of_line_scatter)
{
    Run run = run_scene(counting_pi_out_of_line, VEC3_ZERO, 3600);
    ck_assert_uint_eq(collisions_of(&run), 275);
    run_free(&run);
}

static void swallowed_ball(Sketch *sketch)
{
    scene_begin(&sketch->text, "'G': 0, 'damage': true");
    add(sketch, GROUND, VEC3_ZERO, VEC3_ZERO);
    add(sketch, BALL, vec3(0, 311, 0), vec3(0, -10, 0));
}

START_TEST(what_is_destroyed_drifts_no_further)
{
    Run run = run_scene(swallowed_ball, vec3(60, 0, 0), 600);
    assert_vec3_near(motion_of(&run, 0).position, vec3(600, 0, 0), 1e-9);
    assert_vec3_near(motion_of(&run, 1).position, vec3(60, 301, 0), 1.1);
    run_free(&run);
}

static void ball_in_a_boundary(Sketch *sketch)
{
    scene_begin(&sketch->text, "'boundary': 11");
    add(sketch, BALL, VEC3_ZERO, VEC3_ZERO);
}

static void assisted_ship(Sketch *sketch)
{
    scene_begin(&sketch->text, "'G': 0");
    add(sketch, "'kind': 'ship', 'design': 'fighter', 'input': {'assist': true}", VEC3_ZERO,
        VEC3_ZERO);
}

START_TEST(the_boundary_and_the_assist_keep_to_the_files_frame)
{
    Run ball = run_scene(ball_in_a_boundary, vec3(5, 0, 0), 4 * TICKS_PER_SECOND);
    assert_vec3_near(motion_of(&ball, 0).velocity, vec3(-5, 0, 0), 1e-9);
    run_free(&ball);
    Run ship = run_scene(assisted_ship, vec3(5, 0, 0), 4 * TICKS_PER_SECOND);
    assert_vec3_near(motion_of(&ship, 0).velocity, VEC3_ZERO, 1e-2);
    run_free(&ship);
}

TEST_MAIN(drift_changes_no_collision_and_no_path, pi_is_counted_at_any_drift,
          balls_that_start_out_of_line_scatter, what_is_destroyed_drifts_no_further,
          the_boundary_and_the_assist_keep_to_the_files_frame)

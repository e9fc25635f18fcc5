#include <string.h>

#include "shared/math/random.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

#define ROCK "'kind': 'asteroid', 'mass': 1, 'radius': 1"
#define SHIP "'kind': 'ship', 'design': 'fighter'"
#define CORE_AND(parts) \
    "'kind': 'ship', 'design': {'parts': [{'type': 'core', 'at': [0, 0, 0]}, " parts "]}"
#define LAUNCHER_SHIP CORE_AND("{'type': 'launcher', 'at': [0, 0, -1]}")

START_TEST(each_fault_is_named_with_its_place)
{
    static const char *const CASES[][2] = {
        {"{'restitusion': 1, 'bodies': []}",
         "unknown key \"restitusion\"; the keys are bodies, format, G, restitution"},
        {"{'restitution': 1.5, 'bodies': []}",
         "\"restitution\": 1.5 is out of range; it must be from 0 to 1"},
        {"{'G': '1', 'bodies': []}", "\"G\": expected a number, without quotes"},
        {"{'format': 7}", "\"format\" 7 is newer"},
        {"{'rules': 'modern', 'bodies': []}", "unknown rules \"modern\""},
        {"{'bodies': [{" LAUNCHER_SHIP "}]}",
         "body 1: \"design\": part 2: these rules have no launcher; give the scenario \"rules\""},
        {"{}", "\"bodies\" is missing"},
        {"{'bodies': [{" ROCK "}, {'kind': 'planet', 'mass': -5, 'radius': 1}]}",
         "body 2: \"mass\": -5 is out of range"},
        {"{'bodies': [{'knid': 'planet'}]}", "body 1: unknown key \"knid\""},
        {"{'bodies': [{'kind': 'comet'}]}", "unknown kind \"comet\""},
        {"{'bodies': [3]}", "body 1: expected an object"},
        {"{'bodies': [{" ROCK ", 'velocity': [1, 2]}]}", "\"velocity\": expected 3 numbers"},
        {"{'bodies': [{" ROCK ", 'position': [1e14, 0, 0]}]}",
         "\"position\": 100000000000000 is out of range"},
        {"{'bodies': [{" ROCK ", 'orientation': [0, 0, 0, 0]}]}", "zero is no rotation"},
        {"{'boundary': 0.5, 'bodies': [{" ROCK "}]}", "does not fit inside the boundary"},
        {"{'bodies': [{" SHIP ", 'mass': 5}]}", "unknown key \"mass\""},
        {"{'bodies': [{" SHIP ", 'input': {'move': [0, 0, -2]}}]}",
         "\"input\": \"move\": -2 is out of range"},
        {"{'bodies': [{" SHIP ", 'input': {'hold': 'orbit'}}]}", "\"hold\" needs \"assist\""},
        {"{'bodies': [{" SHIP ", 'input': {'height': 200}}]}", "\"height\" needs \"hold\""},
        {"{'bodies': [{'kind': 'ship', 'design': {'parts': []}}]}", "body 1: \"design\": no core"},
        {"{'bodies': [{" SHIP ", 'inertia': [[1, 0.5, 0], [0, 1, 0], [0, 0, 1]]}]}",
         "\"inertia\": not symmetric"},
        {"{'bodies': [{" SHIP ", 'inertia': [[1, 2, 0], [2, 1, 0], [0, 0, 1]]}]}",
         "not positive definite"},
        {"{'bodies': [{" SHIP ", 'inertia': [[2, 1, 0], [1, 2, 0], [0, 0, 1.5]]}]}",
         "triangle inequality"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char *text = strdup(CASES[i][0]);
        json_t *root = json_from_single_quoted(text);
        Scenario scenario;
        Error error;
        ck_assert_msg(!scenario_from_json(root, &scenario, &error), "accepted: %s", text);
        ck_assert_msg(strstr(error.message, CASES[i][1]) != NULL, "%s", error.message);
        json_decref(root);
        free(text);
    }
}

static Scenario lone_ship(const char *rules, const char *ship, const char *input)
{
    SceneText text;
    scene_begin(&text, "'G': 0%s", rules);
    scene_add(&text, "%s, 'input': {%s}", ship, input);
    return scene_end(&text);
}

static double speed_after_a_second(const char *rules, const char *input)
{
    Scenario scene = lone_ship(rules, SHIP, input);
    scene_run(&scene, TICKS_PER_SECOND);
    const double speed = vec3_length(scene_motion(&scene, 0).velocity);
    scenario_free(&scene);
    return speed;
}

START_TEST(a_boost_needs_the_standard_rules)
{
    const char *plain = "'move': [0, 0, -1]";
    const char *boosted = "'move': [0, 0, -1], 'boost': true";
    ck_assert_double_eq(speed_after_a_second("", boosted), speed_after_a_second("", plain));
    const double gain = speed_after_a_second(", 'rules': 'standard'", boosted) /
                        speed_after_a_second(", 'rules': 'standard'", plain);
    ck_assert_double_eq_tol(gain, rules_standard().boost.thrust, 0.05);
}

/* G M is 1e6, so a round orbit 500 m from the centre has a speed of 44.7 m/s. */
START_TEST(a_ship_can_be_told_to_hold_an_orbit)
{
    SceneText text;
    scene_begin(&text, "'G': 1e-6, 'rules': 'standard'");
    scene_add(&text, SHIP ", 'position': [700, 0, 0], "
                          "'input': {'assist': true, 'hold': 'orbit', 'height': 200}");
    scene_add(&text, "'kind': 'planet', 'mass': 1e12, 'radius': 300");
    Scenario scene = scene_end(&text);
    scene_run(&scene, 60 * TICKS_PER_SECOND);
    ck_assert_double_eq_tol(vec3_length(scene_motion(&scene, 0).position), 500, 25);
    ck_assert_double_eq_tol(vec3_length(scene_motion(&scene, 0).velocity), 44.7, 2);
    scenario_free(&scene);
}

/* Runs it, and frees it. */
static void count_shots(Scenario *scene, int ticks, uint32_t shots[PART_TYPE_COUNT])
{
    const World *world = scene->world;
    for (int tick = 0; tick < ticks; tick++) {
        scenario_step(scene);
        for (uint32_t i = 0; i < world->events.count; i++) {
            if (world->events.items[i].type == EVENT_SHOT_FIRED) {
                shots[world_shot(world, world->events.items[i].body)->gun_type]++;
            }
        }
    }
    scenario_free(scene);
}

START_TEST(the_second_trigger_fires_its_group_and_never_runs_out_of_room)
{
    Scenario scene = lone_ship(", 'rules': 'standard'",
                               CORE_AND("{'type': 'gun', 'at': [0, 0, -1], 'group': 2}, "
                                        "{'type': 'cannon', 'at': [1, 0, 0]}"),
                               "'fire_second': true");
    const PartFigures *gun = &STANDARD_CATALOGUE.parts[PART_GUN];
    uint32_t shots[PART_TYPE_COUNT] = {0};
    count_shots(&scene, gun->shot_life_ticks * gun->reload_ticks, shots);
    ck_assert_uint_eq(shots[PART_GUN], gun->shot_life_ticks);
    ck_assert_uint_eq(shots[PART_CANNON], 0);
}

START_TEST(missiles_and_point_defence_have_room_for_their_shots)
{
    SceneText text;
    scene_begin(&text, "'G': 0, 'rules': 'standard'");
    scene_add(&text, LAUNCHER_SHIP ", 'input': {'fire_second': true}");
    scene_add(&text, "%s, 'position': [0, 0, %g]",
              CORE_AND("{'type': 'point_defence', 'at': [0, 0, 1], 'forward': '+z'}"),
              -rules_standard().missile.lock_range / 2);
    Scenario scene = scene_end(&text);
    uint32_t shots[PART_TYPE_COUNT] = {0};
    count_shots(&scene, 60 * TICKS_PER_SECOND, shots);
    ck_assert_uint_eq(shots[PART_LAUNCHER], STANDARD_CATALOGUE.parts[PART_LAUNCHER].missiles);
    ck_assert_uint_gt(shots[PART_POINT_DEFENCE], 0);
}

/* Often an end of the range, otherwise anywhere in it by order of magnitude. */
static double extreme(Random *random, double low, double high)
{
    const uint32_t choice = random_below(random, 4);
    const double anywhere = exp(random_between(random, log(low), log(high)));
    return choice == 0 ? low : choice == 1 ? high : scalar_clamp(anywhere, low, high);
}

static Vec3 extreme_vector(Random *random, double high)
{
    const double length = random_below(random, 4) == 0 ? 0 : extreme(random, 1e-9, high);
    return vec3_scale(random_direction(random), length * 0.999);
}

static void add_extreme_body(SceneText *text, Random *random, double boundary)
{
    const Vec3 position = extreme_vector(random, random_below(random, 2) == 0 ? 20 : 1e13);
    const Vec3 velocity = extreme_vector(random, 3e8);
    const Vec3 spin = extreme_vector(random, 1e6);
    const double mass = extreme(random, 1e-12, 1e33);
    const double radius = extreme(random, 1e-9, fmin(1e10, boundary / 2));
    char kind[400];
    const uint32_t choice = random_below(random, 5);
    if (choice < 3) {
        snprintf(kind, sizeof kind, "'kind': '%s', 'mass': %.17g, 'radius': %.17g",
                 choice == 0 ? "asteroid" : "planet", mass, radius);
    } else if (choice == 3) {
        snprintf(kind, sizeof kind,
                 SHIP ", 'input': {'move': [1, 0, -1], 'turn': [0, 1, 0], 'assist': true, 'fire': "
                      "true, 'boost': true}");
    } else {
        snprintf(kind, sizeof kind,
                 "'kind': 'ship', 'design': " LONE_CORE
                 ", 'inertia': [[%.17g, 0, 0], [0, %.17g, 0], [0, 0, %.17g]]",
                 fmax(mass / 1e6, 1e-12), mass, mass);
    }
    scene_add(text, "%s, 'position': " VEC ", 'velocity': " VEC ", 'spin': " VEC, kind,
              XYZ(position), XYZ(velocity), XYZ(spin));
}

START_TEST(nothing_in_range_gives_nan_or_hangs)
{
    const char *trials = getenv("DOGFIGHT_TRIALS");
    for (long seed = 0; seed < (trials != NULL ? strtol(trials, NULL, 10) : 60); seed++) {
        Random random = {(uint64_t)seed};
        const double gravity = seed % 4 == 0 ? 0 : extreme(&random, 1e-11, 1e12);
        const double boundary = seed % 3 == 0 ? extreme(&random, 1e-8, 1e14) : 1e14;
        const double friction = extreme(&random, 1e-3, 1e6);
        SceneText text;
        scene_begin(&text,
                    "'G': %.17g, 'boundary': %.17g, 'friction': %.17g, 'restitution': %g, "
                    "'damage': %s, 'rules': '%s'",
                    gravity, boundary, friction, random_below(&random, 3) / 2.0,
                    seed % 2 == 0 ? "true" : "false", RULE_SET_NAMES[seed / 4 % RULE_SET_COUNT]);
        for (int i = 0; i < 5; i++) {
            add_extreme_body(&text, &random, boundary);
        }
        Scenario scene = scene_end(&text);
        scene_run(&scene, 6);
        for (BodyId body = 0; body < scene.world->physics.bodies.count; body++) {
            const Motion motion = body_motion(&scene.world->physics.bodies, body);
            ck_assert_msg(vec3_is_finite(motion.position) && vec3_is_finite(motion.velocity) &&
                              vec3_is_finite(motion.spin) &&
                              isfinite(quat_dot(motion.orientation, motion.orientation)),
                          "seed %ld, body %u", seed, body);
        }
        scenario_free(&scene);
    }
}

TEST_MAIN(a_ship_can_be_told_to_hold_an_orbit, each_fault_is_named_with_its_place,
          a_boost_needs_the_standard_rules,
          the_second_trigger_fires_its_group_and_never_runs_out_of_room,
          missiles_and_point_defence_have_room_for_their_shots, nothing_in_range_gives_nan_or_hangs)

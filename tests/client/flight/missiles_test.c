/* How a missile is drawn: its body, its flame and its trail; and a ship's wake. */
#include "client/flight/scenery.h"
#include "client/flight/trails.h"
#include "tests/support/suite.h"

#define FRAME_S (1.0 / 60)

static void begin(Stage *stage)
{
    stage_begin(stage, camera_create(VEC3_ZERO, QUAT_IDENTITY, 1, vec2(1280, 720)), QUALITY_LOW);
}

/* Round a circle of 100 m, in view. */
static Vec3 path_at(double time_s)
{
    return vec3(100 * cos(time_s), 100 * sin(time_s), -500);
}

START_TEST(a_trail_follows_the_path_and_fades_after_its_missile)
{
    static Trails trails;
    const Rules rules = rules_standard();
    SceneMissile missile = {.serial = 7};
    Scene scene = {.rules = &rules, .missiles = &missile, .missile_count = 1};
    double time_s = 0;
    for (int frame = 0; frame < 300; frame++) {
        time_s += FRAME_S;
        missile.position = path_at(time_s);
        trails_follow(&trails, &scene, time_s);
    }
    scene.missile_count = 0;
    trails_follow(&trails, &scene, time_s + FRAME_S);

    Stage stage = {0};
    begin(&stage);
    trails_stage(&trails, &stage, time_s + FRAME_S);
    Vec3 end = missile.position;
    double length = 0;
    for (uint32_t i = 0; i < stage.glows.count; i++) {
        assert_vec3_near(load_vec3(stage.glows.items[i].head), end, 1e-3);
        length += vec3_distance(end, load_vec3(stage.glows.items[i].tail));
        end = load_vec3(stage.glows.items[i].tail);
        ck_assert_double_eq_tol(hypot(end.x, end.y), 100, 1e-3);
    }
    ck_assert_double_gt(length, 100);

    trails_follow(&trails, &scene, time_s + 10);
    begin(&stage);
    trails_stage(&trails, &stage, time_s + 10);
    ck_assert_uint_eq(stage.glows.count, 0);
    stage_free(&stage);
}

/* The light of the wake of a ship that flies from 500 m ahead for two seconds. */
static double wake_light(Vec3 velocity, bool own)
{
    static Trails trails;
    trails = (Trails){0};
    SceneCraft ship = {.is_ship = true,
                       .centre = {{0, 0, -500}, velocity, .orientation = QUAT_IDENTITY}};
    const Scene scene = {.crafts = &ship, .craft_count = 1, .own_ship = own ? &ship : NULL};
    for (int frame = 1; frame <= 120; frame++) {
        ship.centre.position = vec3_add_scaled(ship.centre.position, velocity, FRAME_S);
        trails_follow(&trails, &scene, frame * FRAME_S);
    }
    Stage stage = {0};
    begin(&stage);
    trails_stage(&trails, &stage, 120 * FRAME_S);
    double light = 0;
    for (uint32_t i = 0; i < stage.glows.count; i++) {
        light += vec3_length(load_vec3(stage.glows.items[i].light));
    }
    stage_free(&stage);
    return light;
}

START_TEST(a_ship_leaves_a_wake_that_never_piles_up_on_it)
{
    ck_assert_double_gt(wake_light(vec3(80, 0, 0), false), 1);
    ck_assert_double_lt(wake_light(vec3(0, 0, -80), false), 0.01);
    ck_assert_double_eq(wake_light(VEC3_ZERO, false), 0);
    ck_assert_double_eq(wake_light(vec3(80, 0, 0), true), 0);
}

START_TEST(no_trail_joins_two_missiles_however_many_there_are)
{
    static Trails trails;
    static SceneMissile missiles[2 * MAX_TRAILS];
    const Rules rules = rules_standard();
    Scene scene = {.rules = &rules, .missiles = missiles};
    Stage stage = {0};
    for (uint32_t frame = 0; frame < 400; frame++) {
        /* After each empty scene the serials come again, on other missiles, as in a new round. */
        const uint32_t round = frame / 50;
        scene.missile_count = frame % 50 == 0 ? 0 : COUNT_OF(missiles);
        for (uint32_t i = 0; i < COUNT_OF(missiles); i++) {
            missiles[i] =
                (SceneMissile){(i + round) % COUNT_OF(missiles), .position = {i, frame, -2000}};
        }
        trails_follow(&trails, &scene, frame * FRAME_S);
        begin(&stage);
        trails_stage(&trails, &stage, frame * FRAME_S);
        for (uint32_t i = 0; i < stage.glows.count; i++) {
            ck_assert_float_eq(stage.glows.items[i].head[0], stage.glows.items[i].tail[0]);
        }
    }
    ck_assert_uint_gt(stage.glows.count, 0);
    stage_free(&stage);
}

/* The longest streak that begins at the missile. */
static Vec3 flame_of(const SceneMissile *missile)
{
    const Rules rules = rules_standard();
    static const ModeBriefing NO_TEAMS;
    const Planet star = {.position = {0, 1e6, 0}, .radius = 1000};
    const Scene scene = {.rules = &rules,
                         .mode = &NO_TEAMS,
                         .planets = &star,
                         .planet_count = 1,
                         .missiles = missile,
                         .missile_count = 1};
    Stage stage = {0};
    begin(&stage);
    scenery_stage(&stage, &scene, VEC3_ZERO, 0);
    ck_assert_uint_eq(stage.solids[MODEL_MISSILE].count, 1);
    Vec3 flame = VEC3_ZERO;
    for (uint32_t i = 0; i < stage.glows.count; i++) {
        const Vec3 head = load_vec3(stage.glows.items[i].head);
        const Vec3 streak = vec3_sub(load_vec3(stage.glows.items[i].tail), head);
        if (vec3_distance(head, missile->position) < 3 &&
            vec3_length(streak) > vec3_length(flame)) {
            flame = streak;
        }
    }
    stage_free(&stage);
    return vec3_normalize_or(flame, VEC3_ZERO);
}

START_TEST(a_watcher_sees_the_flame_oppose_the_acceleration_and_none_in_a_coast)
{
    SceneMissile missile = {1, {0, 0, -300}, .velocity = {200, 0, 0}, .acceleration = {0, 30, 40}};
    assert_vec3_near(flame_of(&missile), vec3(0, -0.6, -0.8), 1e-3);
    missile.acceleration = VEC3_ZERO;
    assert_vec3_near(flame_of(&missile), VEC3_ZERO, 0);
}

TEST_MAIN(a_ship_leaves_a_wake_that_never_piles_up_on_it,
          a_trail_follows_the_path_and_fades_after_its_missile,
          no_trail_joins_two_missiles_however_many_there_are,
          a_watcher_sees_the_flame_oppose_the_acceleration_and_none_in_a_coast)

#include "shared/game/state.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

#define CORE "{'type': 'core', 'at': [0, 0, 0]}"

enum {
    SHOOTER,
    TARGET
};

/* The shooter is at the origin, facing -z, with its trigger held. */
static void begin_with_shooter(SceneText *text, const char *gravity)
{
    scene_begin(text, "'G': %s, 'damage': true, 'rules': 'standard'", gravity);
    scene_add(text, "'kind': 'ship', 'input': {'fire_second': true}, 'design': {'parts': [" CORE
                    ", {'type': 'launcher', 'at': [0, 0, -1]}]}");
}

static Scenario against(const char *target)
{
    SceneText text;
    begin_with_shooter(&text, "0");
    scene_add(&text, "'kind': 'ship', %s", target);
    return scene_end(&text);
}

typedef struct {
    uint32_t launched, hits, shot_down;
} Outcome;

static Outcome play_out(Scenario *scene)
{
    const World *world = scene->world;
    Outcome outcome = {0};
    for (int tick = 0; tick < 15 * TICKS_PER_SECOND; tick++) {
        scenario_step(scene);
        for (uint32_t i = 0; i < world->events.count; i++) {
            const Event *event = &world->events.items[i];
            const bool hit = event->type == EVENT_SHOT_HIT && event->seat == SHOOTER;
            outcome.launched += event->type == EVENT_SHOT_FIRED && event->seat == SHOOTER;
            outcome.hits += hit && event->victim == TARGET;
            outcome.shot_down += hit && body_is(&world->physics.bodies, event->other, BODY_SHOT);
        }
    }
    scenario_free(scene);
    return outcome;
}

START_TEST(a_launch_waits_for_a_lock_of_which_the_target_is_warned)
{
    Scenario scene = against("'design': 'gunship', 'position': [50, 0, -600]");
    const uint32_t lock_ticks = scene.world->def.rules.missile.lock_ticks;
    scene_run(&scene, (int)lock_ticks - 1);
    ck_assert_uint_eq(scene.world->missiles.count, 0);
    ck_assert_uint_eq(world_combat_status(scene.world, TARGET).threat, THREAT_TRACKED);
    scene.inputs[SHOOTER].fire_second = false;
    scene_run(&scene, 30);
    ck_assert_uint_eq(world_combat_status(scene.world, TARGET).threat, THREAT_LOCKED);
    ck_assert_double_eq(world_combat_status(scene.world, SHOOTER).lock_share, 1);
    scene.inputs[SHOOTER].fire_second = true;
    scene_run(&scene, 1);
    ck_assert_uint_eq(world_combat_status(scene.world, TARGET).threat, THREAT_MISSILE);
    ck_assert_uint_eq(world_combat_status(scene.world, SHOOTER).threat, THREAT_NONE);
    scenario_free(&scene);
}

START_TEST(there_is_no_lock_on_a_ship_that_is_wide_far_or_hidden)
{
    Scenario scene = against("'design': 'gunship', 'position': [300, 0, -600]");
    ck_assert_uint_eq(play_out(&scene).launched, 0);
    scene = against("'design': 'gunship', 'position': [0, 0, -1100]");
    ck_assert_uint_eq(play_out(&scene).launched, 0);

    SceneText text;
    begin_with_shooter(&text, "0");
    scene_add(&text, "'kind': 'ship', 'design': 'gunship', 'position': [0, 0, -600]");
    scene_add(&text, "'kind': 'asteroid', 'mass': 1e6, 'radius': 8, 'position': [0, 0, -450]");
    scene = scene_end(&text);
    ck_assert_uint_eq(play_out(&scene).launched, 0);
}

START_TEST(missiles_find_a_crossing_target_under_gravity_and_then_run_out)
{
    SceneText text;
    begin_with_shooter(&text, "1");
    scene_add(&text, "'kind': 'ship', 'design': 'gunship', 'position': [-60, 0, -700], "
                     "'velocity': [50, 10, 0]");
    scene_add(&text, "'kind': 'planet', 'mass': 1e7, 'radius': 300, 'position': [0, -1500, -300]");
    Scenario scene = scene_end(&text);
    const Outcome outcome = play_out(&scene);
    ck_assert_uint_eq(outcome.launched, STANDARD_CATALOGUE.parts[PART_LAUNCHER].missiles);
    ck_assert_uint_eq(outcome.hits, outcome.launched);
}

START_TEST(missiles_do_not_fly_through_the_hole_in_a_hollow_ship)
{
    char ring[4096] = "'position': [0, 0, -500], 'design': {'parts': [";
    for (int cell = 0; cell < 11 * 11; cell++) {
        const int x = cell % 11 - 5;
        const int y = cell / 11 - 5;
        if (abs(x) == 5 || abs(y) == 5) {
            snprintf(ring + strlen(ring), sizeof ring - strlen(ring),
                     "{'type': '%s', 'at': [%d, %d, 0]}%s", cell == 0 ? "core" : "armour", x, y,
                     cell < 11 * 11 - 1 ? ", " : "]}");
        }
    }
    Scenario scene = against(ring);
    const Outcome outcome = play_out(&scene);
    ck_assert_uint_gt(outcome.hits, 0);
}

/* It never gets the chance to coast, so all that the rocket equation allows goes into speed. */
START_TEST(a_missile_is_outrun_and_gains_only_what_its_fuel_allows)
{
    Scenario scene = against("'design': 'interceptor', 'position': [0, 0, -600], 'velocity': "
                             "[0, 0, -100], 'input': {'move': [0, 0, -1], 'boost': true}");
    const MissileRules rules = scene.world->def.rules.missile;
    const Event launch = scene_run_until(&scene, EVENT_SHOT_FIRED);
    scene_run(&scene, 8 * TICKS_PER_SECOND);
    const Missile *missile = &scene.world->missiles.items[0];
    ck_assert(missile->fuel == 0 && missile->target == NO_SEAT);
    ck_assert_double_eq_tol(
        vec3_distance(scene.world->physics.bodies.velocity[missile->body], launch.velocity),
        rules.exhaust_speed * log(1 + rules.fuel / rules.dry_mass), 2);
    ck_assert_uint_eq(play_out(&scene).hits, 0);
}

START_TEST(a_missile_that_loses_sight_of_its_target_coasts_for_good)
{
    SceneText text;
    begin_with_shooter(&text, "0");
    scene_add(&text, "'kind': 'ship', 'design': 'gunship', 'position': [-100, 0, -900], "
                     "'velocity': [60, 0, 0]");
    scene_add(&text, "'kind': 'asteroid', 'mass': 1e9, 'radius': 25, 'position': [80, 0, -840]");
    Scenario scene = scene_end(&text);
    scene_run_until(&scene, EVENT_SHOT_FIRED);
    scene_run(&scene, 2 * TICKS_PER_SECOND);
    const Missile *missile = &scene.world->missiles.items[0];
    ck_assert(missile->fuel > 0 && missile->target == NO_SEAT);
    ck_assert_uint_eq(play_out(&scene).hits, 0);
}

static Outcome against_point_defence(const char *forward)
{
    Outcome total = {0};
    for (int trial = 0; trial < 30; trial++) {
        char target[512];
        snprintf(
            target, sizeof target,
            "'position': [%d, 0, -500], 'design': {'parts': [" CORE
            ", {'type': 'armour', 'at': [0, 0, 1]}, {'type': 'point_defence', 'at': [1, 0, 0], "
            "'forward': '%s'}, {'type': 'point_defence', 'at': [-1, 0, 0], 'forward': '%s'}]}",
            trial, forward, forward);
        Scenario scene = against(target);
        scene.world->random.state = (uint64_t)trial;
        const Outcome outcome = play_out(&scene);
        total.launched += outcome.launched;
        total.shot_down += outcome.shot_down;
    }
    return total;
}

START_TEST(point_defence_stops_most_missiles_but_not_all_and_none_from_behind)
{
    const Outcome facing = against_point_defence("+z");
    ck_assert_uint_gt(facing.shot_down, facing.launched / 2);
    ck_assert_uint_lt(facing.shot_down, facing.launched);
    ck_assert_uint_eq(against_point_defence("-z").shot_down, 0);
}

START_TEST(a_gun_can_shoot_a_missile_down)
{
    Scenario scene =
        against("'position': [0, 0, -900], 'input': {'fire': true}, 'design': "
                "{'parts': [" CORE ", {'type': 'gun', 'at': [0, 0, 1], 'forward': '+z'}]}");
    scene.inputs[TARGET].fire = false;
    scene_run_until(&scene, EVENT_SHOT_FIRED);
    scene.inputs[TARGET].fire = true;
    ck_assert_uint_gt(play_out(&scene).shot_down, 0);
}

START_TEST(a_blast_hurts_the_bare_parts_near_it_and_not_those_behind_them)
{
    Scenario scene =
        against("'position': [0, 0, -400], 'design': {'parts': [" CORE
                ", {'type': 'cannon', 'at': [0, 0, 1], 'forward': '+z'}, "
                "{'type': 'cannon', 'at': [1, 0, 1], 'forward': '+z'}, "
                "{'type': 'cannon', 'at': [-1, 0, 1], 'forward': '+z'}, "
                "{'type': 'hull', 'at': [1, 0, 0]}, {'type': 'hull', 'at': [-1, 0, 0]}, "
                "{'type': 'hull', 'at': [0, 1, 0]}, {'type': 'hull', 'at': [0, -1, 0]}]}");
    scene_run_until(&scene, EVENT_SHOT_HIT);
    const uint16_t *health = scene_airframe(&scene, TARGET)->health.items;
    const uint16_t whole = STANDARD_CATALOGUE.parts[PART_CANNON].health;
    ck_assert(health[1] < health[2] && health[2] < whole && health[3] < whole);
    ck_assert_uint_eq(health[0], STANDARD_CATALOGUE.parts[PART_CORE].health);
    scenario_free(&scene);
}

START_TEST(a_world_saved_with_missiles_in_flight_goes_on_the_same)
{
    Scenario scene = against("'design': 'condor', 'position': [20, 0, -600], 'orientation': "
                             "[0, 0, 1, 0], 'input': {'fire_second': true}");
    scene_run(&scene, 3 * TICKS_PER_SECOND);
    ck_assert_uint_gt(scene.world->missiles.count, 0);
    SavedWorld saved = {0};
    Error error;
    world_save(scene.world, &saved);
    World *copy = world_restore(&saved, &error);
    ck_assert_msg(copy != NULL, "%s", error.message);
    for (int tick = 0; tick < 6 * TICKS_PER_SECOND; tick++) {
        scenario_step(&scene);
        world_step(copy, &(TickInputs){.pilots = scene.inputs});
    }
    ck_assert_uint_eq(world_hash(copy), world_hash(scene.world));
    world_destroy(copy);
    free(saved.items);
    scenario_free(&scene);
}

TEST_MAIN(a_launch_waits_for_a_lock_of_which_the_target_is_warned,
          there_is_no_lock_on_a_ship_that_is_wide_far_or_hidden,
          missiles_find_a_crossing_target_under_gravity_and_then_run_out,
          missiles_do_not_fly_through_the_hole_in_a_hollow_ship,
          a_missile_is_outrun_and_gains_only_what_its_fuel_allows,
          a_missile_that_loses_sight_of_its_target_coasts_for_good,
          point_defence_stops_most_missiles_but_not_all_and_none_from_behind,
          a_gun_can_shoot_a_missile_down,
          a_blast_hurts_the_bare_parts_near_it_and_not_those_behind_them,
          a_world_saved_with_missiles_in_flight_goes_on_the_same)

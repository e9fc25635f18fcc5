/* The report's figures, against what the same ships do in a world. */
#include "shared/game/ratings.h"

#include "tests/support/scene.h"
#include "tests/support/suite.h"

#define STANDARD "'G': 0, 'rules': 'standard'"

static ShipReport report;

static ShipRatings rate(const Scenario *scene)
{
    Design design;
    blueprint_to_design(scene_airframe(scene, 0)->blueprint, &design);
    ship_report(&design, &scene->world->def.rules.catalogue, &report);
    return ship_ratings(&report, &scene->world->def.rules);
}

static Scenario fly(const char *settings, const char *design, const char *input)
{
    SceneText text;
    scene_begin(&text, "%s", settings);
    scene_add(&text, "'kind': 'ship', 'design': %s, 'input': {%s}", design, input);
    return scene_end(&text);
}

/* Its engine is beside its centre, so two more thrusters burn fuel only to keep it straight. */
#define LOPSIDED                                                                          \
    "{'parts': [{'type': 'core', 'at': [0, 0, 0]}, {'type': 'tank', 'at': [-1, 0, 0]}, "  \
    "{'type': 'large_thruster', 'at': [1, 0, 0]}, {'type': 'armour', 'at': [-2, 0, 0]}, " \
    "{'type': 'frame', 'at': [0, 0, 1]}, {'type': 'frame', 'at': [0, 0, -1]}, "           \
    "{'type': 'large_thruster', 'at': [0, 0, 2], 'forward': '-x'}, "                      \
    "{'type': 'large_thruster', 'at': [0, 0, -2], 'forward': '+x'}]}"

START_TEST(delta_v_is_the_speed_that_a_burn_to_empty_tanks_reaches)
{
    static const struct {
        const char *settings, *design;
        bool boost;
        double tolerance;
    } BURNS[] = {
        {STANDARD, "'kestrel'", false, 0.005},
        {STANDARD, "'bastion'", true, 0.005},
        {"'G': 0", "'interceptor'", false, 0.005},
        {STANDARD, LOPSIDED, false, 0.05},
    };
    for (size_t i = 0; i < COUNT_OF(BURNS); i++) {
        Scenario scene =
            fly(BURNS[i].settings, BURNS[i].design,
                BURNS[i].boost ? "'move': [0, 0, -1], 'boost': true" : "'move': [0, 0, -1]");
        const ShipRatings ratings = rate(&scene);
        double gained = 0; /* summed, as a ship that is a little off balance flies a curve */
        while (airframe_fuel(scene_airframe(&scene, 0)) > 0) {
            const Vec3 before = scene_motion(&scene, 0).velocity;
            scene_run(&scene, 1);
            gained += vec3_distance(scene_motion(&scene, 0).velocity, before);
        }
        const double rated = BURNS[i].boost ? ratings.boost_delta_v : ratings.delta_v;
        ck_assert_double_eq_tol(rated / gained, 1, BURNS[i].tolerance);
        scenario_free(&scene);
    }
}

START_TEST(a_ship_of_tanks_has_the_delta_v_of_the_rocket_equation)
{
    Design design = {.part_count = DESIGN_MAX_PARTS};
    for (int z = 0; z < DESIGN_MAX_PARTS; z++) {
        design.parts[z] = (Part){{0, 0, (int16_t)z}, .type = z == 0 ? PART_CORE : PART_TANK};
    }
    const Rules rules = rules_standard();
    ship_report(&design, &rules.catalogue, &report);
    ck_assert_double_eq(ship_ratings(&report, &rules).delta_v, 0);

    design.parts[DESIGN_MAX_PARTS - 1].type = PART_THRUSTER;
    ship_report(&design, &rules.catalogue, &report);
    const double dry = 800 + 1022 * 150 + 250;
    ck_assert_double_eq_tol(ship_ratings(&report, &rules).delta_v,
                            40e3 * log((dry + 1022 * 600) / dry), 1e-6);
}

/* Two guns on the first trigger, and a gun and a cannon on the second. The last gun is blocked. */
#define ARMED                                                                                  \
    "{'parts': [{'type': 'core', 'at': [0, 0, 0]}, {'type': 'gun', 'at': [1, 0, 0]}, "         \
    "{'type': 'gun', 'at': [2, 0, 0]}, {'type': 'gun', 'at': [3, 0, 0], 'group': 2}, "         \
    "{'type': 'cannon', 'at': [4, 0, 0], 'group': 2}, {'type': 'launcher', 'at': [5, 0, 0]}, " \
    "{'type': 'launcher', 'at': [5, 0, 1]}, {'type': 'gun', 'at': [0, 0, 1]}]}"

START_TEST(firepower_is_the_damage_of_the_shots_that_a_held_trigger_fires)
{
    enum {
        SECONDS = 12 /* a whole number of each reload */
    };
    static const char *const TRIGGERS[FIRE_GROUP_COUNT] = {"'fire': true", "'fire_second': true"};
    for (int group = 0; group < FIRE_GROUP_COUNT; group++) {
        Scenario scene = fly(STANDARD, ARMED, TRIGGERS[group]);
        const Firepower rated = rate(&scene).firepower[group];
        const World *world = scene.world;
        uint32_t damage = 0;
        uint32_t shots = 0;
        for (int tick = 0; tick < SECONDS * TICKS_PER_SECOND; tick++) {
            scene_run(&scene, 1);
            for (uint32_t i = 0; i < world->events.count; i++) {
                const Event *event = &world->events.items[i];
                if (event->type == EVENT_SHOT_FIRED) {
                    damage += STANDARD_CATALOGUE.parts[world_shot(world, event->body)->gun_type]
                                  .shot_damage;
                    shots++;
                }
            }
            ck_assert(tick > 0 || damage == rated.volley);
        }
        ck_assert_double_eq_tol(rated.damage_per_s * SECONDS, damage, 1e-9);
        ck_assert_double_eq_tol(rated.plated_damage_per_s * SECONDS, damage - 20 * shots, 1e-9);
        ck_assert_uint_eq(rated.missile_damage, group == 1 ? world->ships[0].missiles * 260 : 0);
        scenario_free(&scene);
    }
}

/* At a ratio r, a ship that pushes up from the ground rises at (r - 1) g. */
START_TEST(thrust_to_weight_tells_how_a_ship_rises_from_a_planet)
{
    static const char *const SHIPS[] = {"condor", "bastion", "interceptor"};
    const double gravity = rules_standard().arena.surface_gravity;
    const double radius = 1e5;
    for (size_t i = 0; i < COUNT_OF(SHIPS); i++) {
        SceneText text;
        scene_begin(&text, "'G': 1, 'rules': 'standard'");
        scene_add(&text, "'kind': 'ship', 'design': '%s', 'input': {'move': [0, 1, 0]}", SHIPS[i]);
        scene_add(&text, "'kind': 'planet', 'mass': %.17g, 'radius': %g, 'position': [0, %g, 0]",
                  gravity * radius * radius, radius - 50, -radius);
        Scenario scene = scene_end(&text);
        const double ratio = rate(&scene).thrust_to_weight[PLUS_Y];
        scene_run(&scene, TICKS_PER_SECOND);
        ck_assert_double_eq_tol(scene_motion(&scene, 0).velocity.y, (ratio - 1) * gravity, 0.05);
        scenario_free(&scene);
    }
}

TEST_MAIN(delta_v_is_the_speed_that_a_burn_to_empty_tanks_reaches,
          a_ship_of_tanks_has_the_delta_v_of_the_rocket_equation,
          firepower_is_the_damage_of_the_shots_that_a_held_trigger_fires,
          thrust_to_weight_tells_how_a_ship_rises_from_a_planet)

/* Plating, piercing, exhausts, fire groups and the boost, under the standard rules. */
#include "shared/game/match.h"
#include "shared/game/missiles.h"
#include "shared/game/terminal.h"
#include "shared/ship/stock.h"
#include "tests/support/designs.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

#define STANDARD "'G': 0, 'damage': true, 'rules': 'standard'"
#define CORE "{'type': 'core', 'at': [0, 0, 0]}"

static const PartFigures *const PARTS = STANDARD_CATALOGUE.parts;

/* The target is body 0. One shot comes from behind it, down the line x = y = 0. */
static Scenario shoot_once(const char *settings, const char *weapon, const char *target_parts)
{
    SceneText text;
    scene_begin(&text, "%s", settings);
    scene_add(&text, "'kind': 'ship', 'design': {'parts': [%s]}", target_parts);
    Scenario scene = scene_end(&text);
    const Vec3 centre = scene_airframe(&scene, 0)->mass.centre;
    scenario_free(&scene);

    scene_begin(&text, "%s", settings);
    scene_add(&text, "'kind': 'ship', 'position': " VEC ", 'design': {'parts': [%s]}", XYZ(centre),
              target_parts);
    scene_add(&text,
              "'kind': 'ship', 'position': [0, 0, 60], 'input': {'fire': true}, 'design': "
              "{'parts': [" CORE ", {'type': '%s', 'at': [0, 0, -1]}]}",
              weapon);
    scene = scene_end(&text);
    scene_run_until(&scene, EVENT_SHOT_HIT);
    return scene;
}

static int damage_to(const Scenario *scene, uint16_t part)
{
    const Airframe *airframe = scene_airframe(scene, 0);
    return airframe_figures(airframe, part)->health - airframe->health.items[part];
}

START_TEST(armour_plates_itself_and_the_parts_that_it_touches)
{
    static const char *const SIDES[] = {"[1, 0, 1]", "[-1, 0, 1]", "[0, 1, 1]"};
    const int shot = PARTS[PART_GUN].shot_damage;
    const int cover = PARTS[PART_ARMOUR].cover;
    const int expected[] = {shot, shot - cover, shot - 2 * cover, shot - 2 * cover};
    char parts[512] = CORE ", {'type': 'hull', 'at': [0, 0, 1]}";
    for (size_t armour = 0; armour < COUNT_OF(expected); armour++) {
        Scenario scene = shoot_once(STANDARD, "gun", parts);
        ck_assert_int_eq(damage_to(&scene, 1), expected[armour]);
        scenario_free(&scene);
        snprintf(parts + strlen(parts), sizeof parts - strlen(parts),
                 ", {'type': 'armour', 'at': %s}", SIDES[armour % COUNT_OF(SIDES)]);
    }
    Scenario scene = shoot_once(STANDARD, "gun", CORE ", {'type': 'armour', 'at': [0, 0, 1]}");
    ck_assert_int_eq(damage_to(&scene, 1), shot - PARTS[PART_ARMOUR].plating);
    scenario_free(&scene);
    scene =
        shoot_once("'G': 0, 'damage': true", "gun", CORE ", {'type': 'armour', 'at': [0, 0, 1]}");
    ck_assert_int_eq(damage_to(&scene, 1), 30); /* classic has no plating */
    scenario_free(&scene);
}

#define WEDGES                                                                      \
    CORE ", {'type': 'hull', 'at': [1, 0, 0]}, {'type': 'hull', 'at': [1, 0, 1]}, " \
         "{'type': 'hull', 'at': [1, 0, 2]}, {'type': 'hull', 'at': [1, 0, 3]}, "   \
         "{'type': 'hull', 'at': [1, 0, 4]}, {'type': 'hull', 'at': [1, 0, 5]}, "   \
         "{'type': 'wedge', 'at': [0, 0, 5]}, {'type': 'wedge', 'at': [0, 0, 3]}, " \
         "{'type': 'wedge', 'at': [0, 0, 2]}"

START_TEST(a_cannon_goes_on_across_gaps_for_its_depth_and_no_farther)
{
    Scenario scene = shoot_once(STANDARD, "cannon", WEDGES);
    for (uint16_t part = 0; part < 10; part++) { /* the core's face is 10 m behind the first */
        ck_assert_int_eq(damage_to(&scene, part), part >= 7 ? PARTS[PART_WEDGE].health : 0);
    }
    scenario_free(&scene);

    scene = shoot_once("'G': 0, 'damage': true", "cannon", WEDGES);
    ck_assert(damage_to(&scene, 7) > 0 && damage_to(&scene, 8) == 0);
    scenario_free(&scene);
}

START_TEST(each_layer_of_armour_takes_its_health_and_its_plating_from_a_cannon_shot)
{
    Scenario scene = shoot_once(STANDARD, "cannon",
                                CORE ", {'type': 'armour', 'at': [0, 0, 1]}, {'type': 'armour', "
                                     "'at': [0, 0, 2]}, {'type': 'armour', 'at': [0, 0, 3]}");
    const PartFigures *armour = &PARTS[PART_ARMOUR];
    ck_assert_int_eq(damage_to(&scene, 1),
                     PARTS[PART_CANNON].shot_damage - 2 * armour->health - 3 * armour->plating);
    ck_assert_int_eq(damage_to(&scene, 0), 0);
    scenario_free(&scene);
}

/* The twin walks the ray in steps of a millimetre. */
START_TEST(piercing_meets_the_parts_that_a_walk_along_the_ray_does)
{
    Random random = {5};
    for (int trial = 0; trial < 100; trial++) {
        Design design;
        design_grow(&design, &random, 60, 0);
        Airframe airframe = airframe_of(&design);
        const Vec3 entry = random_in_ball(&random, 4);
        const Vec3 way = random_direction(&random);
        uint16_t parts[MOST_PARTS_PIERCED];
        const uint32_t count = parts_pierced(&airframe, NO_PART, entry, way, 8, parts);
        uint32_t met = 0;
        for (int mm = 0; mm < 8000; mm++) {
            const Vec3 at = vec3_scale(vec3_add_scaled(entry, way, mm / 1000.0), 1 / CELL_SIZE);
            const uint16_t part = design_part_at(
                &design, (Cell){(int16_t)round(at.x), (int16_t)round(at.y), (int16_t)round(at.z)});
            if (part != NO_PART && (met == 0 || parts[met - 1] != part)) {
                ck_assert(met < count && parts[met++] == part);
            }
        }
        ck_assert_uint_eq(met, count);
        airframe_free(&airframe);
    }
}

static bool has_part_in_line(const Airframe *airframe, const Block *from, Vec3 way)
{
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        const Vec3 offset = vec3_sub(airframe->blocks.items[i].centre, from->centre);
        if (vec3_dot(offset, way) > 0 && vec3_length(vec3_cross(offset, way)) == 0) {
            return true;
        }
    }
    return false;
}

START_TEST(a_thruster_works_only_while_nothing_is_in_its_exhaust)
{
    Random random = {6};
    for (int trial = 0; trial < 100; trial++) {
        Design design;
        design_grow(&design, &random, 80, 40);
        Blueprint *blueprint = blueprint_create(&design, &STANDARD_CATALOGUE);
        uint16_t health[DESIGN_MAX_PARTS];
        for (uint16_t part = 0; part < design.part_count; part++) {
            health[part] = part == 0 || random_below(&random, 4) > 0;
        }
        Airframe airframe = {0};
        airframe_build(&airframe, &STANDARD_CATALOGUE, blueprint, health, 1);
        uint32_t working = 0;
        for (uint32_t i = 0; i < airframe.blocks.count; i++) {
            const Block *block = &airframe.blocks.items[i];
            const Part part = design.parts[block->part];
            const Vec3 exhaust =
                vec3_negate(direction_vector(orientation_forward(part.orientation)));
            if (PARTS[part.type].thrust > 0 && !has_part_in_line(&airframe, block, exhaust)) {
                ck_assert_uint_eq(airframe.thrusters.items[working++].part, block->part);
            }
        }
        ck_assert_uint_eq(working, airframe.thrusters.count);
        airframe_free(&airframe);
        blueprint_release(blueprint);
    }
}

static uint32_t shots_from(const Scenario *scene, uint16_t part)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < scene->world->events.count; i++) {
        const Event *event = &scene->world->events.items[i];
        count += event->type == EVENT_SHOT_FIRED && event->part == part;
    }
    return count;
}

START_TEST(each_trigger_fires_its_own_group_with_its_own_reload)
{
    for (int classic = 0; classic < 2; classic++) {
        SceneText text;
        scene_begin(&text, "'G': 0, 'rules': '%s'", classic ? "classic" : "standard");
        scene_add(&text, "'kind': 'ship', 'input': {'fire': true, 'fire_second': true}, 'design': "
                         "{'parts': [" CORE
                         ", {'type': 'cannon', 'at': [1, 0, 0]}, {'type': 'cannon', 'at': [-1, 0, "
                         "0], 'group': 2}]}");
        Scenario scene = scene_end(&text);
        scene.inputs[0] = (PilotInput){.fire = true};
        scenario_step(&scene);
        ck_assert_uint_eq(shots_from(&scene, 1), 1);
        ck_assert_uint_eq(shots_from(&scene, 2), classic);
        scene.inputs[0] = (PilotInput){.fire_second = true};
        scenario_step(&scene);
        ck_assert_uint_eq(shots_from(&scene, 1), 0);
        ck_assert_uint_eq(shots_from(&scene, 2), !classic);
        scenario_free(&scene);
    }
}

/* Tsiolkovsky: the speed gained is the exhaust's times the log of the ratio of masses. */
START_TEST(a_boost_multiplies_thrust_and_burns_as_a_slower_exhaust_would)
{
    const Rules rules = rules_standard();
    SceneText text;
    scene_begin(&text, STANDARD);
    scene_add(&text, "'kind': 'ship', 'input': {'move': [0, 0, -1], 'boost': true}, 'design': "
                     "{'parts': [" CORE ", {'type': 'tank', 'at': [0, 0, 1]}, {'type': "
                     "'thruster', 'at': [0, 0, 2]}]}");
    Scenario scene = scene_end(&text);
    const double mass = scene_airframe(&scene, 0)->mass.mass;
    scene_run(&scene, 10 * TICKS_PER_SECOND);
    const double exhaust_speed = rules.catalogue.exhaust_speed / rules.boost.thirst;
    const double burnt = 10 * rules.boost.thrust * PARTS[PART_THRUSTER].thrust / exhaust_speed;
    ck_assert_double_eq_tol(scene_airframe(&scene, 0)->mass.mass, mass - burnt, 1e-6);
    ck_assert_double_eq_tol(-scene_motion(&scene, 0).velocity.z,
                            exhaust_speed * log(mass / (mass - burnt)), 0.5);
    scenario_free(&scene);
}

START_TEST(the_assist_holds_a_higher_top_speed_under_boost)
{
    const Rules rules = rules_standard();
    SceneText text;
    scene_begin(&text, STANDARD);
    scene_add(&text, "'kind': 'ship', 'design': 'fighter', 'input': {'move': [0, 0, -1], "
                     "'assist': true, 'boost': true}");
    Scenario scene = scene_end(&text);
    scene_run(&scene, 8 * TICKS_PER_SECOND);
    assert_vec3_near(scene_motion(&scene, 0).velocity,
                     vec3(0, 0, -rules.assist_speed * rules.boost.thrust), 0.1);
    scenario_free(&scene);
}

/* Whether a shot ends on a round of that radius that comes at it, in a match of so many seats. */
static bool shot_strikes(uint32_t seat_count, double radius, bool is_first)
{
    World *world = match_create(&(MatchDef){rules_standard(), 1, .seat_count = seat_count});
    Physics *physics = &world->physics;
    const BodyId shot = physics->bodies.first[BODY_SHOT] + !is_first;
    const BodyId other = physics->bodies.first[BODY_SHOT] + is_first;
    physics_place_shot(physics, shot,
                       (Motion){{0, 2500, 0}, {600, 0, 0}, .orientation = QUAT_IDENTITY},
                       SHOT_RADIUS, world_ship_body(world, 0));
    physics_place_shot(physics, other,
                       (Motion){{9, 2500, 0}, {-600, 0, 0}, .orientation = QUAT_IDENTITY}, radius,
                       world_ship_body(world, 1));
    physics_step(physics);
    const bool struck = !physics->bodies.alive[shot];
    ck_assert_int_eq(struck, !physics->bodies.alive[other]);
    world_destroy(world);
    return struck;
}

START_TEST(in_a_crowd_a_shot_passes_through_shots_but_still_strikes_missiles)
{
    const uint32_t most_seats = 64 + RAIDER_SEATS;
    for (int is_first = 0; is_first < 2; is_first++) {
        ck_assert(shot_strikes(most_seats, SHOT_RADIUS, is_first));
        ck_assert(!shot_strikes(most_seats + 1, SHOT_RADIUS, is_first));
        ck_assert(shot_strikes(most_seats + 1, MISSILE_RADIUS, is_first));
    }
}

START_TEST(in_a_crowd_no_shot_passes_through_a_ship_a_rock_or_the_ground)
{
    World *world = match_create(&(MatchDef){rules_standard(), 1, 0, 200, .asteroid_count = 300});
    Physics *physics = &world->physics;
    const Bodies *bodies = &physics->bodies;
    Design design;
    stock_design(STOCK_FIGHTER, &design);
    const PilotInput pilots[200] = {0};
    world_step(world, &(TickInputs){.pilots = pilots,
                                    .requests = &(Request){REQUEST_JOIN, 0, .design = &design},
                                    .request_count = 1});
    Random random = {5};
    for (int trial = 0; trial < 300; trial++) {
        const BodyId targets[] = {world_ship_body(world, 0), physics->orbits.anchor_first,
                                  bodies->first[BODY_HULL] - 1 - random_below(&random, 20)};
        const BodyId target = targets[trial % COUNT_OF(targets)];
        const Vec3 way = random_direction(&random);
        const double gap = random_between(&random, 1, 10);
        const Motion motion = {
            vec3_add_scaled(bodies->position[target], way, -bodies->radius[target] - gap),
            vec3_add_scaled(bodies->velocity[target], way, 2000), .orientation = QUAT_IDENTITY};
        const BodyId shot = bodies->first[BODY_SHOT];
        physics_place_shot(physics, shot, motion, SHOT_RADIUS, world_ship_body(world, 1));
        physics_step(physics);
        ck_assert_msg(!bodies->alive[shot], "trial %d", trial);
    }
    world_destroy(world);
}

TEST_MAIN(in_a_crowd_a_shot_passes_through_shots_but_still_strikes_missiles,
          in_a_crowd_no_shot_passes_through_a_ship_a_rock_or_the_ground,
          armour_plates_itself_and_the_parts_that_it_touches,
          a_cannon_goes_on_across_gaps_for_its_depth_and_no_farther,
          each_layer_of_armour_takes_its_health_and_its_plating_from_a_cannon_shot,
          piercing_meets_the_parts_that_a_walk_along_the_ray_does,
          a_thruster_works_only_while_nothing_is_in_its_exhaust,
          each_trigger_fires_its_own_group_with_its_own_reload,
          a_boost_multiplies_thrust_and_burns_as_a_slower_exhaust_would,
          the_assist_holds_a_higher_top_speed_under_boost)

#include <string.h>

#include "client/flight/subsystems.h"
#include "client/flight/targeting.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

static SceneCraft ship_at(SeatId seat, Vec3 position)
{
    return (SceneCraft){
        .owner = seat, .is_ship = true, .centre = {position, .orientation = QUAT_IDENTITY}};
}

START_TEST(the_target_is_the_enemy_ahead_and_then_the_next)
{
    SceneCraft crafts[] = {
        ship_at(0, VEC3_ZERO),          ship_at(1, vec3(0, 0, 200)), ship_at(2, vec3(20, 0, -600)),
        ship_at(3, vec3(300, 0, -600)), ship_at(4, vec3(0, 0, -50)),
    };
    crafts[4].is_ship = false;
    Scene scene = {.crafts = crafts, .craft_count = COUNT_OF(crafts), .own_ship = crafts};
    ck_assert_uint_eq(targeting_choose(&scene, VEC3_FORWARD, NO_SEAT), 2);
    ck_assert_uint_eq(targeting_choose(&scene, VEC3_FORWARD, 2), 3);

    scene.craft_count = 2;
    ck_assert_uint_eq(targeting_choose(&scene, VEC3_FORWARD, 1), 1);
    scene.craft_count = 1;
    ck_assert_uint_eq(targeting_choose(&scene, VEC3_FORWARD, 1), NO_SEAT);
}

/* One ship at the origin and another 400 m ahead, with guns of round figures. */
typedef struct {
    Catalogue catalogue;
    Airframe airframes[2];
    SceneCraft crafts[2];
    Scene scene;
} Range;

static void open_range(Range *range, const Design *own, const Design *target)
{
    *range =
        (Range){.catalogue = STANDARD_CATALOGUE,
                .crafts = {ship_at(0, VEC3_ZERO), ship_at(1, vec3(0, 0, -400))},
                .scene = {.crafts = range->crafts, .craft_count = 2, .own_ship = range->crafts}};
    PartFigures *gun = &range->catalogue.parts[PART_GUN];
    PartFigures *cannon = &range->catalogue.parts[PART_CANNON];
    gun->shot_speed = 500;
    gun->shot_damage = gun->reload_ticks = 10;
    cannon->shot_speed = 300;
    cannon->shot_damage = 150;
    cannon->reload_ticks = 100;
    gun->shot_life_ticks = cannon->shot_life_ticks = 2 * TICKS_PER_SECOND;
    for (int i = 0; i < 2; i++) {
        Blueprint *blueprint = blueprint_create(i == 0 ? own : target, &range->catalogue);
        airframe_build(&range->airframes[i], &range->catalogue, blueprint, NULL, 1);
        blueprint_release(blueprint);
        range->crafts[i].airframe = &range->airframes[i];
    }
}

static void close_range(Range *range)
{
    airframe_free(&range->airframes[0]);
    airframe_free(&range->airframes[1]);
}

/* Of its only gun, from its centre of mass. */
static Vec3 muzzle_offset(const Airframe *airframe)
{
    ck_assert_ptr_nonnull(airframe->guns.items);
    return vec3_sub(airframe->guns.items[0].muzzle, airframe->mass.centre);
}

/* A row of weapons beside a core, each with its fire group. */
static Design armed_with(const PartType *types, const uint8_t *groups, int count)
{
    Design design = {0};
    design_add(&design, PART_CORE, 0, 0, 0, MINUS_Z);
    for (int i = 0; i < count; i++) {
        design_add(&design, types[i], 0, i + 1, 0, MINUS_Z);
        design.parts[i + 1].group = groups[i];
    }
    return design;
}

/* The speed of shot that a group's marker is for, from how far it leads a crossing target. */
static double speed_led_for(const Design *own, uint8_t group)
{
    const Design target = armed_with(NULL, NULL, 0);
    Range range;
    open_range(&range, own, &target);
    range.crafts[1].centre.velocity = vec3(100, 0, 0);
    Lead lead;
    const bool leads = targeting_lead(&range.scene, &range.crafts[1], group, &lead);
    close_range(&range);
    return leads ? vec3_length(lead.point) / (lead.point.x / 100) : 0;
}

START_TEST(the_lead_marker_is_where_shot_and_target_meet)
{
    const Design own = armed_with((PartType[]){PART_GUN}, (uint8_t[]){0}, 1);
    const Design target = armed_with(NULL, NULL, 0);
    Range range;
    open_range(&range, &own, &target);

    /* A 3-4-5 triangle from the muzzle, flown in one second, seen from a ship that is moving. */
    const Vec3 muzzle = muzzle_offset(&range.airframes[0]);
    Motion *aim = &range.crafts[1].centre;
    aim->position = vec3_add(aim->position, muzzle);
    aim->velocity = vec3(300, 50, 0);
    range.crafts[0].centre.velocity = vec3(0, 50, 0);
    Lead lead;
    ck_assert(targeting_lead(&range.scene, &range.crafts[1], 0, &lead) && lead.in_range);
    assert_vec3_near(lead.point, vec3(300, 0, -400), 1e-6);

    aim->position.z *= 10;
    ck_assert(targeting_lead(&range.scene, &range.crafts[1], 0, &lead) && !lead.in_range);
    close_range(&range);
}

START_TEST(each_group_leads_for_the_guns_that_do_most_of_its_damage)
{
    const PartType types[] = {PART_CANNON, PART_GUN, PART_GUN, PART_LAUNCHER, PART_POINT_DEFENCE};
    Design own = armed_with(types, (uint8_t[]){2, 1, 1, 2, 1}, 5);
    ck_assert_double_eq_tol(speed_led_for(&own, 0), 500, 1e-6);
    ck_assert_double_eq_tol(speed_led_for(&own, 1), 300, 1e-6);

    own = armed_with(types, (uint8_t[]){1, 1, 2, 2, 2}, 5); /* 1.5 a tick against 1 */
    ck_assert_double_eq_tol(speed_led_for(&own, 0), 300, 1e-6);
    own = armed_with(types, (uint8_t[]){1, 1, 1, 2, 2}, 5); /* and against 2 */
    ck_assert_double_eq_tol(speed_led_for(&own, 0), 500, 1e-6);
    ck_assert_double_eq(speed_led_for(&own, 1), 0);
}

START_TEST(the_lead_on_a_hollow_ship_is_on_a_part_of_it)
{
    const Design own = armed_with((PartType[]){PART_GUN}, (uint8_t[]){0}, 1);
    Design ring = {0};
    for (int x = -3; x <= 3; x++) {
        for (int y = -3; y <= 3; y++) {
            if (abs(x) == 3 || abs(y) == 3) {
                design_add(&ring, x == 3 && y == 3 ? PART_CORE : PART_HULL, x, y, 0, MINUS_Z);
            }
        }
    }
    Range range;
    open_range(&range, &own, &ring);
    Lead lead;
    ck_assert(targeting_lead(&range.scene, &range.crafts[1], 0, &lead));
    const Vec3 muzzle = muzzle_offset(&range.airframes[0]);
    const Vec3 struck = vec3_add(vec3_add(lead.point, muzzle), range.airframes[1].mass.centre);
    const Cell cell = {(int16_t)scalar_round(struck.x / CELL_SIZE),
                       (int16_t)scalar_round(struck.y / CELL_SIZE), 0};
    ck_assert_uint_ne(design_part_at(&ring, cell), NO_PART);
    close_range(&range);
}

START_TEST(only_missiles_that_hunt_the_pilot_count_and_only_closing_ones_have_a_time)
{
    SceneCraft own = ship_at(2, VEC3_ZERO);
    own.centre.velocity = vec3(50, 0, 0);
    const SceneMissile missiles[] = {
        {.position = {-100, 0, 0}, .velocity = {40, 0, 0}, .target = 2},
        {.position = {600, 0, 0}, .velocity = {-150, 70, 0}, .target = 2},
        {.position = {10, 0, 0}, .velocity = {-150, 0, 0}, .target = 1},
        {.position = {10, 0, 0}, .velocity = {-150, 0, 0}, .target = NO_SEAT},
    };
    Scene scene = {.own_ship = &own, .missiles = missiles, .missile_count = COUNT_OF(missiles)};
    ck_assert_uint_eq(scene_incoming(&scene).count, 2);
    ck_assert_double_eq_tol(scene_incoming(&scene).soonest_s, 3, 1e-9);
    scene.missile_count = 1;
    ck_assert(isinf(scene_incoming(&scene).soonest_s));
}

START_TEST(a_new_life_targets_the_enemy_ahead_though_it_arrives_a_moment_late)
{
    SceneCraft crafts[] = {ship_at(0, VEC3_ZERO), ship_at(1, vec3(0, 0, 200)),
                           ship_at(2, vec3(20, 0, -900))};
    Scene scene = {.tick = 500, .crafts = crafts, .craft_count = 3, .own_ship = crafts};
    Helm helm = helm_create();
    helm.target = 1;
    targeting_begin_life(&helm, &scene);
    ck_assert_uint_eq(helm.target, 2);

    scene.craft_count = 2;
    targeting_begin_life(&helm, &scene);
    scene.craft_count = 3;
    scene.tick += 10;
    targeting_update(&helm, &scene, false);
    ck_assert_uint_eq(helm.target, 2);

    targeting_update(&helm, &scene, true); /* the pilot's own choice stands */
    targeting_update(&helm, &scene, false);
    ck_assert_uint_eq(helm.target, 1);

    targeting_begin_life(&helm, &scene); /* and so does the first, once that moment is over */
    scene.tick += 2 * TICKS_PER_SECOND;
    helm.sight = quat_from_euler(PI, 0, 0);
    targeting_update(&helm, &scene, false);
    ck_assert_uint_eq(helm.target, 2);
}

static Vec3 aim_after(Helm *helm, Range *range, bool key_pressed)
{
    subsystems_update(helm, &range->scene, key_pressed);
    return subsystems_aim_point(helm, &range->airframes[1]);
}

static void shoot_off(Airframe *airframe, uint16_t part)
{
    uint16_t health[DESIGN_MAX_PARTS];
    ck_assert_ptr_nonnull(airframe->health.items);
    memcpy(health, airframe->health.items, airframe->health.count * sizeof *health);
    health[part] = 0;
    airframe_build(airframe, airframe->catalogue, airframe->blueprint, health, 1);
}

START_TEST(a_key_aims_at_living_guns_then_engines_then_the_core)
{
    const Design own = armed_with((PartType[]){PART_GUN}, (uint8_t[]){0}, 1);
    Design target = armed_with(NULL, NULL, 0);
    design_add(&target, PART_GUN, 1, 0, 0, MINUS_Z);
    design_add(&target, PART_GUN, -1, 0, 0, MINUS_Z);
    design_add(&target, PART_SMALL_THRUSTER, 0, 0, 1, MINUS_Z);
    design_add(&target, PART_LARGE_THRUSTER, 0, 1, 0, MINUS_Z);
    Range range;
    open_range(&range, &own, &target);
    Helm helm = helm_create();
    helm.target = 1;

    range.crafts[0].centre.position.x = 30;
    assert_vec3_near(aim_after(&helm, &range, true), vec3(2, 0, 0), 1e-9);
    range.crafts[0].centre.position.x = -30; /* the other is now a little nearer */
    assert_vec3_near(aim_after(&helm, &range, false), vec3(2, 0, 0), 1e-9);
    shoot_off(&range.airframes[1], 1);
    assert_vec3_near(aim_after(&helm, &range, false), vec3(-2, 0, 0), 1e-9);
    shoot_off(&range.airframes[1], 2);
    assert_vec3_near(aim_after(&helm, &range, false), range.airframes[1].aim_point, 1e-9);

    assert_vec3_near(aim_after(&helm, &range, true), vec3(0, 2, 0), 1e-9);
    assert_vec3_near(aim_after(&helm, &range, true), VEC3_ZERO, 1e-9);
    aim_after(&helm, &range, true);
    ck_assert_int_eq(helm.subsystem, SUBSYSTEM_HULL);
    aim_after(&helm, &range, true);
    ck_assert_int_eq(helm.subsystem, SUBSYSTEM_ENGINES);
    close_range(&range);
}

TEST_MAIN(a_new_life_targets_the_enemy_ahead_though_it_arrives_a_moment_late,
          a_key_aims_at_living_guns_then_engines_then_the_core,
          the_target_is_the_enemy_ahead_and_then_the_next,
          the_lead_marker_is_where_shot_and_target_meet,
          each_group_leads_for_the_guns_that_do_most_of_its_damage,
          the_lead_on_a_hollow_ship_is_on_a_part_of_it,
          only_missiles_that_hunt_the_pilot_count_and_only_closing_ones_have_a_time)

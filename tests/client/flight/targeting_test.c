#include "client/flight/targeting.h"
#include "shared/ship/stock.h"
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

START_TEST(the_lead_marker_is_where_shot_and_target_meet)
{
    Design design;
    stock_design(STOCK_FIGHTER, &design);
    Airframe airframe = airframe_of(&design);
    const double shot_speed = STANDARD_CATALOGUE.parts[PART_GUN].shot_speed;

    /* A 3-4-5 triangle, flown in one second, seen from a ship that is itself moving. */
    SceneCraft crafts[] = {ship_at(0, vec3(0, 7, 0)), ship_at(1, vec3(0, 7, -0.8 * shot_speed))};
    crafts[0].airframe = &airframe;
    crafts[0].centre.velocity = vec3(0, 50, 0);
    crafts[1].centre.velocity = vec3(0.6 * shot_speed, 50, 0);
    const Scene scene = {.crafts = crafts, .craft_count = 2, .own_ship = crafts};
    Lead lead;
    ck_assert(targeting_lead(&scene, &crafts[1], &lead) && lead.in_range);
    assert_vec3_near(lead.point, vec3(0.6 * shot_speed, 7, -0.8 * shot_speed), 1e-6);

    crafts[1].centre.position.z *= 10;
    ck_assert(targeting_lead(&scene, &crafts[1], &lead) && !lead.in_range);
    airframe_free(&airframe);
}

TEST_MAIN(the_target_is_the_enemy_ahead_and_then_the_next,
          the_lead_marker_is_where_shot_and_target_meet)

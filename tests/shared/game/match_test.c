#include "shared/game/audit.h"
#include "shared/game/craft.h"
#include "shared/game/solo.h"
#include "shared/ship/awkward.h"
#include "shared/ship/clusters.h"
#include "shared/ship/stock.h"
#include "tests/support/bot_match.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

static void run_idle(BotMatch *match, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        world_step(match->world, &(TickInputs){.pilots = match->inputs});
    }
}

static void request(BotMatch *match, RequestType type, SeatId seat, const Design *design)
{
    world_step(match->world, &(TickInputs){.pilots = match->inputs,
                                           .requests = &(Request){type, seat, .design = design},
                                           .request_count = 1});
}

START_TEST(bots_kill_each_other_and_the_field_stays_whole)
{
    BotMatch match;
    bot_match_start(&match, 1, 8, 1000);
    bot_match_run(&match, 45 * TICKS_PER_SECOND);
    const World *world = match.world;
    uint32_t kills = 0;
    uint32_t deaths = 0;
    for (SeatId seat = 0; seat < 8; seat++) {
        kills += world->seats[seat].kills;
        deaths += world->seats[seat].deaths;
    }
    ck_assert_uint_ge(kills, 3);
    ck_assert_uint_ge(deaths, kills);
    ck_assert_uint_eq(deaths, match.event_counts[EVENT_DEATH]);

    const Bodies *bodies = &world->physics.bodies;
    int replaced = 0;
    for (BodyId body = bodies->first[BODY_ASTEROID]; body < bodies->first[BODY_HULL]; body++) {
        ck_assert(bodies->alive[body]);
        ck_assert_double_le(vec3_length(bodies->position[body]) + bodies->radius[body],
                            world->def.rules.physics.boundary_radius + 0.01);
        replaced += world->generation[body] > 1;
    }
    ck_assert_int_gt(replaced, 0);
    bot_match_free(&match);
}

START_TEST(a_new_design_waits_for_the_next_life)
{
    BotMatch match;
    bot_match_start(&match, 2, 1, 0);
    World *world = match.world;
    const uint32_t fighter_parts = world->crafts[0].airframe.blocks.count;
    Design gunship;
    stock_design(STOCK_GUNSHIP, &gunship);
    request(&match, REQUEST_DESIGN, 0, &gunship);
    ck_assert_uint_eq(world->crafts[0].airframe.blocks.count, fighter_parts);

    match.inputs[0].self_destruct = true;
    run_idle(&match, SELF_DESTRUCT_TICKS);
    match.inputs[0].self_destruct = false;
    ck_assert(world->seats[0].deaths == 1 && world->seats[0].kills == 0);
    run_idle(&match, (int)world->def.rules.respawn_ticks - 1);
    ck_assert(!world_has_ship(world, 0));
    run_idle(&match, 1);
    ck_assert(world_has_ship(world, 0));
    ck_assert_uint_eq(world->crafts[0].airframe.blocks.count, gunship.part_count);

    request(&match, REQUEST_LEAVE, 0, NULL);
    run_idle(&match, 5 * TICKS_PER_SECOND);
    ck_assert(!world_has_ship(world, 0) && world->seats[0].deaths == 0);
    bot_match_free(&match);
}

static uint32_t live_fragments(const World *world)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->def.fragment_capacity; i++) {
        count += world->physics.bodies.alive[world_first_fragment(world) + i];
    }
    return count;
}

START_TEST(fragments_are_capped_and_expire)
{
    BotMatch match;
    bot_match_start(&match, 3, 1, 0);
    Design dust = {0};
    for (int i = 0; i < 216; i++) {
        design_add(&dust, i == 0 ? PART_CORE : PART_HULL, 2 * (i % 6), 2 * (i / 6 % 6),
                   2 * (i / 36), MINUS_Z);
    }
    request(&match, REQUEST_LEAVE, 0, NULL);
    request(&match, REQUEST_JOIN, 0, &dust);
    ck_assert_uint_eq(live_fragments(match.world), MOST_FRAGMENTS_PER_SEAT);
    run_idle(&match, (int)match.world->def.rules.fragment_life_ticks);
    ck_assert_uint_eq(live_fragments(match.world), 0);
    bot_match_free(&match);
}

START_TEST(ships_appear_clear_of_everything)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        BotMatch match;
        bot_match_start(&match, seed, 16, 1000);
        const Bodies *bodies = &match.world->physics.bodies;
        double least = INFINITY;
        for (BodyId ship = world_ship_body(match.world, 0);
             ship < world_first_fragment(match.world); ship++) {
            for (BodyId body = 0; body < ship; body++) {
                least = fmin(least, vec3_distance(bodies->position[ship], bodies->position[body]) -
                                        bodies->radius[ship] - bodies->radius[body]);
            }
        }
        ck_assert_double_gt(least, 50);
        bot_match_free(&match);
    }
}

/* From the nearest of the ship's blocks, by brute force. */
static double clearance_of(const World *world, SeatId seat)
{
    const Bodies *bodies = &world->physics.bodies;
    const BodyId ship = world_ship_body(world, seat);
    const Airframe *airframe = &world->crafts[seat].airframe;
    double least = INFINITY;
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        const Vec3 at =
            motion_at_offset(world_grid_motion(world, ship), airframe->blocks.items[i].centre)
                .position;
        least = fmin(least, world->def.rules.physics.boundary_radius - vec3_length(at));
        for (BodyId body = 0; body < ship; body++) {
            least = fmin(least, vec3_distance(at, bodies->position[body]) - bodies->radius[body]);
        }
    }
    return least;
}

static void design_longest_rod(Design *design)
{
    *design = (Design){0};
    for (int i = 0; i < DESIGN_MAX_PARTS; i++) {
        design_add(design, i == 0 ? PART_CORE : PART_HULL, 0, 0, i - DESIGN_MAX_PARTS / 2, MINUS_Z);
    }
}

START_TEST(the_longest_ships_appear_clear_too)
{
    for (uint64_t seed = 0; seed < 24; seed++) {
        Design design;
        design_longest_rod(&design);
        if (seed % 2 == 1) {
            design_awkward(&design, &(Random){seed}, AWKWARD_ROD, DESIGN_MAX_PARTS, UINT32_MAX);
        }
        BotMatch match;
        bot_match_start(&match, seed, 4, 1000);
        request(&match, REQUEST_LEAVE, 3, NULL);
        request(&match, REQUEST_JOIN, 3, &design);
        ck_assert_double_gt(clearance_of(match.world, 3), 10);
        bot_match_free(&match);
    }
}

START_TEST(a_large_round_gets_its_ships_over_a_few_ticks)
{
    BotMatch match;
    bot_match_start(&match, 1, 256, 10000);
    World *world = match.world;
    world->def.rules.round.results_ticks = 1;
    request(&match, REQUEST_END_ROUND, 0, NULL);
    while (world->round.number == 1) {
        run_idle(&match, 1);
    }
    ck_assert(world_has_ship(world, 0) && !world_has_ship(world, 255));
    run_idle(&match, 8);
    for (SeatId seat = 0; seat < 256; seat += 15) {
        ck_assert(world_has_ship(world, seat));
        ck_assert_double_gt(clearance_of(world, seat), 30);
    }
    bot_match_free(&match);
}

START_TEST(landing_under_assist_refuels_and_rebuilds)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        BotMatch match;
        bot_match_start(&match, seed, 1, 0);
        World *world = match.world;
        const BodyId planet = world->physics.orbits.anchor_first;
        const BodyId ship = world_ship_body(world, 0);
        const Bodies *bodies = &world->physics.bodies;
        Airframe *airframe = &world->crafts[0].airframe;
        airframe->health.items[0] = 0;
        airframe->health.items[5] = 1;
        craft_break_up(world, ship);
        craft_set_fuel(world, ship, 0.2);
        craft_place(world, ship,
                    (Motion){vec3_add_scaled(bodies->position[planet], VEC3_UP,
                                             bodies->radius[planet] + 30),
                             bodies->velocity[planet], QUAT_IDENTITY, VEC3_ZERO});

        match.inputs[0].assist = true;
        input_set_wishes(&match.inputs[0], vec3(0, -0.05, 0), VEC3_ZERO);
        run_idle(&match, 8 * TICKS_PER_SECOND);
        input_set_wishes(&match.inputs[0], VEC3_ZERO, VEC3_ZERO);
        run_idle(&match, 12 * TICKS_PER_SECOND);
        ck_assert(world->ships[0].landed);
        ck_assert_double_eq(airframe->fuel_share, 1);
        ck_assert_double_eq(airframe_condition(airframe), 1);
        ck_assert_double_eq(bodies->mass[ship], airframe->mass.mass);
        bot_match_free(&match);
    }
}

static void assert_sound(const World *world)
{
    Error error;
    ck_assert_msg(world_audit(world, &error), "%s", error.message);
}

START_TEST(a_repair_never_grows_a_part_into_the_ground)
{
    BotMatch match;
    bot_match_start(&match, 1, 1, 0);
    World *world = match.world;
    Design mast = {0};
    design_add(&mast, PART_CORE, 0, 0, 0, MINUS_Z);
    for (int y = -1; y >= -3; y--) {
        design_add(&mast, PART_HULL, 0, y, 0, MINUS_Z);
    }
    request(&match, REQUEST_LEAVE, 0, NULL);
    request(&match, REQUEST_JOIN, 0, &mast);
    const BodyId planet = world->physics.orbits.anchor_first;
    const Bodies *bodies = &world->physics.bodies;
    Airframe *airframe = &world->crafts[0].airframe;
    memset(&airframe->health.items[1], 0, 3 * sizeof(uint16_t));
    craft_break_up(world, world_ship_body(world, 0));
    craft_place(
        world, world_ship_body(world, 0),
        (Motion){vec3_add_scaled(bodies->position[planet], VEC3_UP, bodies->radius[planet] + 1.01),
                 bodies->velocity[planet], QUAT_IDENTITY, VEC3_ZERO});
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        run_idle(&match, 1);
        assert_sound(world);
    }
    ck_assert_uint_eq(airframe->blocks.count, 4);
    bot_match_free(&match);
}

START_TEST(far_flung_loose_parts_appear_inside_the_arena)
{
    Design cloud = {0};
    design_add(&cloud, PART_CORE, 0, 0, 0, MINUS_Z);
    for (int corner = 0; corner < 8; corner++) {
        design_add(&cloud, PART_HULL, corner & 1 ? 1024 : -1024, corner & 2 ? 1024 : -1024,
                   corner & 4 ? 1024 : -1024, MINUS_Z);
    }
    BotMatch match;
    bot_match_start(&match, 1, 1, 0);
    request(&match, REQUEST_LEAVE, 0, NULL);
    request(&match, REQUEST_JOIN, 0, &cloud);
    ck_assert_uint_eq(match.world->next_fragment, 8);
    assert_sound(match.world);
    bot_match_free(&match);
}

START_TEST(a_solo_world_predicts_the_real_one)
{
    BotMatch match;
    bot_match_start(&match, 5, 1, 0);
    bot_match_run(&match, 100);
    const World *world = match.world;
    World *solo = solo_create(&world->def.rules, world->def.planet_count);
    const FlightState state = world_flight_state(world, 0);
    solo_set_ship(solo, world->crafts[0].airframe.blueprint,
                  world->crafts[0].airframe.health.items);
    solo_rewind(solo, world->tick, &world->physics.orbits, &state);
    for (int tick = 0; tick < 300; tick++) {
        bot_match_run(&match, 1);
        world_step(solo, &(TickInputs){.pilots = match.inputs});
    }
    ck_assert_double_gt(
        vec3_distance(world_flight_state(world, 0).grid.position, state.grid.position), 10);
    assert_vec3_near(world_flight_state(solo, 0).grid.position,
                     world_flight_state(world, 0).grid.position, 1e-4);
    world_destroy(solo);
    bot_match_free(&match);
}

TEST_MAIN(the_longest_ships_appear_clear_too, a_large_round_gets_its_ships_over_a_few_ticks,
          a_repair_never_grows_a_part_into_the_ground,
          far_flung_loose_parts_appear_inside_the_arena,
          bots_kill_each_other_and_the_field_stays_whole, a_new_design_waits_for_the_next_life,
          fragments_are_capped_and_expire, ships_appear_clear_of_everything,
          landing_under_assist_refuels_and_rebuilds, a_solo_world_predicts_the_real_one)

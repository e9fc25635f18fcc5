#include "shared/game/craft.h"
#include "shared/ship/stock.h"
#include "tests/support/bot_match.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

static BotMatch match;

START_TEST(hard_outscores_easy)
{
    uint32_t kills[2] = {0};
    for (uint64_t seed = 0; seed < 4; seed++) {
        bot_match_start_in(&match, seed, 2, 0, (int[]){STOCK_FIGHTER, STOCK_FIGHTER});
        match.bots[0].skill = BOT_EASY;
        match.bots[1].skill = BOT_HARD;
        bot_match_run(&match, 90 * TICKS_PER_SECOND);
        kills[0] += match.world->seats[0].kills;
        kills[1] += match.world->seats[1].kills;
        bot_match_free(&match);
    }
    ck_assert_uint_gt(kills[1], 2 * kills[0]);
}

START_TEST(a_bot_dodges_a_rock_and_pulls_out_of_a_dive)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        bot_match_start(&match, seed, 1, 1);
        World *world = match.world;
        const Bodies *bodies = &world->physics.bodies;
        const BodyId planet = world->physics.orbits.anchor_first;
        const Vec3 place =
            vec3_add(bodies->position[planet], vec3(0, bodies->radius[planet] + 600, 0));
        craft_place(world, world_ship_body(world, 0),
                    (Motion){place, vec3(0, -60, 0), .orientation = QUAT_IDENTITY});
        physics_place_sphere(&world->physics, bodies->first[BODY_ASTEROID],
                             (Motion){vec3_add(place, vec3(250, 0, 0)), vec3(-80, -60, 0),
                                      .orientation = QUAT_IDENTITY},
                             1e6, 10);
        world->ships[0].shield_end_tick = 0;
        bot_match_run(&match, 20 * TICKS_PER_SECOND);
        ck_assert_uint_eq(match.event_counts[EVENT_PART_LOST], 0);
        bot_match_free(&match);
    }
}

START_TEST(a_bot_turns_a_lopsided_ship_to_its_enemy)
{
    Random random = {4};
    int facing = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        bot_match_start(&match, seed, 2, 0);
        World *world = match.world;
        world->def.rules.damage = false;
        world->def.rules.arena.belts = false; /* or it would be busy drifting down to them */
        Design design;
        design_grow(&design, &random, 40, 18);
        Blueprint *blueprint = blueprint_create(&design, &world->def.rules.catalogue);
        const Bodies *bodies = &world->physics.bodies;
        Motion motion = body_motion(bodies, world_ship_body(world, 0));
        motion.orientation = random_orientation(&random);
        craft_launch_ship(world, 0, blueprint, motion);
        blueprint_release(blueprint);
        bot_match_run(&match, 10 * TICKS_PER_SECOND);
        motion = body_motion(bodies, world_ship_body(world, 0));
        const Vec3 offset = vec3_sub(bodies->position[world_ship_body(world, 1)], motion.position);
        facing += vec3_dot(quat_rotate(motion.orientation, VEC3_FORWARD), offset) >
                  0.95 * vec3_length(offset);
        bot_match_free(&match);
    }
    ck_assert_int_ge(facing, 8);
}

START_TEST(a_bot_gives_up_a_ship_only_if_it_cannot_steer)
{
    for (int crippled = 0; crippled < 2; crippled++) {
        bot_match_start(&match, 1, 1, 0);
        World *world = match.world;
        Airframe *airframe = &world->crafts[0].airframe;
        /* Only small thrusters can pitch a fighter. The engines and the guns stay. */
        for (uint32_t i = 0; i < (crippled ? airframe->thrusters.count : 1); i++) {
            const Thruster *thruster = &airframe->thrusters.items[i];
            if (thruster->force.y != 0) {
                airframe->health.items[thruster->part] = 0;
            }
        }
        craft_break_up(world, world_ship_body(world, 0));
        ck_assert_uint_lt(airframe->blocks.count, airframe->health.count);
        bot_match_run(&match, 20 * TICKS_PER_SECOND);
        ck_assert_uint_eq(match.event_counts[EVENT_DEATH], crippled);
        bot_match_free(&match);
    }
}

/* Each stock ship is flown at both strides. */
START_TEST(bots_that_think_in_turns_hold_their_own)
{
    static BotMatch crowd;
    bot_match_start(&crowd, 1, 32, 200);
    crowd.world->def.rules.round.score_limit = 0;
    for (int tick = 0; tick < 150 * TICKS_PER_SECOND; tick++) {
        for (SeatId seat = 0; seat < crowd.bot_count; seat++) {
            const uint32_t stride = bot_stride_among(seat < 16 ? 16 : 1000);
            if (world_has_ship(crowd.world, seat) &&
                bot_takes_turn(&crowd.bots[seat], stride, crowd.world->tick + seat)) {
                const BotView view = lookout_view(&crowd.lookout, crowd.world, seat);
                crowd.inputs[seat] = bot_fly(&crowd.bots[seat], &view);
            }
        }
        bot_match_step(&crowd);
    }
    uint32_t kills[2] = {0};
    for (SeatId seat = 0; seat < crowd.bot_count; seat++) {
        kills[seat / 16] += crowd.world->seats[seat].kills;
    }
    ck_assert_uint_eq(crowd.bots[16].stride, 4);
    ck_assert_uint_gt(kills[0], 20);
    ck_assert_double_gt(kills[1], 0.7 * kills[0]);
    bot_match_free(&crowd);
}

START_TEST(a_bot_sees_every_asteroid_within_its_lookout)
{
    bot_match_start(&match, 3, 16, 10000);
    const Bodies *bodies = &match.world->physics.bodies;
    uint32_t checked = 0;
    for (int second = 0; second < 4; second++) {
        bot_match_run(&match, TICKS_PER_SECOND);
        Lookout fresh = {0};
        for (SeatId seat = 0; seat < match.bot_count; seat++) {
            const BotView view = lookout_view(&fresh, match.world, seat);
            for (BodyId body = bodies->first[BODY_ASTEROID]; body < bodies->first[BODY_HULL];
                 body++) {
                const Vec3 place = bodies->position[body];
                bool seen = !bodies->alive[body] || vec3_distance(place, view.motion.position) >
                                                        bot_lookout_range(bodies->radius[body]);
                checked += !seen;
                for (uint32_t i = 0; !seen && i < view.obstacle_count; i++) {
                    seen = vec3_distance(view.obstacles[i].position, place) == 0;
                }
                if (!seen) {
                    ck_abort_msg("seat %u does not see body %u", seat, body);
                }
            }
        }
        lookout_free(&fresh);
    }
    ck_assert_uint_gt(checked, 500);
    bot_match_free(&match);
}

TEST_MAIN(a_bot_sees_every_asteroid_within_its_lookout, bots_that_think_in_turns_hold_their_own,
          a_bot_gives_up_a_ship_only_if_it_cannot_steer, hard_outscores_easy,
          a_bot_dodges_a_rock_and_pulls_out_of_a_dive, a_bot_turns_a_lopsided_ship_to_its_enemy)

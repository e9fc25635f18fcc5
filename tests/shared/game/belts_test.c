#include "shared/game/belts.h"
#include "shared/game/match.h"
#include "tests/support/bot_match.h"
#include "tests/support/suite.h"

/* Their first rounds are at a lone planet, a binary, and a planet with a moon. */
static const uint64_t SEEDS[] = {4, 3, 1};

static const PilotInput NOBODY;

static World *empty_match(uint64_t seed, uint32_t asteroid_count)
{
    return match_create(&(MatchDef){rules_standard(), seed, 0, 1, asteroid_count});
}

static void run(World *world, int seconds)
{
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        world_step(world, &(TickInputs){.pilots = &NOBODY});
    }
}

/* A fifth of the field has a fifth of each belt, and is as much quicker. */
START_TEST(boulders_go_round_and_stay_in_their_lanes)
{
    for (size_t i = 0; i < COUNT_OF(SEEDS); i++) {
        World *world = empty_match(SEEDS[i], MATCH_DEFAULT_ASTEROIDS / 5);
        const Bodies *bodies = &world->physics.bodies;
        const BeltLayout layout = belts_lay_out(&world->physics.orbits);
        const BodyId first = bodies->first[BODY_ASTEROID];
        double turned = 0;
        for (int second = 0; second < 150; second++) {
            const Vec3 *planet = &bodies->position[layout.belts[0].planet];
            const Vec3 before = vec3_sub(bodies->position[first], *planet);
            run(world, 1);
            const Vec3 after = vec3_sub(bodies->position[first], *planet);
            turned +=
                atan2(vec3_dot(vec3_cross(before, after), BELT_AXIS), vec3_dot(before, after));
        }
        ck_assert_double_gt(turned, 2 * PI);
        uint32_t boulders = 0;
        for (BodyId body = first; bodies->radius[body] >= 20; body++, boulders++) {
            ck_assert(bodies->alive[body] && bodies->radius[body] <= 75);
            ck_assert_double_eq(
                belts_clearance(&layout, &world->physics.orbits, bodies->position[body]), 0);
        }
        ck_assert_uint_ge(boulders, 8);
        world_destroy(world);
    }
}

START_TEST(the_arenas_differ_and_no_rock_starts_inside_another)
{
    for (size_t i = 0; i < COUNT_OF(SEEDS); i++) {
        World *world = empty_match(SEEDS[i], MATCH_DEFAULT_ASTEROIDS);
        const Bodies *bodies = &world->physics.bodies;
        const Orbits *orbits = &world->physics.orbits;
        const BeltLayout layout = belts_lay_out(orbits);
        const Belt *last = &layout.belts[layout.belt_count - 1];
        ck_assert(i == 0   ? !last->boulders && last->planet == orbits->anchor_first
                  : i == 1 ? layout.stream_count > 0
                           : !last->boulders && planet_is_moon(orbits, last->planet));
        for (BodyId a = 0; bodies->radius[a] >= 20; a++) {
            for (BodyId b = a + 1; b < bodies->first[BODY_HULL]; b++) {
                ck_assert(!bodies->alive[b] ||
                          vec3_distance(bodies->position[a], bodies->position[b]) >
                              bodies->radius[a] + bodies->radius[b]);
            }
        }
        world_destroy(world);
    }
}

START_TEST(most_of_a_binarys_stream_arrives)
{
    World *world = empty_match(SEEDS[1], MATCH_DEFAULT_ASTEROIDS / 5);
    const Bodies *bodies = &world->physics.bodies;
    const BodyId planet = world->physics.orbits.anchor_first;
    const BeltLayout layout = belts_lay_out(&world->physics.orbits);
    uint32_t arrived = 0;
    for (int tick = 0; tick < 140 * TICKS_PER_SECOND; tick++) {
        world_step(world, &(TickInputs){.pilots = &NOBODY});
        for (uint32_t i = 0; i < world->physics.impacts.count; i++) {
            const BodyId *pair = world->physics.impacts.items[i].body;
            arrived += pair[0] == planet && bodies->radius[pair[1]] <= 4;
        }
    }
    ck_assert_uint_gt(arrived, layout.stream_count / 5 * 3 / 4);
    world_destroy(world);
}

START_TEST(a_new_ship_is_clear_of_the_belts_and_sheltered)
{
    static BotMatch match;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        bot_match_start(&match, seed, 16, 0);
        const World *world = match.world;
        const Orbits *orbits = &world->physics.orbits;
        const BeltLayout layout = belts_lay_out(orbits);
        for (SeatId seat = 0; seat < 16; seat++) {
            const Vec3 place = world->physics.bodies.position[world_ship_body(world, seat)];
            Primary planet;
            ck_assert(primary_at(orbits, place, &planet));
            ck_assert_double_gt(belts_clearance(&layout, orbits, place), 0);
            ck_assert_double_lt(primary_height(&planet, place),
                                world->def.rules.arena.shelter_height);
        }
        bot_match_free(&match);
    }
}

START_TEST(the_classic_field_is_all_small_strays)
{
    World *world = match_create(&(MatchDef){rules_classic(), 4, 0, 1, MATCH_DEFAULT_ASTEROIDS});
    const Bodies *bodies = &world->physics.bodies;
    for (BodyId body = bodies->first[BODY_ASTEROID]; body < bodies->first[BODY_HULL]; body++) {
        ck_assert(bodies->alive[body] && bodies->radius[body] <= 10);
    }
    const Primary planet = primary_of(&world->physics.orbits, world->physics.orbits.anchor_first);
    ck_assert_double_eq_tol(primary_pull(&planet, planet.radius), 8, 1e-9);
    world_destroy(world);
}

TEST_MAIN(boulders_go_round_and_stay_in_their_lanes,
          the_arenas_differ_and_no_rock_starts_inside_another, most_of_a_binarys_stream_arrives,
          a_new_ship_is_clear_of_the_belts_and_sheltered, the_classic_field_is_all_small_strays)

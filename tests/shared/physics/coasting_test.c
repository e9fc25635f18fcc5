/* The fast paths for asteroids must change no bit. */
#include "shared/game/match.h"
#include "shared/game/state.h"
#include "shared/physics/coasting.h"
#include "shared/physics/collisions.h"
#include "shared/physics/lanes.h"
#include "tests/support/bot_match.h"
#include "tests/support/suite.h"

START_TEST(lanes_give_the_bits_of_plain_c)
{
    const MatchDef def = {rules_classic(), .seed = 3, .seat_count = 1, .asteroid_count = 203};
    World *worlds[] = {match_create(&def), match_create(&def)};
    Bodies *fast = &worlds[0]->physics.bodies;
    Physics *plain = &worlds[1]->physics;
    const BodyId first = fast->first[BODY_ASTEROID];
    for (int tick = 0; tick < 100; tick++) {
        const BodyId end = coasting_advance(fast, fast->alive, &plain->gravity, first);
#ifdef LANE_COUNT
        ck_assert(!lanes_available() || end - first >= 200);
#endif
        for (BodyId body = first; body < end; body++) {
            path_launch(&plain->collisions->step.paths, body);
            path_finish(&plain->collisions->step.paths, body, &plain->gravity);
        }
    }
    ck_assert_uint_eq(world_hash(worlds[0]), world_hash(worlds[1]));
    world_destroy(worlds[0]);
    world_destroy(worlds[1]);
}

/* With its corridors at rest, a world puts every asteroid through the collisions, in plain C. */
START_TEST(corridors_find_every_impact_that_searching_everything_does)
{
    for (uint64_t seed = 1; seed <= 2; seed++) {
        static BotMatch matches[2];
        bot_match_start(&matches[0], seed, 6, 6000);
        bot_match_start(&matches[1], seed, 6, 6000);
        matches[1].world->physics.collisions->active.corridors.rest_ticks = UINT32_MAX;
        bot_match_run(&matches[0], 5 * TICKS_PER_SECOND);
        bot_match_run(&matches[1], 5 * TICKS_PER_SECOND);
        ck_assert_uint_gt(matches[0].world->physics.impact_count, 20);
        ck_assert_uint_lt(matches[0].world->physics.collisions->active.members.count, 600);
        ck_assert_uint_eq(world_hash(matches[0].world), world_hash(matches[1].world));
        bot_match_free(&matches[0]);
        bot_match_free(&matches[1]);
    }
}

TEST_MAIN(lanes_give_the_bits_of_plain_c,
          corridors_find_every_impact_that_searching_everything_does)

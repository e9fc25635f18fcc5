#include <string.h>

#include "shared/game/state.h"
#include "tests/support/bot_match.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

static World *replaced_by_its_saved_self(World *world)
{
    SavedWorld saved = {0};
    Error error;
    world_save(world, &saved);
    world_destroy(world);
    World *restored = world_restore(&saved, &error);
    ck_assert_msg(restored != NULL, "%s", error.message);
    free(saved.items);
    return restored;
}

START_TEST(a_match_restored_again_and_again_equals_one_that_ran_on)
{
    BotMatch straight;
    BotMatch restored;
    bot_match_start(&straight, 4, 12, 300);
    bot_match_start(&restored, 4, 12, 300);
    for (int round = 0; round < 70; round++) {
        restored.world = replaced_by_its_saved_self(restored.world);
        bot_match_run(&straight, 37);
        bot_match_run(&restored, 37);
        ck_assert_uint_eq(world_hash(restored.world), world_hash(straight.world));
    }
    ck_assert_uint_gt(straight.event_counts[EVENT_DEATH], 2);
    bot_match_free(&straight);
    bot_match_free(&restored);
}

static Scenario resting_and_tumbling(void)
{
    SceneText text;
    scene_begin(&text, "'G': 1");
    scene_add(&text, "'kind': 'planet', 'mass': 7.2e5, 'radius': 300");
    scene_add(&text,
              "'kind': 'ship', 'design': 'skimmer', 'position': [0, 304, 0], 'spin': [0.3, 0, 0]");
    scene_add(
        &text,
        "'kind': 'ship', 'design': 'fighter', 'position': [0, 900, 0], 'spin': [1, 2, 3], "
        "'inertia': [[4e5, 1e4, 0], [1e4, 5e5, 0], [0, 0, 6e5]], 'input': {'move': [1, 0, 0]}");
    return scene_end(&text);
}

START_TEST(resting_contacts_and_a_fixed_inertia_survive_restoring)
{
    Scenario straight = resting_and_tumbling();
    Scenario restored = resting_and_tumbling();
    for (int tick = 0; tick < 300; tick++) {
        restored.world = replaced_by_its_saved_self(restored.world);
        scenario_step(&straight);
        scenario_step(&restored);
    }
    ck_assert(straight.world->ships[0].landed);
    ck_assert_uint_eq(world_hash(restored.world), world_hash(straight.world));
    scenario_free(&straight);
    scenario_free(&restored);
}

START_TEST(the_hash_sees_the_last_bit_of_a_position)
{
    Scenario scene = resting_and_tumbling();
    const uint64_t before = world_hash(scene.world);
    scene.world->physics.bodies.position[2].y = nextafter(900, 901);
    ck_assert_uint_ne(world_hash(scene.world), before);
    scenario_free(&scene);
}

START_TEST(a_cut_or_scrambled_save_is_refused_or_loads_safely)
{
    BotMatch match;
    bot_match_start(&match, 6, 2, 5);
    bot_match_run(&match, 400);
    SavedWorld saved = {0};
    world_save(match.world, &saved);
    Random random = {1};
    Error error;
    int refused = 0;
    for (int trial = 0; trial < 400; trial++) {
        SavedWorld cut = saved;
        cut.count = random_below(&random, saved.count);
        ck_assert_ptr_null(world_restore(&cut, &error));

        uint64_t *word = &saved.items[random_below(&random, saved.count)];
        const uint64_t original = *word;
        *word = random_next(&random);
        World *world = world_restore(&saved, &error);
        refused += world == NULL;
        world_destroy(world);
        *word = original;
    }
    ck_assert_int_gt(refused, 200);
    saved.items[0] = RULES_VERSION + 1;
    ck_assert_ptr_null(world_restore(&saved, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "rules version"));
    free(saved.items);
    bot_match_free(&match);
}

TEST_MAIN(a_match_restored_again_and_again_equals_one_that_ran_on,
          resting_contacts_and_a_fixed_inertia_survive_restoring,
          the_hash_sees_the_last_bit_of_a_position,
          a_cut_or_scrambled_save_is_refused_or_loads_safely)

/* Whom the camera of a spectator or a replay follows. */
#include "client/flight/watcher.h"
#include "shared/ship/stock.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

START_TEST(it_waits_for_a_pilot_between_lives_and_moves_on_from_one_who_has_left)
{
    Design design;
    stock_design(STOCK_FIGHTER, &design);
    Airframe airframe = airframe_of(&design);
    const SceneCraft ship = {
        .id = 0, .is_ship = true, .airframe = &airframe, .centre.orientation = QUAT_IDENTITY};
    const Scene scene = {.crafts = &ship, .craft_count = 1};
    RosterEntry seats[] = {{.present = true}, {.present = true}};
    const Roster roster = {seats, COUNT_OF(seats), .mode = NULL};
    Watcher watcher = watcher_create();
    watcher_follow(&watcher, 1);
    for (int has_left = 0; has_left <= 1; has_left++) {
        seats[1].present = !has_left;
        watcher_update(&watcher, &scene, roster, NULL, vec2(0, 0), TICK_SECONDS, vec2(1280, 720));
        ck_assert_uint_eq(watcher.followed, has_left ? 0 : 1);
    }
    airframe_free(&airframe);
}

TEST_MAIN(it_waits_for_a_pilot_between_lives_and_moves_on_from_one_who_has_left)

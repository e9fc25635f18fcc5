/* The shortcut by which a far craft is drawn, against working its pose out in full. */
#include <string.h>

#include "client/core/track.h"
#include "shared/ship/stock.h"
#include "tests/support/suite.h"

enum {
    HEARD_TICK = 100,
    FRAMES_PER_TICK = 3,
};

static void hear_of(Track *track, Blueprint *blueprint, Random *random)
{
    CraftStructure structure = {.alive = true, .part_count = blueprint->part_count};
    memset(structure.levels, FULL_LEVEL, sizeof structure.levels);
    track_take_structure(track, &structure, HEARD_TICK);
    ck_assert(track_build(track, &STANDARD_CATALOGUE, blueprint));

    CraftPose pose = {.grid.orientation = QUAT_IDENTITY, .fuel_share = 1};
    pose.grid.velocity = random_in_ball(random, 150);
    pose.grid.spin = random_in_ball(random, 2);
    pose.thrust = random_in_ball(random, 30);
    const CraftState state = craft_state_from_pose(&pose);
    track_take_state(track, &state, HEARD_TICK);
}

/* The shortcut leaves out gravity for a tenth of a second, which is g t^2 / 2 = 6 cm. After 3 s
 * both ways stop guessing. */
START_TEST(a_craft_not_heard_of_for_seconds_is_drawn_within_a_fraction_of_a_part)
{
    const GravityField gravity = {.uniform = {0, -12, 0}};
    Random random = {1};
    for (int stock = 0; stock < STOCK_COUNT; stock++) {
        Design design;
        stock_design(stock, &design);
        Blueprint *blueprint = blueprint_create(&design, &STANDARD_CATALOGUE);
        Track track = {0};
        hear_of(&track, blueprint, &random);
        const Vec3 centre = track.airframe.mass.centre;
        for (int frame = 0; frame < 4 * TICKS_PER_SECOND * FRAMES_PER_TICK; frame++) {
            const double tick = HEARD_TICK + (double)frame / FRAMES_PER_TICK;
            const Motion drawn = motion_at_offset(track_draw(&track, tick, &gravity).grid, centre);
            const Motion full =
                motion_at_offset(track_pose_at(&track, tick, &gravity).grid, centre);
            assert_vec3_near(drawn.position, full.position, 0.08);
            assert_vec3_near(quat_rotate(drawn.orientation, VEC3_FORWARD),
                             quat_rotate(full.orientation, VEC3_FORWARD), 0.02);
        }
        track_free(&track);
        blueprint_release(blueprint);
    }
}

TEST_MAIN(a_craft_not_heard_of_for_seconds_is_drawn_within_a_fraction_of_a_part)

#include "server/core/replication/frame.h"
#include "shared/ship/awkward.h"
#include "tests/support/hostile_match.h"
#include "tests/support/suite.h"

START_TEST(one_seat_cannot_crowd_out_the_incidents_of_others)
{
    static HostileMatch hostile;
    static Design design;
    design_awkward(&design, &(Random){1}, AWKWARD_GUNS, 400, UINT32_MAX);
    hostile_match_start(&hostile, 1, &design, 5);
    const World *world = hostile.match.world;
    WorldFrame *frame = frame_create(world, 0);
    for (SeatId seat = HOSTILE_BOTS; seat < HOSTILE_BOTS + 5; seat++) {
        hostile.match.inputs[seat].fire = true;
    }
    bot_match_step(&hostile.match);
    frame_update(frame, hostile.match.inputs);

    ck_assert_uint_gt(world->events.count, MAX_INCIDENTS_PER_TICK);
    const IncidentList *incidents = &frame->incidents[(world->tick - 1) % INCIDENT_TICKS];
    uint32_t shots[HOSTILE_SEATS] = {0};
    for (uint32_t i = 0; i < incidents->count; i++) {
        if (incidents->items[i].type == INCIDENT_SHOT) {
            shots[incidents->items[i].seat]++;
        }
    }
    ck_assert_uint_gt(shots[HOSTILE_BOTS], 0);
    ck_assert_uint_eq(shots[HOSTILE_BOTS + 4], shots[HOSTILE_BOTS]);
    frame_destroy(frame);
    bot_match_free(&hostile.match);
}

TEST_MAIN(one_seat_cannot_crowd_out_the_incidents_of_others)

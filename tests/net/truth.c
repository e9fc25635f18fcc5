#include "tests/net/truth.h"

Truth truth_create(const World *world)
{
    const uint32_t count = world->def.seat_count;
    return (Truth){count, memory_allocate((size_t)count * TRUTH_TICKS, sizeof(ShipTruth)),
                   memory_allocate(count, sizeof(uint64_t))};
}

void truth_free(Truth *truth)
{
    free(truth->ships);
    free(truth->struck_tick);
}

static ShipTruth *ship_at(const Truth *truth, SeatId seat, uint64_t tick)
{
    return &truth->ships[(size_t)seat * TRUTH_TICKS + tick % TRUTH_TICKS];
}

void truth_record(Truth *truth, const World *world)
{
    for (SeatId seat = 0; seat < truth->seat_count; seat++) {
        const BodyId body = world_ship_body(world, seat);
        *ship_at(truth, seat, world->tick) =
            world_has_ship(world, seat)
                ? (ShipTruth){world->tick, world->generation[body], world_grid_motion(world, body)}
                : (ShipTruth){0};
    }
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        const SeatId seats[] = {world_seat_of(world, event->body),
                                world_seat_of(world, event->other)};
        for (size_t side = 0; event->type != EVENT_SHOT_FIRED && side < COUNT_OF(seats); side++) {
            if (seats[side] != NO_SEAT) {
                truth->struck_tick[seats[side]] = world->tick;
            }
        }
    }
}

bool truth_at(const Truth *truth, SeatId seat, uint32_t life, double tick, Motion *grid)
{
    const uint64_t whole = (uint64_t)tick;
    const ShipTruth *before = ship_at(truth, seat, whole);
    const ShipTruth *after = ship_at(truth, seat, whole + 1);
    if (before->tick != whole || after->tick != whole + 1 || before->life != life ||
        after->life != life) {
        return false;
    }
    /* A straight line errs by 2 mm at most within a tick. */
    const double share = tick - (double)whole;
    *grid = before->grid;
    grid->position = vec3_lerp(before->grid.position, after->grid.position, share);
    grid->orientation = quat_slerp(before->grid.orientation, after->grid.orientation, share);
    return true;
}

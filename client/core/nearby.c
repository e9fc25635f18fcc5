#include "client/core/nearby.h"

#include "shared/game/bot.h"

#define PICKING_TICKS 30.0
#define SLACK 100.0 /* m: half for the ship's own travel, and half for an asteroid's */
#define ALLY_REMOTENESS 4.0

/* The nearest few, with allies counted as farther off than they are. */
static void pick_ships(Nearby *nearby, const Replica *replica)
{
    const SeatId own = replica->welcome.seat;
    double ranges[NEARBY_SHIPS + 1];
    uint32_t count = 0;
    for (SeatId id = 0; id < replica->population.seat_count; id++) {
        const Track *track = &replica->arena->tracks[id];
        if (id == own || !track_is_visible(track, nearby->tick)) {
            continue;
        }
        const bool ally =
            own != NO_SEAT && teams_allied(replica->roster[id].team, replica->roster[own].team);
        const double range = vec3_distance(track_last_position(track), nearby->centre) *
                             (ally ? ALLY_REMOTENESS : 1);
        uint32_t at = count;
        for (; at > 0 && range < ranges[at - 1]; at--) {
            ranges[at] = ranges[at - 1];
            nearby->ships[at] = nearby->ships[at - 1];
        }
        ranges[at] = range;
        nearby->ships[at] = id;
        count += count < NEARBY_SHIPS;
    }
    nearby->ship_count = count;
}

static void pick_asteroids(Nearby *nearby, const KnownArena *arena)
{
    nearby->asteroids.count = 0;
    for (uint32_t id = 0; id < arena->population.asteroid_count; id++) {
        const Whereabouts at = arena->whereabouts[id];
        const double range = bot_lookout_range(at.radius) + SLACK;
        if (vec3_length_squared(vec3_sub(vec3(at.x, at.y, at.z), nearby->centre)) < range * range &&
            at.radius > 0) {
            LIST_APPEND(nearby->asteroids, id);
        }
    }
}

void nearby_update(Nearby *nearby, const Replica *replica, Vec3 centre, double tick)
{
    if (fabs(tick - nearby->tick) > PICKING_TICKS ||
        vec3_distance(centre, nearby->centre) > SLACK / 2) {
        nearby->centre = centre;
        nearby->tick = tick;
        pick_ships(nearby, replica);
        pick_asteroids(nearby, replica->arena);
    }
}

#include "shared/game/lock.h"

#include "shared/game/sight.h"
#include "shared/math/trig.h"

#define NOT_A_TARGET (-2.0) /* below any cosine */

static Vec3 place_of(const World *world, SeatId seat)
{
    return world->physics.bodies.position[world_ship_body(world, seat)];
}

/* Of the angle from the nose. */
static double cosine_to(const World *world, SeatId seat, Vec3 nose, SeatId other)
{
    if (!world_has_ship(world, other) || !world_are_enemies(world, seat, other)) {
        return NOT_A_TARGET;
    }
    const Vec3 offset = vec3_sub(place_of(world, other), place_of(world, seat));
    const double range = world->def.rules.missile.lock_range;
    return vec3_length_squared(offset) < range * range && !world_is_shielded(world, other)
               ? vec3_dot(vec3_normalize_or(offset, nose), nose)
               : NOT_A_TARGET;
}

/* The present target is kept through a wider cone, unless it has left the narrow one and another is
 * in that. So a lock survives leading a shot, and pointing at someone else still moves it. */
static SeatId choose_target(const World *world, SeatId seat)
{
    const double cone = world->def.rules.missile.lock_cone;
    const Vec3 nose =
        quat_rotate(world->physics.bodies.orientation[world_ship_body(world, seat)], VEC3_FORWARD);
    const SeatId held = world->ships[seat].lock.target;
    const double held_cosine = cosine_to(world, seat, nose, held);
    double best = trig_cos(cone);
    if (held_cosine > best) {
        return held;
    }
    SeatId chosen = held_cosine > trig_cos(2 * cone) ? held : NO_SEAT;
    for (SeatId other = 0; other < world->def.seat_count; other++) {
        const double cosine = cosine_to(world, seat, nose, other);
        if (cosine > best) {
            best = cosine;
            chosen = other;
        }
    }
    return chosen;
}

static void track(World *world, SeatId seat)
{
    Ship *ship = &world->ships[seat];
    SeatId target = ship->missiles > 0 ? ship->lock.target : NO_SEAT;
    if (ship->missiles > 0 && (world->tick + seat) % SIGHT_INTERVAL_TICKS == 0) {
        target = choose_target(world, seat);
        if (target != NO_SEAT &&
            !sight_is_clear(world, place_of(world, seat), place_of(world, target))) {
            target = NO_SEAT;
        }
    }
    if (!world_has_ship(world, target)) {
        ship->lock = (Lock){.target = NO_SEAT};
        return;
    }
    if (target != ship->lock.target) {
        ship->lock = (Lock){.target = target};
    }
    ship->lock.ticks += !lock_is_firm(world, seat);
    const Threat threat = lock_is_firm(world, seat) ? THREAT_LOCKED : THREAT_TRACKED;
    if (threat > world->ships[target].threat) {
        world->ships[target].threat = threat;
    }
}

void locks_track(World *world)
{
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        world->ships[seat].threat = THREAT_NONE;
    }
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        if (world_has_ship(world, seat)) {
            track(world, seat);
        }
    }
}

#include "shared/game/spawn.h"

#define LEAST_RANGE 600.0 /* m from what the ship faces */
#define MOST_RANGE 1000.0

/* The room wanted round a new ship, in metres. */
#define ROOM_FROM_PLANETS 300.0
#define ROOM_FROM_ENEMIES 450.0
#define ROOM_FROM_BOUNDARY 300.0
#define ROOM_FROM_OTHERS 60.0

enum {
    MAX_TRIES = 24
};

static bool is_enemy(const World *world, SeatId seat, SeatId other)
{
    return other != NO_SEAT && !teams_allied(world->seats[seat].team, world->seats[other].team);
}

static double room_wanted_from(const World *world, SeatId seat, BodyId body)
{
    if (body_is(&world->physics.bodies, body, BODY_PLANET)) {
        return ROOM_FROM_PLANETS;
    }
    return is_enemy(world, seat, world_seat_of(world, body)) ? ROOM_FROM_ENEMIES : ROOM_FROM_OTHERS;
}

/* The least share of the room wanted that a place has. 1 or more is good enough. */
static double roominess(const World *world, SeatId seat, Vec3 place)
{
    const double ship_radius = world->crafts[seat].airframe.radius;
    const Bodies *bodies = &world->physics.bodies;
    double least = (world->def.rules.physics.boundary_radius - vec3_length(place) - ship_radius) /
                   ROOM_FROM_BOUNDARY;
    for (BodyId body = 0; body < bodies->first[BODY_SHOT]; body++) {
        if (bodies->alive[body]) {
            const double room =
                vec3_distance(place, bodies->position[body]) - bodies->radius[body] - ship_radius;
            least = scalar_min(least, room / room_wanted_from(world, seat, body));
        }
    }
    return least;
}

static BodyId choose_focus(World *world, SeatId seat)
{
    BodyId focus = world->physics.orbits.anchor_first;
    uint32_t seen = 0;
    for (SeatId other = 0; other < world->def.seat_count; other++) {
        if (world_has_ship(world, other) && is_enemy(world, seat, other) &&
            random_below(&world->random, ++seen) == 0) {
            focus = world_ship_body(world, other);
        }
    }
    return focus;
}

Motion spawn_choose(World *world, SeatId seat)
{
    const Bodies *bodies = &world->physics.bodies;
    Motion best = {.orientation = QUAT_IDENTITY};
    double best_roominess = -HUGE_VAL;
    for (int tries = 0; tries < MAX_TRIES && best_roominess < 1; tries++) {
        const BodyId focus = choose_focus(world, seat);
        const Vec3 heading = random_direction(&world->random);
        const double range =
            bodies->radius[focus] + random_between(&world->random, LEAST_RANGE, MOST_RANGE);
        const Vec3 place = vec3_add_scaled(bodies->position[focus], heading, -range);
        const double room = roominess(world, seat, place);
        if (room > best_roominess) {
            best = (Motion){.position = place, .orientation = quat_look_at(heading, VEC3_UP)};
            best_roominess = room;
        }
    }
    return best;
}

#include "shared/game/spawn.h"

#include <assert.h>

#include "shared/game/belts.h"
#include "shared/game/match.h"

#define LEAST_RANGE 600.0 /* m from what the ship faces */
#define MOST_RANGE 1000.0

/* The room wanted round a new ship, in metres. */
#define ROOM_FROM_PLANETS 300.0
#define ROOM_FROM_ENEMIES 450.0
#define ROOM_FROM_BOUNDARY 300.0
#define ROOM_FROM_OTHERS 60.0

/* Where there are belts, a ship starts clear of them, and near a planet. */
#define HIGHEST_START 800.0 /* m */
#define TOO_HIGH 1000.0     /* m more, at which a place is half as good */

enum {
    USUAL_TRIES = 24,
    MOST_TRIES = 64, /* for a huge ship that has found no place at all; these face the planet */
};

/* A place being judged by the least share that it has of the room wanted. 1 is good enough. */
typedef struct {
    const World *world;
    SeatId seat;
    const Airframe *airframe;
    Box bounds; /* of the blocks' centres, in design axes */
    Motion motion;
    double roominess;
} Candidate;

static double room_wanted_from(const World *world, SeatId seat, BodyId body)
{
    if (body_is(&world->physics.bodies, body, BODY_PLANET)) {
        return ROOM_FROM_PLANETS;
    }
    return world_are_enemies(world, seat, world_seat_of(world, body)) ? ROOM_FROM_ENEMIES
                                                                      : ROOM_FROM_OTHERS;
}

static Box bounds_of(const Airframe *airframe)
{
    Box bounds = {airframe->mass.centre, airframe->mass.centre};
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        bounds = box_including(bounds, airframe->blocks.items[i].centre);
    }
    return bounds;
}

/* From the ship to a ball, erring low. A long ship's bounding sphere is nearly all empty, so what
 * is inside that is held against its box, and what is inside that against its blocks. */
static double gap_to(const Candidate *candidate, Vec3 offset, double radius)
{
    const Airframe *airframe = candidate->airframe;
    const double from_sphere = vec3_length(offset) - radius - airframe->radius;
    if (from_sphere > 0) {
        return from_sphere;
    }
    const Vec3 own =
        vec3_add(airframe->mass.centre, quat_unrotate(candidate->motion.orientation, offset));
    const Box *box = &candidate->bounds;
    double nearest = vec3_distance(own, vec3(scalar_clamp(own.x, box->low.x, box->high.x),
                                             scalar_clamp(own.y, box->low.y, box->high.y),
                                             scalar_clamp(own.z, box->low.z, box->high.z)));
    if (nearest <= radius + CELL_SIZE) {
        nearest = HUGE_VAL;
        for (uint32_t i = 0; i < airframe->blocks.count; i++) {
            nearest = scalar_min(nearest, vec3_distance(airframe->blocks.items[i].centre, own));
        }
    }
    return nearest - radius - CELL_SIZE;
}

static void consider(void *context, BodyId body)
{
    Candidate *candidate = context;
    const Bodies *bodies = &candidate->world->physics.bodies;
    const Vec3 offset = vec3_sub(bodies->position[body], candidate->motion.position);
    const double wanted = room_wanted_from(candidate->world, candidate->seat, body);
    const double range = bodies->radius[body] + candidate->airframe->radius + wanted;
    if (vec3_length_squared(offset) < range * range) {
        candidate->roominess = scalar_min(candidate->roominess,
                                          gap_to(candidate, offset, bodies->radius[body]) / wanted);
    }
}

/* A ship starts at rest, and its pilot may not be looking. Neither fault makes a place worthless,
 * as a rock in the way does. */
static double situation_share(const World *world, Vec3 place, double radius)
{
    const Orbits *orbits = &world->physics.orbits;
    Primary planet;
    if (!world->def.rules.arena.belts || !primary_at(orbits, place, &planet)) {
        return 1;
    }
    const BeltLayout layout = belts_lay_out(orbits);
    const double excess = scalar_max(primary_height(&planet, place) - radius - HIGHEST_START, 0);
    return belts_clearance(&layout, orbits, place) > radius ? TOO_HIGH / (TOO_HIGH + excess) : 0.5;
}

/* Stops as soon as it cannot beat `best`. */
static void judge(World *world, Candidate *candidate, double best)
{
    const Bodies *bodies = &world->physics.bodies;
    const Vec3 place = candidate->motion.position;
    const double radius = candidate->airframe->radius;
    candidate->roominess =
        scalar_min(situation_share(world, place, radius),
                   (world->def.rules.physics.boundary_radius - vec3_length(place) - radius) /
                       ROOM_FROM_BOUNDARY);
    for (BodyId planet = 0; planet < bodies->first[BODY_ASTEROID]; planet++) {
        consider(candidate, planet);
    }
    for (BodyId hull = bodies->first[BODY_HULL];
         hull < bodies->first[BODY_SHOT] && candidate->roominess > best; hull++) {
        if (bodies->alive[hull]) {
            consider(candidate, hull);
        }
    }
    if (candidate->roominess > best) {
        physics_visit_asteroids(&world->physics,
                                box_widened((Box){place, place}, radius + ROOM_FROM_OTHERS),
                                consider, candidate);
    }
}

static uint32_t list_enemies(const World *world, SeatId seat, BodyId enemies[MATCH_MAX_SEATS])
{
    assert(world->def.seat_count <= MATCH_MAX_SEATS);
    uint32_t count = 0;
    for (SeatId other = 0; other < world->def.seat_count; other++) {
        if (world_has_ship(world, other) && world_are_enemies(world, seat, other)) {
            enemies[count++] = world_ship_body(world, other);
        }
    }
    return count;
}

static Motion facing(World *world, BodyId focus, double ship_radius)
{
    const Bodies *bodies = &world->physics.bodies;
    const Vec3 heading = random_direction(&world->random);
    const double usual = random_between(&world->random, LEAST_RANGE, MOST_RANGE);
    const double range = bodies->radius[focus] + scalar_max(usual, ship_radius + usual / 3);
    return (Motion){.position = vec3_add_scaled(bodies->position[focus], heading, -range),
                    .orientation = quat_look_at(heading, VEC3_UP)};
}

Motion spawn_choose(World *world, SeatId seat)
{
    const Airframe *airframe = &world->crafts[seat].airframe;
    BodyId enemies[MATCH_MAX_SEATS];
    const uint32_t enemy_count = list_enemies(world, seat, enemies);
    Candidate best = {world, seat, airframe, bounds_of(airframe), .roominess = -HUGE_VAL};
    for (int tries = 0;
         tries < (best.roominess > 0 ? USUAL_TRIES : MOST_TRIES) && best.roominess < 1; tries++) {
        const BodyId focus = enemy_count > 0 && tries < USUAL_TRIES
                                 ? enemies[random_below(&world->random, enemy_count)]
                                 : world->physics.orbits.anchor_first;
        Candidate candidate = best;
        candidate.motion = facing(world, focus, airframe->radius);
        judge(world, &candidate, best.roominess);
        best = candidate.roominess > best.roominess ? candidate : best;
    }
    return best.motion;
}

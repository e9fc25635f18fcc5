#include "shared/game/asteroids.h"

#include "shared/game/boulders.h"
#include "shared/game/match.h"

#define LEAST_RADIUS 2.0 /* m */
#define MOST_RADIUS 10.0 /* m, of a stray */
#define MOST_STONE_RADIUS 7.0
#define MOST_STREAM_RADIUS 4.0
#define DENSITY 400.0         /* kg/m^3: loose rubble */
#define SOLID_DENSITY 8000.0  /* of boulders: iron, so that a stray hardly turns one */
#define LEAST_SPEED 30.0      /* m/s */
#define MOST_SPEED 80.0       /* m/s */
#define MOST_SPIN 1.0         /* rad/s; larger rocks than strays have the same speed at the rim */
#define ROOM_FROM_HULLS 100.0 /* m, so that no rock appears in a pilot's face */

/* Unit vectors in the pair's frame, from a search for a throw that reaches the other planet
 * whatever their masses. It leaves the ground well above the equator, at the speed of escape, and
 * leans far back to undo its planet's own motion. */
#define STREAM_SOURCE ((Vec3){-0.526, 0.710, 0.468})
#define STREAM_HEADING ((Vec3){-0.530, 0.186, 0.827})
#define STREAM_SPREAD 0.03 /* of its speed */
#define SOURCE_SPREAD 0.15 /* of the planet's radius */

enum {
    /* Between the turns of an empty slot. It is most of a stone's time in the stream, which keeps
     * that even. */
    RETURN_TICKS = 45 * TICKS_PER_SECOND
};

static void place(World *world, BodyId body, Motion motion, double radius)
{
    motion.orientation = random_orientation(&world->random);
    motion.spin = random_in_ball(&world->random, MOST_SPIN * scalar_min(MOST_RADIUS / radius, 1));
    const double density = radius > MOST_RADIUS ? SOLID_DENSITY : DENSITY;
    physics_place_sphere(&world->physics, body, motion,
                         density * 4 / 3 * PI * radius * radius * radius, radius);
    world_note_birth(world, body);
}

static void launch_stray(World *world, BodyId body, Vec3 position, Vec3 heading)
{
    const double radius = random_between(&world->random, LEAST_RADIUS, MOST_RADIUS);
    const double speed = random_between(&world->random, LEAST_SPEED, MOST_SPEED);
    place(world, body, (Motion){.position = position, .velocity = vec3_scale(heading, speed)},
          radius);
}

static bool touches_any(const Bodies *bodies, BodyId from, BodyId end, Vec3 position, double radius)
{
    for (BodyId body = from; body < end; body++) {
        const double reach = bodies->radius[body] + radius;
        if (bodies->alive[body] &&
            vec3_length_squared(vec3_sub(position, bodies->position[body])) < reach * reach) {
            return true;
        }
    }
    return false;
}

/* m from the arena's centre. */
static double reach_of(const Bodies *bodies, BodyId from, BodyId end)
{
    double reach = 0;
    for (BodyId body = from; body < end; body++) {
        reach = scalar_max(reach, vec3_length(bodies->position[body]) + bodies->radius[body]);
    }
    return reach;
}

/* Which slots are whose. A smaller field than the default thins every belt alike. */
typedef struct {
    BeltLayout layout;
    BodyId belt_ends[MOST_BELTS];
    BodyId boulders_end;
    BodyId first_stray;
} Allotment;

static Allotment allot(const World *world)
{
    const double share = scalar_min((double)world->def.asteroid_count / MATCH_DEFAULT_ASTEROIDS, 1);
    BodyId next = world->physics.bodies.first[BODY_ASTEROID];
    Allotment slots = {.boulders_end = next};
    if (world->def.rules.arena.belts) {
        slots.layout = belts_lay_out(&world->physics.orbits);
    }
    for (uint32_t i = 0; i < slots.layout.belt_count; i++) {
        Belt *belt = &slots.layout.belts[i];
        belt->count = (uint32_t)(share * belt->count);
        slots.belt_ends[i] = next += belt->count;
        slots.boulders_end = belt->boulders ? next : slots.boulders_end;
    }
    slots.first_stray = next + (uint32_t)(share * slots.layout.stream_count);
    return slots;
}

/* A circle that leans by chance about a line of nodes. */
static Motion stone_orbit(World *world, const Belt *belt)
{
    Random *random = &world->random;
    const Primary primary = primary_of(&world->physics.orbits, belt->planet);
    const double distance = random_between(random, belt->inner, belt->outer);
    const Quat lean = belts_random_lean(random, belt->tilt);
    const Vec3 out =
        quat_rotate(quat_from_axis_angle(BELT_AXIS, random_between(random, -PI, PI)), VEC3_RIGHT);
    return (Motion){.position = vec3_add_scaled(primary.position, quat_rotate(lean, out), distance),
                    .velocity = vec3_add_scaled(primary.velocity,
                                                quat_rotate(lean, vec3_cross(BELT_AXIS, out)),
                                                kepler_circular_speed(&primary, distance))};
}

static Motion stream_source(World *world)
{
    const Orbits *orbits = &world->physics.orbits;
    const Primary source = primary_of(orbits, orbits->anchor_first + 1);
    const Quat axes = pair_frame(orbits).orientation;
    const Vec3 up = vec3_normalize_or(
        vec3_add(STREAM_SOURCE, random_in_ball(&world->random, SOURCE_SPREAD)), VEC3_UP);
    const Vec3 heading = vec3_add(STREAM_HEADING, random_in_ball(&world->random, STREAM_SPREAD));
    return (Motion){.position = vec3_add_scaled(source.position, quat_rotate(axes, up),
                                                source.radius + MOST_RADIUS),
                    .velocity = vec3_add_scaled(source.velocity, quat_rotate(axes, heading),
                                                sqrt(2 * source.strength / source.radius))};
}

/* Leaves the slot empty if the place is taken. */
static void try_to_launch_stone(World *world, const Allotment *slots, BodyId body)
{
    uint32_t index = 0;
    while (index < slots->layout.belt_count && body >= slots->belt_ends[index]) {
        index++;
    }
    const bool streams = index == slots->layout.belt_count;
    const double size = random_between(&world->random, 0, 1);
    const double radius =
        scalar_lerp(LEAST_RADIUS, streams ? MOST_STREAM_RADIUS : MOST_STONE_RADIUS, size * size);
    const Motion motion =
        streams ? stream_source(world) : stone_orbit(world, &slots->layout.belts[index]);
    const Bodies *bodies = &world->physics.bodies;
    if (!touches_any(bodies, 0, slots->first_stray, motion.position, radius) &&
        !touches_any(bodies, bodies->first[BODY_HULL], bodies->first[BODY_SHOT], motion.position,
                     ROOM_FROM_HULLS)) {
        place(world, body, motion, radius);
    }
}

static void launch_boulders(World *world, const Belt *belt, BodyId first)
{
    Boulder lane[MOST_BOULDERS_IN_A_LANE];
    boulders_fill_lane(&world->physics, belt, &world->random, lane);
    for (uint32_t i = 0; i < belt->count; i++) {
        place(world, first + i, lane[i].motion, lane[i].radius);
    }
}

static double field_radius(const World *world)
{
    return world->def.rules.physics.boundary_radius - MOST_RADIUS;
}

void asteroids_scatter(World *world)
{
    const Bodies *bodies = &world->physics.bodies;
    const Allotment slots = allot(world);
    /* The stream starts empty, and fills as its slots' turns come. */
    for (uint32_t i = 0; i < slots.layout.belt_count; i++) {
        const Belt *belt = &slots.layout.belts[i];
        const BodyId first = slots.belt_ends[i] - belt->count;
        if (belt->boulders) {
            launch_boulders(world, belt, first);
        }
        for (BodyId body = first; !belt->boulders && body < slots.belt_ends[i]; body++) {
            try_to_launch_stone(world, &slots, body);
        }
    }
    const BodyId first_boulder = bodies->first[BODY_ASTEROID];
    const double lanes_reach = reach_of(bodies, first_boulder, slots.boulders_end) + MOST_RADIUS;
    for (BodyId body = slots.first_stray; body < bodies->first[BODY_HULL]; body++) {
        Vec3 position;
        do {
            position = random_in_ball(&world->random, field_radius(world));
        } while (touches_any(
            bodies, 0, vec3_length(position) < lanes_reach ? slots.boulders_end : first_boulder,
            position, MOST_RADIUS));
        launch_stray(world, body, position, random_direction(&world->random));
    }
}

void asteroids_replace_lost(World *world)
{
    const Bodies *bodies = &world->physics.bodies;
    const Allotment slots = allot(world);
    for (uint32_t i = 0; i < world->physics.impacts.count; i++) {
        const BodyId body = world->physics.impacts.items[i].body[1];
        if (body >= slots.first_stray && body < bodies->first[BODY_HULL] && !bodies->alive[body]) {
            /* The inward direction plus a random one is how a uniform gas crosses a surface. */
            const Vec3 inward = random_direction(&world->random);
            const Vec3 heading =
                vec3_normalize_or(vec3_add(inward, random_direction(&world->random)), inward);
            launch_stray(world, body, vec3_scale(inward, -field_radius(world)), heading);
        }
    }
    for (BodyId body = slots.boulders_end; body < slots.first_stray; body++) {
        /* The odd factor spreads a run of slots' turns over the whole interval. */
        if (!bodies->alive[body] && (world->tick + 239ULL * body) % RETURN_TICKS == 0) {
            try_to_launch_stone(world, &slots, body);
        }
    }
}

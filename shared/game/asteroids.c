#include "shared/game/asteroids.h"

#include "shared/game/belts.h"
#include "shared/game/match.h"

#define LEAST_RADIUS 2.0 /* m */
#define MOST_RADIUS 10.0 /* m, of a stray */
#define MOST_STONE_RADIUS 7.0
#define MOST_STREAM_RADIUS 4.0
#define DENSITY 400.0         /* kg/m^3: loose rubble */
#define SOLID_DENSITY 3000.0  /* of boulders, so that a stray hardly turns one */
#define LEAST_SPEED 30.0      /* m/s */
#define MOST_SPEED 80.0       /* m/s */
#define MOST_SPIN 1.0         /* rad/s; larger rocks than strays have the same speed at the rim */
#define ROOM_FROM_HULLS 250.0 /* m, so that no rock appears in a pilot's face */

#define LANE_SCATTER 0.6 /* of a lane's tilt that is each boulder's own */
#define NODE_LENGTH 95.0 /* m of radius for each radian that a lane's lean is turned by */

/* The stream leaves the ground this far above the line between the planets, and leads the other by
 * as much as that moves meanwhile. In the pair's frame. */
#define STREAM_SOURCE ((Vec3){-0.80, 0.55, 0.24})
#define STREAM_HEADING ((Vec3){-0.89, 0.32, 0.33})
#define STREAM_SPEED 0.85  /* of the speed of escape */
#define STREAM_SPREAD 0.05 /* of that */
#define SOURCE_SPREAD 0.2  /* of the planet's radius */

enum {
    RETURN_TICKS = 10 * TICKS_PER_SECOND /* between the turns of an empty slot */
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
        if (bodies->alive[body] &&
            vec3_distance(position, bodies->position[body]) < bodies->radius[body] + radius) {
            return true;
        }
    }
    return false;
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

/* J/kg that the tides of the star and of a companion give at that offset from a planet: their pull
 * grows evenly from nothing at its centre. */
static double tidal_work(const World *world, const Primary *primary, Vec3 arm)
{
    const GravityField *field = &world->physics.gravity;
    const Vec3 pull = vec3_sub(gravity_at(field, vec3_add(primary->position, arm)),
                               gravity_at(field, primary->position));
    return (vec3_dot(pull, arm) + primary->strength / vec3_length(arm)) / 2;
}

/* A lane holds together only if its boulders have one period, and so one energy. So the speed of a
 * circle is corrected for how far the tide here is from its mean round the orbit. */
static double lane_speed(const World *world, const Primary *primary, Vec3 arm, Vec3 ahead)
{
    const double mean =
        (tidal_work(world, primary, arm) + tidal_work(world, primary, vec3_negate(arm)) +
         tidal_work(world, primary, ahead) + tidal_work(world, primary, vec3_negate(ahead))) /
        4;
    const double circular = primary->strength / vec3_length(arm);
    const double turning = vec3_length(pair_frame(&world->physics.orbits).spin) * vec3_length(arm);
    /* A tide that turns against the orbit has less time to do its work. */
    const double share = sqrt(circular) / (sqrt(circular) + turning);
    return sqrt(circular + 2 * share * (tidal_work(world, primary, arm) - mean) - 2 * mean);
}

static Quat leaning(double node, double angle)
{
    return quat_from_axis_angle(quat_rotate(quat_from_axis_angle(BELT_AXIS, node), VEC3_RIGHT),
                                angle);
}

/* At that share of a turn round the belt. A lane leans as a whole, so that if its boulders do meet
 * it is gently; stones lean each their own way. */
static Motion belt_orbit(World *world, const Belt *belt, double turns)
{
    Random *random = &world->random;
    const Primary primary = primary_of(&world->physics.orbits, belt->planet);
    const double distance = random_between(random, belt->inner, belt->outer);
    const double node = random_between(random, -PI, PI);
    const double own = sqrt(random_between(random, 0, 1)) * belt->tilt;
    const Quat lean =
        belt->boulders
            ? quat_mul(leaning(belt->inner / NODE_LENGTH, (1 - LANE_SCATTER) * belt->tilt),
                       leaning(node, LANE_SCATTER * own))
            : leaning(node, own);
    const Vec3 out = quat_rotate(quat_from_axis_angle(BELT_AXIS, 2 * PI * turns), VEC3_RIGHT);
    const Vec3 arm = vec3_scale(quat_rotate(lean, out), distance);
    const Vec3 ahead = vec3_scale(quat_rotate(lean, vec3_cross(BELT_AXIS, out)), distance);
    return (Motion){.position = vec3_add(primary.position, arm),
                    .velocity =
                        vec3_add_scaled(primary.velocity, ahead,
                                        lane_speed(world, &primary, arm, ahead) / distance)};
}

static Motion stream_source(World *world)
{
    const Orbits *orbits = &world->physics.orbits;
    const Primary source = primary_of(orbits, orbits->anchor_first + 1);
    const Quat axes = pair_frame(orbits).orientation;
    const Vec3 up = vec3_normalize_or(
        vec3_add(STREAM_SOURCE, random_in_ball(&world->random, SOURCE_SPREAD)), VEC3_UP);
    const Vec3 heading = vec3_add(STREAM_HEADING, random_in_ball(&world->random, STREAM_SPREAD));
    return (Motion){
        .position =
            vec3_add_scaled(source.position, quat_rotate(axes, up), source.radius + MOST_RADIUS),
        .velocity = vec3_add_scaled(source.velocity, quat_rotate(axes, heading),
                                    STREAM_SPEED * sqrt(2 * source.strength / source.radius))};
}

/* Leaves the slot empty if the place is taken. A round opens with each lane evenly spaced. */
static void try_to_launch(World *world, const Allotment *slots, BodyId body, bool opening)
{
    uint32_t index = 0;
    while (index < slots->layout.belt_count && body >= slots->belt_ends[index]) {
        index++;
    }
    Motion motion;
    double radius = random_between(&world->random, 0, 1);
    if (index == slots->layout.belt_count) {
        motion = stream_source(world);
        radius = scalar_lerp(LEAST_RADIUS, MOST_STREAM_RADIUS, radius);
    } else {
        const Belt *belt = &slots->layout.belts[index];
        const double turns = opening ? (double)(slots->belt_ends[index] - body) / belt->count
                                     : random_between(&world->random, 0, 1);
        motion = belt_orbit(world, belt, turns);
        radius = belt->boulders
                     ? scalar_lerp(LEAST_BOULDER_RADIUS, MOST_BOULDER_RADIUS, sqrt(radius))
                     : scalar_lerp(LEAST_RADIUS, MOST_STONE_RADIUS, radius * radius);
    }
    const Bodies *bodies = &world->physics.bodies;
    const double room = index < slots->layout.belt_count ? ROOM_FROM_HULLS : MOST_RADIUS;
    if (!touches_any(bodies, 0, slots->first_stray, motion.position, radius) &&
        !touches_any(bodies, bodies->first[BODY_HULL], bodies->first[BODY_SHOT], motion.position,
                     radius + room)) {
        place(world, body, motion, radius);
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
    for (BodyId body = bodies->first[BODY_ASTEROID];
         slots.layout.belt_count > 0 && body < slots.belt_ends[slots.layout.belt_count - 1];
         body++) {
        try_to_launch(world, &slots, body, true);
    }
    for (BodyId body = slots.first_stray; body < bodies->first[BODY_HULL]; body++) {
        Vec3 position;
        do {
            position = random_in_ball(&world->random, field_radius(world));
        } while (touches_any(bodies, 0, slots.boulders_end, position, MOST_RADIUS));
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
    for (BodyId body = bodies->first[BODY_ASTEROID]; body < slots.first_stray; body++) {
        /* The odd factor spreads a run of slots' turns over the whole interval. */
        if (!bodies->alive[body] && (world->tick + 239ULL * body) % RETURN_TICKS == 0) {
            try_to_launch(world, &slots, body, false);
        }
    }
}

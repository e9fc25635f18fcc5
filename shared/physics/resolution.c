/* At distance r from a mass M, a circular orbit turns through h = dt sqrt(G M / r^3) in a tick, and
 * the error of a step is of order h^2 for a light body and h^4 for a planet. So each planet has a
 * radius within which h is too large. For any planet of natural density that is underground.
 *
 * A faster body sweeps a larger angle, a = v dt / r. The kicks sum the pull by the trapezoid rule,
 * which errs by about a^2 / 6 of the whole change in velocity, and past a = 1 by any amount: the
 * ticks may straddle the planet, or one may land beside it. Thrust that turns with a spinning ship
 * is summed in the same way. */
#include "shared/physics/resolution.h"

#include <float.h>

#include "shared/physics/rotation.h"

/* The fewest ticks that a turn may take. At these a circle errs by under 1% of its radius a turn,
 * and so does an ellipse that comes in from 200 times as far. */
#define LIGHT_TICKS_PER_TURN 100.0
#define PLANET_TICKS_PER_TURN 40.0

#define MOST_SWEEP 0.25 /* rad in a tick, for an error of 1% */
#define MOST_LOST_SHARE 0.01

/* Errors too small to speak of. */
#define NEGLIGIBLE_SHARE 1e-12 /* of a speed */
#define LEAST_THRUST 1e-3      /* m/s^2 */
#define LEAST_LOSS 1e-6        /* m in a tick */

/* The cube of the radius within which an orbit takes fewer ticks. The strength is G M. */
static double unresolved_radius_cubed(double strength, double ticks_per_turn)
{
    const double seconds_per_radian = ticks_per_turn * TICK_SECONDS / (2 * PI);
    return strength * seconds_per_radian * seconds_per_radian;
}

/* In the coming tick, going straight, and no nearer than touching. */
static double nearest_approach(const Bodies *bodies, BodyId planet, BodyId body)
{
    const Vec3 offset = vec3_sub(bodies->position[body], bodies->position[planet]);
    const Vec3 flight =
        vec3_scale(vec3_sub(bodies->velocity[body], bodies->velocity[planet]), TICK_SECONDS);
    const double along = -vec3_dot(offset, flight) / scalar_max(vec3_length_squared(flight), 1e-60);
    const double girth = body_is(bodies, body, BODY_HULL) ? CELL_SIZE / 2 : bodies->radius[body];
    return scalar_max(vec3_length(vec3_add_scaled(offset, flight, scalar_clamp(along, 0, 1))),
                      bodies->radius[planet] + girth);
}

static double cube(double x)
{
    return x * x * x;
}

/* Its pull changes much within a tick, and a tick of that pull would show in the body's speed. */
static bool is_flying_by(double strength, double distance, double speed)
{
    return speed * TICK_SECONDS > MOST_SWEEP * distance &&
           strength * TICK_SECONDS > NEGLIGIBLE_SHARE * speed * distance * distance;
}

static void check_paths_round(const Physics *physics, BodyId planet, UnresolvedVisit *visit,
                              void *context)
{
    const Bodies *bodies = &physics->bodies;
    for (BodyId body = 0; body < bodies->first[BODY_SHOT]; body++) {
        const bool is_planet = body_is(bodies, body, BODY_PLANET);
        if (body == planet || !bodies->alive[body] ||
            (is_planet && bodies->mass[body] > bodies->mass[planet])) {
            continue;
        }
        const double strength = physics->orbits.gravitational_constant *
                                (bodies->mass[planet] + (is_planet ? bodies->mass[body] : 0));
        const double ticks_per_turn = is_planet ? PLANET_TICKS_PER_TURN : LIGHT_TICKS_PER_TURN;
        const double distance = nearest_approach(bodies, planet, body);
        if (cube(distance) < unresolved_radius_cubed(strength, ticks_per_turn)) {
            visit(context, (Unresolved){UNRESOLVED_ORBIT, body, planet});
        } else if (is_flying_by(strength, distance,
                                vec3_distance(bodies->velocity[body], bodies->velocity[planet]))) {
            visit(context, (Unresolved){UNRESOLVED_FLYBY, body, planet});
        }
    }
}

/* No body can be too near a planet of natural density, nor too fast for a large one, which spares
 * most scenes a second pass over every pair. */
static bool may_be_unresolved(const Physics *physics, BodyId planet, double top_speed)
{
    const Bodies *bodies = &physics->bodies;
    const double strength = physics->orbits.gravitational_constant * bodies->mass[planet];
    const double radius = bodies->radius[planet];
    const double speed = top_speed + vec3_length(bodies->velocity[planet]);
    return strength > 0 &&
           (unresolved_radius_cubed(strength, LIGHT_TICKS_PER_TURN) > cube(radius) ||
            speed * TICK_SECONDS > MOST_SWEEP * radius);
}

static void check_hull(const Bodies *bodies, BodyId body, UnresolvedVisit *visit, void *context)
{
    const Hull *hull = body_hull(bodies, body);
    if (!rotation_is_resolved(hull->angular_momentum, &hull->airframe->mass.principal,
                              TICK_SECONDS)) {
        visit(context, (Unresolved){UNRESOLVED_TUMBLE, body, NO_BODY});
    }
    /* Thrust along the spin does not turn with it. */
    const Vec3 force = quat_rotate(bodies->orientation[body], hull->thrust.force);
    const double swing = vec3_length(vec3_cross(bodies->spin[body], force)) * TICK_SECONDS;
    if (swing > MOST_SWEEP * vec3_length(force) &&
        vec3_length(force) > LEAST_THRUST * bodies->mass[body]) {
        visit(context, (Unresolved){UNRESOLVED_THRUST, body, NO_BODY});
    }
}

/* Each tick's travel is rounded to the last digit of the position, the same way every time. */
static bool is_creeping(Vec3 position, Vec3 velocity)
{
    const double travel = vec3_length(velocity) * TICK_SECONDS;
    const double lost = scalar_min(DBL_EPSILON / 2 * vec3_length(position), travel);
    return lost > LEAST_LOSS && lost > MOST_LOST_SHARE * travel;
}

void resolution_check(const Physics *physics, UnresolvedVisit *visit, void *context)
{
    const Bodies *bodies = &physics->bodies;
    double top_speed = 0;
    for (BodyId body = 0; body < bodies->first[BODY_SHOT]; body++) {
        if (!bodies->alive[body]) {
            continue;
        }
        top_speed = scalar_max(top_speed, vec3_length(bodies->velocity[body]));
        if (is_creeping(bodies->position[body], bodies->velocity[body])) {
            visit(context, (Unresolved){UNRESOLVED_CREEP, body, NO_BODY});
        }
        if (body_is(bodies, body, BODY_HULL)) {
            check_hull(bodies, body, visit, context);
        }
    }
    for (BodyId planet = 0; planet < bodies->first[BODY_ASTEROID]; planet++) {
        if (may_be_unresolved(physics, planet, top_speed)) {
            check_paths_round(physics, planet, visit, context);
        }
    }
}

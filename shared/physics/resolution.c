/* At distance r from a mass M, a circular orbit turns through h = dt sqrt(G M / r^3) in a tick, and
 * the error of a step is of order h^2 for a light body and h^4 for a planet. A pass at a higher
 * speed v sweeps a larger angle, v dt / r, but gravity bends it by only G M / (r v^2), and that
 * times the angle squared is h^2 again. So the test is the same at any speed: each planet has a
 * radius within which h is too large. For any planet of natural density that is underground. */
#include "shared/physics/resolution.h"

#include "shared/physics/rotation.h"

/* The fewest ticks that a turn may take. At these a circle errs by under 1% of its radius a turn,
 * and so does an ellipse that comes in from 200 times as far. */
#define LIGHT_TICKS_PER_TURN 100.0
#define PLANET_TICKS_PER_TURN 40.0

/* The cube of the radius within which an orbit round that mass takes fewer ticks. */
static double unresolved_radius_cubed(const Physics *physics, double mass, double ticks_per_turn)
{
    const double seconds_per_radian = ticks_per_turn * TICK_SECONDS / (2 * PI);
    return physics->orbits.gravitational_constant * mass * seconds_per_radian * seconds_per_radian;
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

static void check_orbits_round(const Physics *physics, BodyId planet, UnresolvedVisit *visit,
                               void *context)
{
    const Bodies *bodies = &physics->bodies;
    const double mass = bodies->mass[planet];
    const double for_light = unresolved_radius_cubed(physics, mass, LIGHT_TICKS_PER_TURN);
    if (for_light <= cube(bodies->radius[planet])) {
        return; /* nor for a planet that is no heavier, which has a smaller radius still */
    }
    for (BodyId body = 0; body < bodies->first[BODY_SHOT]; body++) {
        const bool is_planet = body_is(bodies, body, BODY_PLANET);
        if (body == planet || !bodies->alive[body] || (is_planet && bodies->mass[body] > mass)) {
            continue;
        }
        const double limit = is_planet ? unresolved_radius_cubed(physics, mass + bodies->mass[body],
                                                                 PLANET_TICKS_PER_TURN)
                                       : for_light;
        if (cube(nearest_approach(bodies, planet, body)) < limit) {
            visit(context, (Unresolved){UNRESOLVED_ORBIT, body, planet});
        }
    }
}

void resolution_check(const Physics *physics, UnresolvedVisit *visit, void *context)
{
    const Bodies *bodies = &physics->bodies;
    for (BodyId planet = 0; planet < bodies->first[BODY_ASTEROID]; planet++) {
        check_orbits_round(physics, planet, visit, context);
    }
    for (BodyId body = bodies->first[BODY_HULL]; body < bodies->first[BODY_SHOT]; body++) {
        const Hull *hull = body_hull(bodies, body);
        if (bodies->alive[body] &&
            !rotation_is_resolved(hull->angular_momentum, &hull->airframe->mass.principal,
                                  TICK_SECONDS)) {
            visit(context, (Unresolved){UNRESOLVED_TUMBLE, body, NO_BODY});
        }
    }
}

#include "shared/physics/gravity.h"

/* A planet counts as far off if a linear field errs by less than this at the arena's edge. */
#define TIDE_TOLERANCE 1e-4 /* m/s^2 */

static bool is_far_off(Attractor attractor, double arena_radius)
{
    const double clearance = vec3_length(attractor.position) - arena_radius;
    const double squared = clearance * clearance;
    /* The first term that a linear field leaves out is at most 3 G M r^2 / d^4. */
    return arena_radius > 0 && clearance > attractor.radius &&
           3 * attractor.strength * arena_radius * arena_radius <
               TIDE_TOLERANCE * squared * squared;
}

/* The pull at the origin, and its gradient G M (3 n n^T - 1) / d^3. */
static void add_tide(GravityField *field, Attractor attractor)
{
    const double distance = vec3_length(attractor.position);
    const Vec3 toward = vec3_scale(attractor.position, 1 / distance);
    const double gradient = attractor.strength / (distance * distance * distance);
    field->uniform = vec3_add_scaled(field->uniform, attractor.position, gradient);
    field->tide = mat3_add_scaled(field->tide, mat3_outer(toward, toward), 3 * gradient);
    field->tide = mat3_add_scaled(field->tide, MAT3_IDENTITY, -gradient);
}

void gravity_field_update(GravityField *field, const Orbits *orbits, double arena_radius)
{
    const ArenaFrame frame = orbits_arena_frame(orbits);
    field->attractors.count = 0;
    field->uniform = vec3_negate(orbits_arena_acceleration(orbits));
    field->tide = (Mat3){0};
    for (uint32_t i = 0; orbits->gravitational_constant != 0 && i < orbits->count; i++) {
        const Planet planet = planet_in_frame(orbits->planets[i], frame);
        const Attractor attractor = {planet.position, orbits->gravitational_constant * planet.mass,
                                     planet.radius};
        if (orbits->anchor_count > 0 && is_far_off(attractor, arena_radius)) {
            add_tide(field, attractor);
        } else {
            LIST_APPEND(field->attractors, attractor);
        }
    }
}

void gravity_field_free(GravityField *field)
{
    free(field->attractors.items);
}

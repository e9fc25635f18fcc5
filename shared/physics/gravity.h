/* The gravity that light bodies feel in the arena's frame: the planets' pull minus the frame's own
 * acceleration. Light bodies exert none. */
#pragma once

#include "shared/base/memory.h"
#include "shared/physics/orbits.h"

typedef struct {
    Vec3 position;   /* m, arena frame */
    double strength; /* G M, m^3/s^2 */
    double radius;   /* m; within it the pull falls off as in a uniform ball */
} Attractor;

/* One instant's field. Zeroed is empty. */
typedef struct {
    LIST_OF(Attractor) attractors;

    /* The frame's acceleration, and planets so far off that their pull is linear in the arena. */
    Vec3 uniform; /* m/s^2 */
    Mat3 tide;    /* 1/s^2 */
} GravityField;

/* The arena's radius decides which planets count as far off. In an arena at rest, none does. */
void gravity_field_update(GravityField *field, const Orbits *orbits, double arena_radius);
void gravity_field_free(GravityField *field);

/* m/s^2 */
static inline Vec3 gravity_at(const GravityField *field, Vec3 position)
{
    Vec3 acceleration = vec3_add(field->uniform, mat3_apply(field->tide, position));
    for (uint32_t i = 0; i < field->attractors.count; i++) {
        const Attractor *attractor = &field->attractors.items[i];
        const Vec3 pull =
            inverse_square(vec3_sub(attractor->position, position), attractor->radius);
        acceleration = vec3_add_scaled(acceleration, pull, attractor->strength);
    }
    return acceleration;
}

/* A free body's flight is velocity Verlet: half a kick with the acceleration where it starts, a
 * straight drift, then half a kick with the acceleration where it ends. */
static inline Vec3 half_kick(Vec3 velocity, Vec3 acceleration, double span_s)
{
    return vec3_add_scaled(velocity, acceleration, span_s / 2);
}

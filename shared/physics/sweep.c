#include "shared/physics/sweep.h"

/* A line's passage through a ball about the origin. */
typedef struct {
    double nearest_s;
    double half_span_squared; /* s^2; negative if it misses */
} Passage;

/* Going by the nearest point, not the quadratic formula, keeps a small ball's radius from being
 * lost in the rounding of a long distance. */
static Passage passage_through(Vec3 offset, Vec3 velocity, double speed_squared, double radius)
{
    const double nearest_s = -vec3_dot(offset, velocity) / speed_squared;
    const Vec3 nearest = vec3_add_scaled(offset, velocity, nearest_s);
    return (Passage){nearest_s, (radius * radius - vec3_length_squared(nearest)) / speed_squared};
}

/* Slower than this is at rest, and would overflow a division. */
#define LEAST_SPEED_SQUARED 1e-120

bool sweep_spheres(Vec3 offset, Vec3 velocity, double reach, double span_s, Overlap *overlap)
{
    const double speed_squared = vec3_length_squared(velocity);
    if (speed_squared < LEAST_SPEED_SQUARED) {
        *overlap = (Overlap){0, span_s};
        return vec3_length_squared(offset) <= reach * reach;
    }
    const Passage passage = passage_through(offset, velocity, speed_squared, reach);
    if (!(passage.half_span_squared > 0)) {
        return false;
    }
    const double half_span_s = sqrt(passage.half_span_squared);
    overlap->enter_s = scalar_max(passage.nearest_s - half_span_s, 0);
    overlap->leave_s = scalar_min(passage.nearest_s + half_span_s, span_s);
    return overlap->enter_s <= overlap->leave_s;
}

bool sweep_boundary(Vec3 position, Vec3 velocity, double room, double span_s, double *impact_s)
{
    const double speed_squared = vec3_length_squared(velocity);
    if (speed_squared < LEAST_SPEED_SQUARED) {
        return false;
    }
    const Passage passage = passage_through(position, velocity, speed_squared, room);
    *impact_s = scalar_max(passage.nearest_s + sqrt(scalar_max(passage.half_span_squared, 0)), 0);
    return *impact_s <= span_s;
}

/* Continuous collision between spheres that move in straight lines. */
#pragma once

#include "shared/math/vec3.h"

typedef struct {
    double enter_s; /* 0 if they already overlap */
    double leave_s; /* at most the span */
} Overlap;

/* When, within the next span_s seconds, a point is within `reach` of the origin. For two spheres
 * give one's offset and velocity from the other, and the sum of their radii. */
bool sweep_spheres(Vec3 offset, Vec3 velocity, double reach, double span_s, Overlap *overlap);

/* When, within the span, a point is first at least `room` from the origin and moving outward. */
bool sweep_boundary(Vec3 position, Vec3 velocity, double room, double span_s, double *impact_s);

/* Where two bodies touch. */
#pragma once

#include "shared/physics/bodies.h"

/* Surfaces nearer than this touch. */
#define CONTACT_SKIN 0.005 /* m */

/* The same for spheres, some of which are tiny. */
static inline double sphere_skin(double radius)
{
    return scalar_min(CONTACT_SKIN, radius * 0.005);
}

enum {
    MANIFOLD_POINTS = 10
};

typedef struct {
    Vec3 arm[2];      /* m from each centre of mass to the one shared point, world axes */
    Vec3 normal;      /* unit, from the first body into the second */
    double gap;       /* m; negative where they overlap */
    uint16_t part[2]; /* NO_PART for a sphere */
} ContactPoint;

/* Enough points to stand for the whole area of contact. The deepest is first. */
typedef struct {
    int count;
    ContactPoint points[MANIFOLD_POINTS];
} Manifold;

/* One body at one instant. */
typedef struct {
    BodyId id;
    Motion motion;
    double radius;            /* m */
    const Airframe *airframe; /* NULL for a sphere */
    double spin_limit;        /* rad/s that a tumbling hull can reach; 0 for a sphere */
} Shape;

/* The velocity of the first body's material at the point, relative to the second's. */
static inline Vec3 contact_approach(const ContactPoint *point, const Motion *a, const Motion *b)
{
    const Vec3 from_spin =
        vec3_sub(vec3_cross(a->spin, point->arm[0]), vec3_cross(b->spin, point->arm[1]));
    return vec3_add(vec3_sub(a->velocity, b->velocity), from_spin);
}

/* m/s; negative if they part there. */
static inline double contact_closing_speed(const ContactPoint *point, const Motion *a,
                                           const Motion *b)
{
    return vec3_dot(contact_approach(point, a, b), point->normal);
}

/* The point between the centres, whatever the gap. It serves for two spheres, and for hulls so
 * entangled that only drawing their centres apart can free them. */
ContactPoint contact_between_centres(const Shape *a, const Shape *b);

/* Picks a manifold from any number of points: the deepest, the fastest closing, and the outermost
 * in eight directions. */
typedef struct {
    const Shape *a, *b;
    uint32_t offered;
    Vec3 first_normal;
    ContactPoint best[MANIFOLD_POINTS];
    double score[MANIFOLD_POINTS];
    uint32_t serial[MANIFOLD_POINTS];
} PointPicker;

void picker_begin(PointPicker *picker, const Shape *a, const Shape *b);
void picker_offer(PointPicker *picker, const ContactPoint *point);
void picker_finish(const PointPicker *picker, Manifold *manifold);

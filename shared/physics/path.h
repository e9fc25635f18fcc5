/* A body's flight within one tick. Times are seconds from the start of the tick.
 *
 * Between the two half kicks a body drifts along a straight chord of its true, curved path, and
 * the Bodies arrays hold the chord: its position at start_s, and its velocity. An impact starts a
 * new chord from there to the end of the tick. */
#pragma once

#include "shared/physics/bodies.h"
#include "shared/physics/broad_phase.h"

typedef struct {
    Vec3 acceleration; /* m/s^2 */
    double start_s;
    uint16_t version; /* how many times the chord has changed */
    bool halted;      /* waits where it is for the next tick, keeping its velocity */
} Path;

typedef struct {
    Bodies *bodies;
    Path *of; /* by body */
} Paths;

static inline Vec3 path_velocity(const Paths *paths, BodyId body)
{
    return paths->of[body].halted ? VEC3_ZERO : paths->bodies->velocity[body];
}

static inline Vec3 path_position_at(const Paths *paths, BodyId body, double time_s)
{
    return vec3_add_scaled(paths->bodies->position[body], path_velocity(paths, body),
                           time_s - paths->of[body].start_s);
}

/* The true velocity minus the chord's. Bounces use the true one, or gravity would pump energy in
 * and out depending on where in the tick they fell. */
static inline Vec3 path_curvature_at(const Paths *paths, BodyId body, double time_s)
{
    const Path *path = &paths->of[body];
    return vec3_scale(path->acceleration, time_s - (path->start_s + TICK_SECONDS) / 2);
}

/* With the chord's velocity. A sphere's orientation is left as it was at start_s. */
Motion path_motion_at(const Paths *paths, BodyId body, double time_s);

/* Holds the body for the rest of the tick, with a margin for contacts. */
Box path_box(const Paths *paths, BodyId body);

/* Moves and turns the body to where it is at that time. */
void path_advance(Paths *paths, BodyId body, double time_s);

/* Advances, and starts a new chord. */
void path_restart(Paths *paths, BodyId body, double time_s);

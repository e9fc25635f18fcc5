/* Where the own ship would coast, among planets that move, for one turn round the nearest; and how
 * near that takes it to its target. */
#pragma once

#include "client/core/scene.h"
#include "shared/physics/kepler.h"

enum {
    TRAJECTORY_POINTS = 256 /* bounds the work; a round orbit takes half of them */
};

/* Places are measured from the planet as it will be then, which is what closes an orbit. */
typedef struct {
    Vec3 arm; /* m from the planet's centre */
    double time_s;
} TrajectoryPoint;

typedef struct {
    bool exists;
    TrajectoryPoint point;
    double height; /* m */
} Apsis;

typedef enum {
    TRAJECTORY_OPEN,   /* it leaves the arena, or goes on past the last point */
    TRAJECTORY_CLOSED, /* it goes all the way round */
    TRAJECTORY_IMPACT, /* its last point is on the ground */
} TrajectoryEnd;

/* How a target is expected to move. */
typedef enum {
    QUARRY_COASTS, /* as the ship does */
    QUARRY_ORBITS, /* on an ellipse, whatever else pulls on it */
    QUARRY_STEADY, /* at its present velocity past its planet */
} QuarryFlight;

typedef struct {
    Vec3 position; /* m, arena frame */
    Vec3 velocity; /* m/s */
    QuarryFlight flight;
} Quarry;

typedef struct {
    bool exists;
    TrajectoryPoint point; /* at time 0 if they only part */
    Vec3 offset;           /* m from the ship to the target, then */
    double speed;          /* m/s of one past the other, then */
} ClosestApproach;

typedef struct {
    Primary planet; /* the one that it would hit, or else the one that the ship is at */
    TrajectoryPoint points[TRAJECTORY_POINTS];
    uint32_t count; /* 0 where no planet pulls */
    TrajectoryEnd end;
    Apsis lowest, highest;
    ClosestApproach approach;
} Trajectory;

/* primary_at, with the planet where the scene shows it. */
bool scene_primary(const Scene *scene, Vec3 position, Primary *primary);

/* The scene must have an own ship. The quarry may be NULL. */
void trajectory_predict(Trajectory *path, const Scene *scene, const Quarry *quarry);

/* Where to draw a point: m, arena frame. */
static inline Vec3 trajectory_place(const Trajectory *path, TrajectoryPoint point)
{
    return vec3_add(path->planet.position, point.arm);
}

static inline TrajectoryPoint trajectory_last(const Trajectory *path)
{
    return path->points[path->count - 1];
}

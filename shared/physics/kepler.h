/* Two-body orbits: what a light body would do if one planet were all that pulled on it. */
#pragma once

#include "shared/physics/orbits.h"

/* A planet as the thing that is orbited. */
typedef struct {
    uint32_t planet;
    Vec3 position;   /* m, arena frame */
    Vec3 velocity;   /* m/s */
    double radius;   /* m */
    double strength; /* G M, m^3/s^2 */
    double reach;    /* m from its centre, past which a companion soon breaks an orbit up */
} Primary;

Primary primary_of(const Orbits *orbits, uint32_t planet);

/* Of the arena's own planets, the one whose tide is strongest there. False if nothing pulls. */
bool primary_at(const Orbits *orbits, Vec3 position, Primary *primary);

/* m above the ground */
static inline double primary_height(const Primary *primary, Vec3 position)
{
    return vec3_distance(position, primary->position) - primary->radius;
}

/* m/s^2 at a distance from its centre */
static inline double primary_pull(const Primary *primary, double distance)
{
    return primary->strength / (distance * distance);
}

/* m/s */
static inline double kepler_circular_speed(const Primary *primary, double distance)
{
    return sqrt(primary->strength / distance);
}

/* The nearest and farthest that an orbit comes to the centre, in m. */
typedef struct {
    double periapsis;
    double apoapsis; /* infinite on an escape */
} Apsides;

Apsides kepler_apsides(const Primary *primary, Vec3 position, Vec3 velocity);

/* s */
double kepler_period(const Primary *primary, Apsides apsides);

/* Position and velocity in the arena, that long after periapsis. Unturned by `plane`, the
 * periapsis is along +X and the orbit goes anticlockwise about +Y. */
Motion kepler_motion(const Primary *primary, Apsides apsides, Quat plane, double time_s);

/* Axes that turn with the arena's pair of planets: +X from the first to the second, and +Y along
 * their spin. They are at the first, and move with it. A lone planet's do not turn. */
Motion pair_frame(const Orbits *orbits);

/* The star, planets and moons: the bodies that exert gravity, moving under each other's. */
#pragma once

#include <stdint.h>

#include "shared/physics/motion.h"

#define GRAVITATIONAL_CONSTANT 6.6743e-11 /* m^3/(kg s^2), CODATA 2018 */

typedef struct {
    Vec3 position; /* m, inertial frame */
    Vec3 velocity; /* m/s */
    double mass;   /* kg */
    double radius; /* m */
} Planet;

/* A view of planets that someone else owns. Their future depends on nothing but these fields, so
 * a client that was sent them once computes the same bits as the server from then on. */
typedef struct {
    Planet *planets;
    uint32_t count;
    double gravitational_constant;

    /* The arena travels with the barycentre of this run of planets. With none, it is at rest. */
    uint32_t anchor_first;
    uint32_t anchor_count;
} Orbits;

/* The arena's origin in the inertial frame. The arena never rotates. */
typedef struct {
    Vec3 position;
    Vec3 velocity;
} ArenaFrame;

/* One tick. Contact between planets is left to physics_step; generated systems have none. */
void orbits_step(Orbits *orbits);

ArenaFrame orbits_arena_frame(const Orbits *orbits);

/* A planet with its position and velocity in the arena's frame. */
static inline Planet planet_in_frame(Planet planet, ArenaFrame frame)
{
    planet.position = vec3_sub(planet.position, frame.position);
    planet.velocity = vec3_sub(planet.velocity, frame.velocity);
    return planet;
}

/* m/s^2 */
Vec3 orbits_arena_acceleration(const Orbits *orbits);

/* offset / |offset|^3. Nearer than `radius` it falls to zero as inside a uniform ball, so that
 * bodies that start overlapped are not flung apart. */
static inline Vec3 inverse_square(Vec3 offset, double radius)
{
    const double squared = scalar_max(vec3_length_squared(offset), radius * radius);
    return vec3_scale(offset, 1 / (squared * sqrt(squared)));
}

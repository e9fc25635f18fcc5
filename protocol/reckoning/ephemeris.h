/* The planets and their gravity over the last few seconds. From the same Sky, a server and its
 * clients compute the same bits, so planets are sent once. */
#pragma once

#include "protocol/reckoning/planets.h"

enum {
    EPHEMERIS_TICKS = 256,
    SKY_MAX_PLANETS = 32,
};

/* The planets at one tick, from which both sides compute all later ones. */
typedef struct {
    uint64_t tick;
    double gravitational_constant;
    uint32_t anchor_first;
    uint32_t anchor_count;
    uint32_t planet_count;
    Planet planets[SKY_MAX_PLANETS];
} Sky;

typedef struct {
    uint64_t tick;
    Orbits orbits;
    GravityField gravity;
} Instant;

typedef struct {
    double arena_radius;
    uint64_t first_tick;
    uint64_t newest_tick;
    Planet *planets; /* of all the instants */
    Instant instants[EPHEMERIS_TICKS];
} Ephemeris;

Sky sky_from_orbits(const Orbits *orbits, uint64_t tick);

/* The ephemeris must be zeroed. */
void ephemeris_init(Ephemeris *ephemeris, const Sky *sky, double arena_radius);
void ephemeris_free(Ephemeris *ephemeris);

/* Computes as far as the tick if need be. For one that it no longer holds, it gives the oldest. */
const Instant *ephemeris_at(Ephemeris *ephemeris, uint64_t tick);

/* m/s^2 */
static inline Vec3 ephemeris_gravity(Ephemeris *ephemeris, uint64_t tick, Vec3 position)
{
    return reckon_gravity(&ephemeris_at(ephemeris, tick)->gravity, position);
}

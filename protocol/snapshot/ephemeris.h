/* The planets and their gravity over the last few seconds. From the same Sky, a server and its
 * clients compute the same bits, so planets are sent once. */
#pragma once

#include "protocol/messages/message.h"

enum {
    EPHEMERIS_TICKS = 256
};

typedef struct {
    Sky sky;
    GravityField gravity;
} Instant;

typedef struct {
    double arena_radius;
    uint64_t first_tick;
    uint64_t newest_tick;
    Instant instants[EPHEMERIS_TICKS];
} Ephemeris;

Sky sky_from_orbits(const Orbits *orbits, uint64_t tick);

/* A view of the sky's planets. */
Orbits sky_orbits(Sky *sky);

/* The ephemeris must be zeroed. */
void ephemeris_init(Ephemeris *ephemeris, const Sky *sky, double arena_radius);
void ephemeris_free(Ephemeris *ephemeris);

/* Computes as far as the tick if need be. For one that it no longer holds, it gives the oldest. */
Instant *ephemeris_at(Ephemeris *ephemeris, uint64_t tick);

/* m/s^2 */
static inline Vec3 ephemeris_gravity(Ephemeris *ephemeris, uint64_t tick, Vec3 position)
{
    return gravity_at(&ephemeris_at(ephemeris, tick)->gravity, position);
}

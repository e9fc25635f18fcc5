/* Generates a star system from a seed. */
#pragma once

#include "shared/game/rules.h"

enum {
    SYSTEM_STATIONS = 5,
    SYSTEM_MAX_PLANETS = 1 + 2 * SYSTEM_STATIONS,
    SYSTEM_STAR = 0, /* its index among the planets */
};

typedef enum {
    STATION_SOLO,
    STATION_BINARY,
    STATION_MOON, /* a planet, then its moon */
} StationKind;

/* One orbit round the star, and what shares it. */
typedef struct {
    StationKind kind;
    uint32_t first_planet;
    uint32_t planet_count;
    double arena_radius; /* m */
} Station;

typedef struct {
    Planet planets[SYSTEM_MAX_PLANETS];
    uint32_t planet_count;
    Station stations[SYSTEM_STATIONS]; /* from the star outward; every kind is among them */
} StarSystem;

void system_generate(uint64_t seed, const ArenaRules *rules, StarSystem *system);

/* A view of the system's planets, with the arena at one station. */
Orbits system_orbits(StarSystem *system, uint32_t station);

/* Where an arena's rocks orbit. It follows from the planets alone, so a client can draw it. */
#pragma once

#include "shared/math/random.h"
#include "shared/physics/kepler.h"

/* Every belt turns about this, against the planets' own turn: in a pair, backward orbits last out
 * to half as far again as forward ones. */
#define BELT_AXIS ((Vec3){0, -1, 0})

#define LEAST_BOULDER_RADIUS 20.0 /* m */
#define MOST_BOULDER_RADIUS 75.0  /* m */

enum {
    MOST_BELTS = 6,
    MOST_BOULDERS_IN_A_LANE = 64,
};

/* Boulders follow one another round a lane, of one radius. Stones fill a span of radii. */
typedef struct {
    uint32_t planet;
    bool boulders;
    double inner, outer; /* m from the planet's centre */
    double tilt;         /* rad: the most that one orbit leans */
    uint32_t count;      /* in a default field */
} Belt;

typedef struct {
    Belt belts[MOST_BELTS]; /* those of boulders first */
    uint32_t belt_count;
    uint32_t stream_count; /* stones that the second planet throws to the first */
} BeltLayout;

/* A lone planet has a ring, twins a stream between them, and a moon a field of debris. */
BeltLayout belts_lay_out(const Orbits *orbits);

/* m from the place to the nearest that any belt's rocks sweep; 0 within one. */
double belts_clearance(const BeltLayout *layout, const Orbits *orbits, Vec3 position);

/* m/s, arena frame: a circular orbit's in the belts' plane, and less toward their poles. */
Vec3 belts_flow(const Primary *primary, Vec3 position);

/* Whether a planet of the arena is the lesser by far of a pair. */
bool planet_is_moon(const Orbits *orbits, uint32_t planet);

/* A turn about some line in the belts' plane, by up to that angle. */
Quat belts_random_lean(Random *random, double most);

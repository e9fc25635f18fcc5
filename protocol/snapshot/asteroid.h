/* An asteroid on the wire: one dead-reckoned record, which the server and every client coast to the
 * same whole numbers. Nothing is sent while it holds, and it is always fresh enough for a joiner.
 */
#pragma once

#include "protocol/reckoning/ephemeris.h"
#include "protocol/wire/bits.h"

enum {
    /* A record moves in strides, which end on ticks equal to its id modulo this. So the cost of
     * coasting is small and the same in every tick. */
    STRIDE_TICKS = 32
};

#define COAST_POSITION_SCALE 1024.0 /* per m */
#define COAST_VELOCITY_SCALE 8192.0 /* per m/s */
#define ASTEROID_SPIN_SCALE 32.0    /* per rad/s */
#define ASTEROID_RADIUS_SCALE 32.0  /* per m */

typedef struct {
    uint64_t tick;
    int32_t position[3];
    int32_t velocity[3];
} Coast;

typedef struct {
    Coast coast;
    int32_t spin[3];
    uint32_t radius; /* 0 for an empty slot */
    uint32_t generation;
} AsteroidRecord;

AsteroidRecord asteroid_record(Motion motion, double radius, uint32_t generation, uint64_t tick);

/* Takes every stride that ends by the tick. */
void coast_advance(Coast *coast, uint32_t id, Ephemeris *ephemeris, uint64_t tick);

/* Position and velocity at an instant within a second or so of the record's, in that gravity. */
Motion coast_motion(const Coast *coast, double tick, const GravityField *gravity);

/* The record's tick is less than a stride before the snapshot's. */
void asteroid_code(BitStream *stream, AsteroidRecord *record, uint64_t snapshot_tick);

/* A missile on the wire. Each record is whole, so any one that arrives will do. */
#pragma once

#include "protocol/snapshot/incident.h"

/* The numbers are on the wire: add at the end. */
typedef enum {
    MISSILE_FLYING,
    MISSILE_GONE,  /* its time ran out; also for an end that a client does not know */
    MISSILE_BURST, /* it struck something, or a shot struck it */
    MISSILE_FATE_COUNT
} MissileFate;

typedef struct {
    uint32_t serial;
    SeatId owner; /* or NO_SEAT */
    MissileFate fate;
    uint64_t tick; /* the snapshot's while it flies; then the first at which it was no more */
    Vec3 position; /* m */
    Vec3 velocity; /* m/s */

    /* While it flies. */
    SeatId target;     /* or NO_SEAT */
    Vec3 acceleration; /* m/s^2 from its motor */

    /* Once it has ended: what it burst on. */
    uint32_t craft; /* or NO_CRAFT */
    uint16_t part;  /* or NO_PART */
} MissileRecord;

/* As a block, so that a reader skips what later versions add to it. */
void missile_code(BitStream *stream, MissileRecord *record, uint64_t snapshot_tick,
                  const Population *population);

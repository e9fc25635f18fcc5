/* Something that happened at one place and tick, for the clients near enough to care. */
#pragma once

#include "protocol/wire/bits.h"
#include "shared/game/input.h"

enum {
    MAX_INCIDENTS_PER_TICK = 1024,
    INCIDENT_TICKS = 64, /* older ones are not sent */
};

#define NO_CRAFT UINT32_MAX

#define INCIDENT_POSITION_SCALE 16.0 /* per m */
#define INCIDENT_VELOCITY_SCALE 8.0  /* per m/s */

typedef enum {
    /* It leaves the muzzle at `tick`, and clients coast it from there. A launcher's is only the
     * flash, since the missile has records of its own. */
    INCIDENT_SHOT,
    INCIDENT_HIT,
    INCIDENT_IMPACT,
    INCIDENT_PART_LOST,
    INCIDENT_TYPE_COUNT
} IncidentType;

typedef struct {
    uint64_t tick;  /* at the start of the step in which it happened */
    uint32_t index; /* among that tick's: together they name it, so that repeats are dropped */
    IncidentType type;
    SeatId seat;    /* of a shot or a hit: who fired */
    uint32_t craft; /* that fired, was hit, bounced or lost a part; or NO_CRAFT */
    uint16_t part;  /* of that craft, or NO_PART */
    int32_t position[3];
    int32_t velocity[3]; /* of a shot */
    uint8_t gun_type;    /* of a shot or a hit; 0 for a hit that does not say */
    bool stopped;        /* of a hit, as in its Event */
    uint32_t speed;      /* m/s, of an impact */
} Incident;

typedef struct {
    uint32_t seat_count;
    uint32_t craft_count; /* a ship for each seat, then the fragments */
    uint32_t asteroid_count;
} Population;

/* A part of a craft, or NO_PART. */
uint16_t part_code(BitStream *stream, uint16_t part);

/* An incident is its name, its type, its details, and for a shot the type of gun. The two types are
 * coded by the protocol's version. */
void incident_code_name(BitStream *stream, Incident *incident, uint64_t snapshot_tick);
void incident_code_details(BitStream *stream, Incident *incident, const Population *population);

/* The bits of a snapshot: this header, then records, each after its type, until RECORD_END. */
#pragma once

#include "protocol/wire/bits.h"
#include "shared/game/solo.h"

/* The numbers are on the wire: add at the end. From RECORD_OBJECTIVE on, a record is one block. */
typedef enum {
    RECORD_END,
    RECORD_CRAFT, /* its id, a flag and then its structure; if alive, a baseline's age and a state
                   */
    RECORD_ASTEROID, /* its id and its record */
    RECORD_INCIDENT,
    RECORD_OBJECTIVE,
    RECORD_MISSILE,
    RECORD_UNKNOWN, /* from a later version, to be skipped */
} RecordType;

enum {
    BASELINE_AGE_ORDER = 3,
    MAX_ECHO_AGE = 255, /* ticks */
};

typedef struct {
    /* Of the newest input packet, if one came since the last snapshot. From these the client learns
     * which tick an input sent now would be in time for. */
    bool has_echo;
    uint16_t echoed_stamp_ms;
    uint32_t echo_age; /* ticks from the first step that it could affect to the snapshot */

    uint32_t loss_percent; /* of recent snapshots */
    bool throttled;

    bool has_ship;
    uint32_t respawn_ticks; /* without a ship: how many are left */
    FlightState flight;     /* with one: finer than other crafts, since prediction starts from it */
    CombatStatus combat;    /* a version that has none leaves it as it was */
} SnapshotHeader;

/* The part of a header that differs between versions. */
typedef void ReloadCoder(BitStream *stream, Reloads reload);

void snapshot_header_code(BitStream *stream, SnapshotHeader *header, ReloadCoder *code_reloads);

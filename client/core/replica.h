/* The match as far as the server has told of it. */
#pragma once

#include "client/core/known_arena.h"
#include "client/core/missiles.h"
#include "protocol/versions/codec.h"

typedef struct {
    const Protocol *protocol;
    Welcome welcome;                          /* its round and objectives are kept up to date */
    uint64_t objective_ticks[MAX_OBJECTIVES]; /* of each one's record; 0 for the welcome's */
    Population population;
    KnownArena *arena;
    RosterEntry *roster;
    KnownMissiles missiles;

    uint64_t newest_tick;     /* of a snapshot; 0 before the first */
    uint32_t received_before; /* as in an InputBatch */
    SnapshotHeader header;    /* of the newest */

    LIST_OF(MissileRecord) bursts; /* new ones, for the owner to take */
    LIST_OF(Incident) incidents;   /* likewise */
    struct {
        uint64_t tick;
        uint8_t seen[MAX_INCIDENTS_PER_TICK / 8];
    } incident_log[2 * INCIDENT_TICKS];
} Replica;

/* The pool may be NULL. */
Replica *replica_create(const Protocol *protocol, const Welcome *welcome, ArenaPool *pool);
void replica_destroy(Replica *replica);

/* Of the newest snapshot, or before that of the welcome. */
static inline uint64_t replica_latest_tick(const Replica *replica)
{
    return replica->newest_tick != 0 ? replica->newest_tick : replica->welcome.tick;
}

static inline bool replica_is_seat_or_none(const Replica *replica, SeatId seat)
{
    return seat == NO_SEAT || seat < replica->population.seat_count;
}

static inline Roster replica_roster(const Replica *replica)
{
    return (Roster){replica->roster, replica->population.seat_count, &replica->welcome.mode};
}

/* False for what no honest server sends. */
bool replica_take_snapshot(Replica *replica, const Packet *packet, SnapshotHeader *header,
                           Error *error);

/* One of the welcome's, carried forward from when it was last told of. */
Objective replica_objective(const Replica *replica, uint32_t index, double tick);

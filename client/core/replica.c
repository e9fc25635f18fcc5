#include "client/core/replica.h"

#include <string.h>

#include "protocol/snapshot/objective.h"

enum {
    LONGEST_GAP_TICKS = 10 * 60 * TICKS_PER_SECOND /* far past any time-out; it bounds the work */
};

Replica *replica_create(const Protocol *protocol, const Welcome *welcome, ArenaPool *pool)
{
    Replica *replica = memory_allocate(1, sizeof *replica);
    replica->protocol = protocol;
    replica->welcome = *welcome;
    replica->arena = known_arena_join(pool, welcome);
    replica->population = replica->arena->population;
    replica->roster = memory_allocate(welcome->seat_count, sizeof(RosterEntry));
    return replica;
}

void replica_destroy(Replica *replica)
{
    known_arena_release(replica->arena);
    free(replica->roster);
    free(replica->missiles.items);
    free(replica->bursts.items);
    free(replica->incidents.items);
    free(replica);
}

static void read_incident(Replica *replica, BitStream *stream, uint64_t tick)
{
    Incident incident = {0};
    replica->protocol->code_incident(stream, &incident, tick, &replica->population);
    const size_t slot = incident.tick % COUNT_OF(replica->incident_log);
    uint8_t *seen = replica->incident_log[slot].seen;
    if (replica->incident_log[slot].tick != incident.tick) {
        replica->incident_log[slot].tick = incident.tick;
        memset(seen, 0, sizeof replica->incident_log[slot].seen);
    }
    const uint8_t bit = (uint8_t)(1U << incident.index % 8);
    if (!stream->failed && (seen[incident.index / 8] & bit) == 0) {
        seen[incident.index / 8] |= bit;
        LIST_APPEND(replica->incidents, incident);
    }
}

static void read_objective(Replica *replica, BitStream *stream, uint64_t tick)
{
    ObjectiveRecord record = {0};
    objective_code(stream, &record);
    if (!stream->failed && record.index < MAX_OBJECTIVES &&
        tick >= replica->objective_ticks[record.index]) {
        replica->objective_ticks[record.index] = tick;
        objectives_take(&replica->welcome.objectives, &record);
    }
}

static void read_missile(Replica *replica, BitStream *stream, uint64_t tick)
{
    MissileRecord record = {0};
    missile_code(stream, &record, tick, &replica->population);
    if (!stream->failed && missiles_take(&replica->missiles, &record)) {
        LIST_APPEND(replica->bursts, record);
    }
}

static void read_records(Replica *replica, BitStream *stream, uint64_t tick)
{
    const Protocol *protocol = replica->protocol;
    RecordType type = RECORD_END;
    while ((type = protocol->code_record_type(stream, RECORD_END)) != RECORD_END) {
        if (type == RECORD_OBJECTIVE) {
            read_objective(replica, stream, tick);
        } else if (type == RECORD_MISSILE) {
            read_missile(replica, stream, tick);
        } else if (type == RECORD_INCIDENT) {
            read_incident(replica, stream, tick);
        } else if (type == RECORD_UNKNOWN) {
            bits_spare_block(stream);
        } else {
            stream->failed |=
                !(type == RECORD_CRAFT ? known_arena_read_craft
                                       : known_arena_read_asteroid)(replica->arena, stream, tick);
            protocol->code_extension(stream);
        }
    }
}

static void note_arrival(Replica *replica, uint64_t tick, const SnapshotHeader *header)
{
    const uint64_t newest = replica->newest_tick;
    if (tick < newest) {
        replica->received_before |= 1U << ((newest - tick) / SNAPSHOT_INTERVAL - 1);
    } else if (tick > newest) {
        const uint64_t gap = (tick - newest) / SNAPSHOT_INTERVAL;
        const uint64_t received = (uint64_t)replica->received_before << 1 | (newest != 0);
        replica->received_before =
            gap <= ACKNOWLEDGEMENT_BITS ? (uint32_t)(received << (gap - 1)) : 0;
        missiles_expire(&replica->missiles, tick);
        replica->newest_tick = tick;
        replica->header = *header;
    }
}

bool replica_take_snapshot(Replica *replica, const Packet *packet, SnapshotHeader *header,
                           Error *error)
{
    const uint64_t tick = packet->tick;
    *header = (SnapshotHeader){.combat = COMBAT_STATUS_CALM};
    if (tick <= replica->welcome.tick) {
        return true; /* it was overtaken by the welcome to a new round */
    }
    if (!is_snapshot_tick(tick) || tick <= replica->welcome.sky.tick ||
        tick > replica->arena->ephemeris.newest_tick + LONGEST_GAP_TICKS) {
        return error_set(error, "snapshot: its tick is out of range");
    }
    if (tick + MAX_REORDERING * SNAPSHOT_INTERVAL < replica->arena->newest_tick) {
        return true; /* its baselines may be gone; unacknowledged, it counts as lost */
    }
    BitStream stream = bits_reader(packet->bits.data, packet->bits.size);
    replica->protocol->code_header(&stream, header);
    if (!replica_is_seat_or_none(replica, header->combat.lock_target)) {
        return error_set(error, "snapshot: a lock on no seat");
    }
    note_arrival(replica, tick, header);
    known_arena_advance(replica->arena, tick);
    read_records(replica, &stream, tick);
    return !stream.failed || error_set(error, "snapshot: cut short or out of range");
}

Objective replica_objective(const Replica *replica, uint32_t index, double tick)
{
    const uint64_t told = replica->objective_ticks[index] != 0 ? replica->objective_ticks[index]
                                                               : replica->welcome.tick;
    return objective_after(replica->welcome.objectives.items[index],
                           (tick - (double)told) * TICK_SECONDS);
}

#include "client/core/replica.h"

#include <string.h>

#include "protocol/snapshot/objective.h"
#include "protocol/snapshot/quantise.h"

enum {
    LONGEST_GAP_TICKS = 10 * 60 * TICKS_PER_SECOND /* far past any time-out; it bounds the work */
};

Replica *replica_create(const Protocol *protocol, const Welcome *welcome)
{
    const uint32_t craft_count = welcome->seat_count + welcome->fragment_count;
    Replica *replica = memory_allocate(1, sizeof *replica);
    replica->protocol = protocol;
    replica->welcome = *welcome;
    replica->population = (Population){welcome->seat_count, craft_count, welcome->asteroid_count};
    ephemeris_init(&replica->ephemeris, &welcome->sky, welcome->rules.physics.boundary_radius);
    replica->roster = memory_allocate(welcome->seat_count, sizeof(RosterEntry));
    replica->blueprints = memory_allocate(craft_count, sizeof(KnownBlueprint));
    replica->tracks = memory_allocate(craft_count, sizeof(Track));
    replica->asteroids = memory_allocate(welcome->asteroid_count, sizeof(KnownAsteroid));
    replica->whereabouts = memory_allocate(welcome->asteroid_count, sizeof(Whereabouts));
    return replica;
}

void replica_destroy(Replica *replica)
{
    for (uint32_t id = 0; id < replica->population.craft_count; id++) {
        track_free(&replica->tracks[id]);
        blueprint_release(replica->blueprints[id].blueprint);
    }
    ephemeris_free(&replica->ephemeris);
    free(replica->roster);
    free(replica->blueprints);
    free(replica->tracks);
    free(replica->asteroids);
    free(replica->whereabouts);
    free(replica->missiles.items);
    free(replica->bursts.items);
    free(replica->incidents.items);
    free(replica);
}

/* A craft whose design is still on its way waits for it. */
static bool build(Replica *replica, Track *track)
{
    for (uint32_t slot = 0; track->outdated && slot < replica->population.craft_count; slot++) {
        const KnownBlueprint *known = &replica->blueprints[slot];
        if (known->blueprint != NULL && known->serial == track->structure.blueprint) {
            return track_build(track, &replica->welcome.rules.catalogue, known->blueprint);
        }
    }
    return true;
}

bool replica_take_blueprint(Replica *replica, const BlueprintNews *news, Error *error)
{
    if (news->slot >= replica->population.craft_count) {
        return error_set(error, "blueprint: no such slot");
    }
    if (!design_check_against(&news->design, &replica->welcome.rules.catalogue, error)) {
        return error_prefix(error, "blueprint");
    }
    KnownBlueprint *known = &replica->blueprints[news->slot];
    blueprint_release(known->blueprint);
    *known = (KnownBlueprint){news->serial,
                              blueprint_create(&news->design, &replica->welcome.rules.catalogue)};
    for (uint32_t id = 0; id < replica->population.craft_count; id++) {
        if (!build(replica, &replica->tracks[id])) {
            return error_set(error, "blueprint: it does not fit its craft");
        }
    }
    return true;
}

static bool read_craft(Replica *replica, BitStream *stream, uint64_t tick)
{
    Track *track = &replica->tracks[bits_index(stream, 0, replica->population.craft_count)];
    CraftStructure structure = {.alive = true};
    const bool has_structure = bits_flag(stream, false);
    if (has_structure) {
        craft_structure_code(stream, &structure, replica->population.seat_count);
    }
    if (structure.alive) {
        const uint32_t age = bits_number(stream, 0, BASELINE_AGE_ORDER, MAX_BASELINE_AGE);
        const uint64_t baseline_tick = tick - (uint64_t)age * SNAPSHOT_INTERVAL;
        CraftState state = {0};
        craft_state_code(stream, &state, &track->states[history_slot(baseline_tick)], age);
        if (stream->failed ||
            (age > 0 && track->state_ticks[history_slot(baseline_tick)] != baseline_tick)) {
            return false;
        }
        track_take_state(track, &state, tick);
    }
    if (has_structure && !stream->failed) {
        track_take_structure(track, &structure, tick);
    }
    return build(replica, track);
}

Quat asteroid_orientation(const KnownAsteroid *known, double tick)
{
    const Vec3 spin = vector_from_steps(known->record.spin, ASTEROID_SPIN_SCALE);
    const double span_s = (tick - (double)known->changed_tick) * TICK_SECONDS;
    return quat_mul(quat_from_angular_velocity(spin, span_s), known->orientation);
}

static void coast_asteroid(Replica *replica, uint32_t id, uint64_t tick)
{
    Coast *coast = &replica->asteroids[id].record.coast;
    coast_advance(coast, id, &replica->ephemeris, tick);
    const Vec3 at =
        vec3_limit(vector_from_steps(coast->position, COAST_POSITION_SCALE), INT16_MAX - 1);
    replica->whereabouts[id] = (Whereabouts){(int16_t)at.x, (int16_t)at.y, (int16_t)at.z};
}

static bool read_asteroid(Replica *replica, BitStream *stream, uint64_t tick)
{
    const uint32_t id = bits_index(stream, 0, replica->population.asteroid_count);
    AsteroidRecord record = {0};
    asteroid_code(stream, &record, tick);
    if (stream->failed) {
        return false;
    }
    KnownAsteroid *known = &replica->asteroids[id];
    if (tick > known->told_tick) {
        const bool same = known->told_tick != 0 && known->record.generation == record.generation;
        const Quat orientation = same ? asteroid_orientation(known, (double)record.coast.tick)
                                      : random_orientation(&(Random){id});
        *known = (KnownAsteroid){record, tick, same ? known->record.coast : record.coast,
                                 record.coast.tick, orientation};
        coast_asteroid(replica, id, replica->newest_tick);
    }
    return true;
}

static bool read_incident(Replica *replica, BitStream *stream, uint64_t tick)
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
    return true;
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
    static bool (*const READERS[RECORD_OBJECTIVE])(Replica *, BitStream *, uint64_t) = {
        [RECORD_CRAFT] = read_craft,
        [RECORD_ASTEROID] = read_asteroid,
        [RECORD_INCIDENT] = read_incident,
    };
    const Protocol *protocol = replica->protocol;
    RecordType type = RECORD_END;
    while ((type = protocol->code_record_type(stream, RECORD_END)) != RECORD_END) {
        if (type == RECORD_OBJECTIVE) {
            read_objective(replica, stream, tick);
        } else if (type == RECORD_MISSILE) {
            read_missile(replica, stream, tick);
        } else if (type == RECORD_UNKNOWN) {
            bits_spare_block(stream);
        } else {
            stream->failed |= !READERS[type](replica, stream, tick);
            protocol->code_extension(stream);
        }
    }
}

static void coast_asteroids(Replica *replica, uint64_t from_tick, uint64_t to_tick)
{
    for (uint64_t tick = from_tick + 1; tick <= to_tick; tick++) {
        for (uint32_t id = tick % STRIDE_TICKS; id < replica->population.asteroid_count;
             id += STRIDE_TICKS) {
            if (replica->asteroids[id].told_tick != 0) {
                coast_asteroid(replica, id, tick);
            }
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
        coast_asteroids(replica, newest != 0 ? newest : tick, tick);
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
        tick > replica->ephemeris.newest_tick + LONGEST_GAP_TICKS) {
        return error_set(error, "snapshot: its tick is out of range");
    }
    if (tick + MAX_REORDERING * SNAPSHOT_INTERVAL < replica->newest_tick) {
        return true; /* its baselines may be gone; unacknowledged, it counts as lost */
    }
    BitStream stream = bits_reader(packet->bits.data, packet->bits.size);
    replica->protocol->code_header(&stream, header);
    if (!replica_is_seat_or_none(replica, header->combat.lock_target)) {
        return error_set(error, "snapshot: a lock on no seat");
    }
    note_arrival(replica, tick, header);
    ephemeris_at(&replica->ephemeris, tick);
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

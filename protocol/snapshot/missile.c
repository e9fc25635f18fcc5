#include "protocol/snapshot/missile.h"

#include "protocol/snapshot/quantise.h"

/* Steps per unit. */
#define POSITION_SCALE 16.0
#define VELOCITY_SCALE 8.0
#define ACCELERATION_SCALE 2.0

typedef struct {
    MissileRecord *record;
    uint64_t snapshot_tick;
    const Population *population;
} MissileCoding;

static void code_end(BitStream *stream, const MissileCoding *coding)
{
    MissileRecord *record = coding->record;
    const uint32_t age =
        bits_number(stream, (uint32_t)(coding->snapshot_tick - record->tick), 2, INCIDENT_TICKS);
    stream->failed |= age > coding->snapshot_tick;
    record->tick = coding->snapshot_tick - age;
    record->craft = bits_optional(stream, record->craft, 2, coding->population->craft_count);
    record->part = part_code(stream, record->part);
}

static void code_fields(BitStream *stream, void *subject)
{
    const MissileCoding *coding = subject;
    MissileRecord *record = coding->record;
    const uint32_t seat_count = coding->population->seat_count;
    record->serial = bits_number(stream, record->serial, 8, UINT32_MAX);
    record->owner = bits_optional(stream, record->owner, 3, seat_count);
    record->position = vector_code(stream, record->position, POSITION_SCALE, 15);
    record->velocity = vector_code(stream, record->velocity, VELOCITY_SCALE, 11);
    const uint32_t fate = bits_number(stream, record->fate, 0, UINT32_MAX);
    record->fate = fate < MISSILE_FATE_COUNT ? (MissileFate)fate : MISSILE_GONE;
    if (record->fate != MISSILE_FLYING) {
        code_end(stream, coding);
        return;
    }
    record->tick = coding->snapshot_tick;
    record->target = bits_optional(stream, record->target, 3, seat_count);
    record->acceleration = vector_code(stream, record->acceleration, ACCELERATION_SCALE, 5);
}

void missile_code(BitStream *stream, MissileRecord *record, uint64_t snapshot_tick,
                  const Population *population)
{
    bits_block(stream, code_fields, &(MissileCoding){record, snapshot_tick, population});
}

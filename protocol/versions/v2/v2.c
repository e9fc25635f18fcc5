/* Protocol 2. Kinds are numbers with no limit, and the header, every record and every input end in
 * a block for whatever a later server or client adds to them. */
#include <string.h>

#include "protocol/versions/protocol.h"
#include "protocol/versions/v2/messages.h"
#include "shared/game/match.h"

enum {
    SHARE_BITS = 7,
    WHOLE_SHARE = (1 << SHARE_BITS) - 1,
};

static bool no_caveat(const Welcome *welcome, char text[CHAT_SIZE])
{
    (void)welcome;
    text[0] = '\0';
    return false;
}

static bool shows_any_mode(Mode mode)
{
    (void)mode;
    return true;
}

static void code_later_controls(BitStream *block, void *subject)
{
    PilotInput *input = subject;
    const bool holds = input->hold != HOLD_STILL;
    if (bits_block_goes_on(block, input->fire_second || input->boost || holds || input->standby)) {
        input->fire_second = bits_flag(block, input->fire_second);
        input->boost = bits_flag(block, input->boost);
    }
    if (bits_block_goes_on(block, holds || input->standby)) {
        const uint32_t hold = bits_number(block, input->hold, 1, UINT32_MAX);
        input->hold = (uint8_t)(hold < HOLD_COUNT ? hold : HOLD_STILL);
        input->hold_value = (uint16_t)bits_number(block, input->hold_value, 2, UINT16_MAX);
    }
    if (bits_block_goes_on(block, input->standby)) {
        input->standby = bits_flag(block, input->standby);
    }
}

static void code_input_block(BitStream *stream, PilotInput *input)
{
    bits_block(stream, code_later_controls, input);
}

static void code_inputs(BitStream *stream, InputBatch *batch)
{
    input_batch_code(stream, batch, code_input_block);
    bits_spare_block(stream);
}

/* Only the types that are reloading, each after a flag. */
static void code_group_reloads(BitStream *stream, uint8_t reload[MAX_PART_TYPES])
{
    for (uint32_t type = 0;; type++) {
        while (!bits_reading(stream) && type < MAX_PART_TYPES && reload[type] == 0) {
            type++;
        }
        if (!bits_flag(stream, type < MAX_PART_TYPES)) {
            return;
        }
        type = bits_number(stream, type, 3, MAX_PART_TYPES - 1);
        const uint32_t ticks = bits_number(stream, reload[type], 3, UINT32_MAX);
        reload[type] = (uint8_t)scalar_min(ticks, UINT8_MAX);
    }
}

static void code_first_reloads(BitStream *stream, Reloads reload)
{
    code_group_reloads(stream, reload[0]);
}

/* Rounded down, so that only a whole share reads as one. */
static double code_share(BitStream *stream, double share)
{
    const uint32_t steps = (uint32_t)(scalar_clamp(share, 0, 1) * WHOLE_SHARE);
    return (double)bits_fixed(stream, steps, SHARE_BITS) / WHOLE_SHARE;
}

static void code_combat(BitStream *stream, CombatStatus *combat)
{
    combat->missiles = bits_number(stream, combat->missiles, 1, UINT32_MAX);
    combat->lock_target = bits_optional(stream, combat->lock_target, 0, MATCH_MAX_SEATS);
    if (combat->lock_target != NO_SEAT) {
        combat->lock_share = code_share(stream, combat->lock_share);
    }
    const uint32_t threat = bits_number(stream, combat->threat, 0, UINT32_MAX);
    combat->threat = threat < THREAT_COUNT ? (Threat)threat : THREAT_MISSILE;
    const uint32_t why = bits_number(stream, combat->disablement, 0, UINT32_MAX);
    combat->disablement = why < DISABLEMENT_COUNT ? (Disablement)why : DISABLED_STEERING;
    if (combat->disablement != NOT_DISABLED) {
        combat->lost_in_ticks = bits_number(stream, combat->lost_in_ticks, 7, UINT32_MAX);
    }
    combat->mends_in_ticks = bits_number(stream, combat->mends_in_ticks, 0, UINT32_MAX);
}

static bool has_task(const CombatStatus *combat)
{
    return combat->task.objective > 0 || combat->task.share > 0;
}

static void code_task(BitStream *stream, Task *task)
{
    const uint32_t objective = bits_number(stream, task->objective, 1, UINT32_MAX);
    task->objective = objective <= MAX_OBJECTIVES ? objective : 0;
    task->share = code_share(stream, task->share);
}

static bool has_fight_to_tell(const SnapshotHeader *header)
{
    static const uint8_t READY[MAX_PART_TYPES];
    const CombatStatus *combat = &header->combat;
    return combat->missiles > 0 || combat->lock_target != NO_SEAT ||
           combat->threat != THREAT_NONE || combat->disablement != NOT_DISABLED ||
           combat->mends_in_ticks > 0 || has_task(combat) ||
           memcmp(header->flight.reload[1], READY, sizeof READY) != 0;
}

static void code_fight(BitStream *block, void *subject)
{
    SnapshotHeader *header = subject;
    if (header->has_ship && bits_block_goes_on(block, has_fight_to_tell(header))) {
        code_group_reloads(block, header->flight.reload[1]);
        code_combat(block, &header->combat);
        if (bits_block_goes_on(block, has_task(&header->combat))) {
            code_task(block, &header->combat.task);
        }
    }
}

static void code_header(BitStream *stream, SnapshotHeader *header)
{
    snapshot_header_code(stream, header, code_first_reloads);
    bits_block(stream, code_fight, header);
}

static RecordType code_record_type(BitStream *stream, RecordType type)
{
    const uint32_t number = bits_number(stream, type, 1, UINT32_MAX);
    return number < RECORD_UNKNOWN ? (RecordType)number : RECORD_UNKNOWN;
}

static void code_hit(BitStream *block, void *subject)
{
    Incident *incident = subject;
    if (incident->type == INCIDENT_HIT && bits_block_goes_on(block, incident->craft != NO_CRAFT)) {
        incident->stopped = bits_flag(block, incident->stopped);
        incident->gun_type = (uint8_t)bits_number(block, incident->gun_type, 3, MAX_PART_TYPES - 1);
    }
}

static void code_incident(BitStream *stream, Incident *incident, uint64_t snapshot_tick,
                          const Population *population)
{
    incident_code_name(stream, incident, snapshot_tick);
    /* A later kind has the fields of an impact, and more in its block. */
    const uint32_t type = bits_number(stream, incident->type, 1, UINT32_MAX);
    incident->type = type < INCIDENT_TYPE_COUNT ? (IncidentType)type : INCIDENT_IMPACT;
    incident_code_details(stream, incident, population);
    if (incident->type == INCIDENT_SHOT) {
        incident->gun_type =
            (uint8_t)bits_number(stream, incident->gun_type, 3, MAX_PART_TYPES - 1);
    }
    bits_block(stream, code_hit, incident);
}

const Protocol PROTOCOL_2 = {
    .version = 2,
    .messages =
        {
            [MESSAGE_WELCOME] = v2_describe_welcome,
            [MESSAGE_ROUND] = v2_describe_round,
            [MESSAGE_SEAT] = v2_describe_seat,
            [MESSAGE_CHAT] = v2_describe_chat,
        },
    .write_caveat = no_caveat,
    .shows_mode = shows_any_mode,
    .code_inputs = code_inputs,
    .code_header = code_header,
    .code_record_type = code_record_type,
    .code_incident = code_incident,
    .code_extension = bits_spare_block,
    .has_objectives = true,
    .has_combat = true,
    .has_social = true,
};

/* Protocol 2. Kinds are numbers with no limit, and the header, every record and every input end in
 * a block for whatever a later server or client adds to them. */
#include "protocol/versions/protocol.h"
#include "protocol/versions/v2/messages.h"

static bool no_caveat(const Welcome *welcome, char text[CHAT_SIZE])
{
    (void)welcome;
    text[0] = '\0';
    return false;
}

/* Only the types that are reloading, each after a flag. */
static void code_reloads(BitStream *stream, uint8_t reload[MAX_PART_TYPES])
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

static void code_header(BitStream *stream, SnapshotHeader *header)
{
    snapshot_header_code(stream, header, code_reloads);
    bits_spare_block(stream);
}

static RecordType code_record_type(BitStream *stream, RecordType type)
{
    const uint32_t number = bits_number(stream, type, 1, UINT32_MAX);
    return number < RECORD_UNKNOWN ? (RecordType)number : RECORD_UNKNOWN;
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
}

const Protocol PROTOCOL_2 = {
    .version = 2,
    .messages =
        {
            [MESSAGE_WELCOME] = v2_describe_welcome,
            [MESSAGE_ROUND] = v2_describe_round,
            [MESSAGE_SEAT] = v2_describe_seat,
        },
    .write_caveat = no_caveat,
    .code_header = code_header,
    .code_record_type = code_record_type,
    .code_incident = code_incident,
    .code_extension = bits_spare_block,
    .has_objectives = true,
};

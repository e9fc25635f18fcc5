/* Protocol 1, frozen: its bits have fixed widths, and no room for more. */
#include <stdio.h>
#include <string.h>

#include "protocol/versions/protocol.h"
#include "protocol/versions/v1/messages.h"
#include "protocol/versions/v1/nearest.h"

static bool shows_mode(Mode mode)
{
    return mode == MODE_DEATHMATCH || mode == MODE_TEAMS;
}

static bool write_caveat(const Welcome *welcome, char text[CHAT_SIZE])
{
    const ModeBriefing *mode = &welcome->mode;
    /* It has to fit a line of chat, so a long goal is cut short. */
    snprintf(text, CHAT_SIZE,
             "Mode: %.31s. %.110s KILLS shows %.31s. Update the game to see all of it.", mode->name,
             mode->goal, mode->unit);
    return strcmp(mode->name, "deathmatch") != 0 && strcmp(mode->name, "teams") != 0;
}

static void pull_both_triggers(BitStream *stream, PilotInput *input)
{
    if (bits_reading(stream)) {
        input->fire_second = input->fire;
    }
}

static void code_inputs(BitStream *stream, InputBatch *batch)
{
    input_batch_code(stream, batch, pull_both_triggers);
}

/* Under one trigger, the guns of a type keep time in whichever groups they are. */
static void code_reloads(BitStream *stream, Reloads reload)
{
    for (int type = 0; type < V1_PART_TYPES; type++) {
        const uint32_t ticks = (uint32_t)scalar_max(reload[0][type], reload[1][type]);
        reload[0][type] = (uint8_t)bits_number(stream, ticks, 0, UINT8_MAX);
    }
}

static void code_header(BitStream *stream, SnapshotHeader *header)
{
    snapshot_header_code(stream, header, code_reloads);
}

static RecordType code_record_type(BitStream *stream, RecordType type)
{
    return (RecordType)bits_index(stream, type, V1_RECORD_TYPES);
}

static void code_incident(BitStream *stream, Incident *incident, uint64_t snapshot_tick,
                          const Population *population)
{
    incident_code_name(stream, incident, snapshot_tick);
    /* A later kind has the fields of an impact, and makes its spark. */
    const IncidentType type =
        (int)incident->type < V1_INCIDENT_TYPES ? incident->type : INCIDENT_IMPACT;
    incident->type = (IncidentType)bits_index(stream, type, V1_INCIDENT_TYPES);
    incident_code_details(stream, incident, population);
    if (incident->type == INCIDENT_SHOT) {
        incident->gun_type =
            (uint8_t)bits_index(stream, v1_shot_type(incident->gun_type), V1_PART_TYPES);
    }
}

static void no_extension(BitStream *stream)
{
    (void)stream;
}

const Protocol PROTOCOL_1 = {
    .version = 1,
    .messages =
        {
            [MESSAGE_WELCOME] = v1_describe_welcome,
            [MESSAGE_ROUND] = v1_describe_round,
            [MESSAGE_SEAT] = v1_describe_seat,
            [MESSAGE_BLUEPRINT] = v1_describe_blueprint,
            [MESSAGE_DEATH] = v1_describe_death,
            [MESSAGE_CHAT] = v1_describe_chat,
        },
    .write_caveat = write_caveat,
    .shows_mode = shows_mode,
    .code_inputs = code_inputs,
    .code_header = code_header,
    .code_record_type = code_record_type,
    .code_incident = code_incident,
    .code_extension = no_extension,
};

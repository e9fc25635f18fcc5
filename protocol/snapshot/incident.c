#include "protocol/snapshot/incident.h"

#include "protocol/snapshot/quantise.h"

uint16_t part_code(BitStream *stream, uint16_t part)
{
    const uint32_t coded =
        bits_number(stream, part == NO_PART ? 0 : part + 1U, 4, DESIGN_MAX_PARTS);
    return coded == 0 ? NO_PART : (uint16_t)(coded - 1);
}

static void code_subject(BitStream *stream, Incident *incident, const Population *population)
{
    const bool of_a_shot = incident->type == INCIDENT_SHOT || incident->type == INCIDENT_HIT;
    incident->seat =
        of_a_shot ? bits_index(stream, incident->seat, population->seat_count) : NO_SEAT;
    if (incident->type == INCIDENT_SHOT) {
        incident->craft = incident->seat;
    } else if (bits_flag(stream, incident->craft != NO_CRAFT)) {
        incident->craft = bits_index(stream, incident->craft, population->craft_count);
    } else {
        incident->craft = NO_CRAFT;
    }
    incident->part = part_code(stream, incident->part);
}

void incident_code_name(BitStream *stream, Incident *incident, uint64_t snapshot_tick)
{
    const uint32_t age = 1 + bits_number(stream, (uint32_t)(snapshot_tick - incident->tick - 1), 1,
                                         INCIDENT_TICKS - 1);
    stream->failed |= age > snapshot_tick;
    incident->tick = snapshot_tick - age;
    incident->index = bits_number(stream, incident->index, 1, MAX_INCIDENTS_PER_TICK - 1);
}

void incident_code_details(BitStream *stream, Incident *incident, const Population *population)
{
    code_subject(stream, incident, population);
    bits_signed_array(stream, incident->position, 3, 15, STEP_LIMIT);
    if (incident->type == INCIDENT_SHOT) {
        bits_signed_array(stream, incident->velocity, 3, 12, STEP_LIMIT);
    } else if (incident->type == INCIDENT_IMPACT) {
        incident->speed = bits_number(stream, incident->speed, 5, STEP_LIMIT);
    }
}

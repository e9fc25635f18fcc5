#include "protocol/snapshot/objective.h"

#include <string.h>

#include "protocol/snapshot/quantise.h"
#include "protocol/wire/text.h"

#define SCALE 16.0 /* steps per m, and per m/s */

enum {
    FULL_PROGRESS = 255,
    LONGEST_LABEL = 15, /* bytes */
};

static void code_label(BitStream *stream, char label[OBJECTIVE_LABEL_SIZE])
{
    char bytes[LONGEST_LABEL + 1] = "";
    text_copy(bytes, sizeof bytes, label);
    const uint32_t length = bits_index(stream, (uint32_t)strlen(bytes), LONGEST_LABEL + 1);
    for (uint32_t i = 0; i < length; i++) {
        bytes[i] = (char)bits_fixed(stream, (uint8_t)bytes[i], 8);
    }
    text_clean(label, OBJECTIVE_LABEL_SIZE, bytes, length);
}

static double code_size(BitStream *stream, double size, unsigned order)
{
    return bits_number(stream, (uint32_t)quantise(fabs(size), SCALE), order, STEP_LIMIT) / SCALE;
}

static Team code_team(BitStream *stream, Team team)
{
    const uint32_t number = bits_number(stream, team, 1, UINT32_MAX);
    return number < MAX_TEAMS ? (Team)number : TEAM_NONE;
}

static void code_fields(BitStream *stream, void *subject)
{
    ObjectiveRecord *record = subject;
    Objective *it = &record->objective;
    record->count = bits_number(stream, record->count, 2, UINT32_MAX);
    if (record->count == 0) {
        return;
    }
    record->index = bits_number(stream, record->index, 2, record->count - 1);
    code_label(stream, it->label);
    it->position = vector_code(stream, it->position, SCALE, 15);
    it->velocity = vector_code(stream, it->velocity, SCALE, 9);
    it->radius = code_size(stream, it->radius, 10);
    it->holder = code_team(stream, it->holder);
    const int32_t progress = quantise(scalar_clamp(it->progress, 0, 1), FULL_PROGRESS);
    it->progress = (double)bits_fixed(stream, (uint32_t)progress, 8) / FULL_PROGRESS;
    if (bits_block_goes_on(stream, true)) {
        const uint32_t kind = bits_number(stream, it->kind, 1, UINT32_MAX);
        it->kind = kind < OBJECTIVE_KIND_COUNT ? (ObjectiveKind)kind : OBJECTIVE_PLACE;
        it->acceleration = vector_code(stream, it->acceleration, SCALE, 4);
        it->inner_radius = code_size(stream, it->inner_radius, 0);
        it->top_speed = code_size(stream, it->top_speed, 0);
        it->taker = code_team(stream, it->taker);
    }
}

void objective_code(BitStream *stream, ObjectiveRecord *record)
{
    bits_block(stream, code_fields, record);
}

void objectives_take(Objectives *objectives, const ObjectiveRecord *record)
{
    objectives->count = record->count < MAX_OBJECTIVES ? record->count : MAX_OBJECTIVES;
    if (record->index < objectives->count) {
        objectives->items[record->index] = record->objective;
    }
}

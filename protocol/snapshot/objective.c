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
    it->radius =
        bits_number(stream, (uint32_t)quantise(fabs(it->radius), SCALE), 10, STEP_LIMIT) / SCALE;
    const uint32_t holder = bits_number(stream, it->holder, 1, UINT32_MAX);
    it->holder = holder < MAX_TEAMS ? (Team)holder : TEAM_NONE;
    const int32_t progress = quantise(scalar_clamp(it->progress, 0, 1), FULL_PROGRESS);
    it->progress = (double)bits_fixed(stream, (uint32_t)progress, 8) / FULL_PROGRESS;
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

/* An objective on the wire. Each record is whole, so any one that arrives will do. */
#pragma once

#include "protocol/wire/bits.h"
#include "shared/game/objective.h"

enum {
    MAX_OBJECTIVE_SIZE = 160 /* bytes, with every field at its longest */
};

typedef struct {
    uint32_t count; /* of all the objectives; with none, nothing follows */
    uint32_t index;
    Objective objective;
} ObjectiveRecord;

/* As a block, so that a reader skips what later versions add to it. */
void objective_code(BitStream *stream, ObjectiveRecord *record);

/* Puts it in its place, and leaves out those past MAX_OBJECTIVES. */
void objectives_take(Objectives *objectives, const ObjectiveRecord *record);

/* What entered each step, and the checksums of what came out. Inputs are coded as changes from the
 * step before, so a track is written or read from its start. */
#pragma once

#include "protocol/replay/records.h"
#include "shared/game/checksums.h"

enum {
    BLOCK_TICKS = TICKS_PER_SECOND /* that a block is filled with: what a killed server loses */
};

typedef struct {
    uint32_t seat_count;
    PilotInput *pilots; /* of the last step */
    uint8_t *bits;
    LIST_OF(Request) requests;
    LIST_OF(Design) designs; /* per request */
} StepTrack;

StepTrack step_track_create(uint32_t seat_count);
void step_track_free(StepTrack *track);

void step_write(StepTrack *track, const TickInputs *inputs, Checksums checksums,
                msgpack_sbuffer *records);

/* Takes one step's records. The inputs are fit for world_step, and last until the next call. */
bool step_take(StepTrack *track, Bytes *records, TickInputs *inputs, Checksums *checksums,
               Error *error);

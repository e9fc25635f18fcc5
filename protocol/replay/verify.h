/* Plays a replay's inputs through the game's own step, and compares what comes out. */
#pragma once

#include "protocol/replay/reader.h"

typedef enum {
    VERIFIED,
    VERIFY_DAMAGED,
    VERIFY_MISMATCH,
    VERIFY_OTHER_RULES,
} VerifyOutcome;

typedef struct {
    VerifyOutcome outcome;
    uint64_t ticks; /* steps that agreed */
    uint64_t hash;  /* of the last world reached */
    bool complete;  /* the recording was finished, and all of it agreed */
    Error fault;    /* unless verified: the tick, and what is wrong there */
} Verification;

Verification replay_verify(ReplayReader *reader);

/* Is shown the saved world, with no inputs, and then the world after each step that agreed. Returns
 * whether to go on. */
typedef bool StepWatcher(void *context, const World *world, const TickInputs *inputs);

Verification replay_verify_watched(ReplayReader *reader, StepWatcher *watcher, void *context);

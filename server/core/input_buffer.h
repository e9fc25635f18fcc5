/* A player's inputs, waiting for their ticks. One tick takes one input, however many were sent. */
#pragma once

#include "shared/game/input.h"

enum {
    INPUT_HORIZON = 64,   /* ticks; inputs for later ones are dropped */
    INPUT_HOLD_TICKS = 15 /* a gap repeats the last input this long, and then lets go */
};

/* Zeroed is empty. */
typedef struct {
    struct {
        bool filled;
        uint64_t arrival_tick;
        PilotInput input;
    } slots[INPUT_HORIZON];
    PilotInput last;
    uint64_t last_tick; /* that it was addressed to */
} InputBuffer;

/* `now` is the tick about to be stepped. An input that is late still serves to fill gaps. */
void input_buffer_put(InputBuffer *buffer, uint64_t now, uint64_t tick, const PilotInput *input);

/* Call once for every tick. Gives how many ticks the input waited, or -1 if it had not come. */
PilotInput input_buffer_take(InputBuffer *buffer, uint64_t now, int *waited);

/* The own ship, flown ahead of the server by the server's own step. A snapshot that disagrees
 * rewinds it, and the inputs since are played again. */
#pragma once

#include "client/core/effects.h"

enum {
    INPUT_HISTORY = 128, /* ticks */
    MAX_PREDICTION_TICKS = 90,
};

typedef struct {
    World *world;
    bool flying;
    uint64_t basis_tick; /* of the snapshot it was last checked against; 0 if it has never flown */
    uint64_t born_tick;  /* of the track, when its parts were taken */
    uint32_t revision;

    PilotInput inputs[INPUT_HISTORY];
    FlightState states[INPUT_HISTORY]; /* at the start of each tick since the basis */
    uint64_t next_tick; /* the first without an input; the ship stands at its start */
    Motion previous;    /* of the grid, a tick before that */

    Correction correction;
    double last_error; /* m */
} Prediction;

void prediction_init(Prediction *prediction, const Replica *replica);
void prediction_free(Prediction *prediction);

/* Takes in the newest snapshot, then gives the input to each tick that has begun by this instant.
 * Returns how many there were. */
uint32_t prediction_advance(Prediction *prediction, Replica *replica, Effects *effects,
                            const PilotInput *input, double tick);

/* The grid's motion at that instant; once it has stopped flying, the last that it had. */
Motion prediction_draw(const Prediction *prediction, double tick);

/* An outside pilot, flying a client by what its snapshots tell it. Nothing here waits for it. */
#pragma once

#include "client/core/client.h"
#include "protocol/pilot/outside_pilot.h"

typedef struct {
    OutsidePilot *program;
    Observation observation;
    double beat; /* of its last line, counted in lines' intervals */
} LivePilot;

/* Sets the client's input. Call once a tick, until it is false. */
bool live_pilot_fly(LivePilot *pilot, Client *client, double now_s, Error *error);

/* At the end of a run, which may come before the pilot's time for a first answer is up. */
bool live_pilot_check(const LivePilot *pilot, Error *error);

void live_pilot_free(LivePilot *pilot);

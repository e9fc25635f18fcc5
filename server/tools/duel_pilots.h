/* Outside pilots in place of a duel's bots, in lock step with it. */
#pragma once

#include "protocol/pilot/outside_pilot.h"

typedef struct {
    OutsidePilot *sides[DUELLISTS]; /* as in the duel's def; NULL where a bot flies */
    int failed_side;                /* once a call has returned false */
    Observation observation;
} DuelPilots;

/* A command may be NULL. Stop them whether or not this succeeds. */
bool duel_pilots_start(DuelPilots *pilots, const char *const commands[DUELLISTS], double timeout_s,
                       Error *error);
void duel_pilots_stop(DuelPilots *pilots);

/* Between duel_think and the step: puts their inputs in place of the bots'. */
bool duel_pilots_fly(DuelPilots *pilots, Duel *duel, Error *error);

/* Tells them how a duel that is over has ended. */
bool duel_pilots_debrief(DuelPilots *pilots, const Duel *duel, Error *error);

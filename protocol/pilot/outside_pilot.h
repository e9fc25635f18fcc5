/* A program that flies a ship: it reads an observation on each line, and answers with an input.
 * Once a call has returned false, the program has been killed, and it only remains to destroy it.
 */
#pragma once

#include "protocol/pilot/observation.h"
#include "shared/platform/cli/option.h"

enum {
    PILOT_INTERVAL_TICKS = 2
};

typedef struct OutsidePilot OutsidePilot;

/* --pilot-timeout, for both programs. */
Option outside_pilot_timeout_option(double *timeout_s);

/* The command must outlive the pilot. It fails when an answer takes longer than the timeout, unless
 * that is 0. */
OutsidePilot *outside_pilot_start(const char *command, double timeout_s, Error *error);

/* Closes its input. Doing so for all pilots before destroying any lets them finish side by side. */
void outside_pilot_dismiss(OutsidePilot *pilot);
void outside_pilot_destroy(OutsidePilot *pilot);

/* Sends a line, and does not wait. */
void outside_pilot_show(OutsidePilot *pilot, const Observation *observation);

/* Takes the answers that have come, and does not wait. */
bool outside_pilot_poll(OutsidePilot *pilot, Error *error);

/* Waits until every line is answered, or a signal asks this process to stop. */
bool outside_pilot_await(OutsidePilot *pilot, Error *error);

/* The latest answer; hands off before the first. */
PilotInput outside_pilot_input(const OutsidePilot *pilot);

bool outside_pilot_has_answered(const OutsidePilot *pilot);
uint32_t outside_pilot_unanswered(const OutsidePilot *pilot);

/* For how long the next answer has been due; 0 if none is. */
double outside_pilot_silence_s(const OutsidePilot *pilot);

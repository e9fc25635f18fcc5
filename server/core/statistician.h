/* Counts each seat's CombatStats from the world's events, and gives the honours as a round ends.
 * None of it enters the step, so it is no part of a replay's hashes. */
#pragma once

#include "server/core/seats.h"

/* After seats_follow_step, with the round as it `was` before the step. */
void statistician_follow_step(Seats *seats, const Round *was);

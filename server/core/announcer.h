/* Tells clients and the log how the match goes. Call each after the step. */
#pragma once

#include "server/core/roster.h"

/* If it differs from how it `was` before the step. */
void announce_round(const PlayerRoster *roster, const Round *was);

void announce_deaths(const PlayerRoster *roster);

/* Every few seconds. */
void announce_pings(const PlayerRoster *roster);

/* To everyone, and to the recordings. */
void announce_notice(const PlayerRoster *roster, const char *format, ...) PRINTF_LIKE(2, 3);

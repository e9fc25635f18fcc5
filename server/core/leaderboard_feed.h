/* Sends each player the leaderboard when they join, and again whenever it changes. */
#pragma once

#include "server/core/roster.h"

/* Tells a few of those who lack this edition, which counts from 1. */
void leaderboard_feed(const PlayerRoster *roster, uint32_t edition, LeaderboardSource *source,
                      void *context);

/* What a player who has joined may ask for, and how often. */
#pragma once

#include "server/core/roster.h"

/* Messages that have no meaning from a player are skipped. */
void requests_hear(PlayerRoster *roster, Player *player, const Message *message);

/* The batch runs back in time from `newest_tick`. */
void requests_hear_inputs(const PlayerRoster *roster, Player *player, uint64_t newest_tick,
                          const InputBatch *batch);

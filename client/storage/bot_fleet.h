/* The ships for the bots of a match that this program runs, when some are the player's own. */
#pragma once

#include "client/storage/hangar.h"
#include "client/storage/match_setup.h"

typedef struct {
    LIST_OF(Design) designs; /* for a ServerDef, and the caller to free; none means stock ships */
    uint32_t saved;          /* the player's saved ships */
} BotFleet;

/* The seed picks their order, and so which of them fly if there are more ships than bots. */
BotFleet bot_fleet_choose(const Hangar *hangar, const MatchLimits *limits, BotShips choice,
                          uint64_t seed);

/* The state of a mode in which the pilots fight together against ships of the mode's own. It is all
 * zero in any other. */
#pragma once

#include "shared/game/round.h"
#include "shared/ship/blueprint.h"

enum {
    /* Raiders take only a world's last seats, which a server keeps for them. */
    RAIDER_SEATS = 12,
};

#define TEAM_PILOTS TEAM_ORANGE
#define TEAM_RAIDERS TEAM_BLUE

/* Of a seat. */
typedef struct {
    bool is_raider;
    uint32_t design;  /* a raider's RaiderDesign */
    uint32_t number;  /* within its wave, from 1 */
    double bounty;    /* the salvage for killing it */
    uint32_t cost;    /* of its ship when whole */
    uint32_t uncut;   /* of that cost, what has never been shot off */
    uint64_t on_tick; /* when a raider was last in the fight, or a pilot last flew or fired */

    Blueprint *fallback; /* while a pilot's design needs salvage: the last that did not */
} RaidSeat;

typedef struct {
    bool in_break;
    uint64_t since_tick;      /* when the break or the wave began */
    uint64_t limit_tick;      /* the host's limit on the round; 0 for none */
    uint64_t sortie_end_tick; /* until which lost pilots launch, on a reserve */
    uint32_t reserves;
    uint32_t pilots;      /* that this wave was sized for */
    uint32_t most_pilots; /* in this round */
    uint32_t launched;    /* raiders of this wave */
    uint32_t waiting;     /* those still to come */
    double salvage;       /* Round.salvage, with its fraction */
} Raid;

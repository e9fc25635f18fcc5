/* Tells a client in notices what its protocol cannot show of a mode: the score, what has happened,
 * and the way to the objectives. The welcome's caveat has told it the aim. */
#pragma once

#include "server/core/replication/channel.h"

typedef struct {
    uint64_t quiet_tick; /* it says nothing before this */
    uint64_t score_tick; /* these two are due then */
    uint64_t directions_tick;

    /* As last told. */
    RoundPhase phase;
    StageProgress progress;
    char news[BRIEFING_GOAL_SIZE];
    uint8_t holders[MAX_OBJECTIVES];
} Commentary;

/* With each welcome. */
void commentary_init(Commentary *commentary, const World *world, SeatId seat);

/* At every snapshot tick. A spectator's seat is NO_SEAT. */
void commentary_send(Commentary *commentary, const World *world, SeatId seat, Channel *channel);

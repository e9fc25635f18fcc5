/* Tells a pilot in words what their protocol has no other way to say. */
#pragma once

#include "server/core/replication/channel.h"

/* Zeroed has told nothing. */
typedef struct {
    uint64_t next_missile_tick; /* before these, it says no more of each */
    uint64_t next_disabled_tick;
    uint64_t next_exposed_tick;
    bool told_disabled;
    uint64_t checked_design; /* its fingerprint */
} Warnings;

/* At every snapshot tick, for a seat that has a ship. */
void warnings_send(Warnings *warnings, const World *world, SeatId seat, Channel *channel);

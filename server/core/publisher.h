/* Shows the world to clients: it keeps the frame, and sends the welcomes and the snapshots. */
#pragma once

#include "server/core/load.h"
#include "server/core/roster.h"

typedef struct {
    const PlayerRoster *roster;
    char server_name[NAME_SIZE];
    WorldFrame *frame; /* replaced with each round, and if the planets stray from their reckoning */
    uint32_t round_number;
    PeerId next_welcomed; /* where the search goes on, so that all get their turn */
} Publisher;

void publisher_init(Publisher *publisher, const PlayerRoster *roster);
void publisher_free(Publisher *publisher);

/* After the step: updates the frame, and welcomes those who are due it. */
void publisher_follow_step(Publisher *publisher, const TickInputs *inputs);

/* At a snapshot tick. */
void publisher_send_snapshots(Publisher *publisher, const Load *load);

/* Starts a picture of the world afresh. */
void publisher_welcome(Publisher *publisher, Channel *channel, SeatId seat);

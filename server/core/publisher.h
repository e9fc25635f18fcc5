/* Shows the world to clients: it keeps the frame, and sends the welcomes and the snapshots. */
#pragma once

#include "server/core/roster.h"
#include "server/core/snapshot_batch.h"

typedef struct {
    const PlayerRoster *roster;
    char server_name[NAME_SIZE];
    WorldFrame *frame; /* replaced with each round, and if the planets stray from their reckoning */
    SnapshotBatch snapshots;
    uint32_t round_number;
    PeerId next_welcomed;   /* where the search goes on, so that all get their turn */
    uint64_t welcomed_tick; /* of the last welcome to a client */
} Publisher;

void publisher_init(Publisher *publisher, const PlayerRoster *roster, uint32_t thread_count);
void publisher_free(Publisher *publisher);

/* After the step: updates the frame, and welcomes those who are due it. */
void publisher_follow_step(Publisher *publisher, const TickInputs *inputs);

/* At a snapshot tick. */
void publisher_send_snapshots(Publisher *publisher, const Load *load);

/* Whether every client, and any that is yet to join, can be shown the present tick. */
bool publisher_can_stand_still(Publisher *publisher);

/* In a pause, in place of both: welcomes newcomers, and sends stills as replicator.h has it. */
void publisher_send_stills(Publisher *publisher, uint32_t resume_ticks);

/* Starts a picture of the world afresh. */
void publisher_welcome(Publisher *publisher, Channel *channel, SeatId seat);

/* One client's snapshots: what it has been told, what it has confirmed, and what it needs most. */
#pragma once

#include "protocol/snapshot/inputs.h"
#include "server/core/replication/channel.h"
#include "server/core/replication/frame.h"

typedef struct Replicator Replicator;

/* With each welcome. For a spectator the seat is NO_SEAT.
 * The frame and the channel must outlive the replicator. */
Replicator *replicator_create(WorldFrame *frame, Channel *channel, SeatId seat);
void replicator_destroy(Replicator *replicator);

/* Where a spectator is looking. */
void replicator_follow(Replicator *replicator, SeatId seat);

/* An input packet arrived before the coming step. Snapshots start with the first one that
 * acknowledges the welcome. */
void replicator_acknowledge(Replicator *replicator, uint64_t newest_tick, const InputBatch *batch,
                            double now_s);

/* At every snapshot tick: takes in the frame's news, and may send what the throttle allows. */
void replicator_update(Replicator *replicator, bool may_send, double now_s);

/* A replicator for a recording. It covers the whole arena, and its channel loses nothing. */
Replicator *replicator_create_complete(WorldFrame *frame, Channel *channel);

/* For such a replicator, in place of replicator_update: as many snapshots of this tick as it takes.
 */
void replicator_send_everything(Replicator *replicator);

/* The next snapshots will need none before them, and still suit one who has had those. */
void replicator_start_over(Replicator *replicator);

/* One client's snapshots: what it has been told, what it has confirmed, and what it needs most. */
#pragma once

#include "protocol/snapshot/inputs.h"
#include "server/core/replication/channel.h"
#include "server/core/replication/record_cache.h"

typedef struct Replicator Replicator;

/* With each welcome. For a spectator the seat is NO_SEAT.
 * The frame and the channel must outlive the replicator. */
Replicator *replicator_create(const WorldFrame *frame, Channel *channel, SeatId seat);
void replicator_destroy(Replicator *replicator);

/* Where a spectator is looking. */
void replicator_follow(Replicator *replicator, SeatId seat);

/* An input packet arrived before the coming step. Snapshots start with the first one that
 * acknowledges the welcome. */
void replicator_acknowledge(Replicator *replicator, uint64_t newest_tick, const InputBatch *batch,
                            double now_s);

/* At every snapshot tick: puts into words what the client's protocol cannot show. */
void replicator_send_notices(Replicator *replicator, const World *world);

/* After that, and before the frame's next update: takes in its news, and may send what the throttle
 * allows. It reads no world, and changes only the replicator, its channel and the cache. */
void replicator_update(Replicator *replicator, RecordCache *cache, bool may_send, double now_s);

/* For a client that joins in a pause. Its welcome must bear the tick before the present one. */
Replicator *replicator_create_paused(const WorldFrame *frame, Channel *channel, SeatId seat);

/* In a pause, in place of replicator_update: another snapshot of the present tick. The world goes
 * on after that many ticks of time; more than MAX_ECHO_AGE stands for any number. */
void replicator_send_still(Replicator *replicator, RecordCache *cache, uint32_t resume_ticks);

/* A replicator for a recording. It covers the whole arena, and its channel loses nothing. */
Replicator *replicator_create_complete(const WorldFrame *frame, Channel *channel);

/* For such a replicator, in place of replicator_update: as many snapshots of this tick as it takes.
 */
void replicator_send_everything(Replicator *replicator, RecordCache *cache);

/* The next snapshots will need none before them, and still suit one who has had those. */
void replicator_start_over(Replicator *replicator);

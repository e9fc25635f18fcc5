/* One client's snapshots: what it has been told, what it has confirmed, and what it needs most. */
#pragma once

#include "protocol/snapshot/inputs.h"
#include "server/core/replication/channel.h"
#include "server/core/replication/digest.h"

typedef struct Feed Feed;

/* With each welcome. For a spectator the seat is NO_SEAT.
 * The digest and the channel must outlive the feed. */
Feed *feed_create(Digest *digest, Channel *channel, SeatId seat);
void feed_destroy(Feed *feed);

/* Where a spectator is looking. */
void feed_follow(Feed *feed, SeatId seat);

/* An input packet arrived before the coming step. Snapshots start with the first one that
 * acknowledges the welcome. */
void feed_acknowledge(Feed *feed, uint64_t newest_tick, const InputBatch *batch);

/* At every snapshot tick: takes in the digest's news, and sends what the throttle allows. */
void feed_update(Feed *feed);

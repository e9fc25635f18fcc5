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

/* At every snapshot tick: takes in the digest's news, and may send what the throttle allows. */
void feed_update(Feed *feed, bool may_send);

/* A feed for a recording. It covers the whole arena, and its channel loses nothing. */
Feed *feed_create_complete(Digest *digest, Channel *channel);

/* For such a feed, in place of feed_update: as many snapshots of this tick as it takes. */
void feed_send_everything(Feed *feed);

/* The next snapshots will need none before them, and still suit one who has had those. */
void feed_start_over(Feed *feed);

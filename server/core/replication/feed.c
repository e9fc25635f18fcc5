#include "server/core/replication/feed.h"

#include "server/core/replication/topics.h"

/* Of a snapshot's room, what incidents and asteroids may take before the crafts have had theirs. */
#define INCIDENT_SHARE 0.25
#define ASTEROID_SHARE 0.3
#define JOINERS_ASTEROID_SHARE 0.6

enum {
    RECEIPT_COUNT = 64,
    REORDER_TICKS = 2 * SNAPSHOT_INTERVAL, /* a snapshot overtaken by this much is taken as lost */
    SILENCE_TICKS = TICKS_PER_SECOND / 2, /* after which only headers go, until the client speaks */

    /* Bytes. */
    ENVELOPE_SIZE = 20, /* at most: the MessagePack round the bits */
    MAX_BITS_SIZE = MAX_UNRELIABLE_SIZE - ENVELOPE_SIZE,
    SMALLEST_WORTH_SENDING = 150, /* with less credit, fewer and fuller snapshots waste less */
};

struct Feed {
    Viewer viewer;
    SeatId followed;
    CraftTopic crafts;
    AsteroidTopic asteroids;
    IncidentTopic incidents;

    Receipt receipts[RECEIPT_COUNT];
    uint64_t welcome_tick;
    uint64_t acknowledged_tick;

    bool started;
    uint64_t heard_tick;   /* of the last input packet */
    uint64_t resumed_tick; /* when the last silence ended */
    bool has_echo;
    uint16_t echoed_stamp_ms;
};

Feed *feed_create(Digest *digest, Channel *channel, SeatId seat)
{
    Feed *feed = memory_allocate(1, sizeof *feed);
    feed->viewer = (Viewer){.digest = digest, .channel = channel, .seat = seat};
    feed->followed = seat;
    feed->acknowledged_tick = feed->welcome_tick = digest->world->tick;
    crafts_init(&feed->crafts, &feed->viewer);
    asteroids_init(&feed->asteroids, &feed->viewer);
    incidents_init(&feed->incidents, &feed->viewer);
    for (size_t i = 0; i < RECEIPT_COUNT; i++) {
        LIST_RESERVE(feed->receipts[i].crafts, MOST_CRAFTS_SENT);
        LIST_RESERVE(feed->receipts[i].asteroids, MOST_ASTEROIDS_SENT);
        LIST_RESERVE(feed->receipts[i].incidents, MOST_INCIDENTS_SENT);
    }
    return feed;
}

void feed_destroy(Feed *feed)
{
    if (feed == NULL) {
        return;
    }
    for (size_t i = 0; i < RECEIPT_COUNT; i++) {
        free(feed->receipts[i].crafts.items);
        free(feed->receipts[i].asteroids.items);
        free(feed->receipts[i].incidents.items);
    }
    crafts_free(&feed->crafts);
    asteroids_free(&feed->asteroids);
    incidents_free(&feed->incidents);
    free(feed);
}

void feed_follow(Feed *feed, SeatId seat)
{
    if (feed->viewer.seat == NO_SEAT) {
        feed->followed = seat;
    }
}

static uint64_t present_tick(const Feed *feed)
{
    return feed->viewer.digest->world->tick;
}

static bool is_silent(const Feed *feed)
{
    return present_tick(feed) - feed->heard_tick > SILENCE_TICKS;
}

static Receipt *receipt_at(Feed *feed, uint64_t tick)
{
    return &feed->receipts[tick / SNAPSHOT_INTERVAL % RECEIPT_COUNT];
}

static void settle(Feed *feed, Receipt *receipt, bool delivered)
{
    crafts_settle(&feed->crafts, receipt, delivered);
    if (!delivered) {
        asteroids_lost(&feed->asteroids, &feed->viewer, receipt);
        incidents_lost(&feed->incidents, &feed->viewer, receipt);
    }
    /* What an outage swallowed is no sign of congestion. */
    if (receipt->tick >= feed->resumed_tick && !is_silent(feed)) {
        throttle_note_fate(&feed->viewer.channel->throttle, delivered);
    }
    receipt->tick = 0;
}

static void settle_acknowledged(Feed *feed, uint64_t newest_tick, uint32_t received_before)
{
    const uint64_t received = (uint64_t)received_before << 1 | 1;
    for (size_t i = 0; i < RECEIPT_COUNT; i++) {
        Receipt *receipt = &feed->receipts[i];
        if (receipt->tick == 0 || receipt->tick > newest_tick) {
            continue;
        }
        const uint64_t age = (newest_tick - receipt->tick) / SNAPSHOT_INTERVAL;
        const bool delivered = age <= ACKNOWLEDGEMENT_BITS && (received >> age & 1) != 0;
        if (delivered || newest_tick - receipt->tick >= REORDER_TICKS) {
            settle(feed, receipt, delivered);
        }
    }
}

void feed_acknowledge(Feed *feed, uint64_t newest_tick, const InputBatch *batch)
{
    if (newest_tick < feed->welcome_tick) {
        return; /* the client has not yet had the welcome */
    }
    const uint64_t tick = present_tick(feed);
    feed->resumed_tick = is_silent(feed) ? tick : feed->resumed_tick;
    feed->started = true;
    feed->heard_tick = tick;
    feed->has_echo = true;
    feed->echoed_stamp_ms = batch->stamp_ms;

    if (newest_tick > feed->acknowledged_tick && newest_tick <= tick) {
        feed->acknowledged_tick = newest_tick;
        if (newest_tick >= feed->resumed_tick) {
            /* Packets are read at the tick after the one in which they arrive. */
            throttle_note_round_trip(&feed->viewer.channel->throttle,
                                     ((double)(tick - newest_tick) + 0.5) * TICK_SECONDS);
        }
        settle_acknowledged(feed, newest_tick, batch->received_before);
    }
}

static void write_header(Feed *feed, Draft *draft)
{
    const Viewer *viewer = &feed->viewer;
    const World *world = viewer->digest->world;
    const Throttle *throttle = &viewer->channel->throttle;
    SnapshotHeader header = {
        .has_echo = feed->has_echo && world->tick - feed->heard_tick <= MAX_ECHO_AGE,
        .echoed_stamp_ms = feed->echoed_stamp_ms,
        .echo_age = (uint32_t)(world->tick - feed->heard_tick),
        .loss_percent = (uint32_t)scalar_round(100 * throttle->loss),
        .throttled = throttle_is_tight(throttle),
        .has_ship = world_has_ship(world, viewer->seat),
    };
    if (header.has_ship) {
        header.flight = world_flight_state(world, viewer->seat);
    } else if (viewer->seat != NO_SEAT && world->seats[viewer->seat].respawn_tick > world->tick) {
        header.respawn_ticks = (uint32_t)(world->seats[viewer->seat].respawn_tick - world->tick);
    }
    feed->has_echo = false;
    snapshot_header_code(&draft->stream, &header);
    if (header.has_ship) {
        crafts_write_own(&feed->crafts, viewer, draft);
    }
}

static void write_by_priority(Feed *feed, Draft *draft)
{
    if (is_silent(feed)) {
        return;
    }
    const Viewer *viewer = &feed->viewer;
    const double whole = 8 * (viewer->channel->throttle.credit - MESSAGE_OVERHEAD - ENVELOPE_SIZE);
    const double room = scalar_max(whole - (double)draft->stream.position, 1);
    const size_t end = draft->stream.position + (size_t)room;

    draft->budget = draft->stream.position + (size_t)(INCIDENT_SHARE * room);
    incidents_write(&feed->incidents, viewer, draft);
    const bool joining = feed->asteroids.told_count < viewer->digest->population.asteroid_count;
    draft->budget = draft->stream.position +
                    (size_t)((joining ? JOINERS_ASTEROID_SHARE : ASTEROID_SHARE) * room);
    asteroids_write(&feed->asteroids, viewer, draft);

    draft->budget = end;
    crafts_gather(&feed->crafts, viewer);
    crafts_write(&feed->crafts, viewer, draft);
    incidents_write(&feed->incidents, viewer, draft);
    asteroids_write(&feed->asteroids, viewer, draft);
}

static void send_snapshot(Feed *feed, void (*write)(Feed *, Draft *))
{
    const uint64_t tick = present_tick(feed);
    Receipt *receipt = receipt_at(feed, tick);
    if (receipt->tick != 0) {
        settle(feed, receipt, false);
    }
    receipt->tick = tick;
    receipt->crafts.count = receipt->asteroids.count = receipt->incidents.count = 0;

    /* The last byte is kept for the end mark. */
    uint8_t buffer[MAX_BITS_SIZE];
    Draft draft = {.stream = bits_writer(buffer, sizeof buffer - 1), .receipt = receipt};
    write_header(feed, &draft);
    write(feed, &draft);
    draft.stream.capacity = 8 * sizeof buffer;
    record_type_code(&draft.stream, RECORD_END);

    Channel *channel = feed->viewer.channel;
    Message message = {MESSAGE_SNAPSHOT,
                       .packet = {.tick = tick, .bits = {buffer, bits_size(&draft.stream)}}};
    channel_send_bytes(channel, DELIVERY_UNRELIABLE, message_encode(channel->codec, &message));
}

void feed_update(Feed *feed, bool may_send)
{
    Viewer *viewer = &feed->viewer;
    const World *world = viewer->digest->world;
    if (world_has_ship(world, feed->followed)) {
        const BodyId body = world_ship_body(world, feed->followed);
        viewer->position = world->physics.bodies.position[body];
        viewer->velocity = world->physics.bodies.velocity[body];
    }
    crafts_notice(&feed->crafts, viewer);
    asteroids_gather(&feed->asteroids, viewer);
    incidents_gather(&feed->incidents, viewer);
    if (may_send && feed->started && viewer->channel->throttle.credit >= SMALLEST_WORTH_SENDING) {
        send_snapshot(feed, write_by_priority);
    }
}

Feed *feed_create_complete(Digest *digest, Channel *channel)
{
    Feed *feed = feed_create(digest, channel, NO_SEAT);
    feed->viewer.sees_all = true;
    return feed;
}

static void write_all_that_fits(Feed *feed, Draft *draft)
{
    draft->budget = SIZE_MAX;
    crafts_write(&feed->crafts, &feed->viewer, draft);
    incidents_write(&feed->incidents, &feed->viewer, draft);
    asteroids_write(&feed->asteroids, &feed->viewer, draft);
}

void feed_send_everything(Feed *feed)
{
    feed_update(feed, false);
    crafts_gather(&feed->crafts, &feed->viewer);
    do {
        send_snapshot(feed, write_all_that_fits);
        settle(feed, receipt_at(feed, present_tick(feed)), true);
    } while (feed->crafts.next_due < feed->crafts.due.count || feed->incidents.owed.count > 0 ||
             feed->asteroids.owed.count > 0);
}

void feed_start_over(Feed *feed)
{
    crafts_start_over(&feed->crafts, &feed->viewer);
    asteroids_free(&feed->asteroids);
    asteroids_init(&feed->asteroids, &feed->viewer);
}

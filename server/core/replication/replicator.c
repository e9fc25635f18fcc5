#include "server/core/replication/replicator.h"

#include "server/core/replication/commentary.h"
#include "server/core/replication/topics.h"
#include "server/core/replication/warnings.h"

/* Of a snapshot's room, what the other topics may take before the crafts have had theirs. */
#define MISSILE_SHARE 0.15
#define INCIDENT_SHARE 0.25
#define ASTEROID_SHARE 0.3
#define JOINERS_ASTEROID_SHARE 0.58

enum {
    RECEIPT_COUNT = 64,
    REORDER_TICKS = 2 * SNAPSHOT_INTERVAL, /* a snapshot overtaken by this much is taken as lost */
    SILENCE_TICKS = TICKS_PER_SECOND / 2, /* after which only headers go, until the client speaks */

    /* Bytes. */
    ENVELOPE_SIZE = 20, /* at most: the MessagePack round the bits */
    MAX_BITS_SIZE = MAX_UNRELIABLE_SIZE - ENVELOPE_SIZE,

    /* With less credit, headers would take most of it, and a damaged ship might never fit. */
    SMALLEST_WORTH_SENDING = 240,
};

struct Replicator {
    Viewer viewer;
    SeatId followed;
    CraftTopic crafts;
    AsteroidTopic asteroids;
    IncidentTopic incidents;
    ObjectiveTopic objectives;
    MissileTopic missiles;
    Warnings warnings;
    Commentary commentary;

    Receipt receipts[RECEIPT_COUNT];
    uint64_t welcome_tick;
    uint64_t acknowledged_tick;

    bool started;
    bool joined_paused;    /* and has had nothing but stills */
    uint32_t resume_ticks; /* while a still is being written */
    uint64_t heard_tick;   /* of the last input packet */
    uint64_t resumed_tick; /* when the last silence ended */
    bool has_echo;
    uint16_t echoed_stamp_ms;
};

static void move_viewer(Replicator *replicator)
{
    Viewer *viewer = &replicator->viewer;
    const WorldFrame *frame = viewer->frame;
    if (replicator->followed < frame->population.seat_count &&
        frame->seats[replicator->followed].has_ship) {
        viewer->position = frame->seats[replicator->followed].position;
        viewer->velocity = frame->seats[replicator->followed].velocity;
    }
}

static Replicator *create_for(Viewer viewer)
{
    const WorldFrame *frame = viewer.frame;
    const SeatId seat = viewer.seat;
    Replicator *replicator = memory_allocate(1, sizeof *replicator);
    replicator->viewer = viewer;
    replicator->followed = seat;
    replicator->acknowledged_tick = replicator->welcome_tick = frame->tick;
    crafts_init(&replicator->crafts, &replicator->viewer);
    asteroids_init(&replicator->asteroids, &replicator->viewer);
    incidents_init(&replicator->incidents);
    objectives_init(&replicator->objectives, &replicator->viewer);
    missiles_init(&replicator->missiles, &replicator->viewer);
    commentary_init(&replicator->commentary, frame->world, seat);
    return replicator;
}

Replicator *replicator_create(const WorldFrame *frame, Channel *channel, SeatId seat)
{
    return create_for((Viewer){.frame = frame, .channel = channel, .seat = seat});
}

void replicator_destroy(Replicator *replicator)
{
    if (replicator == NULL) {
        return;
    }
    crafts_free(&replicator->crafts);
    asteroids_free(&replicator->asteroids);
    incidents_free(&replicator->incidents);
    missiles_free(&replicator->missiles);
    free(replicator);
}

void replicator_follow(Replicator *replicator, SeatId seat)
{
    if (replicator->viewer.seat == NO_SEAT) {
        replicator->followed = seat;
    }
}

static uint64_t present_tick(const Replicator *replicator)
{
    return replicator->viewer.frame->tick;
}

static bool is_silent(const Replicator *replicator)
{
    return present_tick(replicator) - replicator->heard_tick > SILENCE_TICKS;
}

static Receipt *receipt_at(Replicator *replicator, uint64_t tick)
{
    return &replicator->receipts[tick / SNAPSHOT_INTERVAL % RECEIPT_COUNT];
}

static void settle_topics(Replicator *replicator, const Receipt *receipt, bool delivered)
{
    crafts_settle(&replicator->crafts, &replicator->viewer, receipt, delivered);
    asteroids_settle(&replicator->asteroids, &replicator->viewer, receipt, delivered);
    if (!delivered) {
        incidents_lost(&replicator->incidents, &replicator->viewer, receipt);
    }
}

static void settle(Replicator *replicator, Receipt *receipt, bool delivered)
{
    settle_topics(replicator, receipt, delivered);
    /* What an outage swallowed is no sign of congestion. */
    if (receipt->tick >= replicator->resumed_tick && !is_silent(replicator)) {
        throttle_note_fate(&replicator->viewer.channel->throttle, delivered);
    }
    receipt->tick = 0;
}

/* Goes through only the ticks since the last call's, and those that might yet have arrived then. */
static void settle_acknowledged(Replicator *replicator, uint64_t newest_tick,
                                uint32_t received_before)
{
    const uint64_t received = (uint64_t)received_before << 1 | 1;
    const uint64_t span = newest_tick - replicator->acknowledged_tick + REORDER_TICKS;
    const uint64_t count =
        span / SNAPSHOT_INTERVAL < RECEIPT_COUNT ? span / SNAPSHOT_INTERVAL + 1 : RECEIPT_COUNT;
    for (uint64_t i = 0; i < count; i++) {
        Receipt *receipt = receipt_at(replicator, newest_tick - i * SNAPSHOT_INTERVAL);
        if (receipt->tick == 0 || receipt->tick > newest_tick) {
            continue;
        }
        const uint64_t age = (newest_tick - receipt->tick) / SNAPSHOT_INTERVAL;
        const bool delivered = age <= ACKNOWLEDGEMENT_BITS && (received >> age & 1) != 0;
        if (delivered || newest_tick - receipt->tick >= REORDER_TICKS) {
            settle(replicator, receipt, delivered);
        }
    }
}

/* By the clock. Counted in ticks, a trip across a stall of the server would seem short, and the
 * throttle would take every true one after it for a sign of congestion. */
static void time_round_trip(Replicator *replicator, uint64_t acknowledged_tick, double now_s)
{
    const Receipt *receipt = receipt_at(replicator, acknowledged_tick);
    if (receipt->tick == acknowledged_tick && acknowledged_tick >= replicator->resumed_tick) {
        /* A packet waits half a tick, on average, before it is read. */
        throttle_note_round_trip(&replicator->viewer.channel->throttle,
                                 scalar_max(now_s - receipt->sent_s - TICK_SECONDS / 2, 0));
    }
}

void replicator_acknowledge(Replicator *replicator, uint64_t newest_tick, const InputBatch *batch,
                            double now_s)
{
    if (newest_tick < replicator->welcome_tick) {
        return; /* the client has not yet had the welcome */
    }
    const uint64_t tick = present_tick(replicator);
    replicator->resumed_tick = is_silent(replicator) ? tick : replicator->resumed_tick;
    replicator->started = true;
    replicator->heard_tick = tick;
    replicator->has_echo = true;
    replicator->echoed_stamp_ms = batch->stamp_ms;

    if (newest_tick > replicator->acknowledged_tick && newest_tick <= tick) {
        time_round_trip(replicator, newest_tick, now_s);
        settle_acknowledged(replicator, newest_tick, batch->received_before);
        replicator->acknowledged_tick = newest_tick;
    }
}

static void write_header(Replicator *replicator, SnapshotWriter *writer)
{
    const Viewer *viewer = &replicator->viewer;
    const SeatSummary *own = viewer->seat != NO_SEAT ? &viewer->frame->seats[viewer->seat] : NULL;
    const uint64_t unheard_ticks = present_tick(replicator) - replicator->heard_tick;
    const Throttle *throttle = &viewer->channel->throttle;
    SnapshotHeader header = {
        .has_echo = replicator->has_echo && unheard_ticks <= MAX_ECHO_AGE,
        .echoed_stamp_ms = replicator->echoed_stamp_ms,
        .echo_age = (uint32_t)unheard_ticks + replicator->resume_ticks,
        .loss_percent = (uint32_t)scalar_round(100 * throttle->loss),
        .throttled = throttle_is_tight(throttle),
        .has_ship = own != NULL && own->has_ship,
        .respawn_ticks = own != NULL ? own->respawn_ticks : 0,
        .combat = COMBAT_STATUS_CALM,
    };
    if (header.has_ship) {
        header.flight = own->flight;
        header.combat = own->combat;
    }
    replicator->has_echo = false;
    writer->protocol->code_header(&writer->stream, &header);
    if (header.has_ship) {
        crafts_write_own(&replicator->crafts, viewer, writer);
    }
}

static void write_by_priority(Replicator *replicator, SnapshotWriter *writer)
{
    if (is_silent(replicator)) {
        return;
    }
    const Viewer *viewer = &replicator->viewer;
    objectives_write(&replicator->objectives, viewer, writer);
    const double whole = 8 * (viewer->channel->throttle.credit - MESSAGE_OVERHEAD - ENVELOPE_SIZE);
    const double room = scalar_max(whole - (double)writer->stream.position, 1);
    const size_t end = writer->stream.position + (size_t)room;

    writer->budget = writer->stream.position + (size_t)(MISSILE_SHARE * room);
    missiles_gather(&replicator->missiles, viewer);
    missiles_write(&replicator->missiles, viewer, writer);
    writer->budget = writer->stream.position + (size_t)(INCIDENT_SHARE * room);
    incidents_write(&replicator->incidents, viewer, writer);
    const bool joining =
        replicator->asteroids.heard_count < viewer->frame->population.asteroid_count;
    writer->budget = writer->stream.position +
                     (size_t)((joining ? JOINERS_ASTEROID_SHARE : ASTEROID_SHARE) * room);
    asteroids_write(&replicator->asteroids, viewer, writer);

    writer->budget = end;
    crafts_write(&replicator->crafts, viewer, writer);
    incidents_write(&replicator->incidents, viewer, writer);
    asteroids_write(&replicator->asteroids, viewer, writer);
}

static void send_snapshot(Replicator *replicator, RecordCache *cache,
                          void (*write)(Replicator *, SnapshotWriter *))
{
    const uint64_t tick = present_tick(replicator);
    Receipt *receipt = receipt_at(replicator, tick);
    if (receipt->tick != 0) {
        settle(replicator, receipt, false);
    }
    receipt->tick = tick;
    receipt->snapshot = replicator->viewer.frame->snapshot;
    receipt->craft_count = receipt->asteroid_count = receipt->incident_count = 0;

    Channel *channel = replicator->viewer.channel;

    /* The last byte is kept for the end mark. */
    uint8_t buffer[MAX_BITS_SIZE];
    SnapshotWriter writer = {.stream = bits_writer(buffer, sizeof buffer - 1),
                             .receipt = receipt,
                             .protocol = channel->protocol,
                             .cache = cache};
    write_header(replicator, &writer);
    write(replicator, &writer);
    writer.stream.capacity = 8 * sizeof buffer;
    record_begin(&writer, RECORD_END);

    Message message = {MESSAGE_SNAPSHOT,
                       .packet = {.tick = tick, .bits = {buffer, bits_size(&writer.stream)}}};
    channel_send_bytes(channel, DELIVERY_UNRELIABLE,
                       message_encode(channel->codec, channel->protocol, &message));
}

void replicator_send_notices(Replicator *replicator, const World *world)
{
    const Viewer *viewer = &replicator->viewer;
    if (!viewer->channel->protocol->has_combat && world_has_ship(world, viewer->seat)) {
        warnings_send(&replicator->warnings, world, viewer->seat, viewer->channel);
    }
    if (!viewer->channel->protocol->shows_mode(world->def.rules.round.mode)) {
        commentary_send(&replicator->commentary, world, viewer->seat, viewer->channel);
    }
}

void replicator_update(Replicator *replicator, RecordCache *cache, bool may_send, double now_s)
{
    Viewer *viewer = &replicator->viewer;
    if (replicator->joined_paused) {
        replicator->joined_paused = false;
        replicator_start_over(replicator); /* nobody knows which stills arrived */
    }
    missiles_prefetch(&replicator->missiles, viewer);
    move_viewer(replicator);
    crafts_notice(&replicator->crafts, viewer);
    asteroids_gather(&replicator->asteroids, viewer);
    incidents_gather(&replicator->incidents, viewer);
    if (may_send && replicator->started &&
        viewer->channel->throttle.credit >= SMALLEST_WORTH_SENDING) {
        send_snapshot(replicator, cache, write_by_priority);
        receipt_at(replicator, present_tick(replicator))->sent_s = now_s;
    }
}

Replicator *replicator_create_paused(const WorldFrame *frame, Channel *channel, SeatId seat)
{
    Replicator *replicator = replicator_create(frame, channel, seat);
    replicator->acknowledged_tick = --replicator->welcome_tick;
    replicator->joined_paused = true;
    move_viewer(replicator);
    crafts_notice(&replicator->crafts, &replicator->viewer);
    return replicator;
}

static void write_nothing(Replicator *replicator, SnapshotWriter *writer)
{
    (void)replicator, (void)writer;
}

/* A client sets its clock by which tick its input was in time for: the snapshot's, less the echo's
 * age. Adding the time that is left of the pause to that age holds the clock back by just so much.
 * A client never draws a time before its newest snapshot, so even one that knows nothing of pauses
 * stands still, and then sets off with its usual lead.
 *
 * An acknowledgement cannot tell one snapshot of a tick from another, so none of them counts. */
void replicator_send_still(Replicator *replicator, RecordCache *cache, uint32_t resume_ticks)
{
    Receipt *receipt = receipt_at(replicator, present_tick(replicator));
    if (receipt->tick != 0) {
        settle_topics(replicator, receipt, false);
        receipt->tick = 0;
    }
    if (replicator->started &&
        replicator->viewer.channel->throttle.credit >= SMALLEST_WORTH_SENDING) {
        replicator->resume_ticks = resume_ticks < MAX_ECHO_AGE ? resume_ticks : MAX_ECHO_AGE;
        replicator->heard_tick = present_tick(replicator);
        send_snapshot(replicator, cache,
                      replicator->joined_paused ? write_by_priority : write_nothing);
        replicator->resume_ticks = 0;
        receipt->tick = 0;
    }
}

Replicator *replicator_create_complete(const WorldFrame *frame, Channel *channel)
{
    return create_for((Viewer){frame, channel, NO_SEAT, .sees_all = true});
}

static void write_all_that_fits(Replicator *replicator, SnapshotWriter *writer)
{
    writer->budget = SIZE_MAX;
    objectives_write(&replicator->objectives, &replicator->viewer, writer);
    crafts_write(&replicator->crafts, &replicator->viewer, writer);
    missiles_write(&replicator->missiles, &replicator->viewer, writer);
    incidents_write(&replicator->incidents, &replicator->viewer, writer);
    asteroids_write(&replicator->asteroids, &replicator->viewer, writer);
}

void replicator_send_everything(Replicator *replicator, RecordCache *cache)
{
    replicator_update(replicator, cache, false, 0);
    missiles_gather(&replicator->missiles, &replicator->viewer);
    do {
        send_snapshot(replicator, cache, write_all_that_fits);
        settle(replicator, receipt_at(replicator, present_tick(replicator)), true);
    } while (crafts_are_owed(&replicator->crafts) || replicator->missiles.due.count > 0 ||
             replicator->incidents.owed.count > 0 || asteroids_are_owed(&replicator->asteroids));
}

void replicator_start_over(Replicator *replicator)
{
    crafts_start_over(&replicator->crafts, &replicator->viewer);
    missiles_start_over(&replicator->missiles);
    asteroids_free(&replicator->asteroids);
    asteroids_init(&replicator->asteroids, &replicator->viewer);
}

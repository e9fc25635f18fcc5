/* Ships and fragments are sent again and again, the nearer the more often. */
#include <string.h>

#include "server/core/replication/topics.h"

/* In snapshots. */
static const struct {
    double range; /* m */
    uint32_t ship_interval;
    uint32_t fragment_interval;
} BANDS[] = {{300, 1, 6}, {520, 1, 15}, {1500, 4, 60}, {INFINITY, 15, 75}};

#define RANK_DISTANCE 500.0 /* m: when room is short, a craft this far off waits twice as long */
#define NEWS_RANK 0.25      /* of one that has appeared or gone, where one that is just due has 1 */
#define JUMP_DISTANCE 100.0 /* m: when the viewer has moved this far, every craft is looked at */
#define SCARCITY_EASING 0.125 /* each snapshot */

enum {
    GONE_INTERVAL = 15, /* snapshots, until the client confirms that a craft has gone */
    LONGEST_REST = 15,  /* snapshots; so one that comes nearer is noticed in half a second */
    LONG_AGO = 1,       /* a tick */
    RANK_CLASSES = 64,
    CLASSES_PER_RANK = 8,
};

void crafts_init(CraftTopic *topic, const Viewer *viewer)
{
    const uint32_t count = viewer->frame->population.craft_count;
    *topic = (CraftTopic){.progress = memory_allocate(count, sizeof *topic->progress),
                          .rest = memory_allocate(count, 1),
                          .classes = memory_allocate(count, 1),
                          .blueprints_sent = memory_allocate(count, sizeof(uint32_t)),
                          .welcome_tick = viewer->frame->world->tick};
    LIST_RESERVE(topic->due, count);
    LIST_RESERVE(topic->unsorted, count);
}

void crafts_free(CraftTopic *topic)
{
    free(topic->progress);
    free(topic->rest);
    free(topic->classes);
    free(topic->blueprints_sent);
    free(topic->due.items);
    free(topic->unsorted.items);
}

void crafts_start_over(CraftTopic *topic, const Viewer *viewer)
{
    for (uint32_t id = 0; id < viewer->frame->population.craft_count; id++) {
        CraftProgress *progress = &topic->progress[id];
        *progress = (CraftProgress){.sent_tick = progress->sent_tick != 0 ? LONG_AGO : 0};
        topic->blueprints_sent[id] = topic->rest[id] = 0;
    }
}

static uint32_t interval_at(double distance, bool is_ship)
{
    const int band =
        (distance > BANDS[0].range) + (distance > BANDS[1].range) + (distance > BANDS[2].range);
    return is_ship ? BANDS[band].ship_interval : BANDS[band].fragment_interval;
}

void crafts_notice(CraftTopic *topic, const Viewer *viewer)
{
    for (uint32_t i = 0; i < viewer->frame->reborn.count; i++) {
        topic->rest[viewer->frame->reborn.items[i]] = 0;
    }
}

/* Queues the craft if it is due, and else lets it rest until it may be. With times in snapshots:
 *
 *     remoteness = 1 + distance / RANK_DISTANCE
 *     rank       = remoteness * interval / waited        the lowest goes first
 *
 * So a near craft has rank 1 just as it falls due, and the rank of one that is passed over falls
 * as it waits, until it is sent: none starves. News starts at NEWS_RANK, and then falls alike. When
 * room is short only ranks below some r are sent, which stretches every interval by remoteness / r.
 * Scarcity is a smoothed 1 / r, so
 *
 *     patience   = interval * max(remoteness * scarcity, 1)
 *
 * is the wait at which the craft will first find room, and until then it need not be ranked. */
static void consider(CraftTopic *topic, const Viewer *viewer, uint32_t id)
{
    const WorldFrame *frame = viewer->frame;
    const CraftSummary *craft = &frame->summaries[id];
    const CraftProgress *progress = &topic->progress[id];
    const bool haunts = progress->sent_tick != 0 && progress->acknowledged_tick < craft->life_tick;
    if (craft->alive ? id == viewer->seat : !haunts) {
        topic->rest[id] = UINT8_MAX;
        return;
    }
    const double distance = craft->alive ? viewer_distance(viewer, craft->position) : 0;
    const double interval =
        craft->alive ? interval_at(distance, id < frame->population.seat_count) : GONE_INTERVAL;
    const bool is_news = progress->sent_tick < craft->life_tick;
    const double since = is_news ? scalar_max((double)craft->life_tick, (double)topic->welcome_tick)
                                 : (double)progress->sent_tick;
    const double waited = ((double)frame->world->tick - since) / SNAPSHOT_INTERVAL;
    const double remoteness = 1 + distance / RANK_DISTANCE;
    const double patience = interval * scalar_max(remoteness * topic->scarcity, 1);
    const double rank = scalar_min(interval / waited, is_news ? NEWS_RANK : INFINITY) * remoteness;
    const bool is_due = is_news | (waited >= patience);
    topic->classes[id] = (uint8_t)scalar_min(rank * CLASSES_PER_RANK, RANK_CLASSES - 1);
    topic->rest[id] = (uint8_t)(is_news ? 0 : scalar_clamp(patience - waited - 1, 0, LONGEST_REST));
    topic->unsorted.items[topic->unsorted.count] = id;
    topic->unsorted.count += is_due;
}

/* A craft that ranks well behind the first that did not fit last time need not queue yet. */
static void note_scarcity(CraftTopic *topic)
{
    const bool all_went = topic->next_due == topic->due.count;
    const double last_rank =
        all_went ? INFINITY
                 : (topic->classes[topic->due.items[topic->next_due]] + 1.0) / CLASSES_PER_RANK;
    topic->scarcity += (1 / last_rank - topic->scarcity) * SCARCITY_EASING;
}

static void sort_due(CraftTopic *topic)
{
    uint32_t places[RANK_CLASSES + 1] = {0};
    for (uint32_t i = 0; i < topic->unsorted.count; i++) {
        places[topic->classes[topic->unsorted.items[i]] + 1]++;
    }
    for (int i = 0; i < RANK_CLASSES; i++) {
        places[i + 1] += places[i];
    }
    for (uint32_t i = 0; i < topic->unsorted.count; i++) {
        const uint32_t id = topic->unsorted.items[i];
        topic->due.items[places[topic->classes[id]]++] = id;
    }
    topic->due.count = topic->unsorted.count;
    topic->next_due = 0;
}

void crafts_gather(CraftTopic *topic, const Viewer *viewer)
{
    const uint32_t count = viewer->frame->population.craft_count;
    if (vec3_distance(viewer->position, topic->rested_from) > JUMP_DISTANCE) {
        topic->rested_from = viewer->position;
        memset(topic->rest, 0, count);
    }
    note_scarcity(topic);
    topic->unsorted.count = 0;
    /* Which crafts wake is as good as random, so they are picked out with no branch. */
    uint8_t *rest = topic->rest;
    uint32_t *awake = topic->due.items;
    uint32_t awake_count = 0;
    for (uint32_t id = 0; id < count; id++) {
        const uint8_t left = rest[id];
        awake[awake_count] = id;
        awake_count += left == 0;
        rest[id] = (uint8_t)(left - (left > 0));
    }
    for (uint32_t i = 0; i < awake_count; i++) {
        consider(topic, viewer, awake[i]);
    }
    sort_due(topic);
}

/* False if the client lacks the craft's design, and there is no room to send it now. */
static bool provide_blueprint(CraftTopic *topic, const Viewer *viewer, uint32_t id)
{
    const CraftDetail *detail = &viewer->frame->details[id];
    const uint32_t slot = detail->blueprint_slot;
    if (!detail->structure.alive || topic->blueprints_sent[slot] == detail->structure.blueprint) {
        return true;
    }
    if (id != viewer->seat && !viewer->sees_all && !channel_has_room(viewer->channel)) {
        return false;
    }
    Message message = {MESSAGE_BLUEPRINT,
                       .blueprint = {.slot = slot, .serial = detail->structure.blueprint}};
    blueprint_to_design(viewer->frame->blueprints[slot].blueprint, &message.blueprint.design);
    channel_send(viewer->channel, &message);
    topic->blueprints_sent[slot] = detail->structure.blueprint;
    return true;
}

/* False if it does not fit. */
static bool write_craft(CraftTopic *topic, WorldFrame *frame, uint32_t id, SnapshotWriter *writer)
{
    const uint64_t tick = frame->world->tick;
    const uint64_t known_tick = topic->progress[id].acknowledged_tick;
    const CraftSummary *summary = &frame->summaries[id];
    BitStream *stream = &writer->stream;
    const size_t start = record_begin(writer, RECORD_CRAFT);

    bits_index(stream, id, frame->population.craft_count);
    if (bits_flag(stream, known_tick < summary->changed_tick)) {
        frame_write_structure(frame, id, stream);
    }
    if (summary->alive) {
        const uint64_t age = (tick - known_tick) / SNAPSHOT_INTERVAL;
        const bool usable = known_tick >= summary->life_tick && age <= MAX_BASELINE_AGE;
        frame_write_state(frame, id, usable ? (uint32_t)age : 0, stream);
    }
    writer->protocol->code_extension(&writer->stream);
    if (!record_keep(writer, start)) {
        return false;
    }
    topic->progress[id].sent_tick = tick;
    LIST_APPEND(writer->receipt->crafts, id);
    return true;
}

void crafts_write_own(CraftTopic *topic, const Viewer *viewer, SnapshotWriter *writer)
{
    const SeatId id = viewer->seat;
    if (topic->progress[id].acknowledged_tick < viewer->frame->summaries[id].changed_tick) {
        provide_blueprint(topic, viewer, id);
        write_craft(topic, viewer->frame, id, writer);
    }
}

void crafts_write(CraftTopic *topic, const Viewer *viewer, SnapshotWriter *writer)
{
    for (; topic->next_due < topic->due.count && record_has_room(writer, &writer->receipt->crafts);
         topic->next_due++) {
        const uint32_t id = topic->due.items[topic->next_due];
        const bool is_known =
            topic->progress[id].acknowledged_tick >= viewer->frame->summaries[id].life_tick;
        if ((is_known || provide_blueprint(topic, viewer, id)) &&
            !write_craft(topic, viewer->frame, id, writer)) {
            return;
        }
    }
}

void crafts_settle(CraftTopic *topic, const Receipt *receipt, bool delivered)
{
    for (uint32_t i = 0; i < receipt->crafts.count; i++) {
        CraftProgress *progress = &topic->progress[receipt->crafts.items[i]];
        if (delivered && receipt->tick > progress->acknowledged_tick) {
            progress->acknowledged_tick = receipt->tick;
        } else if (!delivered && receipt->tick == progress->sent_tick) {
            progress->sent_tick = LONG_AGO;
            topic->rest[receipt->crafts.items[i]] = 0;
        }
    }
}

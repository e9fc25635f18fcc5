/* Ships and fragments are sent again and again, the nearer the more often. */
#include "server/core/replication/topics.h"

/* In snapshots. */
static const struct {
    double range; /* m */
    uint32_t ship_interval;
    uint32_t fragment_interval;
} BANDS[] = {{550, 1, 5}, {1500, 3, 20}, {INFINITY, 15, 45}};

#define RANK_DISTANCE 500.0 /* m: when room is short, a craft this far off waits twice as long */

enum {
    GONE_INTERVAL = 15, /* snapshots, until the client confirms that a craft has gone */
    LONGEST_WAIT = 64,  /* snapshots; waiting longer earns nothing more */
    LONG_AGO = 1,       /* a tick */
};

void crafts_init(CraftTopic *topic, const Viewer *viewer)
{
    const uint32_t count = viewer->digest->population.craft_count;
    *topic = (CraftTopic){.progress = memory_allocate(count, sizeof *topic->progress),
                          .blueprints_sent = memory_allocate(count, sizeof(uint32_t))};
}

void crafts_free(CraftTopic *topic)
{
    free(topic->progress);
    free(topic->blueprints_sent);
    free(topic->due.items);
}

void crafts_start_over(CraftTopic *topic, const Viewer *viewer)
{
    for (uint32_t id = 0; id < viewer->digest->population.craft_count; id++) {
        CraftProgress *progress = &topic->progress[id];
        *progress = (CraftProgress){.sent_tick = progress->sent_tick != 0 ? LONG_AGO : 0};
        topic->blueprints_sent[id] = 0;
    }
}

static uint32_t interval_at(double distance, bool is_ship)
{
    size_t band = 0;
    while (distance > BANDS[band].range) {
        band++;
    }
    return is_ship ? BANDS[band].ship_interval : BANDS[band].fragment_interval;
}

void crafts_gather(CraftTopic *topic, const Viewer *viewer)
{
    const Digest *digest = viewer->digest;
    topic->due.count = 0;
    for (uint32_t id = 0; id < digest->population.craft_count; id++) {
        const CraftSummary *craft = &digest->summaries[id];
        const CraftProgress *progress = &topic->progress[id];
        const bool haunts =
            progress->sent_tick != 0 && progress->acknowledged_tick < craft->life_tick;
        if (craft->alive ? id == viewer->seat : !haunts) {
            continue;
        }
        const double distance = craft->alive ? viewer_distance(viewer, craft->position) : 0;
        const double interval = craft->alive
                                    ? interval_at(distance, id < digest->population.seat_count)
                                    : GONE_INTERVAL;
        const double since =
            (double)(digest->world->tick - progress->sent_tick) / SNAPSHOT_INTERVAL;
        const double waited =
            progress->sent_tick < craft->life_tick ? LONGEST_WAIT : scalar_min(since, LONGEST_WAIT);
        if (waited >= interval) {
            queue_push(&topic->due, id, interval / waited * (1 + distance / RANK_DISTANCE));
        }
    }
}

/* False if the client lacks the craft's design, and there is no room to send it now. */
static bool provide_blueprint(CraftTopic *topic, const Viewer *viewer, uint32_t id)
{
    const CraftDetail *detail = &viewer->digest->details[id];
    const uint32_t slot = detail->blueprint_slot;
    if (!detail->makeup.alive || topic->blueprints_sent[slot] == detail->makeup.blueprint) {
        return true;
    }
    if (id != viewer->seat && !viewer->sees_all && !channel_has_room(viewer->channel)) {
        return false;
    }
    Message message = {MESSAGE_BLUEPRINT,
                       .blueprint = {.slot = slot, .serial = detail->makeup.blueprint}};
    blueprint_to_design(viewer->digest->blueprints[slot].blueprint, &message.blueprint.design);
    channel_send(viewer->channel, &message);
    topic->blueprints_sent[slot] = detail->makeup.blueprint;
    return true;
}

/* False if it does not fit. */
static bool write_craft(CraftTopic *topic, Digest *digest, uint32_t id, Draft *draft)
{
    const uint64_t tick = digest->world->tick;
    const uint64_t known_tick = topic->progress[id].acknowledged_tick;
    const CraftSummary *summary = &digest->summaries[id];
    CraftDetail *detail = &digest->details[id];
    BitStream *stream = &draft->stream;
    const size_t start = stream->position;

    record_type_code(stream, RECORD_CRAFT);
    bits_index(stream, id, digest->population.craft_count);
    if (bits_flag(stream, known_tick < summary->changed_tick)) {
        makeup_code(stream, &detail->makeup, digest->population.seat_count);
    }
    if (summary->alive) {
        const uint64_t age = (tick - known_tick) / SNAPSHOT_INTERVAL;
        const bool usable = known_tick >= summary->life_tick && age <= MAX_BASELINE_AGE;
        CraftState state = detail->history[history_slot(tick)];
        craft_state_code(
            stream, &state, &detail->history[history_slot(known_tick)],
            bits_number(stream, usable ? (uint32_t)age : 0, BASELINE_AGE_ORDER, MAX_BASELINE_AGE));
    }
    if (!draft_keep(draft, start)) {
        return false;
    }
    topic->progress[id].sent_tick = tick;
    LIST_APPEND(draft->receipt->crafts, id);
    return true;
}

void crafts_write_own(CraftTopic *topic, const Viewer *viewer, Draft *draft)
{
    const SeatId id = viewer->seat;
    if (topic->progress[id].acknowledged_tick < viewer->digest->summaries[id].changed_tick) {
        provide_blueprint(topic, viewer, id);
        write_craft(topic, viewer->digest, id, draft);
    }
}

void crafts_write(CraftTopic *topic, const Viewer *viewer, Draft *draft)
{
    for (; topic->due.count > 0 && draft_has_room(draft); queue_pop(&topic->due)) {
        const uint32_t id = topic->due.items[0].id;
        if (provide_blueprint(topic, viewer, id) &&
            !write_craft(topic, viewer->digest, id, draft)) {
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
        }
    }
}

/* Ships and fragments are sent again and again, each in its turn (craft_rota.h). One is owed out of
 * turn when it is news, when its record was lost, and when its turn had no room for it. A close
 * one then goes before the far ones that are due, and a far one after them. */
#include <string.h>

#include "server/core/replication/topics.h"

#define JUMP_DISTANCE 100.0 /* m between two snapshots, as at a respawn */
#define USUAL_RECORD_BITS 128.0
#define RECORD_BITS_EASING 0.125
#define REPAYMENT_TURNS 8.0      /* over which it means to clear what is owed */
#define MOST_FAR_DEBT_SHARE 0.35 /* of the room, so that a joiner's debts do not freeze a fight */

enum {
    LOOK_INTERVAL = 8 /* snapshots between searches for close crafts that the client lacks */
};

void crafts_init(CraftTopic *topic, const Viewer *viewer)
{
    const uint32_t count = viewer->frame->population.craft_count;
    *topic = (CraftTopic){.progress = memory_allocate(count, sizeof *topic->progress),
                          .blueprints_sent = memory_allocate(count, sizeof(uint32_t)),
                          .listed = memory_allocate(count, 1),
                          .rota = craft_rota_create(viewer->frame),
                          .seen_from = {INFINITY, 0, 0},
                          .record_bits = USUAL_RECORD_BITS};
    LIST_RESERVE(topic->debts[URGENCY_FAR], count);
    LIST_RESERVE(topic->debts[URGENCY_CLOSE], count < MOST_CRAFTS_DUE ? count : MOST_CRAFTS_DUE);
}

void crafts_free(CraftTopic *topic)
{
    free(topic->progress);
    free(topic->blueprints_sent);
    free(topic->listed);
    free(topic->debts[URGENCY_FAR].items);
    free(topic->debts[URGENCY_CLOSE].items);
}

static bool is_within(const Viewer *viewer, uint32_t id, double range)
{
    return viewer_distance_squared(viewer, viewer->frame->craft_places[id]) < range * range &&
           viewer->frame->summaries[id].alive;
}

/* The end of a ship is urgent wherever it was. */
static void owe(CraftTopic *topic, const Viewer *viewer, uint32_t id)
{
    const bool is_lost_ship =
        id < viewer->frame->population.seat_count && !viewer->frame->summaries[id].alive;
    const Urgency urgency =
        is_lost_ship || is_within(viewer, id, CLOSE_RANGE) ? URGENCY_CLOSE : URGENCY_FAR;
    if (topic->listed[id] >> urgency == 0) {
        topic->listed[id] |= (uint8_t)(1U << urgency);
        LIST_APPEND(topic->debts[urgency], (CraftId)id);
    }
}

bool crafts_are_owed(const CraftTopic *topic)
{
    return topic->debts[URGENCY_FAR].count + topic->debts[URGENCY_CLOSE].count > 0;
}

void crafts_start_over(CraftTopic *topic, const Viewer *viewer)
{
    for (uint32_t id = 0; id < viewer->frame->population.craft_count; id++) {
        CraftProgress *progress = &topic->progress[id];
        *progress = (CraftProgress){.sent = progress->sent != NEVER ? LONG_AGO : NEVER};
        topic->blueprints_sent[id] = 0;
        if (progress->sent != NEVER) {
            owe(topic, viewer, id);
        }
    }
    topic->seen_from.x = INFINITY;
}

/* The close ships come first, and then the close fragments, since those can be flown into. */
static void owe_surroundings(CraftTopic *topic, const Viewer *viewer)
{
    const Population *population = &viewer->frame->population;
    for (uint32_t id = 0; id < population->craft_count; id++) {
        if (is_within(viewer, id, CLOSE_RANGE)) {
            owe(topic, viewer, id);
        }
    }
    const double range = craft_rota_news_range(&topic->rota);
    for (uint32_t id = 0; id < population->seat_count; id++) {
        if (topic->progress[id].sent == NEVER && is_within(viewer, id, range)) {
            owe(topic, viewer, id);
        }
    }
}

/* One that came close before its turn did. */
static void owe_close_strangers(CraftTopic *topic, const Viewer *viewer)
{
    const WorldFrame *frame = viewer->frame;
    for (uint32_t id = 0; id < frame->population.craft_count; id++) {
        if (is_within(viewer, id, CLOSE_RANGE) &&
            topic->progress[id].sent < frame->summaries[id].life_snapshot) {
            owe(topic, viewer, id);
        }
    }
}

void crafts_notice(CraftTopic *topic, const Viewer *viewer)
{
    const WorldFrame *frame = viewer->frame;
    if (!viewer->sees_all || topic->seen_from.x == INFINITY) {
        if (vec3_distance(viewer->position, topic->seen_from) > JUMP_DISTANCE) {
            owe_surroundings(topic, viewer);
        }
        topic->seen_from = viewer->position;
    }
    if (!viewer->sees_all && topic->rota.scarcity > LEAST_SCARCITY &&
        (frame->snapshot + viewer->channel->peer) % LOOK_INTERVAL == 0) {
        owe_close_strangers(topic, viewer);
    }
    const double range = frame->reborn.count > 0 ? craft_rota_news_range(&topic->rota) : 0;
    for (uint32_t i = 0; i < frame->reborn.count; i++) {
        const uint32_t id = frame->reborn.items[i];
        if (topic->progress[id].sent != NEVER || is_within(viewer, id, range)) {
            owe(topic, viewer, id);
        }
    }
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
static bool write_craft(CraftTopic *topic, const WorldFrame *frame, uint32_t id,
                        SnapshotWriter *writer)
{
    const uint32_t known = topic->progress[id].acknowledged;
    const CraftSummary *summary = &frame->summaries[id];
    BitStream *stream = &writer->stream;
    const size_t start = record_begin(writer, RECORD_CRAFT);

    bits_index(stream, id, frame->population.craft_count);
    if (bits_flag(stream, known < summary->changed_snapshot)) {
        record_cache_write_structure(writer->cache, frame, id, stream);
    }
    if (summary->alive) {
        const uint32_t age = frame->snapshot - known;
        const bool usable = known >= summary->life_snapshot && age <= MAX_BASELINE_AGE;
        record_cache_write_state(writer->cache, frame, id, usable ? age : 0, stream);
    }
    writer->protocol->code_extension(&writer->stream);
    if (!record_keep(writer, start)) {
        return false;
    }
    topic->progress[id].sent = frame->snapshot;
    writer->receipt->crafts[writer->receipt->craft_count++] = (CraftId)id;
    return true;
}

void crafts_write_own(CraftTopic *topic, const Viewer *viewer, SnapshotWriter *writer)
{
    const SeatId id = viewer->seat;
    if (topic->progress[id].acknowledged < viewer->frame->summaries[id].changed_snapshot) {
        provide_blueprint(topic, viewer, id);
        write_craft(topic, viewer->frame, id, writer);
    }
}

/* False if the craft is still to be sent. */
static bool offer(CraftTopic *topic, const Viewer *viewer, uint32_t id, SnapshotWriter *writer)
{
    const WorldFrame *frame = viewer->frame;
    const CraftSummary *craft = &frame->summaries[id];
    const CraftProgress *progress = &topic->progress[id];
    const bool is_known = progress->acknowledged >= craft->life_snapshot;
    if (progress->sent == frame->snapshot ||
        (craft->alive ? id == viewer->seat : is_known || progress->sent == NEVER)) {
        return true;
    }
    if (!record_has_room(writer) || writer->receipt->craft_count == MOST_CRAFTS_SENT ||
        !(is_known || provide_blueprint(topic, viewer, id))) {
        return false;
    }
    const bool fitted = write_craft(topic, frame, id, writer);
    writer->budget = fitted ? writer->budget : 0; /* or a long record would never go */
    return fitted;
}

static void offer_due(CraftTopic *topic, const Viewer *viewer, const DueCrafts *due,
                      SnapshotWriter *writer)
{
    /* A crowd's other clients have pushed this one's memory out of the cache. */
    for (uint32_t i = 0; i < due->count; i++) {
        memory_prefetch(&topic->progress[due->items[i]], sizeof(CraftProgress));
    }
    for (uint32_t i = 0; i < due->count; i++) {
        if (!offer(topic, viewer, due->items[i], writer)) {
            owe(topic, viewer, due->items[i]);
        }
    }
}

static void offer_owed(CraftTopic *topic, const Viewer *viewer, Urgency urgency,
                       SnapshotWriter *writer)
{
    CraftDebts *debts = &topic->debts[urgency];
    CraftId *ids = debts->items;
    uint32_t kept = 0;
    uint32_t next = 0;
    for (; next < debts->count && record_has_room(writer); next++) {
        if (next + PREFETCH_AHEAD < debts->count) {
            memory_prefetch(&topic->progress[ids[next + PREFETCH_AHEAD]], sizeof(CraftProgress));
        }
        if (offer(topic, viewer, ids[next], writer)) {
            topic->listed[ids[next]] &= (uint8_t) ~(1U << urgency);
        } else {
            ids[kept++] = ids[next];
        }
    }
    memmove(&ids[kept], &ids[next], (debts->count - next) * sizeof *ids);
    debts->count -= next - kept;
}

static void write_for_recording(CraftTopic *topic, const Viewer *viewer, SnapshotWriter *writer)
{
    const WorldFrame *frame = viewer->frame;
    for (uint32_t id = 0;
         topic->rota.snapshot != frame->snapshot && id < frame->population.craft_count; id++) {
        if (frame->summaries[id].alive && craft_rota_is_recorded(frame, id)) {
            owe(topic, viewer, id);
        }
    }
    topic->rota.snapshot = frame->snapshot;
    offer_owed(topic, viewer, URGENCY_CLOSE, writer);
    offer_owed(topic, viewer, URGENCY_FAR, writer);
}

static void write_by_rota(CraftTopic *topic, const Viewer *viewer, SnapshotWriter *writer)
{
    const size_t start = writer->stream.position;
    const uint32_t before = writer->receipt->craft_count;
    const double room =
        (double)(writer->budget < writer->stream.capacity ? writer->budget
                                                          : writer->stream.capacity) -
        (double)start;
    DueCrafts close;
    DueCrafts others;
    craft_rota_take_turn(&topic->rota, viewer->frame, viewer->position, &close, &others);
    offer_due(topic, viewer, &close, writer);
    offer_owed(topic, viewer, URGENCY_CLOSE, writer);
    const uint32_t close_count = writer->receipt->craft_count - before;
    offer_due(topic, viewer, &others, writer);
    offer_owed(topic, viewer, URGENCY_FAR, writer);

    const uint32_t written = writer->receipt->craft_count - before;
    const double bits = (double)(writer->stream.position - start);
    if (written > 0) {
        topic->record_bits = scalar_lerp(topic->record_bits, bits / written, RECORD_BITS_EASING);
    }
    const double fit = scalar_clamp(room / topic->record_bits, 1, MOST_CRAFTS_SENT);
    const double wanted =
        scalar_max(close_count, close.count) + others.count +
        topic->debts[URGENCY_CLOSE].count / REPAYMENT_TURNS +
        scalar_min(topic->debts[URGENCY_FAR].count / REPAYMENT_TURNS, MOST_FAR_DEBT_SHARE * fit);
    craft_rota_note_load(&topic->rota, wanted / fit);
}

void crafts_write(CraftTopic *topic, const Viewer *viewer, SnapshotWriter *writer)
{
    const size_t budget = writer->budget;
    (viewer->sees_all ? write_for_recording : write_by_rota)(topic, viewer, writer);
    writer->budget = budget;
}

void crafts_settle(CraftTopic *topic, const Viewer *viewer, const Receipt *receipt, bool delivered)
{
    for (uint32_t i = 0; i < receipt->craft_count; i++) {
        CraftProgress *progress = &topic->progress[receipt->crafts[i]];
        if (delivered && receipt->snapshot > progress->acknowledged) {
            progress->acknowledged = receipt->snapshot;
        } else if (!delivered && receipt->snapshot == progress->sent) {
            progress->sent = LONG_AGO;
            owe(topic, viewer, receipt->crafts[i]);
        }
    }
}

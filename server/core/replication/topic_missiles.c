/* Missiles go again and again, the nearer the more often. Each record is whole, so a lost one is
 * made good by the next, and nothing waits for a receipt. */
#include "server/core/replication/topics.h"

#define FARTHEST_SEEN 1500.0 /* m */
#define CLOSE_CHASE 300.0    /* m */

/* Ticks between a missile's records. */
#define TICKS_PER_METRE 0.03
#define SHORTEST_INTERVAL 6.0
#define LONGEST_OWN_INTERVAL 12.0
#define LONGEST_INTERVAL 30.0 /* so that a client which misses two still keeps it */
#define RECORDED_INTERVAL 4.0

/* By which the range falls at each snapshot that leaves a backlog, and rises at each that does not.
 * In a crowd the far ones would never get their turn, and ranking them all is costly. */
#define RANGE_FALL 0.95
#define RANGE_RISE 1.02

#define MOST_LATENESS 3.0 /* intervals: waiting any longer earns no better place */

enum {
    MOST_MISSILES_SENT = 6, /* in a snapshot: about 28 kbit/s */
    BACKLOG = 3 * MOST_MISSILES_SENT,
    END_COPIES = 3,
    MOST_REMEMBERED = 256, /* by a client's topic; more would cost a crowd's square in memory */
};

void missiles_init(MissileTopic *topic, const Viewer *viewer)
{
    const uint32_t usual = USUAL_MISSILES_PER_SEAT * viewer->frame->population.seat_count;
    uint32_t room = MOST_REMEMBERED;
    while (viewer->sees_all && room < usual) {
        room *= 2;
    }
    *topic = (MissileTopic){memory_allocate(room, sizeof(MissileProgress)), room - 1,
                            .range = FARTHEST_SEEN};
    LIST_RESERVE(topic->due, room);
}

void missiles_free(MissileTopic *topic)
{
    free(topic->progress);
    free(topic->due.items);
}

void missiles_start_over(MissileTopic *topic)
{
    for (uint32_t i = 0; i <= topic->mask; i++) {
        topic->progress[i].sent = false;
    }
}

void missiles_prefetch(const MissileTopic *topic, const Viewer *viewer)
{
    if (viewer->frame->missiles.count > BACKLOG) {
        memory_prefetch(topic->progress, (topic->mask + 1) * sizeof *topic->progress);
    }
}

/* One whose place another has taken counts as never sent, and so merely goes again early. */
static MissileProgress progress_of(const MissileTopic *topic, uint32_t serial)
{
    const MissileProgress *kept = &topic->progress[serial & topic->mask];
    return kept->serial == serial ? *kept : (MissileProgress){.serial = serial};
}

/* In ticks. */
static double interval_of(const Viewer *viewer, const MissileRecord *record)
{
    if (viewer->sees_all) {
        return RECORDED_INTERVAL;
    }
    const bool pilot = viewer->seat != NO_SEAT;
    const double distance = viewer_distance(viewer, record->position);
    if (pilot && record->target == viewer->seat) {
        return distance < CLOSE_CHASE ? SNAPSHOT_INTERVAL : 2 * SNAPSHOT_INTERVAL;
    }
    const bool own = pilot && record->owner == viewer->seat;
    if (record->fate == MISSILE_FLYING && record->target == NO_SEAT) {
        return LONGEST_INTERVAL; /* it only falls, which a client foresees */
    }
    return scalar_clamp(distance * TICKS_PER_METRE, SHORTEST_INTERVAL,
                        own ? LONGEST_OWN_INTERVAL : LONGEST_INTERVAL);
}

/* In intervals: it is due from 1. An end goes in a few snapshots running. */
static double lateness_of(const Viewer *viewer, const MissileRecord *record,
                          const MissileProgress *progress, double interval)
{
    if (record->fate != MISSILE_FLYING) {
        return progress->ends_sent < (viewer->sees_all ? 1 : END_COPIES) ? 1 : 0;
    }
    const double waited = (uint16_t)(viewer->frame->tick - progress->sent_tick);
    return progress->sent ? scalar_min(waited / interval, MOST_LATENESS) : MOST_LATENESS;
}

void missiles_gather(MissileTopic *topic, const Viewer *viewer)
{
    const WorldFrame *frame = viewer->frame;
    topic->range =
        scalar_clamp(topic->range * (topic->due.count > BACKLOG ? RANGE_FALL : RANGE_RISE),
                     CLOSE_CHASE, FARTHEST_SEEN);
    topic->due.count = 0;
    const float range = viewer->sees_all ? INFINITY : (float)topic->range;
    const Place own = place_of(viewer->position);
    for (uint32_t i = 0; i < frame->missiles.count && viewer->channel->protocol->has_combat; i++) {
        const MissileSummary *summary = &frame->missile_summaries.items[i];
        if (place_distance_squared(summary->place, own) > range * range &&
            (viewer->seat == NO_SEAT ||
             (summary->owner != viewer->seat && summary->target != viewer->seat))) {
            continue;
        }
        const MissileRecord *record = &frame->missiles.items[i].record;
        const MissileProgress progress = progress_of(topic, record->serial);
        const double interval = interval_of(viewer, record);
        const double lateness = lateness_of(viewer, record, &progress, interval);
        if (lateness >= 1) {
            queue_push(&topic->due, i, interval / lateness);
        }
    }
}

void missiles_write(MissileTopic *topic, const Viewer *viewer, SnapshotWriter *writer)
{
    const WorldFrame *frame = viewer->frame;
    uint32_t left = viewer->sees_all ? UINT32_MAX : MOST_MISSILES_SENT;
    for (; topic->due.count > 0 && left > 0 && record_has_room(writer); left--) {
        const uint32_t index = topic->due.items[0].id;
        MissileRecord record = frame->missiles.items[index].record;
        const size_t start = record_begin(writer, RECORD_MISSILE);
        missile_code(&writer->stream, &record, frame->tick, &frame->population);
        if (!record_keep(writer, start)) {
            return;
        }
        MissileProgress progress = progress_of(topic, record.serial);
        progress.sent = true;
        progress.sent_tick = (uint16_t)frame->tick;
        progress.ends_sent = (uint8_t)(progress.ends_sent + (record.fate != MISSILE_FLYING));
        topic->progress[record.serial & topic->mask] = progress;
        queue_pop(&topic->due);
    }
}

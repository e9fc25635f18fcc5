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

#define MOST_LATENESS 3.0 /* intervals: waiting any longer earns no better place */

enum {
    MOST_MISSILES_SENT = 6, /* in a snapshot: about 28 kbit/s */
    END_COPIES = 3,
};

void missiles_init(MissileTopic *topic, const Viewer *viewer)
{
    const uint32_t room = USUAL_MISSILES_PER_SEAT * viewer->frame->population.seat_count;
    *topic = (MissileTopic){0};
    LIST_RESERVE(topic->progress, room);
    LIST_RESERVE(topic->due, room);
}

void missiles_free(MissileTopic *topic)
{
    free(topic->progress.items);
    free(topic->due.items);
}

void missiles_start_over(MissileTopic *topic)
{
    for (uint32_t i = 0; i < topic->progress.count; i++) {
        topic->progress.items[i].sent_tick = 0;
    }
}

/* The frame only drops missiles and adds later ones, so the two lists stay in one order. */
static void follow_frame(MissileTopic *topic, const WorldFrame *frame)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < topic->progress.count && kept < frame->missiles.count; i++) {
        if (topic->progress.items[i].serial == frame->missiles.items[kept].record.serial) {
            topic->progress.items[kept++] = topic->progress.items[i];
        }
    }
    topic->progress.count = kept;
    for (uint32_t i = kept; i < frame->missiles.count; i++) {
        LIST_APPEND(topic->progress,
                    (MissileProgress){.serial = frame->missiles.items[i].record.serial});
    }
}

/* In ticks; infinite for one that is not sent. */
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
    if (!own && distance > FARTHEST_SEEN) {
        return INFINITY;
    }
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
    const double waited = (double)(viewer->frame->world->tick - progress->sent_tick);
    return progress->sent_tick != 0 ? scalar_min(waited / interval, MOST_LATENESS) : MOST_LATENESS;
}

void missiles_gather(MissileTopic *topic, const Viewer *viewer)
{
    const WorldFrame *frame = viewer->frame;
    topic->due.count = 0;
    if (!viewer->channel->protocol->has_combat) {
        return;
    }
    follow_frame(topic, frame);
    for (uint32_t i = 0; i < frame->missiles.count; i++) {
        const MissileRecord *record = &frame->missiles.items[i].record;
        const double interval = interval_of(viewer, record);
        const double lateness = lateness_of(viewer, record, &topic->progress.items[i], interval);
        if (interval < INFINITY && lateness >= 1) {
            queue_push(&topic->due, i, interval / lateness);
        }
    }
}

void missiles_write(MissileTopic *topic, const Viewer *viewer, SnapshotWriter *writer)
{
    const WorldFrame *frame = viewer->frame;
    uint32_t left = viewer->sees_all ? UINT32_MAX : MOST_MISSILES_SENT;
    for (; topic->due.count > 0 && left > 0 && writer->stream.position < writer->budget; left--) {
        const uint32_t index = topic->due.items[0].id;
        MissileRecord record = frame->missiles.items[index].record;
        const size_t start = record_begin(writer, RECORD_MISSILE);
        missile_code(&writer->stream, &record, frame->world->tick, &frame->population);
        if (!record_keep(writer, start)) {
            return;
        }
        topic->progress.items[index].sent_tick = frame->world->tick;
        topic->progress.items[index].ends_sent += record.fate != MISSILE_FLYING;
        queue_pop(&topic->due);
    }
}

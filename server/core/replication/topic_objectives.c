/* Objectives take turns, one in every other snapshot, which is about 3 kbit/s. Each record is
 * whole, so a lost one is made good by the next. */
#include "protocol/snapshot/objective.h"
#include "server/core/replication/topics.h"

enum {
    TURN_TICKS = 2 * SNAPSHOT_INTERVAL,
    NEWS_WEIGHT = 16, /* one that has changed hands counts as having waited this much longer */
};

void objectives_init(ObjectiveTopic *topic, const Viewer *viewer)
{
    *topic = (ObjectiveTopic){.in_use = viewer->frame->world->objectives.count > 0};
}

static uint32_t most_overdue(const ObjectiveTopic *topic, const World *world)
{
    uint32_t chosen = 0;
    uint64_t longest = 0;
    for (uint32_t i = 0; i < world->objectives.count; i++) {
        const bool is_news = topic->told[i].holder != world->objectives.items[i].holder;
        const uint64_t waited = (world->tick - topic->told[i].tick) * (is_news ? NEWS_WEIGHT : 1);
        if (waited > longest) {
            chosen = i;
            longest = waited;
        }
    }
    return chosen;
}

void objectives_write(ObjectiveTopic *topic, const Viewer *viewer, SnapshotWriter *writer)
{
    const World *world = viewer->frame->world;
    topic->in_use |= world->objectives.count > 0;
    if (!writer->protocol->has_objectives || !topic->in_use || world->tick < topic->next_tick) {
        return;
    }
    const uint32_t index = most_overdue(topic, world);
    const size_t start = record_begin(writer, RECORD_OBJECTIVE);
    ObjectiveRecord record = {world->objectives.count, index, world->objectives.items[index]};
    objective_code(&writer->stream, &record);
    if (record_keep(writer, start)) {
        topic->told[index].tick = world->tick;
        topic->told[index].holder = record.objective.holder;
        topic->next_tick = world->tick + TURN_TICKS;
    }
}

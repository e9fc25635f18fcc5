/* Objectives take turns, within a fixed rate. Each record is whole, so a lost one is made good by
 * the next, and a client carries it forward with its velocity and acceleration. The error of that
 * is j t^3 / 6, and in a low orbit the jerk j is about 1.5 m/s^3: 0.25 m after a second. */
#include "protocol/snapshot/objective.h"
#include "server/core/replication/topics.h"

enum {
    BITS_PER_TICK = 2000 / TICKS_PER_SECOND,

    /* How often each is due. When they ask for more than the rate, all wait longer in proportion.
     */
    CHANGING_TICKS = 8, /* its holder or its progress is not what the client was told */
    TASK_TICKS = 16,    /* the pilot's own */
    ORBITING_TICKS = 30,
    STEADY_TICKS = 60,
};

void objectives_init(ObjectiveTopic *topic, const Viewer *viewer)
{
    *topic = (ObjectiveTopic){.in_use = viewer->frame->objectives.count > 0};
}

static double interval_of(const ObjectiveTopic *topic, const Viewer *viewer, uint32_t index)
{
    const WorldFrame *frame = viewer->frame;
    const Objective *objective = &frame->objectives.items[index];
    if (topic->told[index].holder != objective->holder ||
        topic->told[index].progress != (float)objective->progress) {
        return CHANGING_TICKS;
    }
    if (vec3_length_squared(objective->acceleration) == 0) {
        return STEADY_TICKS;
    }
    const bool is_task = viewer->seat != NO_SEAT && frame->seats[viewer->seat].task == index + 1;
    return is_task ? TASK_TICKS : ORBITING_TICKS;
}

/* False if none is due. With no objectives, the record that says so is due as a steady one is. */
static bool find_most_overdue(const ObjectiveTopic *topic, const Viewer *viewer, uint32_t *chosen)
{
    const WorldFrame *frame = viewer->frame;
    double most = (double)(frame->tick - topic->told[0].tick) / STEADY_TICKS;
    *chosen = 0;
    for (uint32_t i = 0; i < frame->objectives.count; i++) {
        const double overdue =
            (double)(frame->tick - topic->told[i].tick) / interval_of(topic, viewer, i);
        if (overdue > most) {
            *chosen = i;
            most = overdue;
        }
    }
    return most >= 1 || topic->told_count != frame->objectives.count;
}

void objectives_write(ObjectiveTopic *topic, const Viewer *viewer, SnapshotWriter *writer)
{
    const WorldFrame *frame = viewer->frame;
    uint32_t index = 0;
    topic->in_use |= frame->objectives.count > 0;
    if (!writer->protocol->has_objectives || !topic->in_use || frame->tick < topic->next_tick ||
        !find_most_overdue(topic, viewer, &index)) {
        return;
    }
    const size_t start = record_begin(writer, RECORD_OBJECTIVE);
    const Objective *objective = &frame->objectives.items[index];
    objective_code(&writer->stream, &(ObjectiveRecord){frame->objectives.count, index, *objective});
    if (record_keep(writer, start)) {
        topic->told_count = frame->objectives.count;
        topic->told[index].tick = frame->tick;
        topic->told[index].holder = objective->holder;
        topic->told[index].progress = (float)objective->progress;

        /* Only snapshots carry them, so what is left of one's interval is kept for the next. */
        const uint64_t from =
            frame->tick - topic->next_tick < SNAPSHOT_INTERVAL ? topic->next_tick : frame->tick;
        topic->next_tick =
            from + (writer->stream.position - start + BITS_PER_TICK - 1) / BITS_PER_TICK;
    }
}

/* An asteroid is sent once, and again only when it is deflected or the snapshot is lost. */
#include "server/core/replication/topics.h"

/* A deflection this near goes in two snapshots running: there is no time to hear of a loss. */
#define URGENT_RANGE 250.0 /* m */

#define NEAR_RANGE 800.0 /* m */

/* The queue is ranked afresh when the viewer has moved this far, as at a respawn. */
#define RERANK_DISTANCE 250.0 /* m */

static double distance_to(const Viewer *viewer, uint32_t id)
{
    const Bodies *bodies = &viewer->frame->world->physics.bodies;
    return viewer_distance(viewer, bodies->position[bodies->first[BODY_ASTEROID] + id]);
}

/* One that the client has never heard of goes before the bounces of far ones that it knows, which
 * in a large field would otherwise keep it waiting for ever. */
static double rank_of(const AsteroidTopic *topic, uint32_t id, double distance)
{
    return topic->known[id] || distance < NEAR_RANGE ? distance : NEAR_RANGE + distance / 100;
}

static void owe(AsteroidTopic *topic, uint32_t id, double distance, uint8_t copies)
{
    /* An urgent one may be queued twice, to overtake the place it had; the later entry is skipped.
     */
    if (topic->copies_owed[id] < copies) {
        topic->copies_owed[id] = copies;
        queue_push(&topic->owed, id, rank_of(topic, id, distance));
    }
}

void asteroids_init(AsteroidTopic *topic, const Viewer *viewer)
{
    const uint32_t count = viewer->frame->population.asteroid_count;
    *topic = (AsteroidTopic){.copies_owed = memory_allocate(count, sizeof(uint8_t)),
                             .known = memory_allocate(count, sizeof(bool)),
                             .ranked_from = viewer->position};
    LIST_RESERVE(topic->owed, count + count / 8 + MOST_REPEATS);
    LIST_RESERVE(topic->repeats, MOST_REPEATS);
    for (uint32_t id = 0; id < count; id++) {
        owe(topic, id, distance_to(viewer, id), 1);
    }
}

void asteroids_free(AsteroidTopic *topic)
{
    free(topic->copies_owed);
    free(topic->known);
    free(topic->owed.items);
    free(topic->repeats.items);
}

static void rank_afresh(AsteroidTopic *topic, const Viewer *viewer)
{
    for (uint32_t i = 0; i < topic->owed.count; i++) {
        const uint32_t id = topic->owed.items[i].id;
        topic->owed.items[i].rank = (float)rank_of(topic, id, distance_to(viewer, id));
    }
    queue_reorder(&topic->owed);
    topic->ranked_from = viewer->position;
}

void asteroids_gather(AsteroidTopic *topic, const Viewer *viewer)
{
    if (vec3_distance(viewer->position, topic->ranked_from) > RERANK_DISTANCE) {
        rank_afresh(topic, viewer);
    }
    for (uint32_t i = 0; i < topic->repeats.count; i++) {
        owe(topic, topic->repeats.items[i], distance_to(viewer, topic->repeats.items[i]), 1);
    }
    topic->repeats.count = 0;
    for (uint32_t i = 0; i < viewer->frame->deflected.count; i++) {
        const uint32_t id = viewer->frame->deflected.items[i];
        const double distance = distance_to(viewer, id);
        owe(topic, id, distance, distance < URGENT_RANGE ? 2 : 1);
    }
}

void asteroids_write(AsteroidTopic *topic, const Viewer *viewer, SnapshotWriter *writer)
{
    const WorldFrame *frame = viewer->frame;
    for (; topic->owed.count > 0 && record_has_room(writer, &writer->receipt->asteroids);
         queue_pop(&topic->owed)) {
        const uint32_t id = topic->owed.items[0].id;
        if (topic->copies_owed[id] == 0) {
            continue;
        }
        const size_t start = record_begin(writer, RECORD_ASTEROID);
        AsteroidRecord record = frame->asteroids[id];
        bits_index(&writer->stream, id, frame->population.asteroid_count);
        asteroid_code(&writer->stream, &record, frame->world->tick);
        writer->protocol->code_extension(&writer->stream);
        if (!record_keep(writer, start)) {
            return;
        }
        if (topic->copies_owed[id] > 1) {
            LIST_APPEND(topic->repeats, id);
        } else {
            LIST_APPEND(writer->receipt->asteroids, id);
        }
        topic->copies_owed[id] = 0;
    }
}

void asteroids_settle(AsteroidTopic *topic, const Viewer *viewer, const Receipt *receipt,
                      bool delivered)
{
    for (uint32_t i = 0; i < receipt->asteroids.count; i++) {
        const uint32_t id = receipt->asteroids.items[i];
        if (delivered) {
            topic->known_count += !topic->known[id];
            topic->known[id] = true;
        } else {
            owe(topic, id, distance_to(viewer, id), 1);
        }
    }
}

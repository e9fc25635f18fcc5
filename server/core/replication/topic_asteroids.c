/* An asteroid is sent once, and again only when it is deflected or the snapshot is lost. A joiner
 * is owed the whole field, so what is owed is a bit for each, and only the next few are kept in
 * order. */
#include <string.h>

#include "server/core/replication/topics.h"

/* A deflection this near goes in two snapshots running: there is no time to hear of a loss. */
#define URGENT_RANGE 250.0F /* m */
#define NEAR_RANGE 800.0F   /* m */
#define KNOWN_REMOTENESS 1e4F

/* They are ranked afresh when the viewer has moved this far, as at a respawn. */
#define RERANK_DISTANCE 250.0 /* m */

#define TWICE 0x80000000U /* a flag on a queued id */

enum {
    BATCH = 384, /* that one ranking queues */
    QUEUE_ROOM = BATCH + 128,
    CLASS_SHIFT = 20, /* leaves a float's exponent and three more bits: 4% steps of distance */
    RANK_CLASSES = 1 << (31 - CLASS_SHIFT),
};

static uint32_t word_count(const Viewer *viewer)
{
    return (viewer->frame->population.asteroid_count + 63) / 64;
}

static bool has_bit(const uint64_t *bits, uint32_t id)
{
    return (bits[id / 64] >> id % 64 & 1) != 0;
}

static void set_bit(uint64_t *bits, uint32_t id, bool value)
{
    bits[id / 64] = (bits[id / 64] & ~(UINT64_C(1) << id % 64)) | (uint64_t)value << id % 64;
}

/* The square of its distance. One that the client has never heard of goes before the bounces of far
 * ones that it knows, which in a large field would otherwise keep it waiting for ever. */
static inline float rank_of(const AsteroidTopic *topic, const Viewer *viewer, uint32_t id)
{
    const float squared = viewer_distance_squared(viewer, viewer->frame->asteroid_places[id]);
    return has_bit(topic->known, id) && squared >= NEAR_RANGE * NEAR_RANGE
               ? squared * KNOWN_REMOTENESS
               : squared;
}

/* Floats that are not negative are ordered as their bits are. */
static uint32_t class_of(float rank)
{
    uint32_t bits = 0;
    memcpy(&bits, &rank, sizeof bits);
    return bits >> CLASS_SHIFT & (RANK_CLASSES - 1);
}

static float least_rank_of(uint32_t rank_class)
{
    const uint32_t bits = rank_class << CLASS_SHIFT;
    float rank = 0;
    memcpy(&rank, &bits, sizeof rank);
    return rank;
}

#define FOR_EACH_OWED(id, topic, viewer)                                              \
    for (uint32_t word = 0, (id) = 0; word < word_count(viewer); word++)              \
        for (uint64_t left = (topic)->owed[word];                                     \
             left != 0 && ((id) = 64 * word + (uint32_t)__builtin_ctzll(left), true); \
             left &= left - 1)

/* Queues the BATCH most urgent: one pass counts them by class of rank, and another takes them. */
static void rank_afresh(AsteroidTopic *topic, const Viewer *viewer)
{
    uint32_t counts[RANK_CLASSES] = {0};
    FOR_EACH_OWED(id, topic, viewer)
    {
        counts[class_of(rank_of(topic, viewer, id))]++;
    }
    uint32_t last_class = 0;
    uint32_t room = BATCH; /* for that class, in the end */
    for (; last_class < RANK_CLASSES && counts[last_class] <= room; last_class++) {
        room -= counts[last_class];
    }
    topic->next.count = 0;
    FOR_EACH_OWED(id, topic, viewer)
    {
        const float rank = rank_of(topic, viewer, id);
        if (class_of(rank) < last_class || (class_of(rank) == last_class && room > 0)) {
            room -= class_of(rank) == last_class;
            LIST_APPEND(topic->next, (Queued){rank, id});
        }
    }
    queue_reorder(&topic->next);
    topic->horizon = last_class < RANK_CLASSES ? least_rank_of(last_class) : INFINITY;
    topic->ranked_from = viewer->position;
}

static void owe(AsteroidTopic *topic, const Viewer *viewer, uint32_t id, bool may_be_urgent)
{
    const float rank = rank_of(topic, viewer, id);
    const bool urgent = may_be_urgent && rank < URGENT_RANGE * URGENT_RANGE;
    /* An urgent one may be queued twice, to overtake the place it had; the later is skipped. */
    if (urgent || (!has_bit(topic->owed, id) && rank < topic->horizon)) {
        if (topic->next.count < QUEUE_ROOM) {
            queue_push(&topic->next, urgent ? id | TWICE : id, rank);
        } else {
            topic->horizon = 0;
            topic->ranked_from.x = INFINITY;
        }
    }
    set_bit(topic->owed, id, true);
}

void asteroids_init(AsteroidTopic *topic, const Viewer *viewer)
{
    const uint32_t words = word_count(viewer);
    *topic = (AsteroidTopic){.owed = memory_allocate(words, sizeof(uint64_t)),
                             .heard = memory_allocate(words, sizeof(uint64_t)),
                             .known = memory_allocate(words, sizeof(uint64_t)),
                             .ranked_from = {INFINITY, 0, 0}};
    LIST_RESERVE(topic->next, QUEUE_ROOM);
    LIST_RESERVE(topic->repeats, MOST_REPEATS);
    const uint32_t count = viewer->frame->population.asteroid_count;
    memset(topic->owed, 0xff, count / 64 * sizeof(uint64_t));
    for (uint32_t id = count / 64 * 64; id < count; id++) {
        set_bit(topic->owed, id, true);
    }
}

void asteroids_free(AsteroidTopic *topic)
{
    free(topic->owed);
    free(topic->heard);
    free(topic->known);
    free(topic->next.items);
    free(topic->repeats.items);
}

void asteroids_gather(AsteroidTopic *topic, const Viewer *viewer)
{
    const WorldFrame *frame = viewer->frame;
    if (!asteroids_are_owed(topic)) {
        topic->ranked_from = viewer->position;
    } else if (vec3_distance(viewer->position, topic->ranked_from) > RERANK_DISTANCE) {
        rank_afresh(topic, viewer);
    }
    for (uint32_t i = 0; i < topic->repeats.count; i++) {
        owe(topic, viewer, topic->repeats.items[i], false);
    }
    topic->repeats.count = 0;
    for (uint32_t i = 0; i < frame->refilled.count; i++) {
        set_bit(topic->known, frame->refilled.items[i], false);
        set_bit(topic->owed, frame->refilled.items[i], false); /* so that it is ranked anew */
    }
    for (uint32_t i = 0; i < frame->deflected.count; i++) {
        owe(topic, viewer, frame->deflected.items[i], true);
    }
}

bool asteroids_are_owed(const AsteroidTopic *topic)
{
    return topic->next.count > 0 || topic->horizon < INFINITY;
}

static bool write_asteroid(const WorldFrame *frame, uint32_t id, SnapshotWriter *writer)
{
    const size_t start = record_begin(writer, RECORD_ASTEROID);
    AsteroidRecord record = frame->asteroids[id];
    bits_index(&writer->stream, id, frame->population.asteroid_count);
    asteroid_code(&writer->stream, &record, frame->tick);
    writer->protocol->code_extension(&writer->stream);
    return record_keep(writer, start);
}

void asteroids_write(AsteroidTopic *topic, const Viewer *viewer, SnapshotWriter *writer)
{
    Receipt *receipt = writer->receipt;
    while (asteroids_are_owed(topic) && record_has_room(writer) &&
           receipt->asteroid_count < MOST_ASTEROIDS_SENT) {
        if (topic->next.count == 0) {
            rank_afresh(topic, viewer);
            continue;
        }
        const uint32_t queued = topic->next.items[0].id;
        const uint32_t id = queued & ~TWICE;
        if (has_bit(topic->owed, id)) {
            if (!write_asteroid(viewer->frame, id, writer)) {
                return;
            }
            if ((queued & TWICE) != 0) {
                LIST_APPEND(topic->repeats, id);
            } else {
                receipt->asteroids[receipt->asteroid_count++] = id;
            }
            set_bit(topic->owed, id, false);
        }
        queue_pop(&topic->next);
    }
}

void asteroids_settle(AsteroidTopic *topic, const Viewer *viewer, const Receipt *receipt,
                      bool delivered)
{
    for (uint32_t i = 0; i < receipt->asteroid_count; i++) {
        const uint32_t id = receipt->asteroids[i];
        if (delivered) {
            topic->heard_count += !has_bit(topic->heard, id);
            set_bit(topic->heard, id, true);
            set_bit(topic->known, id, true);
        } else {
            owe(topic, viewer, id, false);
        }
    }
}

/* Shots, hits and the like go to the clients that they come near, until they arrive or grow old. */
#include "protocol/snapshot/quantise.h"
#include "server/core/replication/topics.h"

#define NOTICE_RANGE 300.0 /* m */

/* By which the range falls at each snapshot with a backlog, and rises again at each without. In a
 * crowd, the far ones would only wait until they were too old. */
#define RANGE_FALL 0.9
#define RANGE_RISE 1.02

/* What comes this near goes in two snapshots running: there is no time to hear of a loss. */
#define URGENT_RANGE 80.0 /* m */

/* An incident's id is its tick's low bits, its index, and a flag for one that has been sent. */
enum {
    REPEAT_FLAG = 1,
    INDEX_UNIT = 2,
    TICK_UNIT = INDEX_UNIT * MAX_INCIDENTS_PER_TICK,
    BACKLOG = 96,
    USUAL_MOST_OWED = 512,
    OLDEST_WORTH_SENDING = 40, /* ticks */
};

static uint32_t id_of(const Incident *incident)
{
    return (uint32_t)incident->tick * TICK_UNIT + incident->index * INDEX_UNIT;
}

/* NULL if it is too old. */
static const Incident *find(const WorldFrame *frame, uint32_t id)
{
    const uint64_t tick = frame->tick;
    const uint32_t age = ((uint32_t)tick * TICK_UNIT - id / TICK_UNIT * TICK_UNIT) / TICK_UNIT;
    if (age > OLDEST_WORTH_SENDING) {
        return NULL;
    }
    return &frame->incidents[(tick - age) % INCIDENT_TICKS].items[id % TICK_UNIT / INDEX_UNIT];
}

static Vec3 offset_of(const Viewer *viewer, const Incident *incident)
{
    return vec3_sub(vector_from_steps(incident->position, INCIDENT_POSITION_SCALE),
                    viewer->position);
}

static double shot_nearness(const Viewer *viewer, const Incident *shot)
{
    const PartFigures *gun = &viewer->frame->catalogue.parts[shot->gun_type];
    const WeaponKind kind = part_weapon(gun);
    const bool only_a_flash = kind == WEAPON_LAUNCHER && viewer->channel->protocol->has_combat;
    if (only_a_flash && shot->part == NO_PART) {
        return INFINITY; /* it stands in for a missile, of which this client has the records */
    }
    if (viewer->sees_all) {
        return ALL_SEEING_DISTANCE;
    }
    if (kind == WEAPON_GUN && shot->seat == viewer->seat) {
        return INFINITY; /* a pilot predicts these, but not what needs a lock or aims itself */
    }
    const Vec3 offset = offset_of(viewer, shot);
    const Vec3 velocity =
        vec3_sub(vector_from_steps(shot->velocity, INCIDENT_VELOCITY_SCALE), viewer->velocity);
    const double life_s = only_a_flash ? 0 : gun->shot_life_ticks * TICK_SECONDS;
    const double nearest_s = -vec3_dot(offset, velocity) / vec3_length_squared(velocity);
    const double least =
        vec3_length(vec3_add_scaled(offset, velocity, scalar_clamp(nearest_s, 0, life_s)));
    /* Point defence fires often, and is not aimed at anyone. */
    return kind == WEAPON_POINT_DEFENCE ? scalar_max(least, URGENT_RANGE) : least;
}

/* How near it comes to the viewer, in metres. */
static double nearness(const Viewer *viewer, const Incident *incident)
{
    if (incident->type == INCIDENT_SHOT) {
        return shot_nearness(viewer, incident);
    }
    if (viewer->sees_all) {
        return ALL_SEEING_DISTANCE;
    }
    /* A pilot must hear of their hits, and of the parts that those destroy, however far off. */
    const bool own_deed = incident->type != INCIDENT_IMPACT && incident->seat != NO_SEAT &&
                          incident->seat == viewer->seat;
    return own_deed ? 0 : vec3_length(offset_of(viewer, incident));
}

static void owe(IncidentTopic *topic, const Viewer *viewer, uint32_t id)
{
    const Incident *incident = find(viewer->frame, id);
    const double distance = incident != NULL ? nearness(viewer, incident) : INFINITY;
    if (distance < topic->range) {
        queue_push(&topic->owed, id, distance);
    }
}

static void owe_again(IncidentTopic *topic, const Viewer *viewer, const uint32_t *ids,
                      uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        owe(topic, viewer, ids[i] | REPEAT_FLAG);
    }
}

/* As nearness, but quick, and erring on the side of near. */
static inline IntQuad may_concern(const Viewer *viewer, const IncidentTrails *trails, float range)
{
    const PlaceQuad offset = place_quad_from(&trails->start, place_of(viewer->position));
    const PlaceQuad velocity = place_quad_from(&trails->velocity, place_of(viewer->velocity));
    const FloatQuad nearest_s =
        -place_quad_dot(&offset, &velocity) / (place_quad_dot(&velocity, &velocity) + 1e-6F);
    const FloatQuad until_s = quad_choose(nearest_s < trails->life_s, nearest_s, trails->life_s);
    const FloatQuad after_s = quad_choose(until_s > 0, until_s, (FloatQuad){0});
    const PlaceQuad least = {offset.x + velocity.x * after_s, offset.y + velocity.y * after_s,
                             offset.z + velocity.z * after_s};
    return (place_quad_dot(&least, &least) < range * range) |
           (trails->seat == (int32_t)viewer->seat);
}

static void forget_the_old_and_far(IncidentTopic *topic, const WorldFrame *frame)
{
    Queue *owed = &topic->owed;
    topic->range = scalar_clamp(topic->range * (owed->count > BACKLOG ? RANGE_FALL : RANGE_RISE),
                                URGENT_RANGE + 1, NOTICE_RANGE);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < owed->count; i++) {
        if (owed->items[i].rank < topic->range && find(frame, owed->items[i].id) != NULL) {
            owed->items[kept++] = owed->items[i];
        }
    }
    if (kept < owed->count) {
        owed->count = kept;
        queue_reorder(owed);
    }
}

void incidents_init(IncidentTopic *topic)
{
    *topic = (IncidentTopic){.range = NOTICE_RANGE};
    LIST_RESERVE(topic->owed, USUAL_MOST_OWED);
    LIST_RESERVE(topic->repeats, MOST_REPEATS);
}

void incidents_free(IncidentTopic *topic)
{
    free(topic->owed.items);
    free(topic->repeats.items);
}

void incidents_gather(IncidentTopic *topic, const Viewer *viewer)
{
    const WorldFrame *frame = viewer->frame;
    forget_the_old_and_far(topic, frame);
    owe_again(topic, viewer, topic->repeats.items, topic->repeats.count);
    topic->repeats.count = 0;
    const float range = viewer->sees_all ? INFINITY : (float)topic->range + 1;
    const Viewer own = *viewer; /* a copy, which the loop need not read again */
    for (uint32_t i = 0; i < frame->trails.count; i++) {
        const IncidentTrails *trails = &frame->trails.items[i];
        for (uint32_t lanes =
                 quad_bits(may_concern(&own, trails, range), frame->trail_count - QUAD * i);
             lanes != 0; lanes &= lanes - 1) {
            owe(topic, viewer, id_of(trails->incidents[__builtin_ctz(lanes)]));
        }
    }
}

void incidents_write(IncidentTopic *topic, const Viewer *viewer, SnapshotWriter *writer)
{
    const WorldFrame *frame = viewer->frame;
    Receipt *receipt = writer->receipt;
    for (; topic->owed.count > 0 && record_has_room(writer) &&
           receipt->incident_count < MOST_INCIDENTS_SENT;
         queue_pop(&topic->owed)) {
        const Queued first = topic->owed.items[0];
        const size_t start = record_begin(writer, RECORD_INCIDENT);
        Incident incident = *find(frame, first.id);
        writer->protocol->code_incident(&writer->stream, &incident, frame->tick,
                                        &frame->population);
        if (!record_keep(writer, start)) {
            return;
        }
        if (first.rank < URGENT_RANGE && (first.id & REPEAT_FLAG) == 0) {
            LIST_APPEND(topic->repeats, first.id);
        } else {
            receipt->incidents[receipt->incident_count++] = first.id;
        }
    }
}

void incidents_lost(IncidentTopic *topic, const Viewer *viewer, const Receipt *receipt)
{
    owe_again(topic, viewer, receipt->incidents, receipt->incident_count);
}

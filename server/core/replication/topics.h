/* The kinds of record that compete for room in a snapshot. Each topic queues what is due,
 * writes it while there is room, and is told when a snapshot that carried it was lost. */
#pragma once

#include "server/core/replication/channel.h"
#include "server/core/replication/craft_rota.h"
#include "server/core/replication/queue.h"
#include "server/core/replication/record_cache.h"

/* The client, as the topics see it. */
typedef struct {
    const WorldFrame *frame;
    Channel *channel;
    SeatId seat;   /* its own, or NO_SEAT */
    Vec3 position; /* of its ship or the one it follows, or where that last was */
    Vec3 velocity;
    bool sees_all; /* a recording's */
} Viewer;

/* m: to one who sees all, everything is near enough to be sent, and nothing so near that it is
 * sent twice. */
#define ALL_SEEING_DISTANCE 280.0

static inline double viewer_distance(const Viewer *viewer, Vec3 position)
{
    return viewer->sees_all ? ALL_SEEING_DISTANCE : vec3_distance(position, viewer->position);
}

static inline float viewer_distance_squared(const Viewer *viewer, Place place)
{
    return viewer->sees_all ? (float)(ALL_SEEING_DISTANCE * ALL_SEEING_DISTANCE)
                            : place_distance_squared(place, place_of(viewer->position));
}

typedef LIST_OF(uint32_t) IdList;

enum {
    /* About as many of each as fit in a snapshot. Every client has 64 receipts of this size. */
    MOST_CRAFTS_SENT = 112,
    MOST_ASTEROIDS_SENT = 56,
    MOST_INCIDENTS_SENT = 64,
    MOST_REPEATS = 128,
};

/* What a snapshot carried, kept until its fate is known. */
typedef struct {
    uint64_t tick;     /* 0 once settled */
    uint32_t snapshot; /* the frame's number for it */
    double sent_s;
    uint8_t craft_count, asteroid_count, incident_count;
    CraftId crafts[MOST_CRAFTS_SENT];
    uint32_t asteroids[MOST_ASTEROIDS_SENT];
    uint32_t incidents[MOST_INCIDENTS_SENT];
} Receipt;

/* A snapshot being written. */
typedef struct {
    BitStream stream;
    size_t budget; /* bits: no record starts past this, though one may end past it */
    Receipt *receipt;
    const Protocol *protocol;
    RecordCache *cache;
} SnapshotWriter;

static inline bool record_has_room(const SnapshotWriter *writer)
{
    return writer->stream.position < writer->budget;
}

/* Returns where the record starts. */
static inline size_t record_begin(SnapshotWriter *writer, RecordType type)
{
    const size_t start = writer->stream.position;
    writer->protocol->code_record_type(&writer->stream, type);
    return start;
}

/* Keeps the record that began at `start`, or takes it back if it overran the datagram. */
static inline bool record_keep(SnapshotWriter *writer, size_t start)
{
    if (writer->stream.failed) {
        writer->stream.failed = false;
        writer->stream.position = start;
        return false;
    }
    return true;
}

/* By the frame's numbers for snapshots. */
typedef struct {
    uint32_t sent;
    uint32_t acknowledged; /* the newest record that the client has */
} CraftProgress;

/* Of a craft that is owed out of turn. */
typedef enum {
    URGENCY_FAR,
    URGENCY_CLOSE, /* it can be flown into or shot at */
    URGENCY_COUNT
} Urgency;

typedef LIST_OF(CraftId) CraftDebts; /* the oldest first */

typedef struct {
    CraftProgress *progress;
    uint32_t *blueprints_sent; /* the serial, per slot */
    CraftDebts debts[URGENCY_COUNT];
    uint8_t *listed; /* per craft, a bit for each of those that it is in */
    CraftRota rota;
    Vec3 seen_from;     /* where the viewer was at the last snapshot; infinite before the first */
    double record_bits; /* smoothed */
} CraftTopic;

void crafts_init(CraftTopic *topic, const Viewer *viewer);
void crafts_free(CraftTopic *topic);
void crafts_start_over(CraftTopic *topic, const Viewer *viewer);

/* The first at every snapshot tick, and the second if a snapshot is sent. What it has no room for
 * is left owed. */
void crafts_notice(CraftTopic *topic, const Viewer *viewer);
void crafts_write(CraftTopic *topic, const Viewer *viewer, SnapshotWriter *writer);
bool crafts_are_owed(const CraftTopic *topic);
void crafts_settle(CraftTopic *topic, const Viewer *viewer, const Receipt *receipt, bool delivered);

/* The own ship's structure, if the client may lack it. The header's state is no use without it. */
void crafts_write_own(CraftTopic *topic, const Viewer *viewer, SnapshotWriter *writer);

typedef struct {
    /* A bit for each slot. */
    uint64_t *owed;
    uint64_t *heard; /* the client has had some asteroid's record */
    uint64_t *known; /* and that asteroid is the present one */
    uint32_t heard_count;

    Queue next;    /* the most urgent of those that are owed, and perhaps some that no longer are */
    float horizon; /* the rank below which it has them all */
    Vec3 ranked_from;
    IdList repeats; /* to owe again for the next snapshot */
} AsteroidTopic;

void asteroids_init(AsteroidTopic *topic, const Viewer *viewer);
void asteroids_free(AsteroidTopic *topic);
void asteroids_gather(AsteroidTopic *topic, const Viewer *viewer);
bool asteroids_are_owed(const AsteroidTopic *topic);
void asteroids_write(AsteroidTopic *topic, const Viewer *viewer, SnapshotWriter *writer);
void asteroids_settle(AsteroidTopic *topic, const Viewer *viewer, const Receipt *receipt,
                      bool delivered);

typedef struct {
    Queue owed; /* nearest first */
    IdList repeats;
    double range; /* m: those farther off are not sent */
} IncidentTopic;

void incidents_init(IncidentTopic *topic);
void incidents_free(IncidentTopic *topic);
void incidents_gather(IncidentTopic *topic, const Viewer *viewer);
void incidents_write(IncidentTopic *topic, const Viewer *viewer, SnapshotWriter *writer);
void incidents_lost(IncidentTopic *topic, const Viewer *viewer, const Receipt *receipt);

typedef struct {
    bool in_use; /* there have been some, so the client must hear if there are none */
    uint32_t told_count;
    uint64_t next_tick;
    struct {
        uint64_t tick;
        Team holder;
        float progress;
    } told[MAX_OBJECTIVES];
} ObjectiveTopic;

void objectives_init(ObjectiveTopic *topic, const Viewer *viewer);
void objectives_write(ObjectiveTopic *topic, const Viewer *viewer, SnapshotWriter *writer);

typedef struct {
    uint32_t serial;
    uint16_t sent_tick; /* its low bits */
    uint8_t ends_sent;
    bool sent;
} MissileProgress;

typedef struct {
    MissileProgress *progress; /* by the low bits of the serial */
    uint32_t mask;
    Queue due;
    double range; /* m: others' missiles beyond it are not sent */
} MissileTopic;

void missiles_init(MissileTopic *topic, const Viewer *viewer);
void missiles_free(MissileTopic *topic);
void missiles_start_over(MissileTopic *topic);

/* A little before the gathering, which reads the progress out of order. */
void missiles_prefetch(const MissileTopic *topic, const Viewer *viewer);

/* Both only if a snapshot is sent. */
void missiles_gather(MissileTopic *topic, const Viewer *viewer);
void missiles_write(MissileTopic *topic, const Viewer *viewer, SnapshotWriter *writer);

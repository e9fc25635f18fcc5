/* The kinds of record that compete for room in a snapshot. Each topic queues what is due,
 * writes it while there is room, and is told when a snapshot that carried it was lost. */
#pragma once

#include "server/core/replication/channel.h"
#include "server/core/replication/frame.h"
#include "server/core/replication/queue.h"

/* The client, as the topics see it. */
typedef struct {
    WorldFrame *frame;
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

typedef LIST_OF(uint32_t) IdList;

enum {
    /* More of each than fit in a snapshot, but for the smallest. */
    MOST_CRAFTS_SENT = 112,
    MOST_ASTEROIDS_SENT = 56,
    MOST_INCIDENTS_SENT = 96,
    MOST_REPEATS = 128,
};

/* What a snapshot carried, kept until its fate is known. */
typedef struct {
    uint64_t tick; /* 0 once settled */
    IdList crafts;
    IdList asteroids;
    IdList incidents;
    double sent_s;
} Receipt;

/* A snapshot being written. */
typedef struct {
    BitStream stream;
    size_t budget; /* bits: no record starts past this, though one may end past it */
    Receipt *receipt;
    const Protocol *protocol;
} SnapshotWriter;

/* The list is the receipt's, which never grows. */
static inline bool record_has_room(const SnapshotWriter *writer, const IdList *carried)
{
    return writer->stream.position < writer->budget && carried->count < carried->capacity;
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

typedef struct {
    uint64_t sent_tick;         /* 0 for never */
    uint64_t acknowledged_tick; /* of the newest record that the client has */
} CraftProgress;

typedef struct {
    CraftProgress *progress;
    uint8_t *rest;             /* per craft: snapshots for which it need not be looked at */
    uint32_t *blueprints_sent; /* the serial, per slot */
    Vec3 rested_from;          /* where the viewer was when those were set */
    uint64_t welcome_tick;

    /* Those that are due, in order. Hundreds may be, so they are sorted by counting. */
    IdList due;
    uint32_t next_due;
    double scarcity;  /* 1 over the worst rank that has lately found room; 0 if all did */
    uint8_t *classes; /* per craft */
    IdList unsorted;
} CraftTopic;

void crafts_init(CraftTopic *topic, const Viewer *viewer);
void crafts_free(CraftTopic *topic);
void crafts_start_over(CraftTopic *topic, const Viewer *viewer);

/* The first at every snapshot tick, and the second if a snapshot is sent. */
void crafts_notice(CraftTopic *topic, const Viewer *viewer);
void crafts_gather(CraftTopic *topic, const Viewer *viewer);
void crafts_write(CraftTopic *topic, const Viewer *viewer, SnapshotWriter *writer);
void crafts_settle(CraftTopic *topic, const Receipt *receipt, bool delivered);

/* The own ship's structure, if the client may lack it. The header's state is no use without it. */
void crafts_write_own(CraftTopic *topic, const Viewer *viewer, SnapshotWriter *writer);

typedef struct {
    uint8_t *copies_owed; /* per asteroid; above 0 while it is queued */
    bool *known;          /* per asteroid: it has reached the client at some time */
    uint32_t known_count;
    Queue owed; /* nearest first */
    Vec3 ranked_from;
    IdList repeats; /* to queue again for the next snapshot */
} AsteroidTopic;

void asteroids_init(AsteroidTopic *topic, const Viewer *viewer);
void asteroids_free(AsteroidTopic *topic);
void asteroids_gather(AsteroidTopic *topic, const Viewer *viewer);
void asteroids_write(AsteroidTopic *topic, const Viewer *viewer, SnapshotWriter *writer);
void asteroids_settle(AsteroidTopic *topic, const Viewer *viewer, const Receipt *receipt,
                      bool delivered);

typedef struct {
    Queue owed; /* nearest first */
    IdList repeats;
} IncidentTopic;

void incidents_init(IncidentTopic *topic, const Viewer *viewer);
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
    uint32_t ends_sent;
    uint64_t sent_tick; /* 0 for never */
} MissileProgress;

typedef struct {
    LIST_OF(MissileProgress) progress; /* per missile of the frame, as of the last gathering */
    Queue due;
} MissileTopic;

void missiles_init(MissileTopic *topic, const Viewer *viewer);
void missiles_free(MissileTopic *topic);
void missiles_start_over(MissileTopic *topic);

/* Both only if a snapshot is sent. */
void missiles_gather(MissileTopic *topic, const Viewer *viewer);
void missiles_write(MissileTopic *topic, const Viewer *viewer, SnapshotWriter *writer);

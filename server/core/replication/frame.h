/* The world as the wire sees it: quantised once, and shared by every client's replicator. */
#pragma once

#include "protocol/snapshot/asteroid.h"
#include "protocol/snapshot/craft.h"
#include "protocol/snapshot/missile.h"
#include "server/core/replication/coded.h"

/* A design that some craft is built from. Crafts of equal designs share one. */
typedef struct {
    Blueprint *blueprint; /* NULL for a free slot */
    uint32_t serial;
    uint32_t users;
} BlueprintSlot;

/* What a replicator looks at for every craft, kept apart from the bulk so that it stays in the
 * cache. */
typedef struct {
    bool alive;
    Vec3 position;
    uint64_t life_tick;    /* the snapshot at which it last appeared or went */
    uint64_t changed_tick; /* the snapshot at which its structure last changed */
} CraftSummary;

typedef struct {
    CraftStructure structure;
    uint32_t revision; /* the world's, when the structure was taken */
    uint32_t blueprint_slot;
    CraftState history[CRAFT_HISTORY];
} CraftDetail;

enum {
    CODINGS_PER_CRAFT =
        MAX_BASELINE_AGE + 2 /* its state against each baseline, and its structure */
};

typedef LIST_OF(Incident) IncidentList;

enum {
    USUAL_MISSILES_PER_SEAT = 8 /* lists start with room for these, so that play seldom allocates */
};

typedef struct {
    MissileRecord record;
    BodyId body;
    Shot shot;
} FrameMissile;

typedef struct {
    const World *world;
    uint32_t epoch; /* counts the frames: each new one needs a welcome */
    Population population;
    Ephemeris ephemeris;

    AsteroidRecord *asteroids;
    LIST_OF(uint32_t) deflected; /* asteroids whose records were replaced since the last snapshot */

    CraftSummary *summaries;
    CraftDetail *details;
    LIST_OF(uint32_t) reborn;  /* crafts that appeared or went at the last snapshot */
    BlueprintSlot *blueprints; /* as many as there are crafts */
    uint32_t last_serial;
    CodedRecords coded;

    IncidentList incidents[INCIDENT_TICKS]; /* by tick */

    LIST_OF(FrameMissile) missiles; /* by serial: those in flight, and those that have just ended */
} WorldFrame;

WorldFrame *frame_create(const World *world, uint32_t epoch);
void frame_destroy(WorldFrame *frame);

/* After every step, with the inputs that it was given. */
void frame_update(WorldFrame *frame, const PilotInput *pilots);

/* The planets from early enough that a joiner can coast any record that it is sent. */
Sky frame_sky(WorldFrame *frame);

/* Whether the planets are still where clients reckon them to be. If not, make a new frame. */
bool frame_planets_hold(WorldFrame *frame);

/* The parts of frame_update that take each craft's structure and state, and each missile. */
void frame_take_crafts(WorldFrame *frame, const PilotInput *pilots);
void frame_take_missiles(WorldFrame *frame);

/* NO_CRAFT for any other body. */
static inline uint32_t frame_craft_of(const WorldFrame *frame, BodyId body)
{
    const Bodies *bodies = &frame->world->physics.bodies;
    return body_is(bodies, body, BODY_HULL) ? body - bodies->first[BODY_HULL] : NO_CRAFT;
}

/* A craft's present structure; and its state, against the one `age` snapshots ago or for 0 none. */
void frame_write_structure(WorldFrame *frame, uint32_t id, BitStream *stream);
void frame_write_state(WorldFrame *frame, uint32_t id, uint32_t age, BitStream *stream);

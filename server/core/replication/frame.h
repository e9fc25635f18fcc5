/* The world as the wire sees it: quantised once, and shared by every client's replicator. It holds
 * all that a snapshot needs, so that threads can write those while the world takes its next step.
 */
#pragma once

#include "protocol/snapshot/asteroid.h"
#include "protocol/snapshot/craft.h"
#include "protocol/snapshot/missile.h"
#include "server/core/replication/place.h"
#include "shared/game/solo.h"

/* A frame numbers its snapshots, from above these two. */
enum {
    NEVER,
    LONG_AGO,
};

/* A design that some craft is built from. Crafts of equal designs share one. */
typedef struct {
    Blueprint *blueprint; /* NULL for a free slot */
    uint32_t serial;
    uint32_t users;
} BlueprintSlot;

/* What a replicator looks at for each craft that it sends, kept apart from the bulk so that it
 * stays in the cache. */
typedef struct {
    bool alive;
    uint32_t life_snapshot;    /* at which it last appeared or went */
    uint32_t changed_snapshot; /* at which its structure last changed */
} CraftSummary;

typedef struct {
    CraftStructure structure;
    uint32_t revision; /* the world's, when the structure was taken */
    uint32_t blueprint_slot;
    CraftState history[CRAFT_HISTORY];
} CraftDetail;

typedef LIST_OF(Incident) IncidentList;

/* Where each of four incidents is, or the way that a shot will go: enough to rule most out for a
 * client. */
typedef struct {
    PlaceQuad start;
    PlaceQuad velocity; /* m/s */
    FloatQuad life_s;
    IntQuad seat;
    const Incident *incidents[QUAD];
} IncidentTrails;

/* What a seat's own snapshots begin with. */
typedef struct {
    bool has_ship;
    uint32_t respawn_ticks;
    uint32_t task;           /* its objective, as in a Task, with or without a ship */
    Vec3 position, velocity; /* of the centre of mass */
    FlightState flight;
    CombatStatus combat;
} SeatSummary;

enum {
    USUAL_MISSILES_PER_SEAT = 8 /* lists start with room for these, so that play seldom allocates */
};

typedef struct {
    MissileRecord record;
    BodyId body;
    Shot shot;
} FrameMissile;

/* Enough of one to tell quickly that a client has no need of it. */
typedef struct {
    Place place;
    SeatId owner, target;
} MissileSummary;

typedef struct {
    const World *world; /* never to be read while snapshots are written */
    uint32_t epoch;     /* counts the frames: each new one needs a welcome */
    uint64_t tick;
    uint32_t snapshot; /* the number of the last */
    Population population;
    Catalogue catalogue;
    Ephemeris ephemeris;

    SeatSummary *seats;
    Objectives objectives;

    AsteroidRecord *asteroids;
    Place *asteroid_places;      /* as of their records */
    LIST_OF(uint32_t) deflected; /* asteroids whose records were replaced since the last snapshot */
    LIST_OF(uint32_t) refilled;  /* those of them that are new asteroids */

    Place *craft_places; /* NOWHERE for an empty slot */
    CraftSummary *summaries;
    CraftDetail *details;
    LIST_OF(uint32_t) reborn;  /* crafts that appeared or went at the last snapshot */
    BlueprintSlot *blueprints; /* as many as there are crafts */
    uint32_t last_serial;

    IncidentList incidents[INCIDENT_TICKS]; /* by tick */
    LIST_OF(IncidentTrails) trails;         /* of those since the snapshot before the last */
    uint32_t trail_count;

    LIST_OF(FrameMissile) missiles; /* by serial: those in flight, and those that have just ended */
    LIST_OF(MissileSummary) missile_summaries;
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

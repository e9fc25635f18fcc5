/* Shots in flight, and events waiting for the instant that is drawn to reach them. */
#pragma once

#include "client/core/replica.h"

typedef struct {
    SceneShot shot; /* at `tick` */
    uint64_t tick;
    uint64_t born_tick;
    uint64_t end_tick;
    bool imagined; /* from a firing bit */
    bool spent;    /* it was drawn striking a craft; the server will say whether it did */
    bool passed;   /* it has been as near to the own ship as it will come */
} Tracer;

typedef struct {
    ClientEvent event;
    uint64_t tick;
    uint32_t craft; /* whose drawn place it takes, or NO_CRAFT */
    uint16_t part;
    Vec3 offset; /* m from that part's centre */
} PendingEvent;

/* The oldest makes way. */
typedef struct {
    PendingEvent items[128];
    uint32_t first;
    uint32_t count;
} EventQueue;

/* Zeroed is empty. */
typedef struct {
    LIST_OF(Tracer) tracers;
    EventQueue sparks;
    EventQueue news; /* apart, so that a hail of shots cannot push out chat or a death */
} Effects;

PendingEvent *event_queue_add(EventQueue *queue, ClientEventType type, uint64_t tick);

/* The first event if it is due, else NULL. It lasts until the next is added. */
PendingEvent *event_queue_take(EventQueue *queue, double tick);

/* With NO_PART for the gun, the shot is imagined and has no flash. A launcher's has only that. */
void effects_add_shot(Effects *effects, const Catalogue *catalogue, SceneShot shot, uint64_t tick,
                      uint16_t gun_part);

/* And the missiles that have burst. */
void effects_take_incidents(Effects *effects, Replica *replica);

/* Drops the shots that have ended by this instant. */
void effects_expire(Effects *effects, double tick);

/* Tells of a near miss, once, if the shot as it is drawn has just flown close by the own ship. */
void effects_note_passing(Effects *effects, Tracer *tracer, SceneShot drawn, const SceneCraft *own);

/* Where it is at an instant. */
SceneShot tracer_draw(Tracer *tracer, Ephemeris *ephemeris, double tick);

/* A bounded memory of the last seconds round the own ship, from which a death is shown again. */
#pragma once

#include "client/core/client.h"

#define HISTORY_INTERVAL_S 0.05

enum {
    /* 10 s: a disabled ship drifts for 5, and the shots that disabled it came before that. */
    HISTORY_FRAMES = 200,
    HISTORY_CRAFTS = 16,
    HISTORY_SHOTS = 64,
    HISTORY_MISSILES = 8,
    HISTORY_EVENTS = 256,
};

typedef struct {
    SceneCraft craft;        /* without its airframe or throttles */
    Blueprint *blueprint;    /* retained */
    uint32_t first_health;   /* among the frame's: one for each part of the blueprint */
    uint32_t first_throttle; /* likewise, for each thruster */
    uint32_t throttle_count;
} PastCraft;

typedef struct {
    double time_s;
    PastCraft crafts[HISTORY_CRAFTS]; /* the ships first */
    uint32_t craft_count;
    LIST_OF(uint16_t) health;
    LIST_OF(float) throttles;
    SceneShot shots[HISTORY_SHOTS];
    uint32_t shot_count;
    SceneMissile missiles[HISTORY_MISSILES];
    uint32_t missile_count;
} PastFrame;

typedef struct {
    double time_s;
    ClientEvent event;
} PastEvent;

/* Zeroed is empty. Both are rings, and each count is of all that were ever added. */
typedef struct {
    PastFrame *frames; /* NULL until the first */
    uint32_t frame_count;
    PastEvent *events;
    uint32_t event_count;
} History;

/* Leaves it empty. */
void history_free(History *history);

/* Whose ships to keep whatever their range, and the place round which to keep the nearest others.
 */
typedef struct {
    SeatId own, attacker;
    Vec3 centre;
} HistoryFocus;

/* Call it with every scene: it keeps one in each interval. The time never goes back. */
void history_record(History *history, const Scene *scene, HistoryFocus focus, double now_s);
void history_record_event(History *history, const ClientEvent *event, double now_s);

/* Of the oldest frame. There must be one. */
double history_start(const History *history);

/* The frames on each side of a time; past either end, that end twice. */
void history_frames_at(const History *history, double time_s, const PastFrame **before,
                       const PastFrame **after);

/* NULL if the frame has no such craft. */
const PastCraft *past_frame_find(const PastFrame *frame, uint32_t id);

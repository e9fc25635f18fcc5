/* The glowing exhaust that a missile leaves, which shows the path that it took. */
#pragma once

#include "client/core/scene.h"
#include "client/render/stage.h"

enum {
    MAX_TRAILS = 64, /* further missiles fly without one */
    TRAIL_POINTS = 24,
};

typedef struct {
    Vec3 position; /* m, arena frame */
    double time_s;
    double heat; /* 0 to 1: how hard the motor burnt */
} TrailPoint;

typedef struct {
    uint32_t serial;
    bool growing;                    /* its missile was in the last scene */
    uint32_t count;                  /* 0 if it is unused */
    TrailPoint points[TRAIL_POINTS]; /* newest first; that one moves with the missile */
} Trail;

/* Zeroed is empty. */
typedef struct {
    Trail items[MAX_TRAILS];
} Trails;

/* The time is the match's, and never goes back. A trail fades on after its missile has gone. */
void trails_follow(Trails *trails, const Scene *scene, double time_s);
void trails_stage(const Trails *trails, Stage *stage, double time_s);

/* From 0 to 1: the share of its full thrust. */
double missile_throttle(const SceneMissile *missile, const MissileRules *rules);

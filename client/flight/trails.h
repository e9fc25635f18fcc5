/* The glowing exhaust that missiles and ships leave, which shows the paths that they took. */
#pragma once

#include "client/core/scene.h"
#include "client/render/stage.h"

enum {
    MAX_TRAILS = 64, /* for missiles, and as many for ships; further ones fly without */
    TRAIL_POINTS = 24,
};

typedef struct {
    Vec3 position; /* m, arena frame */
    double time_s;
    double heat; /* 0 to 1: how hard a motor burnt, or how fast a ship flew */
} TrailPoint;

typedef struct {
    uint32_t serial;
    Vec3 tint;                       /* a ship's */
    bool growing;                    /* its maker was in the last scene */
    uint32_t count;                  /* 0 if it is unused */
    TrailPoint points[TRAIL_POINTS]; /* newest first; that one moves with its maker */
} Trail;

/* Zeroed is empty. */
typedef struct {
    Trail missiles[MAX_TRAILS];
    Trail ships[MAX_TRAILS]; /* but for the own one */
} Trails;

/* The time is the match's, and never goes back. A trail fades on after its maker has gone. */
void trails_follow(Trails *trails, const Scene *scene, double time_s);
void trails_stage(const Trails *trails, Stage *stage, double time_s);

/* From 0 to 1: the share of its full thrust. */
double missile_throttle(const SceneMissile *missile, const MissileRules *rules);

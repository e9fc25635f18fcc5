/* All the contacts of one tick, between its two half kicks. */
#pragma once

#include "shared/physics/active_set.h"
#include "shared/physics/impact_queue.h"
#include "shared/physics/resting.h"

enum {
    SWEPT_MEMORY = 256
};

struct Collisions {
    StepContext step;
    int64_t reserve; /* the end of the budget, kept for halting bodies before they meet */
    bool any_halted; /* in this tick */
    Vec3 drift;      /* m/s: the grid's boxes are swept in a frame that moves at this */
    ActiveSet active;

    /* The members' boxes, by their places in the active set. A match's sizes suit the packed grid,
     * but for its planets, which are few and are left out. A scenario's may be anything. */
    bool in_match;
    PackedGrid packed_grid;
    BroadPhase grid;

    ImpactQueue queue;
    Resting resting;
    Solver impact_solver;
    LIST_OF(BodyId) changed; /* the paths to predict afresh */
    Vec3 *shifts;            /* per body, for resting_separate */
    LIST_OF(Pair) put_off;   /* dear pairs that may rest together, which would outdate a sweep */
    PredictedImpact swept[SWEPT_MEMORY]; /* dear pairs lately swept in this tick, by a hash */
};

Collisions *collisions_create(Bodies *bodies, PhysicsRules rules);
void collisions_destroy(Collisions *collisions);

/* For an arena that has been emptied. It keeps its memory. */
void collisions_reset(Collisions *collisions, PhysicsRules rules);

/* Every live body but the asteroids must be at the start of a fresh Path. Leaves each member of
 * the active set on its last chord. */
void collisions_resolve(Physics *physics);

/* After the last half kick: takes out the velocity that it gave to bodies at rest. */
void collisions_settle(Physics *physics);

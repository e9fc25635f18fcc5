/* Two bodies on their paths through a tick: whether they touch, and when they will. */
#pragma once

#include "shared/physics/budget.h"
#include "shared/physics/contact.h"
#include "shared/physics/path.h"
#include "shared/physics/physics.h"

/* With restitution under 1, slower impacts do not bounce; endless tiny bounces would follow. */
#define RESTING_SPEED 1.0 /* m/s */

typedef struct {
    BodyId body[2]; /* ascending */
} Pair;

/* What the stages of a tick's collisions share. */
typedef struct {
    Paths paths;
    PhysicsRules rules;
    Budget budget;
} StepContext;

static inline Pair pair_of(BodyId a, BodyId b)
{
    return a < b ? (Pair){{a, b}} : (Pair){{b, a}};
}

/* Orders two Pairs by their ids, for qsort. */
int pair_compare(const void *left, const void *right);

/* Whether contact changes that side's path. Only planets move planets, and shots move nothing. */
bool pair_moves(const Bodies *bodies, Pair pair, int side);

/* The hull whose owner pays for the work on this pair, or NO_BODY. */
BodyId pair_payer(const Paths *paths, Pair pair);

/* Counts work against the tick's budget and the payer's allowance. */
void pair_charge(StepContext *step, Pair pair, int64_t work);

/* The points that touch at that time, if any. */
void pair_touch(StepContext *step, Pair pair, double time_s, Manifold *manifold);

/* The fastest true closing speed among the points, in m/s. */
double pair_closing_speed(const StepContext *step, Pair pair, const Manifold *manifold,
                          double time_s);

/* Up to this closing speed the pair rests and does not bounce. */
double pair_resting_speed(const StepContext *step, Pair pair);

/* When they next need attention in this tick: an impact, or where a long search broke off. */
bool pair_sweep(StepContext *step, Pair pair, double *time_s);

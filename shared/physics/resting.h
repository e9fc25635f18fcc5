/* Contacts too slow to bounce, solved together so that stacks and landed ships lie still.
 *
 * As in RATTLE, they are solved twice a tick: for the chords, so that nothing sinks, and again
 * after the last half kick, so that what lies still has no velocity. */
#pragma once

#include "shared/physics/solver.h"

typedef struct {
    LIST_OF(Pair) pairs; /* near enough to touch; after a solve, those that rest */
    LIST_OF(Pair) met;   /* all that have touched in this tick, at any speed */
    Solver solver;
} Resting;

/* Where a body has jammed, adds the pairs of its pile, which will rest whatever their speed. */
void resting_collapse(Resting *resting, StepContext *step);

/* Puts the pairs in order of their ids, without repeats. */
void resting_sort(Resting *resting);

/* Keeps the pairs that rest at that time, and stops them closing. */
void resting_solve(Resting *resting, StepContext *step, double time_s);

/* After a solve: moves overlapping bodies apart, gently and without giving them speed. `shifts` is
 * scratch space, one per body. */
void resting_separate(Resting *resting, Vec3 *shifts);

void resting_free(Resting *resting);

/* Finds and applies the impulses at contacts, one point at a time until they agree.
 *
 * Each step lowers the kinetic energy as far as one impulse can, and acts equally and oppositely at
 * one point. So momentum and angular momentum are kept and energy is never added, converged or not.
 */
#pragma once

#include "shared/physics/ballast.h"
#include "shared/physics/pair.h"

typedef struct {
    ContactPoint at;
    double normal_mass;    /* kg */
    double friction_mass;  /* kg */
    double normal_impulse; /* N s, so far */
    Vec3 friction_impulse;
} SolverPoint;

typedef struct {
    Pair pair;
    double inverse_mass[2]; /* 0 for a side that the contact does not move */
    Mat3 inverse_inertia[2];
    double share[2];      /* of an impulse that each side feels: under 1 while it carries ballast */
    Vec3 curvature;       /* m/s, added to the first body's velocity relative to the second's */
    Vec3 rolling_impulse; /* N m s, so far */
    uint32_t first_point;
    uint32_t point_count;
    bool alone; /* no other contact moves its bodies */
} SolverContact;

/* Zeroed, with bodies and friction set, is empty. */
typedef struct {
    Bodies *bodies;
    double friction;
    LIST_OF(SolverContact) contacts;
    LIST_OF(SolverPoint) points;
    int64_t work; /* since the last clear, in the units of budget.h */
    Ballast ballast;
} Solver;

void solver_clear(Solver *solver);
void solver_free(Solver *solver);
void solver_reserve(Solver *solver, uint32_t contact_count);

/* The bodies that it moves must have been advanced to the time of the manifold. */
void solver_add(Solver *solver, Pair pair, const Manifold *manifold);

/* Stops every contact from closing, with friction. */
void solver_rest(Solver *solver);

/* Bounces the only contact. Returns the point that took the most impulse. */
const SolverPoint *solver_bounce(Solver *solver, Vec3 curvature, double restitution);

/* N s, over all of a contact's points. */
double solver_normal_impulse(const Solver *solver, const SolverContact *contact);

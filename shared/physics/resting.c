#include "shared/physics/resting.h"

/* Overlapping bodies are drawn apart at this speed, plus this share of the overlap each second. */
#define PARTING_SPEED 3.0 /* m/s */
#define PARTING_RATE 0.5  /* 1/s */

enum {
    PARTING_PASSES = 3,
    COLLAPSE_PASSES = 6, /* each carries it at least one body further through a pile */
};

static bool has_collapsed(const Paths *paths, Pair pair)
{
    return paths->of[pair.body[0]].collapsed || paths->of[pair.body[1]].collapsed;
}

/* A light body that a heavy one drives against a third bounces between them ever faster, and loses
 * a share of the approach each time. That series ends, in a finite time, with all three at rest
 * against each other: inelastic collapse. The tick cannot follow it, so it goes to the limit. */
void resting_collapse(Resting *resting, StepContext *step)
{
    Paths *paths = &step->paths;
    for (int pass = 0; pass < COLLAPSE_PASSES; pass++) {
        for (uint32_t i = 0; i < resting->met.count; i++) {
            const Pair pair = resting->met.items[i];
            const bool caught = has_collapsed(paths, pair) ||
                                path_is_jammed(&paths->of[pair.body[0]]) ||
                                path_is_jammed(&paths->of[pair.body[1]]);
            for (int side = 0; caught && side < 2; side++) {
                paths->of[pair.body[side]].collapsed |= pair_moves(paths->bodies, pair, side);
            }
            if (caught && pass == COLLAPSE_PASSES - 1) {
                LIST_APPEND(resting->pairs, pair);
            }
        }
    }
}

static bool rests(StepContext *step, Pair pair, double time_s, Manifold *manifold)
{
    pair_touch(step, pair, time_s, manifold);
    if (manifold->count == 0) {
        return false;
    }
    const double closing = pair_closing_speed(step, pair, manifold, time_s);
    const double resting_speed = pair_resting_speed(step, pair);
    return (closing <= resting_speed && closing >= -RESTING_SPEED - resting_speed) ||
           has_collapsed(&step->paths, pair);
}

void resting_sort(Resting *resting)
{
    if (resting->pairs.count < 2) {
        return;
    }
    /* Equal pairs are identical, so qsort's order among ties does not matter. */
    Pair *pairs = resting->pairs.items;
    qsort(pairs, resting->pairs.count, sizeof *pairs, pair_compare);
    uint32_t kept = 1;
    for (uint32_t i = 1; i < resting->pairs.count; i++) {
        if (pair_compare(&pairs[kept - 1], &pairs[i]) != 0) {
            pairs[kept++] = pairs[i];
        }
    }
    resting->pairs.count = kept;
}

void resting_solve(Resting *resting, StepContext *step, double time_s)
{
    solver_clear(&resting->solver);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < resting->pairs.count; i++) {
        const Pair pair = resting->pairs.items[i];
        Manifold manifold;
        if (step->budget.left <= 0) {
            step->budget.cut_short++;
        } else if (rests(step, pair, time_s, &manifold)) {
            solver_add(&resting->solver, pair, &manifold);
            resting->pairs.items[kept++] = pair;
        }
    }
    resting->pairs.count = kept;
    solver_rest(&resting->solver);
    step->budget.spent_freely += resting->solver.work;
}

static void part(Bodies *bodies, const SolverContact *contact, const ContactPoint *deepest,
                 Vec3 *shifts)
{
    const BodyId *body = contact->pair.body;
    /* A sweep may leave blocks up to a skin deep. Moving them would cost angular momentum. */
    const double depth = -deepest->gap - (body_is(bodies, body[1], BODY_HULL) ? CONTACT_SKIN : 0);
    const double goal =
        scalar_min(depth, (PARTING_SPEED + PARTING_RATE * scalar_max(depth, 0)) * TICK_SECONDS);
    const double missing =
        goal - vec3_dot(vec3_sub(shifts[body[1]], shifts[body[0]]), deepest->normal);
    const double inverse_mass = contact->inverse_mass[0] + contact->inverse_mass[1];
    for (int side = 0; missing > 0 && side < 2; side++) {
        const double share = contact->inverse_mass[side] / inverse_mass;
        const Vec3 shift =
            vec3_scale(deepest->normal, side == 0 ? -missing * share : missing * share);
        shifts[body[side]] = vec3_add(shifts[body[side]], shift);
        bodies->position[body[side]] = vec3_add(bodies->position[body[side]], shift);
    }
}

void resting_separate(Resting *resting, Vec3 *shifts)
{
    const Solver *solver = &resting->solver;
    for (uint32_t i = 0; i < solver->contacts.count; i++) {
        const BodyId *body = solver->contacts.items[i].pair.body;
        shifts[body[0]] = shifts[body[1]] = VEC3_ZERO;
    }
    for (int pass = 0; pass < PARTING_PASSES; pass++) {
        for (uint32_t i = 0; i < solver->contacts.count; i++) {
            const SolverContact *contact = &solver->contacts.items[i];
            part(solver->bodies, contact, &solver->points.items[contact->first_point].at, shifts);
        }
    }
}

void resting_free(Resting *resting)
{
    free(resting->pairs.items);
    free(resting->met.items);
    solver_free(&resting->solver);
}

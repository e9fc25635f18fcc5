/* Whatever meets a halted body must halt too. If that were so of a boulder, a wreck that used up
 * its owner's allowance against it would stop it in its orbit, at the same instant of every tick,
 * and the rest of its lane would pile up behind. So a hull that halts against a far heavier
 * asteroid *rides* it: it waits in that one's frame, and the asteroid flies on. A rider that is
 * carried into something else gets off, and then everything halts as usual. */
#include "shared/physics/halting.h"

#define BEARING_MASS_RATIO 1e3
#define OVERDRAWN_SPIN_KEPT 0.5

enum {
    IMPACT_WORK = 200 /* in the units of budget.h */
};

bool halting_can_bear(const Bodies *bodies, BodyId rock, BodyId hull)
{
    return body_is(bodies, rock, BODY_ASTEROID) && body_is(bodies, hull, BODY_HULL) &&
           bodies->mass[rock] > BEARING_MASS_RATIO * bodies->mass[hull];
}

static void restart(Collisions *collisions, BodyId body, double time_s)
{
    path_restart(&collisions->step.paths, body, time_s);
    LIST_APPEND(collisions->changed, body);
}

/* Halted bodies wait in the frame of the first to halt in the tick, so that a pile-up in a drifting
 * scene drifts too. Within a boundary they wait in its frame, or they might be carried out. */
static void halt_changed(Physics *physics)
{
    Collisions *collisions = physics->collisions;
    const Bodies *bodies = &physics->bodies;
    Vec3 momentum = VEC3_ZERO;
    double mass = 0;
    for (uint32_t i = 0; i < collisions->changed.count; i++) {
        const BodyId body = collisions->changed.items[i];
        momentum = vec3_add_scaled(momentum, bodies->velocity[body], bodies->mass[body]);
        mass += bodies->mass[body];
        physics->halted_count += !collisions->step.paths.of[body].halted;
        path_halt(&collisions->step.paths, body);
    }
    if (!collisions->any_halted) {
        const bool free = mass > 0 && physics->rules.boundary_radius == 0;
        collisions->step.paths.halt_velocity = free ? vec3_scale(momentum, 1 / mass) : VEC3_ZERO;
        collisions->any_halted = true;
    }
}

/* What that body of the pair could ride: the other, or what the other rides. Else NO_BODY. */
static BodyId bearer_for(const Paths *paths, Pair pair, BodyId body)
{
    const BodyId other = pair.body[pair.body[0] == body];
    if (other == NO_BODY || paths->of[body].has_ridden) {
        return NO_BODY;
    }
    const BodyId rock = path_rides(paths, other) ? paths->of[other].carrier : other;
    return halting_can_bear(paths->bodies, rock, body) && !paths->of[rock].halted ? rock : NO_BODY;
}

static void halt_alone(Physics *physics, const PredictedImpact *prediction, BodyId body)
{
    Paths *paths = &physics->collisions->step.paths;
    const BodyId bearer = bearer_for(paths, prediction->pair, body);
    restart(physics->collisions, body, prediction->time_s);
    halt_changed(physics);
    if (bearer != NO_BODY) {
        paths->of[body].carrier = bearer;
        paths->of[body].has_ridden = true;
    }
}

/* A hull that waits is the same in the next tick, so it could use up the allowance again, for ever.
 * What costs is spin, to which a sweep is in proportion, and rattling against something. */
static void calm(Paths *paths, BodyId hull)
{
    Vec3 *momentum = &body_hull(paths->bodies, hull)->angular_momentum;
    *momentum = vec3_scale(*momentum, OVERDRAWN_SPIN_KEPT);
    body_refresh_spin(paths->bodies, hull);
    paths->of[hull].collapsed = true;
}

static bool must_wait(const Path *path)
{
    return path->halted || path_is_jammed(path);
}

/* The hull of the pair that has to wait and can do so by riding, or NO_BODY. */
static BodyId find_rider(const Paths *paths, Pair pair)
{
    for (int side = 0; side < 2 && pair.body[1] != NO_BODY; side++) {
        const BodyId body = pair.body[side];
        if ((must_wait(&paths->of[body]) || path_rides(paths, pair.body[!side])) &&
            bearer_for(paths, pair, body) != NO_BODY) {
            return body;
        }
    }
    return NO_BODY;
}

bool halting_admit_impact(Physics *physics, const PredictedImpact *prediction)
{
    Collisions *collisions = physics->collisions;
    StepContext *step = &collisions->step;
    Paths *paths = &step->paths;
    const Pair pair = prediction->pair;
    collisions->changed.count = 0;

    /* An owner that has used its allowance stops its own hull, and not what came near it. */
    const BodyId payer = pair_payer(paths, pair);
    if (budget_is_overdrawn(&step->budget, body_owner(paths->bodies, payer))) {
        halt_alone(physics, prediction, payer);
        calm(paths, payer);
        return false;
    }

    pair_charge(step, pair, IMPACT_WORK);
    if (pair.body[1] < paths->bodies->first[BODY_SHOT]) {
        LIST_APPEND(collisions->resting.met, pair);
    }
    const BodyId rider = find_rider(paths, pair);
    if (rider != NO_BODY) {
        halt_alone(physics, prediction, rider);
        return false;
    }

    bool spent = step->budget.left <= collisions->reserve;
    for (int side = 0; side < 2 && pair.body[side] != NO_BODY; side++) {
        const BodyId body = pair.body[side];
        if (pair.body[1] == NO_BODY || pair_moves(paths->bodies, pair, side)) {
            spent |= must_wait(&paths->of[body]);
            if (path_can_change(paths, body)) {
                restart(collisions, body, prediction->time_s);
            }
        }
    }
    if (spent) {
        halt_changed(physics);
    }
    return !spent;
}

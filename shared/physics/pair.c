#include "shared/physics/pair.h"

#include <float.h>

#include "shared/physics/hull_contact.h"
#include "shared/physics/rotation.h"
#include "shared/physics/sweep.h"

/* Touching bodies may close by this share of their skin in a tick without an impact. It leaves
 * room for what the resting solver did not quite converge on. */
#define CREEP_SHARE 0.1

enum {
    MAX_SWEEP_STEPS = 1024,
    SWEEP_STEP_WORK = 48, /* turning two hulls that spin slowly */
    WOBBLE_WORK = 10,     /* each substep of a faster tumble */
};

int pair_compare(const void *left, const void *right)
{
    const BodyId *a = ((const Pair *)left)->body;
    const BodyId *b = ((const Pair *)right)->body;
    const int side = a[0] == b[0];
    return (a[side] > b[side]) - (a[side] < b[side]);
}

bool pair_moves(const Bodies *bodies, Pair pair, int side)
{
    if (body_is(bodies, pair.body[1], BODY_SHOT)) {
        return body_is(bodies, pair.body[side], BODY_SHOT);
    }
    return !body_is(bodies, pair.body[side], BODY_PLANET) ||
           body_is(bodies, pair.body[1], BODY_PLANET);
}

static bool has_hull(const Bodies *bodies, Pair pair)
{
    return body_is(bodies, pair.body[0], BODY_HULL) || body_is(bodies, pair.body[1], BODY_HULL);
}

/* A sweep takes steps in proportion to the speed of the rim, and each looks at every block. */
static double sweep_cost(const Bodies *bodies, BodyId hull)
{
    const double rim_speed = vec3_length(bodies->spin[hull]) * bodies->radius[hull];
    return (body_hull(bodies, hull)->airframe->blocks.count + SWEEP_STEP_WORK) *
           (CELL_SIZE + rim_speed * TICK_SECONDS);
}

BodyId pair_payer(const Paths *paths, Pair pair)
{
    BodyId payer = NO_BODY;
    for (int side = 0; side < 2; side++) {
        const BodyId body = pair.body[side];
        if (body_owner(paths->bodies, body) != NO_OWNER && !paths->of[body].halted &&
            (payer == NO_BODY ||
             sweep_cost(paths->bodies, body) > sweep_cost(paths->bodies, payer))) {
            payer = body;
        }
    }
    return payer;
}

void pair_charge(StepContext *step, Pair pair, int64_t work)
{
    budget_spend(&step->budget, body_owner(step->paths.bodies, pair_payer(&step->paths, pair)),
                 work);
}

/* Of bringing a shape to its time. */
static int64_t turning_work(const Shape *shape)
{
    return WOBBLE_WORK * (int64_t)rotation_most_substeps(shape->spin_limit * TICK_SECONDS);
}

static Shape shape_at(const Paths *paths, BodyId body, double time_s)
{
    const Bodies *bodies = paths->bodies;
    Shape shape = {
        .id = body, .motion = path_motion_at(paths, body, time_s), .radius = bodies->radius[body]};
    if (body_is(bodies, body, BODY_HULL)) {
        const Hull *hull = body_hull(bodies, body);
        shape.airframe = hull->airframe;
        shape.spin_limit = rotation_spin_limit(shape.motion.spin, hull->angular_momentum,
                                               &hull->airframe->mass.principal);
    }
    return shape;
}

static double skin_of(const Bodies *bodies, Pair pair)
{
    const double smaller = scalar_min(bodies->radius[pair.body[0]], bodies->radius[pair.body[1]]);
    return has_hull(bodies, pair) ? CONTACT_SKIN : sphere_skin(smaller);
}

void pair_touch(StepContext *step, Pair pair, double time_s, Manifold *manifold)
{
    const Bodies *bodies = step->paths.bodies;
    const Shape a = shape_at(&step->paths, pair.body[0], time_s);
    const Shape b = shape_at(&step->paths, pair.body[1], time_s);
    if (has_hull(bodies, pair)) {
        Probe probe;
        hull_probe(&a, &b, &probe);
        pair_charge(step, pair, probe.work + turning_work(&a) + turning_work(&b));
        *manifold = probe.manifold;
        return;
    }
    /* Far from the origin, rounding can leave a gap wider than a small sphere's skin. */
    const double rounding =
        4 * DBL_EPSILON *
        (vec3_length(a.motion.position) + vec3_length(b.motion.position) +
         (vec3_length(a.motion.velocity) + vec3_length(b.motion.velocity)) * TICK_SECONDS);
    manifold->points[0] = contact_between_centres(&a, &b);
    manifold->count = manifold->points[0].gap <= skin_of(bodies, pair) + rounding;
}

static double fastest_closing(const Manifold *manifold, const Motion *a, const Motion *b)
{
    double fastest = -HUGE_VAL;
    for (int i = 0; i < manifold->count; i++) {
        fastest = scalar_max(fastest, contact_closing_speed(&manifold->points[i], a, b));
    }
    return fastest;
}

double pair_closing_speed(const StepContext *step, Pair pair, const Manifold *manifold,
                          double time_s)
{
    Motion motions[2];
    for (int side = 0; side < 2; side++) {
        motions[side] = path_motion_at(&step->paths, pair.body[side], time_s);
        motions[side].velocity = vec3_add(motions[side].velocity,
                                          path_curvature_at(&step->paths, pair.body[side], time_s));
    }
    return fastest_closing(manifold, &motions[0], &motions[1]);
}

double pair_resting_speed(const StepContext *step, Pair pair)
{
    /* Even a perfect bounce rests if the forces on the pair would undo it within the tick. */
    const Path *paths = step->paths.of;
    const double pressing =
        vec3_distance(paths[pair.body[0]].acceleration, paths[pair.body[1]].acceleration);
    return scalar_max(step->rules.restitution < 1 ? RESTING_SPEED : 0, pressing * TICK_SECONDS);
}

/* Bodies that already touch meet again only if they close faster than this. */
static double least_impact_speed(const StepContext *step, Pair pair)
{
    const Bodies *bodies = step->paths.bodies;
    if (body_is(bodies, pair.body[1], BODY_SHOT)) {
        return -DBL_MAX;
    }
    const double creep = CREEP_SHARE * skin_of(bodies, pair) / TICK_SECONDS;
    const double rounding = 1e-13 * (vec3_length(bodies->velocity[pair.body[0]]) +
                                     vec3_length(bodies->velocity[pair.body[1]]));
    return scalar_min(creep, pair_resting_speed(step, pair)) + rounding;
}

/* Steps through the time that the bounding spheres overlap, never so far that blocks could meet. */
static bool sweep_blocks(StepContext *step, Pair pair, double end_s, double *time_s)
{
    const Paths *paths = &step->paths;
    const double least_speed = least_impact_speed(step, pair);
    const OwnerId owner = body_owner(paths->bodies, pair_payer(paths, pair));
    for (int stride = 0; stride < MAX_SWEEP_STEPS; stride++) {
        if (step->budget.left <= 0 || budget_is_overdrawn(&step->budget, owner)) {
            break;
        }
        const Shape a = shape_at(paths, pair.body[0], *time_s);
        const Shape b = shape_at(paths, pair.body[1], *time_s);
        Probe probe;
        hull_probe(&a, &b, &probe);
        budget_spend(&step->budget, owner,
                     probe.work + SWEEP_STEP_WORK + turning_work(&a) + turning_work(&b));
        if (fastest_closing(&probe.manifold, &a.motion, &b.motion) > least_speed) {
            return true;
        }
        *time_s += probe.clear_s;
        if (*time_s > end_s) {
            return false;
        }
    }
    return true;
}

bool pair_sweep(StepContext *step, Pair pair, double *time_s)
{
    const Paths *paths = &step->paths;
    const Bodies *bodies = paths->bodies;
    const BodyId a = pair.body[0];
    const BodyId b = pair.body[1];
    /* From the later chord's start, so that the answer is the same whenever it is asked for. */
    const double from_s = scalar_max(paths->of[a].start_s, paths->of[b].start_s);
    const Vec3 offset =
        vec3_sub(path_position_at(paths, b, from_s), path_position_at(paths, a, from_s));
    const Vec3 velocity = vec3_sub(path_velocity(paths, b), path_velocity(paths, a));
    const double reach = bodies->radius[a] + bodies->radius[b];
    Overlap overlap;
    if (!sweep_spheres(offset, velocity, reach, TICK_SECONDS - from_s, &overlap)) {
        return false;
    }
    *time_s = scalar_min(from_s + overlap.enter_s, TICK_SECONDS);
    if (has_hull(bodies, pair)) {
        return sweep_blocks(step, pair, from_s + overlap.leave_s, time_s);
    }
    const double distance = vec3_length(offset);
    const bool touching = distance - reach <= skin_of(bodies, pair);
    return !touching || -vec3_dot(offset, velocity) > least_impact_speed(step, pair) * distance;
}

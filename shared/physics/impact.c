#include "shared/physics/impact.h"

#include "shared/physics/halting.h"

static void record(Physics *physics, Pair pair, const ContactPoint *point, double speed,
                   double impulse)
{
    /* The second body is never a planet that stayed put, so its position is up to date. */
    LIST_APPEND(physics->impacts,
                (Impact){
                    .body = {pair.body[0], pair.body[1]},
                    .part = {point->part[0], point->part[1]},
                    .point = vec3_add(physics->bodies.position[pair.body[1]], point->arm[1]),
                    .speed = speed,
                    .impulse = impulse,
                });
    physics->impact_count++;
}

void impact_between(Physics *physics, Pair pair, double time_s)
{
    Collisions *collisions = physics->collisions;
    StepContext *step = &collisions->step;
    Bodies *bodies = &physics->bodies;
    Manifold manifold;
    pair_touch(step, pair, time_s, &manifold);
    if (manifold.count == 0) {
        return; /* a long sweep broke off here, and goes on from here */
    }
    const double speed = pair_closing_speed(step, pair, &manifold, time_s);
    if (body_is(bodies, pair.body[1], BODY_SHOT)) {
        record(physics, pair, &manifold.points[0], speed, 0);
        physics->impacts.items[physics->impacts.count - 1].time_s = time_s;
        bodies->alive[pair.body[1]] = false;
        bodies->alive[pair.body[0]] = !body_is(bodies, pair.body[0], BODY_SHOT);
        return;
    }

    Solver *solver = &collisions->impact_solver;
    solver_clear(solver);
    solver_add(solver, pair, &manifold);
    if (speed > pair_resting_speed(step, pair)) {
        const Vec3 curvature = vec3_sub(path_curvature_at(&step->paths, pair.body[0], time_s),
                                        path_curvature_at(&step->paths, pair.body[1], time_s));
        const SolverPoint *hardest = solver_bounce(solver, curvature, step->rules.restitution);
        record(physics, pair, &hardest->at, speed,
               solver_normal_impulse(solver, &solver->contacts.items[0]));
    } else {
        solver_rest(solver);
        LIST_APPEND(collisions->resting.pairs, pair);
        for (int side = 0; side < 2; side++) {
            if (pair_moves(bodies, pair, side) &&
                !halting_can_bear(bodies, pair.body[side], pair.body[!side])) {
                step->paths.of[pair.body[side]].nudges++;
            }
        }
    }
    pair_charge(step, pair, solver->work);
}

void impact_with_boundary(Physics *physics, BodyId body, double time_s)
{
    Bodies *bodies = &physics->bodies;
    const Vec3 outward = vec3_normalize_or(bodies->position[body],
                                           vec3_normalize_or(bodies->velocity[body], VEC3_UP));
    const Vec3 curvature = path_curvature_at(&physics->collisions->step.paths, body, time_s);
    const double speed = vec3_dot(vec3_add(bodies->velocity[body], curvature), outward);
    if (speed > 0) {
        bodies->velocity[body] = vec3_add_scaled(bodies->velocity[body], outward, -2 * speed);
        LIST_APPEND(physics->impacts,
                    (Impact){
                        .body = {body, NO_BODY},
                        .part = {NO_PART, NO_PART},
                        .point = vec3_scale(outward, physics->rules.boundary_radius),
                        .speed = speed,
                        .impulse = 2 * speed * bodies->mass[body],
                    });
    }
}

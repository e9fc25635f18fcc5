#include "shared/physics/ballast.h"

#include <assert.h>

/* A body is brought up to this share of the heaviest in its pile, if it has under LEAST_SHARE. */
#define BALLASTED_SHARE 0.5
#define LEAST_SHARE 0.1

void ballast_reserve(Ballast *ballast, const Bodies *bodies, uint32_t contact_count)
{
    if (ballast->loads == NULL) {
        ballast->loads = memory_allocate(bodies->first[BODY_SHOT], sizeof *ballast->loads);
    }
    LIST_RESERVE(ballast->movers, 2 * contact_count);
}

void ballast_begin(Ballast *ballast, Bodies *bodies)
{
    ballast->bodies = bodies;
    ballast_reserve(ballast, bodies, 0);
    for (uint32_t i = 0; i < ballast->movers.count; i++) {
        ballast->loads[ballast->movers.items[i]].contact_count = 0;
    }
    ballast->movers.count = 0;
}

/* The piles are disjoint sets, each with its heaviest body at the root. */
static BodyId heaviest_with(Ballast *ballast, BodyId body)
{
    LoadedBody *loads = ballast->loads;
    while (loads[body].heaviest != body) {
        loads[body].heaviest = loads[loads[body].heaviest].heaviest;
        body = loads[body].heaviest;
    }
    return body;
}

void ballast_note_contact(Ballast *ballast, Pair pair)
{
    BodyId roots[2];
    int count = 0;
    for (int side = 0; side < 2; side++) {
        const BodyId body = pair.body[side];
        if (pair_moves(ballast->bodies, pair, side)) {
            if (ballast->loads[body].contact_count++ == 0) {
                ballast->loads[body].heaviest = body;
                LIST_APPEND(ballast->movers, body);
            }
            roots[count++] = heaviest_with(ballast, body);
        }
    }
    if (count == 2) {
        const int heavier = ballast->bodies->mass[roots[1]] > ballast->bodies->mass[roots[0]];
        ballast->loads[roots[1 - heavier]].heaviest = roots[heavier];
    }
}

/* About its centre, in kg m^2/s. */
static Vec3 angular_momentum_of(const Bodies *bodies, BodyId body)
{
    return body_is(bodies, body, BODY_HULL)
               ? body_hull(bodies, body)->angular_momentum
               : vec3_scale(bodies->spin[body], sphere_inertia(bodies, body));
}

static void remember_motion(LoadedBody *load, const Bodies *bodies, BodyId body)
{
    load->velocity = bodies->velocity[body];
    load->spin = bodies->spin[body];
    load->angular_momentum = angular_momentum_of(bodies, body);
}

bool ballast_load(Ballast *ballast)
{
    const Bodies *bodies = ballast->bodies;
    bool any = false;
    for (uint32_t i = 0; i < ballast->movers.count; i++) {
        const BodyId body = ballast->movers.items[i];
        LoadedBody *load = &ballast->loads[body];
        const double share = bodies->mass[body] / bodies->mass[heaviest_with(ballast, body)];
        const bool bears_load = load->contact_count > 1 && share < LEAST_SHARE;
        load->share = bears_load ? share / BALLASTED_SHARE : 1;
        remember_motion(load, bodies, body);
        any |= bears_load;
    }
    return any;
}

double ballast_share(const Ballast *ballast, BodyId body)
{
    assert(ballast->loads[body].contact_count > 0);
    return ballast->loads[body].share;
}

void ballast_carry_on(Ballast *ballast)
{
    Bodies *bodies = ballast->bodies;
    for (uint32_t i = 0; i < ballast->movers.count; i++) {
        const BodyId body = ballast->movers.items[i];
        LoadedBody *load = &ballast->loads[body];
        const LoadedBody last = *load;
        const double back = last.share - 1; /* a negative share of the way back is further on */
        remember_motion(load, bodies, body);
        bodies->velocity[body] = vec3_lerp(load->velocity, last.velocity, back);
        bodies->spin[body] = vec3_lerp(load->spin, last.spin, back);
        if (body_is(bodies, body, BODY_HULL)) {
            body_hull(bodies, body)->angular_momentum =
                vec3_lerp(load->angular_momentum, last.angular_momentum, back);
        }
    }
}

/* What the ballast took up in the last round, (M' - m) (v - v_k), goes to the heaviest body. */
void ballast_unload(Ballast *ballast)
{
    Bodies *bodies = ballast->bodies;
    for (uint32_t i = 0; i < ballast->movers.count; i++) {
        const BodyId body = ballast->movers.items[i];
        const LoadedBody *load = &ballast->loads[body];
        if (load->share == 1) {
            continue;
        }
        const BodyId heaviest = heaviest_with(ballast, body);
        const double lent = 1 / load->share - 1; /* of its own mass */
        const Vec3 impulse =
            vec3_scale(vec3_sub(bodies->velocity[body], load->velocity), lent * bodies->mass[body]);
        const Vec3 twist = vec3_add_scaled(
            vec3_cross(vec3_sub(bodies->position[body], bodies->position[heaviest]), impulse),
            vec3_sub(angular_momentum_of(bodies, body), load->angular_momentum), lent);
        bodies->velocity[heaviest] =
            vec3_add_scaled(bodies->velocity[heaviest], impulse, 1 / bodies->mass[heaviest]);
        if (body_is(bodies, heaviest, BODY_HULL)) {
            Hull *hull = body_hull(bodies, heaviest);
            hull->angular_momentum = vec3_add(hull->angular_momentum, twist);
            body_refresh_spin(bodies, heaviest);
        } else {
            bodies->spin[heaviest] = vec3_add_scaled(bodies->spin[heaviest], twist,
                                                     1 / sphere_inertia(bodies, heaviest));
        }
    }
}

void ballast_free(Ballast *ballast)
{
    free(ballast->loads);
    free(ballast->movers.items);
}

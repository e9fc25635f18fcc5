/* Why it does no harm. With hands off the wanted torque opposes the angular momentum L on each
 * axis, and best_fit gives no other torque, so |L| never rises. Each axis's torque is worth W times
 * its share of L, so what best_fit maximises is about the rate of fall of
 *
 *     mass * |velocity error|  +  W |L| / radius of gyration,
 *
 * less a price for fuel. That sum therefore falls whenever a thruster fires, and by enough to pay
 * for it: the ship gains speed only by shedding spin, and the burning ends.
 *
 * The one thing that raises |L| is a turn to bring working thrusters to bear. It is made only about
 * axes where it can be stopped, and slowly enough to cost little of the speed that it is to shed.
 */
#include "shared/game/limp.h"

#include "shared/game/steering.h"
#include "shared/ship/best_fit.h"

/* W above. A ship that can stop all of its spin will go on to brake, so it may spend more. */
#define STEERABLE_WORTH 30.0
#define CRIPPLED_WORTH 3.0
#define WORTH_MARGIN 2.0 /* by which a push must repay its side force to be steered with */

#define LOPSIDED_SHARE 0.15 /* of the best move; a ship with a weaker one does better to turn */
#define LIFT_MARGIN 1.1     /* and so does one with a move weaker than this, of its weight */

/* A ship turns only if it cannot brake this hard as it lies. */
#define ENOUGH_BRAKING 4.0 /* m/s^2, over gravity */
#define NEAR_ENOUGH 0.02   /* of that force, by which it may miss */
#define FAR_OFF 0.25       /* and a miss that calls for the full rate */

#define BRAKING_TURN_RATE 1.0 /* rad/s */
#define TURN_COST_SHARE 0.6   /* of the speed to be shed, that a turn may add */
#define LEAST_TURN_COST 0.5   /* gyration radii: even clean turns crowd out braking */
#define SLOW_ENOUGH 0.2       /* m/s: not worth a turn */
#define STEADY_ENOUGH 0.1     /* rad/s that it cannot stop, past which it is tumbling */
#define PAST_STEERING 1.0     /* and past which a pilot's turns would only feed the tumble */

/* Under gravity a ship brakes by tilting, so it takes up an error in velocity more slowly. */
#define TILT_RESPONSE_S 1.5
#define SLIGHT_GRAVITY 1.0      /* m/s^2, at which half of that time is added */
#define LEAST_BRAKING_SHARE 0.3 /* of the best force, however much goes to holding the ship up */

/* Thrust is of use up to 72 degrees off the wanted way. While the ship comes about, only up to 18:
 * oblique thrust would swing the error round as fast as the ship, which would never catch it. */
#define ACROSS_PENALTY 0.25
#define STRICT_PENALTY 3.0
#define COMING_ABOUT_RATE 0.01 /* rad/s */

/* Smaller errors are left alone, so that the thrusters go quiet. */
#define LEAST_ACCELERATION 1e-4 /* m/s^2, at the radius of gyration for a torque */

/* What a ship can steer with. */
typedef struct {
    Vec3 axes;           /* 1 for each about which it can turn both ways, and otherwise 0 */
    double turn_cost[3]; /* m/s of side effect for each rad/s gained and lost again */
} Authority;

static Authority authority_of(Airframe *airframe)
{
    Allocator *allocator = airframe_allocator(airframe);
    const double lever = allocator->gyration_radius;
    Authority authority = {0};
    for (int axis = 0; axis < 3; axis++) {
        double cost = 0;
        bool both_ways = true;
        for (int way = 0; both_ways && way < 2; way++) {
            const int index = PUSH_TURN + 2 * axis + way;
            const Push push = allocator_push(allocator, index);
            const double side_force = vec3_length(push.force);
            both_ways =
                push.steady && WORTH_MARGIN * side_force * lever < STEERABLE_WORTH * push.strength;
            if (both_ways) {
                const double agility = airframe_agility(airframe, index);
                cost = scalar_max(cost, 2 * side_force / (airframe->mass.mass * agility));
            }
        }
        authority.axes = vec3_add(authority.axes, vec3_along(axis, both_ways));
        authority.turn_cost[axis] = scalar_max(cost, LEAST_TURN_COST * lever);
    }
    return authority;
}

static Vec3 only_about(Vec3 axes, Vec3 v)
{
    return vec3(axes.x * v.x, axes.y * v.y, axes.z * v.z);
}

/* From 1 down to 0 for a ship that is tumbling. Were it a switch, the thrusters would chatter. */
static double control_of(const Authority *authority, Vec3 spin, double tumbling)
{
    const double stray = vec3_distance(spin, only_about(authority->axes, spin));
    return scalar_max(1 - stray / tumbling, 0);
}

/* The strongest force that it can make without turning, in newtons. */
static Vec3 best_force(Airframe *airframe)
{
    Vec3 best = VEC3_ZERO;
    for (int index = PUSH_MOVE; index < PUSH_TURN; index++) {
        const Push push = allocator_push(airframe_allocator(airframe), index);
        if (push.steady && vec3_length_squared(push.force) > vec3_length_squared(best)) {
            best = push.force;
        }
    }
    return best;
}

/* Where the short way round is about an axis that it lacks, it also rolls about `from`, until that
 * way is about one that it has: as an aircraft banks to turn. */
static Vec3 rates_between(Airframe *airframe, Vec3 axes, Vec3 from, Vec3 to)
{
    const Vec3 axis = vec3_cross(from, to);
    const Vec3 lacking = vec3_sub(axis, only_about(axes, axis));
    const bool can_bank = vec3_length_squared(axes) > 1;
    const double bank =
        copysign(can_bank * vec3_length(lacking), vec3_dot(lacking, vec3_cross(from, axis)));
    const Vec3 rates = steering_rates(airframe, from, to, BRAKING_TURN_RATE);
    return only_about(axes, vec3_add_scaled(rates, from, bank * BRAKING_TURN_RATE / 2));
}

/* m/s of side effect: to start and stop at those rates, and to hold them against the gyroscopic
 * torque through a radian. */
static double cost_of_turn(const Airframe *airframe, const Authority *authority, Vec3 rates)
{
    const Mat3 inertia = airframe->mass.inertia;
    const Vec3 holding =
        vec3_cross(vec3_normalize_or(rates, VEC3_ZERO), mat3_apply(inertia, rates));
    double cost = 0;
    for (int axis = 0; axis < 3; axis++) {
        const double change = fabs(vec3_component(rates, axis)) +
                              fabs(vec3_component(holding, axis)) / mat3_at(inertia, axis, axis);
        cost += change * authority->turn_cost[axis];
    }
    return cost;
}

/* Where to point the best thrusters. */
typedef struct {
    Vec3 force;   /* N */
    double speed; /* m/s that pointing them so would save */
} Lean;

/* It holds the ship up first, and takes up the error in velocity more slowly than the ship can
 * tilt, or the tilt would overshoot for ever. */
static Lean lean_for(const Demand *demand, double mass, Vec3 best)
{
    const Vec3 error =
        vec3_scale(vec3_add_scaled(demand->gravity, demand->force, 1 / mass), VELOCITY_RESPONSE_S);
    const double gravity = vec3_length(demand->gravity);
    const double response_s =
        VELOCITY_RESPONSE_S + TILT_RESPONSE_S * gravity / (gravity + SLIGHT_GRAVITY);
    const double most = vec3_length(best) / mass;
    const Vec3 braking = vec3_limit(vec3_scale(error, 1 / response_s),
                                    scalar_max(most - gravity, LEAST_BRAKING_SHARE * most));
    const Vec3 force = vec3_scale(vec3_sub(braking, demand->gravity), mass);
    const double off =
        vec3_distance(vec3_normalize_or(best, VEC3_ZERO), vec3_normalize_or(force, VEC3_ZERO));
    return (Lean){force, scalar_max(vec3_length(error), gravity * response_s * scalar_min(off, 1))};
}

/* The rates that bring the best thrusters round, for as long as those that bear now fall short.
 * `throttles` is scratch space. */
static Vec3 rates_to_brake(Airframe *airframe, const Authority *authority, const Demand *demand,
                           double *throttles)
{
    const double mass = airframe->mass.mass;
    const Vec3 best = best_force(airframe);
    const Lean lean = lean_for(demand, mass, best);
    if (lean.speed < SLOW_ENOUGH || vec3_length(best) == 0 || vec3_length(lean.force) == 0) {
        return VEC3_ZERO;
    }
    const double enough =
        scalar_min(vec3_length(best), mass * (vec3_length(demand->gravity) + ENOUGH_BRAKING));
    const FitGoal trial = {.wanted.force = vec3_limit(lean.force, enough),
                           .across_penalty = ACROSS_PENALTY};
    const Vec3 force = best_fit(airframe_allocator(airframe), &trial, throttles);
    const double miss = vec3_distance(force, trial.wanted.force) / vec3_length(trial.wanted.force);
    const double urgency = scalar_clamp((miss - NEAR_ENOUGH) / FAR_OFF, 0, 1);

    const double affordable = TURN_COST_SHARE * lean.speed;
    const Vec3 rates =
        rates_between(airframe, authority->axes, vec3_normalize_or(best, VEC3_FORWARD),
                      vec3_normalize_or(lean.force, VEC3_FORWARD));
    const double cost = cost_of_turn(airframe, authority, rates);
    return vec3_scale(rates, cost > affordable ? urgency * affordable / cost : urgency);
}

/* A pilot who keeps steering never lets the ship brake, and the side effects of the turns add up.
 * So a ship that has run away follows them only about the axes where it turns cleanly. */
static Vec3 pilots_rates(Airframe *airframe, const Demand *demand)
{
    Allocator *allocator = airframe_allocator(airframe);
    Vec3 axes = VEC3_ZERO;
    for (int axis = 0; axis < 3; axis++) {
        const bool clean = allocator_push(allocator, PUSH_TURN + 2 * axis).clean &&
                           allocator_push(allocator, PUSH_TURN + 2 * axis + 1).clean;
        axes = vec3_add(axes, vec3_along(axis, clean || !demand->runaway));
    }
    return only_about(axes, demand->rates);
}

static Vec3 unless_tiny(Vec3 v, double least)
{
    return vec3_length(v) > least ? v : VEC3_ZERO;
}

void limp_fly(Airframe *airframe, const Demand *demand, double *throttles)
{
    const Authority authority = authority_of(airframe);
    const double control = control_of(&authority, demand->spin, STEADY_ENOUGH);
    const bool may_turn = demand->hands_off && control > 0;
    const Vec3 rates =
        may_turn ? vec3_scale(rates_to_brake(airframe, &authority, demand, throttles), control)
                 : vec3_scale(pilots_rates(airframe, demand),
                              control_of(&authority, demand->spin, PAST_STEERING));

    /* Its own turns ask for no more than the pushes give, as their cost assumes. The gyroscopic
     * term is that of the wanted spin: that of a tumble would swamp the rest. */
    const Mat3 inertia = airframe->mass.inertia;
    const Vec3 change = vec3_scale(vec3_sub(rates, demand->spin), 1 / SPIN_RESPONSE_S);
    const Vec3 correction =
        may_turn ? steering_torque(airframe, demand->spin, rates) : mat3_apply(inertia, change);
    const Vec3 torque = vec3_add(vec3_add(correction, demand->raw_torque),
                                 vec3_cross(rates, mat3_apply(inertia, rates)));
    const Vec3 way = vec3_normalize_or(torque, VEC3_ZERO);

    const Allocator *allocator = airframe_allocator(airframe);
    const double least_force = LEAST_ACCELERATION * airframe->mass.mass;
    const bool coming_about = demand->hands_off && vec3_length(rates) > COMING_ABOUT_RATE;
    const double worth = control > 0 ? STEERABLE_WORTH : CRIPPLED_WORTH;
    const FitGoal goal = {
        .wanted = {unless_tiny(demand->force, least_force),
                   unless_tiny(torque, least_force * allocator->gyration_radius)},
        .torque_worth = vec3_scale(vec3(fabs(way.x), fabs(way.y), fabs(way.z)),
                                   coming_about ? worth * STRICT_PENALTY : worth),
        .across_penalty = coming_about ? STRICT_PENALTY : ACROSS_PENALTY,
    };
    best_fit(allocator, &goal, throttles);
}

bool limp_is_needed(Airframe *airframe, const Demand *demand)
{
    Allocator *allocator = airframe_allocator(airframe);
    double weakest[2] = {HUGE_VAL, HUGE_VAL}; /* of the moves, and of the turns */
    double best_move = 0;
    for (int index = 0; index < PUSH_COUNT; index++) {
        const Push push = allocator_push(allocator, index);
        const bool turns = index >= PUSH_TURN;
        if (!push.clean) {
            return true;
        }
        weakest[turns] = scalar_min(weakest[turns], push.strength);
        best_move = turns ? best_move : scalar_max(best_move, push.strength);
    }
    const Vec3 gyroscopic =
        vec3_cross(demand->spin, mat3_apply(airframe->mass.inertia, demand->spin));
    const double weight = airframe->mass.mass * vec3_length(demand->gravity);
    const bool may_sink =
        demand->hands_off && weakest[0] < LIFT_MARGIN * weight && weight < best_move;
    return weakest[0] < LOPSIDED_SHARE * best_move || may_sink ||
           vec3_length(gyroscopic) > weakest[1];
}

#include "shared/game/assist.h"

#include "shared/math/trig.h"

/* The time in which each loop would remove its error, at the rate it starts with. */
#define SPIN_RESPONSE_S 0.025
#define AIM_RESPONSE_S 0.08
#define VELOCITY_RESPONSE_S 0.25

/* A turn plans to brake with this share of its torque. The rest covers what moving takes away. */
#define BRAKING_SHARE 0.6

/* An error that asks for less than this share of a push is left alone, so thrusters go quiet. */
#define LEAST_WISH 1e-6

/* Each component as a share of the ship's strongest push that way. */
static Vec3 as_wish(Airframe *airframe, int first_push, Vec3 wanted)
{
    Vec3 wish = VEC3_ZERO;
    for (int axis = 0; axis < 3; axis++) {
        const double amount = vec3_component(wanted, axis);
        const int push = first_push + (int)direction_along(axis, amount);
        const double strength =
            amount != 0 ? allocator_push(airframe_allocator(airframe), push).strength : 0;
        if (strength > 0 && fabs(amount) > LEAST_WISH * strength) {
            wish = vec3_add(wish, vec3_along(axis, scalar_clamp(amount / strength, -1, 1)));
        }
    }
    return wish;
}

/* Euler's equation: torque = I dw/dt + w x I w. */
Vec3 assist_turn(Airframe *airframe, const Motion *motion, Vec3 rates)
{
    const Mat3 inertia = airframe->mass.inertia;
    const Vec3 spin = quat_unrotate(motion->orientation, motion->spin);
    const Vec3 change = vec3_scale(vec3_sub(rates, spin), 1 / SPIN_RESPONSE_S);

    /* Ask no axis for more than it can give, or the inertia would pass the excess to the others. */
    Vec3 possible = VEC3_ZERO;
    for (int axis = 0; axis < 3; axis++) {
        const double amount = vec3_component(change, axis);
        const double most =
            amount != 0 ? airframe_agility(airframe, PUSH_TURN + (int)direction_along(axis, amount))
                        : 0;
        possible = vec3_add(possible, vec3_along(axis, scalar_clamp(amount, -most, most)));
    }
    const Vec3 torque =
        vec3_add(mat3_apply(inertia, possible), vec3_cross(spin, mat3_apply(inertia, spin)));
    return as_wish(airframe, PUSH_TURN, torque);
}

Vec3 assist_aim_rates(Airframe *airframe, const Motion *motion, Vec3 aim, double max_rate)
{
    const Vec3 own_aim = quat_unrotate(motion->orientation, aim);
    const double angle = trig_angle_between(VEC3_FORWARD, own_aim);
    const Vec3 axis = vec3_normalize_or(vec3_cross(VEC3_FORWARD, own_aim), VEC3_RIGHT);
    const double rate = scalar_min(max_rate, angle / AIM_RESPONSE_S);

    /* On each axis, no faster than it can stop from in the angle that is left there. */
    Vec3 rates = VEC3_ZERO;
    for (int i = 0; i < 2; i++) {
        const double share = vec3_component(axis, i);
        const double braking =
            BRAKING_SHARE * airframe_agility(airframe, PUSH_TURN + (int)direction_along(i, -share));
        const double stoppable = sqrt(2 * braking * angle * fabs(share));
        rates = vec3_add(rates, vec3_along(i, scalar_clamp(rate * share, -stoppable, stoppable)));
    }
    return rates;
}

Vec3 assist_move(Airframe *airframe, const Motion *motion, Vec3 velocity, Vec3 gravity)
{
    const Vec3 change = vec3_scale(vec3_sub(velocity, motion->velocity), 1 / VELOCITY_RESPONSE_S);
    const Vec3 force = vec3_scale(vec3_sub(change, gravity), airframe->mass.mass);
    return as_wish(airframe, PUSH_MOVE, quat_unrotate(motion->orientation, force));
}

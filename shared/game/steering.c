#include "shared/game/steering.h"

#include "shared/math/trig.h"

/* A turn plans to brake with this share of its torque. The rest covers what moving takes away. */
#define BRAKING_SHARE 0.6

#define LEAST_TURNING 0.2 /* rad/s^2 that is of any use in a fight */
#define LEAST_MOVING 2.0  /* m/s^2 likewise */

#define NEGLIGIBLE_SHARE 0.1 /* of a direction, along one axis */

static int turn_push(int axis, double sign)
{
    return PUSH_TURN + (int)direction_along(axis, sign);
}

/* None for a push that would set the ship tumbling. */
static double steady_agility(Airframe *airframe, int push)
{
    return allocator_push(airframe_allocator(airframe), push).steady
               ? airframe_agility(airframe, push)
               : 0;
}

Vec3 steering_torque(Airframe *airframe, Vec3 spin, Vec3 rates)
{
    const Vec3 change = vec3_scale(vec3_sub(rates, spin), 1 / SPIN_RESPONSE_S);

    /* Ask no axis for more than it can give, or the inertia would pass the excess to the others. */
    Vec3 possible = VEC3_ZERO;
    for (int axis = 0; axis < 3; axis++) {
        const double amount = vec3_component(change, axis);
        const double most = amount != 0 ? airframe_agility(airframe, turn_push(axis, amount)) : 0;
        possible = vec3_add(possible, vec3_along(axis, scalar_clamp(amount, -most, most)));
    }
    return mat3_apply(airframe->mass.inertia, possible);
}

Vec3 steering_rates(Airframe *airframe, Vec3 from, Vec3 to, double max_rate)
{
    const double angle = trig_angle_between(from, to);
    const Vec3 axis = vec3_normalize_or(vec3_cross(from, to),
                                        vec3_normalize_or(vec3_cross(from, VEC3_UP), VEC3_RIGHT));
    const double rate = scalar_min(max_rate, angle / AIM_RESPONSE_S);

    /* On each axis, no faster than it can stop from in the angle that is left there. */
    Vec3 rates = VEC3_ZERO;
    for (int i = 0; i < 3; i++) {
        const double share = vec3_component(axis, i);
        const double braking = BRAKING_SHARE * steady_agility(airframe, turn_push(i, -share));
        const double stoppable = sqrt(2 * braking * angle * fabs(share));
        rates = vec3_add(rates, vec3_along(i, scalar_clamp(rate * share, -stoppable, stoppable)));
    }
    return rates;
}

bool steering_works(Airframe *airframe)
{
    bool turns = true;
    bool moves = false;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const bool rolls = way == PLUS_Z || way == MINUS_Z;
        turns &= rolls || steady_agility(airframe, PUSH_TURN + (int)way) >= LEAST_TURNING;
        moves |= steering_push(airframe, way) >= LEAST_MOVING;
    }
    return turns && moves;
}

double steering_push(Airframe *airframe, Direction way)
{
    return steady_agility(airframe, PUSH_MOVE + (int)way);
}

Direction steering_strongest(Airframe *airframe, Direction preferred)
{
    Direction best = preferred;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        best = steering_push(airframe, way) > 1.01 * steering_push(airframe, best) ? way : best;
    }
    return best;
}

double steering_reach(Airframe *airframe, Vec3 way)
{
    double reach = HUGE_VAL;
    for (int axis = 0; axis < 3; axis++) {
        const double share = vec3_component(way, axis);
        if (fabs(share) > NEGLIGIBLE_SHARE) {
            reach = scalar_min(reach,
                               steering_push(airframe, direction_along(axis, share)) / fabs(share));
        }
    }
    return reach;
}

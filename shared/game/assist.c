#include "shared/game/assist.h"

#include "shared/game/guidance.h"
#include "shared/game/limp.h"
#include "shared/game/steering.h"

/* An error that asks for less than this share of a push is left alone, so thrusters go quiet. */
#define LEAST_WISH 1e-6

#define GENTLE_TURN_S 0.4 /* to take up an error in a manoeuvre's attitude */
#define RUNAWAY_SHARE 1.5 /* of the top speed */

static double usable(double share)
{
    return fabs(share) > LEAST_WISH ? scalar_clamp(share, -1, 1) : 0;
}

/* The wish that asks for a force or a torque. */
static Vec3 as_wish(Airframe *airframe, int first_push, Vec3 wanted)
{
    const Vec3 shares = allocator_shares(airframe_allocator(airframe), first_push, wanted);
    return vec3(usable(shares.x), usable(shares.y), usable(shares.z));
}

/* The reverse of that. */
static Vec3 from_wish(Airframe *airframe, int first_push, Vec3 wish)
{
    Vec3 wanted = VEC3_ZERO;
    for (int axis = 0; axis < 3; axis++) {
        const double share = vec3_component(wish, axis);
        const Push push = allocator_push(airframe_allocator(airframe),
                                         first_push + (int)direction_along(axis, share));
        wanted = vec3_add(wanted, vec3_along(axis, share * push.strength));
    }
    return wanted;
}

/* Of a ship whose pushes are all clean. Euler's equation: torque = I dw/dt + w x I w. */
static void fly_sound(Airframe *airframe, const Demand *demand, double *throttles)
{
    const Vec3 gyroscopic =
        vec3_cross(demand->spin, mat3_apply(airframe->mass.inertia, demand->spin));
    const Vec3 torque =
        vec3_add(steering_torque(airframe, demand->spin, demand->rates), gyroscopic);
    const Vec3 turn = as_wish(airframe, PUSH_TURN, vec3_add(torque, demand->raw_torque));
    const Vec3 move = as_wish(airframe, PUSH_MOVE, demand->force);
    allocator_mix_turn_first(airframe_allocator(airframe), move, turn, throttles);
}

static Vec3 force_to_hold(const Airframe *airframe, const Situation *situation, Vec3 own_velocity)
{
    const Motion *motion = &situation->motion;
    const Vec3 velocity = vec3_add(situation->rest, quat_rotate(motion->orientation, own_velocity));
    const Vec3 change = vec3_scale(vec3_sub(velocity, motion->velocity), 1 / VELOCITY_RESPONSE_S);
    const Vec3 force = vec3_scale(vec3_sub(change, situation->gravity), airframe->mass.mass);
    return quat_unrotate(motion->orientation, force);
}

/* Returns whether it takes a boost. The pilot's aim and turn stand unless the ship would fall. */
static bool demand_manoeuvre(Airframe *airframe, const Rules *rules, const PilotInput *input,
                             const Situation *situation, Demand *demand)
{
    const Motion motion = situation->motion;
    const Primary *primary = situation->primary;
    const Vec3 stray = vec3_scale(quat_rotate(motion.orientation, vec3_limit(input_move(input), 1)),
                                  rules->assist_speed * input_boost(input, rules).thrust);
    const double height =
        input->hold_value > 0 ? input->hold_value : primary_height(primary, motion.position);
    const Burn burn = input_hold(input) == HOLD_LANDING
                          ? guidance_land(airframe, rules, primary, motion)
                          : guidance_orbit(airframe, rules, primary, motion, height, stray);
    const bool boosts = input->boost || burn.boost;
    const double boost = boosts ? rules->boost.thrust : 1;
    /* Guidance asks no more than it has planned on, so the pilot's boost is on top of that. */
    demand->force = vec3_scale(quat_unrotate(motion.orientation, burn.acceleration),
                               airframe->mass.mass / (burn.boost ? boost : 1));
    demand->gravity = vec3_scale(demand->gravity, 1 / boost);
    if (vec3_length_squared(burn.attitude) > 0 && (burn.urgent || demand->hands_off)) {
        demand->hands_off = false;
        const Vec3 from = direction_vector(burn.engine);
        const Vec3 to = quat_unrotate(motion.orientation, burn.attitude);
        const double rate = vec3_distance(from, to) / GENTLE_TURN_S;
        demand->rates =
            steering_rates(airframe, from, to, scalar_min(rate, rules->assist_turn_rate));
    }
    return boosts;
}

bool assist_fly(Airframe *airframe, const Rules *rules, const PilotInput *input,
                const Situation *situation, double *throttles)
{
    const Quat orientation = situation->motion.orientation;
    const Vec3 move = input_move(input);
    const Vec3 turn = input_turn(input);
    const Vec3 aim = input_aim(input);
    Demand demand = {
        .spin = quat_unrotate(orientation, situation->motion.spin),
        .rates = vec3_scale(turn, rules->assist_turn_rate),
        .gravity = quat_unrotate(orientation, situation->gravity),
        .hands_off =
            vec3_length_squared(move) + vec3_length_squared(turn) + vec3_length_squared(aim) == 0,
    };
    if (vec3_length_squared(aim) > 0) {
        const Vec3 rates = steering_rates(airframe, VEC3_FORWARD, quat_unrotate(orientation, aim),
                                          rules->assist_turn_rate);
        demand.rates = vec3(rates.x, rates.y, demand.rates.z);
    }
    bool boosts = input->boost;
    if (situation->primary != NULL) {
        boosts = demand_manoeuvre(airframe, rules, input, situation, &demand);
    } else if (input->assist) {
        /* A boost multiplies the throttles afterwards, so less is asked of them here. */
        const double boost = input_boost(input, rules).thrust;
        const double top_speed = rules->assist_speed * boost;
        const Vec3 force =
            force_to_hold(airframe, situation, vec3_scale(vec3_limit(move, 1), top_speed));
        demand.force = vec3_scale(force, 1 / boost);
        demand.gravity = vec3_scale(demand.gravity, 1 / boost);
        demand.runaway =
            vec3_distance(situation->motion.velocity, situation->rest) > RUNAWAY_SHARE * top_speed;
    } else {
        demand.force = from_wish(airframe, PUSH_MOVE, move);
        demand.raw_torque = from_wish(airframe, PUSH_TURN, vec3(0, 0, turn.z));
        demand.rates.z = demand.spin.z;
    }
    if (limp_is_needed(airframe, &demand)) {
        limp_fly(airframe, &demand, throttles);
    } else {
        fly_sound(airframe, &demand, throttles);
    }
    return boosts;
}

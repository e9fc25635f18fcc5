#include "shared/game/guidance.h"

#include "shared/game/belts.h"
#include "shared/game/steering.h"

#define RESPONSE_S 0.8          /* in which an error in velocity would go, at the first rate */
#define ATTITUDE_RESPONSE_S 2.5 /* the same, as the attitude is chosen */
#define CLIMB_TIME_S 3.0        /* the same for the last of an error in height */
#define FASTEST_CLIMB 70.0      /* m/s, up or down */
#define BRAKING_SHARE 0.5       /* of its spare thrust that it plans to brake with */
#define CLIMBING_SHARE 0.7      /* likewise to climb with */
#define LEAST_BRAKING 0.5       /* m/s^2 */
#define TOUCHDOWN_SPEED 2.5     /* m/s */
#define PLANE_BIAS 8.0          /* m/s along the belts, which decides the plane of a slow ship */
#define NEAR_ENOUGH 20.0        /* m of error in the apsides; the burn fades out from twice that */
#define BELLY_MARGIN 1.3        /* of surface gravity, to prefer the upward push to the strongest */
#define LIFTING_MARGIN 1.08     /* of surface gravity, to land at all */
#define HEAVY_LOAD 0.75         /* of the engine; to bear more takes a boost */
#define LIFT_OFF_HEIGHT 30.0    /* m, below which it goes up and stays level, whatever the aim */
#define DIVING_HEIGHT 150.0     /* m, above which a landing may turn its engine downward */
#define ALARMING_CLIMB 25.0     /* m/s faster than planned */
#define ALARMING_SINK 8.0       /* m/s faster than planned */

/* A ship's flight, resolved at the planet. */
typedef struct {
    Airframe *airframe;
    double distance; /* m from the centre */
    Vec3 up;
    double climb; /* m/s */
    Vec3 level;   /* m/s: the rest of its velocity */
    double load;  /* m/s^2: the gravity that its speed round the planet does not bear */

    Direction engine;
    double thrust;  /* m/s^2 */
    double boosted; /* m/s^2 */
} Approach;

static Direction choose_engine(Airframe *airframe, const Rules *rules, const Primary *primary)
{
    const bool belly_will_do = steering_push(airframe, PLUS_Y) * rules->boost.thrust >
                               BELLY_MARGIN * primary_pull(primary, primary->radius);
    return belly_will_do ? PLUS_Y : steering_strongest(airframe, PLUS_Y);
}

static Approach approach_of(Airframe *airframe, const Rules *rules, const Primary *primary,
                            Motion motion)
{
    const Vec3 arm = vec3_sub(motion.position, primary->position);
    const Vec3 velocity = vec3_sub(motion.velocity, primary->velocity);
    Approach it = {.airframe = airframe,
                   .distance = scalar_max(vec3_length(arm), primary->radius),
                   .up = vec3_normalize_or(arm, VEC3_UP),
                   .engine = choose_engine(airframe, rules, primary)};
    it.climb = vec3_dot(velocity, it.up);
    it.level = vec3_reject(velocity, it.up);
    it.load = primary_pull(primary, it.distance) - vec3_length_squared(it.level) / it.distance;
    it.thrust = steering_push(airframe, it.engine);
    it.boosted = it.thrust * rules->boost.thrust;
    return it;
}

/* The speed from which it can stop within a span, against that gravity: v^2 = 2 a s. */
static double stoppable_speed(const Approach *it, double gravity, double span)
{
    const double braking =
        scalar_max(BRAKING_SHARE * scalar_min(it->boosted - gravity, it->thrust), LEAST_BRAKING);
    return scalar_min(sqrt(2 * braking * span), FASTEST_CLIMB);
}

/* Height comes first, and the speed round the planet gets the thrust that is left. A climb leaves
 * some over, since what is left changes without bound as it nears nothing. */
static Vec3 apportion(const Approach *it, double most, double climb, Vec3 level, double response_s)
{
    const double ceiling =
        it->climb > -TOUCHDOWN_SPEED ? scalar_lerp(it->load, most, CLIMBING_SHARE) : most;
    const double lift = scalar_clamp(it->load + (climb - it->climb) / response_s, -most / 2,
                                     scalar_clamp(ceiling, 0, most));
    const Vec3 turn = vec3_limit(vec3_scale(vec3_sub(level, it->level), 1 / response_s),
                                 sqrt(most * most - lift * lift));
    return vec3_add_scaled(turn, it->up, lift);
}

/* The attitude answers errors more slowly than the thrust does. Turning takes thrusters too, so a
 * weak ship that chased every error with its attitude would have none left to fly on. */
static Burn burn_for(const Approach *it, double climb, Vec3 level)
{
    const bool sinking = it->climb < scalar_min(climb, 0) - ALARMING_SINK;
    const double most =
        sinking || it->load > HEAVY_LOAD / 2 * it->thrust ? it->boosted : it->thrust;
    const Vec3 acceleration = apportion(it, most, climb, level, RESPONSE_S);
    return (Burn){
        .acceleration = acceleration,
        .engine = it->engine,
        .attitude = apportion(it, most, climb, level, ATTITUDE_RESPONSE_S),
        .urgent = sinking || it->climb > scalar_max(climb, 0) + ALARMING_CLIMB,
        .boost = most > it->thrust && vec3_length(acceleration) > HEAVY_LOAD * it->thrust,
    };
}

/* m/s^2 that it can count on however it lies. Going by its present attitude instead would have the
 * pilot and the assist turn it to and fro, which takes all the thrust of a weak ship. */
static double weakest_push(const Approach *it)
{
    double weakest = it->thrust;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        weakest = scalar_min(weakest, steering_push(it->airframe, way));
    }
    return scalar_max(weakest, it->thrust / 4);
}

double guidance_orbit_height(const Primary *primary, double wanted)
{
    const double highest = scalar_min(HIGHEST_ORBIT, primary->reach - primary->radius);
    return scalar_max(scalar_min(wanted, highest), LOWEST_ORBIT);
}

Burn guidance_orbit(Airframe *airframe, const Rules *rules, const Primary *primary, Motion motion,
                    double height, Vec3 stray)
{
    const Approach it = approach_of(airframe, rules, primary, motion);
    const double radius = primary->radius + guidance_orbit_height(primary, height);
    const double rise = radius - it.distance;
    const double speed = scalar_min(
        fabs(rise) / CLIMB_TIME_S, stoppable_speed(&it, primary_pull(primary, radius), fabs(rise)));
    const Vec3 along =
        vec3_normalize_or(vec3_add_scaled(it.level, vec3_cross(BELT_AXIS, it.up), PLANE_BIAS),
                          vec3_perpendicular(it.up));
    const Vec3 heading =
        vec3_length(it.level) > 2 * PLANE_BIAS ? vec3_normalize_or(it.level, along) : along;
    Burn burn = burn_for(&it, copysign(speed, rise) + vec3_dot(stray, it.up),
                         vec3_add_scaled(vec3_reject(stray, it.up), heading,
                                         kepler_circular_speed(primary, it.distance)));
    if (vec3_length_squared(stray) == 0) {
        const Apsides apsides = kepler_apsides(primary, motion.position, motion.velocity);
        const double error = scalar_max(radius - apsides.periapsis, apsides.apoapsis - radius);
        burn.acceleration =
            vec3_scale(burn.acceleration, scalar_clamp(error / NEAR_ENOUGH - 1, 0, 1));
        burn.urgent |= it.load > HEAVY_LOAD * weakest_push(&it);
    }
    if (it.distance - primary->radius - airframe->radius < LIFT_OFF_HEIGHT) {
        burn.urgent = true;
        burn.attitude = it.up;
        return burn;
    }
    const Vec3 way = vec3_normalize_or(burn.acceleration, it.up);
    const bool turns =
        burn.urgent || vec3_length(burn.acceleration) >
                           steering_reach(airframe, quat_unrotate(motion.orientation, way));
    burn.attitude = turns ? vec3_normalize_or(burn.attitude, it.up) : VEC3_ZERO;
    return burn;
}

double guidance_best_thrust(Airframe *airframe, const Rules *rules, const Primary *primary)
{
    return steering_push(airframe, choose_engine(airframe, rules, primary)) * rules->boost.thrust;
}

bool guidance_can_land(Airframe *airframe, const Rules *rules, const Primary *primary)
{
    return guidance_best_thrust(airframe, rules, primary) >
           LIFTING_MARGIN * primary_pull(primary, primary->radius);
}

Burn guidance_land(Airframe *airframe, const Rules *rules, const Primary *primary, Motion motion)
{
    const double height = primary_height(primary, motion.position);
    if (!guidance_can_land(airframe, rules, primary)) {
        return guidance_orbit(airframe, rules, primary, motion, height, VEC3_ZERO);
    }
    const Approach it = approach_of(airframe, rules, primary, motion);
    const double gravity = primary_pull(primary, primary->radius);

    /* What it will be by the time that the thrusters have answered. */
    const double clearance = scalar_max(height - airframe->radius + it.climb * RESPONSE_S, 0);

    /* It comes down no sooner than it can stop going round. */
    const double stopping_s =
        vec3_length(it.level) / scalar_max(it.thrust - it.load, it.thrust / 3) + RESPONSE_S;
    const double descent =
        scalar_min(stoppable_speed(&it, gravity, clearance), clearance / (2 * stopping_s));
    const double final_speed = TOUCHDOWN_SPEED / (1 + vec3_length(it.level) / TOUCHDOWN_SPEED);
    Burn burn = burn_for(&it, -descent - final_speed, VEC3_ZERO);

    /* It stays upright, unless it is high, slow to fall, and has no thruster to push it down. */
    const bool dives = clearance > DIVING_HEIGHT && it.climb > -descent / 2 &&
                       steering_push(airframe, direction_opposite(it.engine)) < it.thrust / 4;
    const double lift =
        scalar_max(vec3_dot(burn.attitude, it.up), dives ? -HUGE_VAL : it.thrust / 2);
    burn.attitude =
        vec3_normalize_or(vec3_add_scaled(vec3_reject(burn.attitude, it.up), it.up, lift), it.up);
    burn.urgent = true;
    return burn;
}

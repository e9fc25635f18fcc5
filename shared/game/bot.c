#include "shared/game/bot.h"

#include "shared/game/lead.h"
#include "shared/game/steering.h"
#include "shared/math/trig.h"

#define ASSIST_LAG_S 0.09 /* by which the nose trails the aim */

#define FIGHTING_RANGE 240.0 /* m */
#define CLOSING_TIME_S 3.0   /* to take up the difference from that range */
#define THREAT_RANGE 650.0   /* m */
#define THREAT_COSINE 0.97   /* an enemy's nose within 14 degrees */
#define ASTRAY_COSINE 0.7    /* its own nose 45 degrees off its aim */
#define TREMOR_FOLLOW 0.03   /* of the way to a new random error, each tick */

#define PLANET_RADIUS 50.0 /* m: anything larger is flown round, not dodged */
#define SAFE_HEIGHT 80.0   /* m above a planet or inside the boundary */
#define SAFE_BRAKING 4.0   /* m/s^2 that can be counted on against gravity */
#define DODGE_HORIZON_S 2.5
#define DODGE_CLEARANCE 12.0 /* m */
#define DODGE_SPEED 50.0     /* m/s */

enum {
    /* A stranded bot leaves its enemies this long to finish it off. */
    PATIENCE_TICKS = 8 * TICKS_PER_SECOND,

    /* A damaged one is stranded once it has been unable to steer, or far off its aim, for this
     * long. */
    ASTRAY_TICKS = 8 * TICKS_PER_SECOND,

    /* The longest that it holds one course. */
    WEAVING_TICKS = 4 * TICKS_PER_SECOND,
    EVADING_TICKS = 5 * TICKS_PER_SECOND / 2,
};

typedef struct {
    double aim_follow;    /* of the way to the ideal aim, each tick */
    double tremor;        /* rad: about how far off it aims */
    double lead_share;    /* of the lead that a moving target needs */
    double firing_range;  /* m */
    double firing_cone;   /* target radii */
    double weave_speed;   /* m/s */
    double evading_speed; /* m/s, across the line of an enemy's fire; 0 if it does not notice */
} Talent;

static const Talent TALENTS[BOT_SKILL_COUNT] = {
    [BOT_EASY] = {0.12, 2.2 * DEGREE, 0.7, 450, 3, 15, 0},
    [BOT_NORMAL] = {0.25, 0.7 * DEGREE, 0.95, 600, 1.8, 30, 40},
    [BOT_HARD] = {0.35, 0, 1, 700, 1.4, 30, 70},
};

const char *const BOT_SKILL_NAMES[BOT_SKILL_COUNT + 1] = {"easy", "normal", "hard", NULL};

BotPilot bot_create(uint64_t seed)
{
    return (BotPilot){.skill = BOT_NORMAL, .random = {random_scramble(seed)}, .aim = QUAT_IDENTITY};
}

/* The nearest, counting one behind as three times as far as one ahead, and one that cannot
 * be hurt as four times. */
static const Sighting *choose_enemy(const BotView *view)
{
    const Vec3 nose = quat_rotate(view->motion.orientation, VEC3_FORWARD);
    const Sighting *best = NULL;
    double best_cost = HUGE_VAL;
    for (uint32_t i = 0; i < view->enemy_count; i++) {
        const Vec3 offset = vec3_sub(view->enemies[i].position, view->motion.position);
        const double cost = (2 * vec3_length(offset) - vec3_dot(offset, nose)) *
                            (view->enemies[i].shielded ? 4 : 1);
        if (cost < best_cost) {
            best = &view->enemies[i];
            best_cost = cost;
        }
    }
    return best;
}

/* Of the fastest gun that can fire forward; 0 if there is none. */
static double shot_speed_of(const Airframe *airframe)
{
    double fastest = 0;
    for (uint32_t i = 0; i < airframe->guns.count; i++) {
        const Gun *gun = &airframe->guns.items[i];
        if (!gun->blocked && gun->direction.z < 0) {
            fastest = scalar_max(fastest, airframe_figures(airframe, gun->part)->shot_speed);
        }
    }
    return fastest;
}

/* Where it means to fire in `after_s` seconds, from the ship. */
static Vec3 aim_point(const BotPilot *bot, const BotView *view, const Sighting *enemy,
                      double after_s)
{
    const Vec3 velocity = vec3_sub(enemy->velocity, view->motion.velocity);
    const Vec3 offset =
        vec3_add_scaled(vec3_sub(enemy->position, view->motion.position), velocity, after_s);
    Vec3 point = offset;
    lead_point(offset, velocity, shot_speed_of(view->airframe), &point);
    point = vec3_lerp(offset, point, TALENTS[bot->skill].lead_share);
    return vec3_add_scaled(point, bot->tremor, vec3_length(point));
}

static bool has_a_shot(const BotPilot *bot, const BotView *view, const Sighting *enemy)
{
    const Talent *talent = &TALENTS[bot->skill];
    const Vec3 point = aim_point(bot, view, enemy, 0);
    const double range = vec3_length(point);
    const double off_angle =
        trig_angle_between(quat_rotate(view->motion.orientation, VEC3_FORWARD), point);
    return !enemy->shielded && range < talent->firing_range &&
           off_angle * range < talent->firing_cone * enemy->radius;
}

/* An enemy who has it in their sights, or NULL. */
static const Sighting *find_threat(const BotView *view)
{
    for (uint32_t i = 0; i < view->enemy_count; i++) {
        const Sighting *enemy = &view->enemies[i];
        const Vec3 offset = vec3_sub(view->motion.position, enemy->position);
        const double range = vec3_length(offset);
        if (range < THREAT_RANGE && vec3_dot(offset, enemy->nose) > THREAT_COSINE * range) {
            return enemy;
        }
    }
    return NULL;
}

/* A lead assumes a steady course, so under fire it keeps accelerating, and changes its course about
 * as soon as it has taken one up. Sooner, and a ship with weak side thrusters only wobbles. */
static Vec3 weave(BotPilot *bot, const BotView *view)
{
    const Talent *talent = &TALENTS[bot->skill];
    const Sighting *threat = talent->evading_speed > 0 ? find_threat(view) : NULL;
    if (bot->weave_ticks == 0 || (threat != NULL && bot->weave_ticks > EVADING_TICKS)) {
        const Vec3 way = random_direction(&bot->random);
        const uint32_t longest = threat != NULL ? EVADING_TICKS : WEAVING_TICKS;
        bot->weave = threat != NULL
                         ? vec3_scale(vec3_normalize_or(vec3_reject(way, threat->nose), way),
                                      talent->evading_speed)
                         : vec3_scale(way, talent->weave_speed);
        bot->weave_ticks = longest - random_below(&bot->random, longest / 2);
    }
    bot->weave_ticks--;
    return bot->weave;
}

static Vec3 attack_velocity(const BotView *view, const Sighting *enemy)
{
    const Vec3 offset = vec3_sub(enemy->position, view->motion.position);
    const double closing = (vec3_length(offset) - FIGHTING_RANGE) / CLOSING_TIME_S;
    const Vec3 approach = vec3_scale(vec3_normalize_or(offset, VEC3_FORWARD), closing);
    return vec3_add_scaled(approach, enemy->velocity, 0.5);
}

/* Limits the speed toward a surface to what can be braked in the height that is left. */
static Vec3 keep_off(Vec3 velocity, Vec3 down, double height, Vec3 surface_velocity)
{
    const double spare = height - SAFE_HEIGHT;
    const double allowed = copysign(sqrt(2 * SAFE_BRAKING * fabs(spare)), spare);
    const double excess = vec3_dot(vec3_sub(velocity, surface_velocity), down) - allowed;
    if (excess <= 0) {
        return velocity;
    }
    /* Spend what was lost on going round. */
    const Vec3 round = vec3_normalize_or(vec3_reject(velocity, down), vec3_perpendicular(down));
    return vec3_add_scaled(vec3_add_scaled(velocity, down, -excess), round, excess / 2);
}

/* Replaces the plan if the obstacle is about to hit. */
static Vec3 dodge(Vec3 velocity, const BotView *view, const Sighting *obstacle)
{
    const Vec3 offset = vec3_sub(obstacle->position, view->motion.position);
    const Vec3 relative = vec3_sub(obstacle->velocity, view->motion.velocity);
    const double nearest_s =
        -vec3_dot(offset, relative) / scalar_max(vec3_length_squared(relative), 1);
    const Vec3 miss = vec3_add_scaled(offset, relative, nearest_s);
    if (nearest_s < 0 || nearest_s > DODGE_HORIZON_S ||
        vec3_length(miss) > obstacle->radius + view->airframe->radius + DODGE_CLEARANCE) {
        return velocity;
    }
    const Vec3 toward =
        vec3_normalize_or(miss, vec3_perpendicular(vec3_normalize_or(relative, VEC3_UP)));
    return vec3_add_scaled(view->motion.velocity, toward, -DODGE_SPEED);
}

static Vec3 stay_alive(Vec3 velocity, const BotView *view)
{
    const Vec3 position = view->motion.position;
    for (uint32_t i = 0; i < view->enemy_count; i++) {
        velocity = dodge(velocity, view, &view->enemies[i]);
    }
    for (uint32_t i = 0; i < view->obstacle_count; i++) {
        if (view->obstacles[i].radius < PLANET_RADIUS) {
            velocity = dodge(velocity, view, &view->obstacles[i]);
        }
    }
    for (uint32_t i = 0; i < view->obstacle_count; i++) {
        const Sighting *planet = &view->obstacles[i];
        if (planet->radius >= PLANET_RADIUS) {
            const Vec3 offset = vec3_sub(planet->position, position);
            velocity = keep_off(velocity, vec3_normalize_or(offset, VEC3_UP),
                                vec3_length(offset) - planet->radius, planet->velocity);
        }
    }
    const double boundary = view->rules->physics.boundary_radius;
    return boundary > 0 ? keep_off(velocity, vec3_normalize_or(position, VEC3_UP),
                                   boundary - vec3_length(position), VEC3_ZERO)
                        : velocity;
}

/* A tumbling ship sweeps through its aim now and then, which must not clear the count. */
static void note_astray(BotPilot *bot, const BotView *view)
{
    const Vec3 nose = quat_rotate(view->motion.orientation, VEC3_FORWARD);
    const bool astray = vec3_dot(nose, quat_rotate(bot->aim, VEC3_FORWARD)) < ASTRAY_COSINE ||
                        !steering_works(view->airframe);
    bot->astray_ticks =
        (uint32_t)scalar_clamp(bot->astray_ticks + (astray ? 1.0 : -2.0), 0, 2 * ASTRAY_TICKS);
}

/* Out of fuel, disarmed, or unable to steer. A design that never could do better flies on. */
static bool is_stranded(const BotPilot *bot, const Airframe *airframe)
{
    const bool has_lost_parts = airframe->blocks.count < airframe->health.count;
    return airframe->fuel_share == 0 ||
           (has_lost_parts && (shot_speed_of(airframe) == 0 || airframe_fuel(airframe) == 0 ||
                               bot->astray_ticks > ASTRAY_TICKS));
}

PilotInput bot_fly(BotPilot *bot, const BotView *view)
{
    const Quat orientation = view->motion.orientation;
    const double top_speed = view->rules->assist_speed;
    const Sighting *enemy = choose_enemy(view);
    const Vec3 plan =
        vec3_add(weave(bot, view),
                 enemy != NULL ? vec3_limit(attack_velocity(view, enemy), top_speed) : VEC3_ZERO);
    const Vec3 velocity = vec3_limit(stay_alive(plan, view), top_speed);

    /* Smoothing shrinks a random walk to an eighth or so, which the factor makes up for. */
    const Talent *talent = &TALENTS[bot->skill];
    bot->tremor =
        vec3_lerp(bot->tremor, random_in_ball(&bot->random, 10 * talent->tremor), TREMOR_FOLLOW);
    const double lag_s = ASSIST_LAG_S + (1 / talent->aim_follow - 1) * TICK_SECONDS;
    const Vec3 look = enemy != NULL ? aim_point(bot, view, enemy, lag_s) : velocity;
    bot->aim = quat_slerp(bot->aim, quat_look_at(look, quat_rotate(bot->aim, VEC3_UP)),
                          talent->aim_follow);

    note_astray(bot, view);
    bot->stranded_ticks = is_stranded(bot, view->airframe) ? bot->stranded_ticks + 1 : 0;
    PilotInput input = {
        .assist = true,
        .fire = enemy != NULL && has_a_shot(bot, view, enemy),
        .self_destruct = bot->stranded_ticks > PATIENCE_TICKS,
    };
    input_set_wishes(&input, quat_unrotate(orientation, vec3_scale(velocity, 1 / top_speed)),
                     VEC3_ZERO);
    input_set_aim(&input, quat_rotate(bot->aim, VEC3_FORWARD));
    return input;
}

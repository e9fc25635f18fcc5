#include "shared/game/bot.h"

#include "shared/game/lead.h"
#include "shared/math/trig.h"

#define AIM_FOLLOW 0.25 /* of the way to the ideal aim, each tick */
#define AIM_LAG_S 0.14  /* that hand's delay plus the assist's, which the bot leads by */

#define FIGHTING_RANGE 200.0 /* m */
#define CLOSING_TIME_S 3.0   /* to take up the difference from that range */
#define FIRING_RANGE 700.0   /* m */
#define WEAVE_SPEED 30.0     /* m/s */

#define PLANET_RADIUS 50.0 /* m: anything larger is flown round, not dodged */
#define SAFE_HEIGHT 80.0   /* m above a planet or inside the boundary */
#define SAFE_BRAKING 4.0   /* m/s^2 that can be counted on against gravity */
#define DODGE_HORIZON_S 2.5
#define DODGE_CLEARANCE 12.0 /* m */
#define DODGE_SPEED 50.0     /* m/s */

enum {
    /* A stranded bot leaves its enemies this long to finish it off. */
    PATIENCE_TICKS = 8 * TICKS_PER_SECOND,
};

const char *const BOT_SKILL_NAMES[BOT_SKILL_COUNT + 1] = {"easy", "normal", "hard", NULL};

BotPilot bot_create(uint64_t seed)
{
    return (BotPilot){.skill = BOT_NORMAL, .random = {random_scramble(seed)}, .aim = QUAT_IDENTITY};
}

/* The nearest, counting one behind as three times as far as one ahead. */
static const Sighting *choose_enemy(const BotView *view)
{
    const Vec3 nose = quat_rotate(view->motion.orientation, VEC3_FORWARD);
    const Sighting *best = NULL;
    double best_cost = HUGE_VAL;
    for (uint32_t i = 0; i < view->enemy_count; i++) {
        const Vec3 offset = vec3_sub(view->enemies[i].position, view->motion.position);
        const double cost = 2 * vec3_length(offset) - vec3_dot(offset, nose);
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

/* Where to fire in `after_s` seconds, from the ship. */
static Vec3 aim_point(const BotView *view, const Sighting *enemy, double after_s)
{
    const Vec3 velocity = vec3_sub(enemy->velocity, view->motion.velocity);
    Vec3 point =
        vec3_add_scaled(vec3_sub(enemy->position, view->motion.position), velocity, after_s);
    lead_point(point, velocity, shot_speed_of(view->airframe), &point);
    return point;
}

static bool has_a_shot(const BotView *view, const Sighting *enemy)
{
    const Vec3 point = aim_point(view, enemy, 0);
    const double range = vec3_length(point);
    const double off_angle =
        trig_angle_between(quat_rotate(view->motion.orientation, VEC3_FORWARD), point);
    return range < FIRING_RANGE && off_angle * range < 1.5 * enemy->radius;
}

static Vec3 weave(BotPilot *bot)
{
    if (bot->weave_ticks == 0) {
        bot->weave = vec3_scale(random_direction(&bot->random), WEAVE_SPEED);
        bot->weave_ticks = TICKS_PER_SECOND + random_below(&bot->random, 3 * TICKS_PER_SECOND);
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

/* Out of fuel, or disarmed. A design that never had guns flies on. */
static bool is_stranded(const Airframe *airframe)
{
    const bool has_lost_parts = airframe->blocks.count < airframe->health.count;
    return airframe->fuel_share == 0 ||
           (has_lost_parts && (shot_speed_of(airframe) == 0 || airframe_fuel(airframe) == 0));
}

PilotInput bot_fly(BotPilot *bot, const BotView *view)
{
    const Quat orientation = view->motion.orientation;
    const double top_speed = view->rules->assist_speed;
    const Sighting *enemy = choose_enemy(view);
    const Vec3 plan =
        vec3_add(weave(bot),
                 enemy != NULL ? vec3_limit(attack_velocity(view, enemy), top_speed) : VEC3_ZERO);
    const Vec3 velocity = vec3_limit(stay_alive(plan, view), top_speed);

    const Vec3 look = enemy != NULL ? aim_point(view, enemy, AIM_LAG_S) : velocity;
    bot->aim = quat_slerp(bot->aim, quat_look_at(look, quat_rotate(bot->aim, VEC3_UP)), AIM_FOLLOW);

    bot->stranded_ticks = is_stranded(view->airframe) ? bot->stranded_ticks + 1 : 0;
    PilotInput input = {
        .assist = true,
        .fire = enemy != NULL && has_a_shot(view, enemy),
        .self_destruct = bot->stranded_ticks > PATIENCE_TICKS,
    };
    input_set_wishes(&input, quat_unrotate(orientation, vec3_scale(velocity, 1 / top_speed)),
                     VEC3_ZERO);
    input_set_aim(&input, quat_rotate(bot->aim, VEC3_FORWARD));
    return input;
}

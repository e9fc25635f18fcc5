#include "shared/game/bot/raiding.h"

#define SNIPING_RANGE 450.0 /* m */
#define CHARGE_RANGE 700.0  /* m from which a rammer charges */
#define CHARGE_SPEED 140.0  /* m/s that it means to strike at */
#define CHARGE_ROOM 30.0    /* m by which its path must clear a rock or a planet */

static const Sighting *planned_enemy(const BotPilot *bot, const BotView *view)
{
    for (uint32_t i = 0; i < view->enemy_count; i++) {
        if (view->enemies[i].seat == bot->plan.enemy) {
            return &view->enemies[i];
        }
    }
    return NULL;
}

static bool path_is_clear(const BotView *view, Vec3 path)
{
    for (uint32_t i = 0; i < view->obstacle_count; i++) {
        const Sighting *obstacle = &view->obstacles[i];
        const Vec3 offset = vec3_sub(obstacle->position, view->motion.position);
        const double along =
            scalar_clamp(vec3_dot(offset, path) / scalar_max(vec3_length_squared(path), 1), 0, 1);
        if (obstacle->airframe == NULL &&
            vec3_distance(offset, vec3_scale(path, along)) < obstacle->radius + CHARGE_ROOM) {
            return false;
        }
    }
    return true;
}

/* Takes the enemy's velocity and adds its own along the line between them, which holds that line
 * still: a collision course. */
static void charge(const BotView *view, const Sighting *enemy, PilotInput *input)
{
    const Vec3 offset = vec3_sub(enemy->position, view->motion.position);
    if (enemy->shielded || vec3_length(offset) > CHARGE_RANGE || !path_is_clear(view, offset)) {
        return;
    }
    const Vec3 line = vec3_normalize_or(offset, VEC3_FORWARD);
    const Vec3 wanted = vec3_add_scaled(enemy->velocity, line, CHARGE_SPEED);
    const double top_speed = view->rules->assist_speed * view->rules->boost.thrust;
    *input = (PilotInput){
        .assist = true, .boost = true, .fire = input->fire, .self_destruct = input->self_destruct};
    input_set_aim(input, line);
    input_set_wishes(
        input,
        quat_unrotate(view->motion.orientation, vec3_limit(vec3_scale(wanted, 1 / top_speed), 1)),
        VEC3_ZERO);
}

PilotInput raiding_fly(BotPilot *bot, const BotView *view, RaiderDesign design)
{
    if (design == RAIDER_LONGBOW) {
        bot->plan.range = SNIPING_RANGE;
    }
    PilotInput input = bot_fly(bot, view);
    const Sighting *enemy = planned_enemy(bot, view);
    if (design == RAIDER_BULL && enemy != NULL) {
        charge(view, enemy, &input);
    }
    return input;
}

#include "shared/game/bot/gunnery.h"

#include "shared/game/bot/talent.h"
#include "shared/game/lead.h"
#include "shared/math/trig.h"

#define ASSIST_LAG_S 0.09  /* by which the nose trails the aim */
#define TREMOR_FOLLOW 0.03 /* of the way to a new random error, each tick */
#define ROLL_GAIN 3.0      /* of a full wish, per radian */

#define PATIENT_CONE 0.35 /* of the usual, for a gun that is slow to reload */

enum {
    SLOW_RELOAD_TICKS = TICKS_PER_SECOND / 2
};

/* Where it means to fire in `after_s` seconds, from the muzzle. */
static Vec3 aim_point(const BotPilot *bot, const BotView *view, const Sighting *enemy,
                      double shot_speed, double after_s)
{
    const Airframe *theirs = enemy->airframe;
    const Vec3 part =
        vec3_sub(cell_centre(theirs->blueprint->parts[bot->plan.aim_part].at), theirs->mass.centre);
    const Vec3 from =
        vec3_add(view->motion.position, quat_rotate(view->motion.orientation, bot->plan.muzzle));
    const Vec3 to = vec3_add(enemy->position, quat_rotate(enemy->orientation, part));
    const Vec3 velocity = vec3_sub(enemy->velocity, view->motion.velocity);
    const Vec3 offset = vec3_add_scaled(vec3_sub(to, from), velocity, after_s);
    Vec3 point = offset;
    if (shot_speed > 0) {
        lead_point(offset, velocity, shot_speed, &point);
        const double flight_s = vec3_length(point) / shot_speed;
        point = vec3_add_scaled(point, bot->enemy_acceleration,
                                bot_talent(bot)->curve_share * flight_s * flight_s / 2);
    }
    point = vec3_lerp(offset, point, bot_talent(bot)->lead_share);
    return vec3_add_scaled(point, bot->tremor, vec3_length(point));
}

Vec3 gunnery_line_of_fire(const BotPilot *bot, const BotView *view, const Sighting *enemy)
{
    /* The hand trails by 1 / follow - 1 strides, and an input is on average half of one old. */
    const double follow = bot_follow(bot, bot_talent(bot)->aim_follow);
    const double lag_s =
        ASSIST_LAG_S + ((1 / follow - 1) * bot->stride + (bot->stride - 1) / 2.0) * TICK_SECONDS;
    const double shot_speed =
        bot->plan.has_gun ? view->airframe->catalogue->parts[bot->plan.gun_type].shot_speed : 0;
    return aim_point(bot, view, enemy, shot_speed, lag_s);
}

double gunnery_point(BotPilot *bot, const BotView *view, Vec3 boresight, Vec3 line,
                     PilotInput *input)
{
    /* Smoothing shrinks a random walk to an eighth or so, which the factor makes up for. */
    const Talent *talent = bot_talent(bot);
    for (uint32_t tick = 0; tick < bot->stride; tick++) {
        bot->tremor = vec3_lerp(bot->tremor, random_in_ball(&bot->random, 10 * talent->tremor),
                                TREMOR_FOLLOW);
    }
    bot->aim = quat_slerp(bot->aim, quat_look_at(line, quat_rotate(bot->aim, VEC3_UP)),
                          bot_follow(bot, talent->aim_follow));
    const Vec3 aim = quat_rotate(bot->aim, VEC3_FORWARD);
    if (boresight.z != 0) {
        input_set_aim(input, vec3_scale(aim, -boresight.z));
        return 0;
    }
    /* The shortest turn that brings the boresight onto the aim, done to the nose. */
    const Quat orientation = view->motion.orientation;
    const Vec3 own_aim = quat_unrotate(orientation, aim);
    const Vec3 axis = vec3_normalize_or(vec3_cross(boresight, own_aim), VEC3_FORWARD);
    const double angle = trig_angle_between(boresight, own_aim);
    input_set_aim(
        input, quat_rotate(quat_mul(orientation, quat_from_axis_angle(axis, angle)), VEC3_FORWARD));
    return ROLL_GAIN * angle * axis.z;
}

static bool has_a_shot(const BotPilot *bot, const BotView *view, const Sighting *enemy,
                       const Gun *gun)
{
    const Talent *talent = bot_talent(bot);
    const PartFigures *figures = &view->airframe->catalogue->parts[gun->type];
    if (gun->kind == WEAPON_LAUNCHER) {
        return view->combat.lock_share >= 1 &&
               vec3_distance(enemy->position, view->motion.position) < talent->firing_range;
    }
    const Vec3 point = aim_point(bot, view, enemy, figures->shot_speed, 0);
    const double range = vec3_length(point);
    const double cone = talent->firing_cone * enemy->radius *
                        (figures->reload_ticks > SLOW_RELOAD_TICKS ? PATIENT_CONE : 1);
    const Vec3 barrel = quat_rotate(view->motion.orientation, gun->direction);
    return range < scalar_min(talent->firing_range, shot_reach(figures)) &&
           vec3_dot(barrel, point) > 0 && vec3_length(vec3_reject(point, barrel)) < cone;
}

/* Where a group has weapons of several kinds, the one that it is lining up decides, and any other
 * only if that one is not in the group. */
void gunnery_pull_triggers(const BotPilot *bot, const BotView *view, const Sighting *enemy,
                           PilotInput *input)
{
    const Airframe *airframe = view->airframe;
    const Gun *deciding[FIRE_GROUP_COUNT] = {NULL};
    for (uint32_t i = 0; i < airframe->guns.count && !enemy->shielded; i++) {
        const Gun *gun = &airframe->guns.items[i];
        const bool loaded =
            gun->kind == WEAPON_GUN || (gun->kind == WEAPON_LAUNCHER && view->combat.missiles > 0);
        const bool lined_up = bot->plan.has_gun
                                  ? gun->type == bot->plan.gun_type &&
                                        vec3_dot(gun->direction, bot->plan.boresight) > 0
                                  : gun->kind == WEAPON_LAUNCHER;
        if (loaded && !gun->blocked && (lined_up || deciding[gun->fire_group] == NULL)) {
            deciding[gun->fire_group] = gun;
        }
    }
    input->fire = deciding[0] != NULL && has_a_shot(bot, view, enemy, deciding[0]);
    input->fire_second = deciding[1] != NULL && has_a_shot(bot, view, enemy, deciding[1]);
}

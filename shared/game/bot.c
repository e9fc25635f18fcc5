#include "shared/game/bot.h"

#include "shared/game/bot/evasion.h"
#include "shared/game/bot/gunnery.h"
#include "shared/game/bot/objectives.h"
#include "shared/game/bot/pit_stop.h"
#include "shared/game/bot/racing.h"
#include "shared/game/bot/tactics.h"
#include "shared/game/bot/talent.h"
#include "shared/game/bot/terrain.h"
#include "shared/game/steering.h"

#define CLOSING_TIME_S 3.0      /* to take up the difference from the range that it wants */
#define ASTRAY_COSINE 0.7       /* its own nose 45 degrees off its aim */
#define BOOST_GAP 250.0         /* m off that range, past which it boosts */
#define BOOST_RESERVE 0.85      /* of its fuel that it keeps from such boosts */
#define WEAVING_RANGE 600.0     /* m; on its way in from farther, it weaves less and less */
#define WEAVING_FADE 250.0      /* m */
#define HIDDEN_FACTOR 2.0       /* by which an enemy out of sight counts as farther off */
#define DUCKING_S 4.5           /* after a hit, for which it makes for any cover that is near */
#define DUCKING_RANGE 280.0     /* m that it will go for that */
#define HIDING_RANGE 110.0      /* m that it has time to go, to hide from a missile */
#define WATCH_FOLLOW 0.1        /* of the way to an enemy's present acceleration, each tick */
#define MOST_ACCELERATION 100.0 /* m/s^2; more is a collision, or a new life */

enum {
    EJECTION_TICKS = TICKS_PER_SECOND, /* that it takes to see that it is disabled */

    /* One that is only stranded leaves its enemies this long to finish it off. */
    PATIENCE_TICKS = 8 * TICKS_PER_SECOND,

    /* A damaged one is stranded once it has been unable to steer, or far off its aim, for this
     * long. */
    ASTRAY_TICKS = 8 * TICKS_PER_SECOND,

    BOTS_PER_TICK = 64, /* that think in one, until their stride is at its longest */
    LONGEST_STRIDE = 4,
};

const char *const BOT_SKILL_NAMES[BOT_SKILL_COUNT + 1] = {"easy", "normal", "hard", NULL};

BotPilot bot_create(uint64_t seed)
{
    return (BotPilot){
        .skill = BOT_NORMAL, .stride = 1, .random = {random_scramble(seed)}, .aim = QUAT_IDENTITY};
}

uint32_t bot_stride_among(uint32_t count)
{
    return (uint32_t)scalar_clamp(ceil((double)count / BOTS_PER_TICK), 1, LONGEST_STRIDE);
}

bool bot_takes_turn(BotPilot *bot, uint32_t stride, uint64_t staggered_tick)
{
    bot->stride = bot->racing ? 1 : stride;
    return staggered_tick % bot->stride == 0;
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

static void follow_plan(BotPilot *bot, const BotView *view, const Sighting *enemy)
{
    BotPlan *plan = &bot->plan;
    const Airframe *theirs = enemy->airframe;
    const Vec3 change = vec3_scale(vec3_sub(enemy->velocity, bot->enemy_velocity),
                                   (double)TICKS_PER_SECOND / bot->stride);
    bot->enemy_acceleration =
        plan->enemy == enemy->seat
            ? vec3_lerp(bot->enemy_acceleration, vec3_limit(change, MOST_ACCELERATION),
                        bot_follow(bot, WATCH_FOLLOW))
            : VEC3_ZERO;
    bot->enemy_velocity = enemy->velocity;
    if (plan->ticks_left == 0 || plan->enemy != enemy->seat ||
        plan->aim_part >= theirs->health.count || theirs->health.items[plan->aim_part] == 0) {
        *plan = tactics_plan(bot, view, enemy);
    }
    bot_count_down(bot, &plan->ticks_left);
}

static BotCourse attack_course(const BotPilot *bot, const BotView *view, const Sighting *enemy)
{
    const Vec3 offset = vec3_sub(enemy->position, view->motion.position);
    const double gap = vec3_length(offset) - bot->plan.range;
    const Vec3 approach = vec3_scale(vec3_normalize_or(offset, VEC3_FORWARD), gap / CLOSING_TIME_S);
    const bool boost = bot->skill > BOT_EASY && fabs(gap) > BOOST_GAP &&
                       view->airframe->fuel_share > BOOST_RESERVE;
    const double top_speed = view->rules->assist_speed * (boost ? view->rules->boost.thrust : 1);
    const Vec3 drift = vec3_lerp(terrain_drift(view), enemy->velocity, 0.5);
    return (BotCourse){vec3_limit(vec3_add(approach, drift), top_speed), .boost = boost};
}

/* Weaving takes thrust from closing, and a ship with weak engines would never arrive. */
static double weaving_share(const BotPilot *bot, const BotView *view, const Sighting *enemy)
{
    const double range =
        enemy != NULL ? vec3_distance(enemy->position, view->motion.position) : HUGE_VAL;
    const double beyond = range - scalar_max(bot->plan.range, WEAVING_RANGE);
    return scalar_clamp(1 - beyond / WEAVING_FADE, 0, 1);
}

static BotCourse fighting_course(BotPilot *bot, const BotView *view, const Sighting *enemy)
{
    const Vec3 weave = vec3_scale(evasion_weave(bot, view), weaving_share(bot, view, enemy));
    BotCourse course = {0};
    if (bot->skill > BOT_EASY && view->missile_count > 0 &&
        terrain_take_cover(view, view->missiles[0].position, HIDING_RANGE, &course.velocity)) {
        return course;
    }
    if (evasion_break(bot, view, &course.velocity)) {
        course.boost = true;
    } else if (!objectives_course(bot, view, weave, &course)) {
        course = enemy != NULL ? attack_course(bot, view, enemy)
                               : (BotCourse){.velocity = terrain_drift(view)};
        if (enemy != NULL && evasion_was_hit(bot, view, DUCKING_S)) {
            terrain_take_cover(view, enemy->position, DUCKING_RANGE, &course.velocity);
        }
        course.velocity = vec3_add(course.velocity, weave);
    }
    return course;
}

static BotCourse choose_course(BotPilot *bot, const BotView *view, const Sighting *enemy,
                               bool in_sight)
{
    const double danger_range = enemy == NULL
                                    ? HUGE_VAL
                                    : vec3_distance(enemy->position, view->motion.position) *
                                          (in_sight ? 1 : HIDDEN_FACTOR);
    return terrain_keep_clear(bot, view,
                              pit_stop_decide(bot, view, danger_range)
                                  ? course_held(view, HOLD_LANDING, 0)
                                  : fighting_course(bot, view, enemy));
}

/* A tumbling ship sweeps through its aim now and then, which must not clear the count. */
static void note_astray(BotPilot *bot, const BotView *view, Vec3 aim)
{
    const Vec3 nose = quat_rotate(view->motion.orientation, VEC3_FORWARD);
    const bool astray = vec3_dot(nose, aim) < ASTRAY_COSINE || !steering_works(view->airframe);
    bot->astray_ticks = (uint32_t)scalar_clamp(
        bot->astray_ticks + (astray ? 1.0 : -2.0) * bot->stride, 0, 2 * ASTRAY_TICKS);
}

/* Out of fuel, disarmed, or unable to steer, where the rules have not called that disabled. A
 * design that never could do better flies on. */
static bool is_stranded(const BotPilot *bot, const Airframe *airframe)
{
    const bool has_lost_parts = airframe->blocks.count < airframe->health.count;
    return airframe->fuel_share == 0 ||
           (has_lost_parts && (!airframe_is_armed(airframe) || airframe_fuel(airframe) == 0 ||
                               bot->astray_ticks > ASTRAY_TICKS));
}

static bool gives_up(BotPilot *bot, const BotView *view)
{
    const bool disabled = view->combat.disablement != NOT_DISABLED;
    bot->stranded_ticks = disabled || (!view->landed && is_stranded(bot, view->airframe))
                              ? bot->stranded_ticks + bot->stride
                              : 0;
    return bot->stranded_ticks > (disabled ? EJECTION_TICKS : PATIENCE_TICKS);
}

PilotInput bot_fly(BotPilot *bot, const BotView *view)
{
    bot->racing = racing_is_on(view);
    if (bot->racing) {
        return racing_fly(bot, view);
    }
    const Sighting *enemy = choose_enemy(view);
    if (enemy != NULL) {
        follow_plan(bot, view, enemy);
    }
    const bool in_sight = enemy != NULL && terrain_sight_is_clear(view, enemy->position);
    const BotCourse course = choose_course(bot, view, enemy, in_sight);

    PilotInput input = {.assist = !course.coasts,
                        .boost = course.boost,
                        .hold = (uint8_t)course.hold,
                        .hold_value = course.hold_value};
    input.self_destruct = gives_up(bot, view);
    if (course.coasts && !(in_sight && vec3_distance(enemy->position, view->motion.position) <
                                           bot_talent(bot)->firing_range)) {
        return input; /* a damaged ship cannot turn without pushing itself too */
    }
    const double roll = enemy != NULL
                            ? gunnery_point(bot, view, bot->plan.boresight,
                                            gunnery_line_of_fire(bot, view, enemy), &input)
                            : gunnery_point(bot, view, VEC3_FORWARD, course.velocity, &input);
    if (in_sight) {
        gunnery_pull_triggers(bot, view, enemy, &input);
    }
    if (course.hold != HOLD_LANDING) { /* which steers, and stays down only with hands off */
        input_set_wishes(&input, course_wish(view, &course), vec3(0, 0, roll));
        note_astray(bot, view, input_aim(&input));
    }
    return input;
}

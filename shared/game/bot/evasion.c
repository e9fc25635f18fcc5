#include "shared/game/bot/evasion.h"

#include "shared/game/bot/talent.h"

#define THREAT_RANGE 900.0 /* m */
#define THREAT_COSINE 0.97 /* an enemy's nose within 14 degrees */
#define THRIFTY_FUEL 0.6   /* of its tanks; with less it weaves less */
#define BREAK_SPEED 60.0   /* m/s more than it has: enough to ask for all of its thrust */

enum {
    /* The longest that it holds one course. */
    WEAVING_TICKS = 4 * TICKS_PER_SECOND,
    EVADING_TICKS = 5 * TICKS_PER_SECOND / 2,
};

static Vec3 nose_of(const Sighting *ship)
{
    return quat_rotate(ship->orientation, VEC3_FORWARD);
}

/* An enemy who has it in their sights, or NULL. */
static const Sighting *find_threat(const BotView *view)
{
    for (uint32_t i = 0; i < view->enemy_count; i++) {
        const Sighting *enemy = &view->enemies[i];
        const Vec3 offset = vec3_sub(view->motion.position, enemy->position);
        const double range = vec3_length(offset);
        if (range < THREAT_RANGE && vec3_dot(offset, nose_of(enemy)) > THREAT_COSINE * range) {
            return enemy;
        }
    }
    return NULL;
}

/* A lead assumes a steady course, so under fire it keeps accelerating, and changes its course about
 * as soon as it has taken one up. Sooner, and a ship with weak side thrusters only wobbles. */
Vec3 evasion_weave(BotPilot *bot, const BotView *view)
{
    const Talent *talent = bot_talent(bot);
    const Sighting *threat = talent->evading_speed > 0 ? find_threat(view) : NULL;
    if ((bot->weave_ticks == 0 && view->missile_count == 0) ||
        (threat != NULL && bot->weave_ticks > EVADING_TICKS)) {
        const Vec3 way = random_direction(&bot->random);
        const uint32_t longest = threat != NULL ? EVADING_TICKS : WEAVING_TICKS;
        bot->weave = threat != NULL
                         ? vec3_scale(vec3_normalize_or(vec3_reject(way, nose_of(threat)), way),
                                      talent->evading_speed)
                         : vec3_scale(way, talent->weave_speed);
        bot->weave_ticks = longest - random_below(&bot->random, longest / 2);
    }
    bot_count_down(bot, &bot->weave_ticks);
    return vec3_scale(bot->weave, scalar_min(view->airframe->fuel_share / THRIFTY_FUEL, 1));
}

/* Of its own six directions, the one in which it can pull hardest across the missile's line, and
 * still has speed to gain. Between
 * two that are much alike it keeps to the way that it was weaving. */
static Vec3 best_break(const BotPilot *bot, const BotView *view, Vec3 line)
{
    Vec3 best = VEC3_ZERO;
    double hardest = 0;
    const double top_speed = view->rules->assist_speed * view->rules->boost.thrust;
    for (Direction own = 0; own < DIRECTION_COUNT; own++) {
        const Vec3 way = quat_rotate(view->motion.orientation, direction_vector(own));
        const double pull = airframe_agility(view->airframe, PUSH_MOVE + (int)own) *
                            vec3_length(vec3_reject(way, line)) *
                            (vec3_dot(way, bot->weave) > 0 ? 1.1 : 1);
        if (pull > hardest && vec3_dot(view->motion.velocity, way) < top_speed - BREAK_SPEED / 2) {
            hardest = pull;
            best = way;
        }
    }
    return best;
}

/* A missile answers a change of course a little late, and has only so much thrust. So the bot waits
 * until it is near, and then pulls across its path as hard as it can.
 */
bool evasion_break(const BotPilot *bot, const BotView *view, Vec3 *velocity)
{
    double soonest_s = bot_talent(bot)->break_time_s;
    bool breaks = false;
    for (uint32_t i = 0; i < view->missile_count; i++) {
        const Vec3 offset = vec3_sub(view->motion.position, view->missiles[i].position);
        const Vec3 line = vec3_normalize_or(offset, VEC3_FORWARD);
        const double closing =
            vec3_dot(vec3_sub(view->missiles[i].velocity, view->motion.velocity), line);
        if (closing > 0 && vec3_length(offset) < soonest_s * closing) {
            soonest_s = vec3_length(offset) / closing;
            *velocity =
                vec3_add_scaled(view->motion.velocity, best_break(bot, view, line), BREAK_SPEED);
            breaks = true;
        }
    }
    return breaks;
}

bool evasion_was_hit(const BotPilot *bot, const BotView *view, double within_s)
{
    const uint32_t pause_left = view->combat.mends_in_ticks;
    return bot_talent(bot)->evading_speed > 0 && pause_left > 0 &&
           pause_left + within_s * TICKS_PER_SECOND > view->rules->mending_pause_ticks;
}

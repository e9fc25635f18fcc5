#include "shared/game/bot/pit_stop.h"

#include "shared/game/bot/evasion.h"

#define LOW_FUEL 0.35       /* of the tanks: worth a stop, given a quiet moment */
#define RESERVE_FUEL 0.15   /* worth one whatever is happening */
#define WORN_CONDITION 0.75 /* of its health */
#define QUIET_RANGE 1000.0  /* m from the enemy to begin a stop that can wait */
#define CHASED_RANGE 600.0  /* m from the enemy to give one up */
#define TOUCHDOWN_SPEED 2.5 /* m/s */

static double height_over(const BotView *view, const Sighting *planet)
{
    return vec3_distance(view->motion.position, planet->position) - planet->radius;
}

/* Of those inside the arena. */
static const Sighting *nearest_planet(const BotView *view)
{
    const Sighting *nearest = NULL;
    double least = HUGE_VAL;
    for (uint32_t i = 0; i < view->obstacle_count; i++) {
        const Sighting *it = &view->obstacles[i];
        if (it->radius >= BOT_PLANET_RADIUS && it->airframe == NULL &&
            height_over(view, it) < least &&
            vec3_length(it->position) < view->rules->physics.boundary_radius) {
            least = height_over(view, it);
            nearest = it;
        }
    }
    return nearest;
}

static bool has_only_empty_launchers(const BotView *view)
{
    return view->combat.missiles == 0 && airframe_is_armed(view->airframe) &&
           !airframe_has_weapon(view->airframe, WEAPON_GUN);
}

/* Of the parts that it has: a design's loose parts never grow back, and lost ones do so faster than
 * those mend. */
static bool is_damaged(const Airframe *airframe)
{
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        const uint16_t part = airframe->blocks.items[i].part;
        if (airframe->health.items[part] < airframe_figures(airframe, part)->health) {
            return true;
        }
    }
    return false;
}

static bool is_ready_to_leave(const BotView *view)
{
    const Airframe *airframe = view->airframe;
    return airframe->fuel_share > 0.99 && !is_damaged(airframe) &&
           view->combat.missiles >= airframe_magazine(airframe);
}

const Sighting *pit_stop_decide(BotPilot *bot, const BotView *view, const Sighting *enemy)
{
    const double fuel = view->airframe->fuel_share;
    const double range =
        enemy != NULL ? vec3_distance(enemy->position, view->motion.position) : HUGE_VAL;
    const bool must = fuel < RESERVE_FUEL || has_only_empty_launchers(view);
    if (!view->rules->match) {
        return NULL;
    }
    if (bot->landing) {
        bot->landing = must || (range > CHASED_RANGE && !is_ready_to_leave(view)) ||
                       (view->landed && fuel < 2 * LOW_FUEL);
    } else {
        bot->landing =
            must || (range > QUIET_RANGE && view->combat.mends_in_ticks == 0 &&
                     (fuel < LOW_FUEL || (is_damaged(view->airframe) &&
                                          airframe_condition(view->airframe) < WORN_CONDITION)));
    }
    return bot->landing ? nearest_planet(view) : NULL;
}

/* No faster than it can stop from: v^2 = 2 a h. */
Vec3 pit_stop_descent(const BotView *view, const Sighting *planet)
{
    const double clearance = scalar_max(height_over(view, planet) - view->airframe->radius, 0);
    const Vec3 down = vec3_normalize_or(vec3_sub(planet->position, view->motion.position), VEC3_UP);
    return vec3_add_scaled(planet->velocity, down,
                           TOUCHDOWN_SPEED + sqrt(2 * BOT_SAFE_BRAKING * clearance));
}

#include "shared/game/bot/pit_stop.h"

#include "shared/game/guidance.h"

#define LOW_FUEL 0.45       /* of the tanks: worth a stop, given a quiet moment */
#define RESERVE_FUEL 0.25   /* worth one whatever is happening, since coming down takes a tenth */
#define WORN_CONDITION 0.75 /* of its health */
#define QUIET_RANGE 1000.0  /* m from the enemy to begin a stop that can wait */
#define CHASED_RANGE 600.0  /* m from the enemy to give one up */

/* This low, the ground is seconds away, so less is reason enough. */
#define HANDY_HEIGHT 400.0 /* m */
#define HANDY_CONDITION 0.85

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

static bool could_use_a_stop(const BotView *view, bool handy)
{
    const Airframe *airframe = view->airframe;
    return airframe->fuel_share < LOW_FUEL ||
           (is_damaged(airframe) &&
            airframe_condition(airframe) < (handy ? HANDY_CONDITION : WORN_CONDITION));
}

bool pit_stop_decide(BotPilot *bot, const BotView *view, double danger_range)
{
    const double fuel = view->airframe->fuel_share;
    const bool must = fuel < RESERVE_FUEL || has_only_empty_launchers(view);
    Primary planet;
    if (!view->rules->match || !primary_at(view->orbits, view->motion.position, &planet)) {
        return false;
    }
    if (bot->landing) {
        bot->landing = must || (danger_range > CHASED_RANGE && !is_ready_to_leave(view)) ||
                       (view->landed && fuel < 2 * LOW_FUEL);
    } else {
        const bool handy = primary_height(&planet, view->motion.position) < HANDY_HEIGHT;
        bot->landing = must || (danger_range > (handy ? CHASED_RANGE : QUIET_RANGE) &&
                                view->combat.mends_in_ticks == 0 && could_use_a_stop(view, handy));
    }
    bot->landing =
        bot->landing && (view->landed || guidance_can_land(view->airframe, view->rules, &planet));
    return bot->landing;
}

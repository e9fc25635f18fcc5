#include "client/hud/status_text.h"

#include <stdio.h>

#include "client/hud/standings.h"

#define FULL_SHARE 0.9995 /* the wire rounds a ship's fuel, and thrusters at idle sip it */

StatusText landed_text(const Scene *scene)
{
    /* By whether it wants repairs, and then missiles. */
    static const char *const WITH_FUEL[2][2] = {
        {"refuelling", "refuelling and rearming"},
        {"refuelling and repairing", "refuelling, repairing and rearming"}};
    static const char *const WITHOUT[2][2] = {{"ready to fly", "rearming"},
                                              {"repairing", "repairing and rearming"}};
    const Airframe *airframe = scene->own_ship->airframe;
    const bool fuel = airframe->full_fuel.mass > 0 && airframe->fuel_share < FULL_SHARE;
    const bool repairs = airframe_condition(airframe) < 1;
    const bool missiles = scene->combat.missiles < airframe_magazine(airframe);
    StatusText it = {"Landed"};
    if (scene->combat.mends_in_ticks > 0 && (repairs || missiles)) {
        snprintf(it.text, sizeof it.text, "Landed%s. %s in %.0f s, unless you are hit again",
                 fuel ? ": refuelling" : "", repairs ? "Repairs start" : "Rearming starts",
                 ceil(scene->combat.mends_in_ticks * TICK_SECONDS));
    } else if (scene->rules->match) {
        snprintf(it.text, sizeof it.text, "Landed: %s",
                 (fuel ? WITH_FUEL : WITHOUT)[repairs][missiles]);
    }
    return it;
}

StatusText shield_text(const Scene *scene, Roster roster)
{
    StatusText it = {""};
    if (!scene->own_ship->shielded || round_is_truce(&scene->round)) {
        return it;
    }
    if (round_is_in_break(scene, roster)) {
        snprintf(it.text, sizeof it.text, "Shielded until the next %s", scene->mode->stage);
    } else {
        snprintf(it.text, sizeof it.text, "Shielded for the first %.2g s, or until you fire",
                 scene->rules->shield_ticks * TICK_SECONDS);
    }
    return it;
}

const char *launcher_text(const Scene *scene)
{
    const CombatStatus *combat = &scene->combat;
    if (combat->missiles == 0) {
        return airframe_magazine(scene->own_ship->airframe) == 0 ? "Blocked"
               : scene->landed                                   ? "Rearming"
                                                                 : "Land to rearm";
    }
    return combat->lock_target == NO_SEAT ? "No lock"
           : combat->lock_share >= 1      ? "Locked"
                                          : "Locking…";
}

int gauge_percent(double share)
{
    return share >= FULL_SHARE ? 100
           : share <= 0        ? 0
                               : (int)scalar_clamp(scalar_round(share * 100), 1, 99);
}

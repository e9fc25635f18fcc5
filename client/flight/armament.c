#include "client/flight/armament.h"

void fire_group_list(const Airframe *airframe, uint8_t group, FireGroup *list)
{
    list->count = 0;
    for (uint32_t type = 0; type < airframe->catalogue->count; type++) {
        Battery battery = {&airframe->catalogue->parts[type], .type = (uint8_t)type};
        for (uint32_t i = 0; i < airframe->guns.count; i++) {
            const Gun *gun = &airframe->guns.items[i];
            if (gun->type == type && gun->fire_group == group && !gun->blocked &&
                weapon_has_trigger(gun->kind)) {
                battery.count++;
                battery.muzzle = vec3_lerp(battery.muzzle, gun->muzzle, 1.0 / battery.count);
            }
        }
        if (battery.count > 0) {
            list->batteries[list->count++] = battery;
        }
    }
}

static double damage_per_tick(const Battery *battery)
{
    return (double)battery->count * battery->figures->shot_damage /
           scalar_max(battery->figures->reload_ticks, 1);
}

const Battery *fire_group_main_guns(const FireGroup *list)
{
    const Battery *best = NULL;
    for (uint32_t i = 0; i < list->count; i++) {
        const Battery *battery = &list->batteries[i];
        if (part_weapon(battery->figures) == WEAPON_GUN &&
            (best == NULL || damage_per_tick(battery) > damage_per_tick(best))) {
            best = battery;
        }
    }
    return best;
}

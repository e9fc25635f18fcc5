#include "client/flight/losses.h"

PartRole part_role(const PartFigures *figures)
{
    switch (part_weapon(figures)) {
    case WEAPON_GUN:
        return figures->shape == SHAPE_HEAVY_BARREL ? ROLE_CANNON : ROLE_GUN;
    case WEAPON_LAUNCHER:
        return ROLE_LAUNCHER;
    case WEAPON_POINT_DEFENCE:
        return ROLE_TURRET;
    default:
        return figures->shape == SHAPE_COCKPIT  ? ROLE_CORE
               : figures->thrust > 0            ? ROLE_THRUSTER
               : figures->fuel > 0              ? ROLE_TANK
               : figures->shape == SHAPE_PLATED ? ROLE_ARMOUR
                                                : ROLE_HULL;
    }
}

const char *part_role_noun(PartRole role, uint32_t count)
{
    static const char *const NOUNS[PART_ROLE_COUNT][2] = {
        [ROLE_CORE] = {"core", "cores"},
        [ROLE_CANNON] = {"cannon", "cannons"},
        [ROLE_LAUNCHER] = {"launcher", "launchers"},
        [ROLE_GUN] = {"gun", "guns"},
        [ROLE_TURRET] = {"turret", "turrets"},
        [ROLE_THRUSTER] = {"thruster", "thrusters"},
        [ROLE_TANK] = {"tank", "tanks"},
        [ROLE_ARMOUR] = {"plate", "plates"},
        [ROLE_HULL] = {"hull block", "hull blocks"},
    };
    return NOUNS[role][count != 1];
}

uint32_t lost_parts_total(const LostParts *losses)
{
    uint32_t total = 0;
    for (PartRole role = 0; role < PART_ROLE_COUNT; role++) {
        total += losses->counts[role];
    }
    return total;
}

void lost_parts_add(LostParts *losses, const LostParts *more)
{
    for (PartRole role = 0; role < PART_ROLE_COUNT; role++) {
        losses->counts[role] += more->counts[role];
    }
}

PartRole lost_parts_worst(const LostParts *losses)
{
    PartRole role = 0;
    while (role < PART_ROLE_COUNT && losses->counts[role] == 0) {
        role++;
    }
    return role;
}

LostParts loss_watch_look(LossWatch *watch, const SceneCraft *ship)
{
    while (watch->count <= ship->id) {
        LIST_APPEND(*watch, (WatchedShip){0});
    }
    WatchedShip *was = &watch->items[ship->id];
    const Airframe *airframe = ship->airframe;
    const bool same_ship = was->seen && was->generation == ship->generation &&
                           was->fingerprint == airframe->blueprint->fingerprint;
    LostParts losses = {0};
    if (same_ship && was->revision == ship->revision) {
        return losses;
    }
    WatchedShip is = {.seen = true,
                      .generation = ship->generation,
                      .revision = ship->revision,
                      .fingerprint = airframe->blueprint->fingerprint};
    for (uint16_t part = 0; part < airframe->blueprint->part_count; part++) {
        is.present.has[part] = airframe->health.items[part] > 0;
        if (same_ship && was->present.has[part] && !is.present.has[part]) {
            losses.counts[part_role(airframe_figures(airframe, part))]++;
        }
    }
    *was = is;
    return losses;
}

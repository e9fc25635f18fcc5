#include "client/flight/subsystems.h"

#include "client/flight/targeting.h"

/* m. Another part must be this much nearer to take the marker, which would otherwise flicker
 * between the two wings of a ship that comes head on. */
#define LOYALTY (2 * CELL_SIZE)

Subsystem subsystem_of(const Airframe *airframe, uint16_t part)
{
    const PartFigures *figures = airframe_figures(airframe, part);
    return part == airframe->blueprint->core          ? SUBSYSTEM_CORE
           : weapon_has_trigger(part_weapon(figures)) ? SUBSYSTEM_GUNS
           : figures->thrust > 0                      ? SUBSYSTEM_ENGINES
                                                      : SUBSYSTEM_HULL;
}

SubsystemCount subsystem_count(const Airframe *airframe, Subsystem subsystem)
{
    SubsystemCount count = {0, 0};
    for (uint16_t part = 0; part < airframe->blueprint->part_count; part++) {
        if (subsystem_of(airframe, part) == subsystem) {
            count.built++;
            count.living += airframe->health.items[part] > 0;
        }
    }
    return count;
}

/* The strongest engine comes first, and then the part that is nearest to the pilot. */
static uint16_t choose_part(const Helm *helm, const SceneCraft *target, Vec3 pilot)
{
    const Airframe *airframe = target->airframe;
    const Vec3 eye =
        vec3_add(airframe->mass.centre, quat_unrotate(target->centre.orientation,
                                                      vec3_sub(pilot, target->centre.position)));
    uint16_t best = helm->aimed_part;
    double most_thrust = 0;
    double least_range = INFINITY;
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        const Block *block = &airframe->blocks.items[i];
        const double thrust = airframe_figures(airframe, block->part)->thrust;
        const double range =
            vec3_distance(block->centre, eye) - (block->part == helm->aimed_part ? LOYALTY : 0);
        if (subsystem_of(airframe, block->part) == helm->subsystem &&
            (thrust > most_thrust || (thrust == most_thrust && range < least_range))) {
            best = block->part;
            most_thrust = thrust;
            least_range = range;
        }
    }
    return best;
}

void subsystems_update(Helm *helm, const Scene *scene, bool next)
{
    const SceneCraft *target = scene_enemy(scene, helm->target);
    if (target == NULL) {
        return;
    }
    while (next) {
        helm->subsystem = (helm->subsystem + 1) % SUBSYSTEM_COUNT;
        next = helm->subsystem != SUBSYSTEM_HULL &&
               subsystem_count(target->airframe, helm->subsystem).living == 0;
    }
    helm->aimed_part = choose_part(helm, target, scene->own_ship->centre.position);
}

Vec3 subsystems_aim_point(const Helm *helm, const Airframe *target)
{
    const uint16_t part = helm->aimed_part;
    const bool on_part = helm->subsystem != SUBSYSTEM_HULL &&
                         part < target->blueprint->part_count && target->health.items[part] > 0 &&
                         subsystem_of(target, part) == helm->subsystem;
    return on_part ? cell_centre(target->blueprint->parts[part].at) : target->aim_point;
}

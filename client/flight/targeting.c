#include "client/flight/targeting.h"

#include "shared/game/lead.h"
#include "shared/math/trig.h"

#define RANGE_PER_RADIAN 2500.0 /* m that count as much against a target as a radian off line */

bool scene_is_enemy(const Scene *scene, const SceneCraft *craft)
{
    return craft->is_ship && craft != scene->own_ship &&
           (scene->own_ship == NULL || !teams_allied(craft->team, scene->own_ship->team));
}

const SceneCraft *scene_ship(const Scene *scene, SeatId seat)
{
    for (uint32_t i = 0; i < scene->craft_count && scene->crafts[i].is_ship; i++) {
        if (scene->crafts[i].owner == seat) {
            return &scene->crafts[i];
        }
    }
    return NULL;
}

const SceneCraft *scene_enemy(const Scene *scene, SeatId seat)
{
    const SceneCraft *ship = scene_ship(scene, seat);
    return ship != NULL && scene_is_enemy(scene, ship) ? ship : NULL;
}

SeatId targeting_choose(const Scene *scene, Vec3 direction, SeatId passed_over)
{
    SeatId best = scene_enemy(scene, passed_over) != NULL ? passed_over : NO_SEAT;
    double least_cost = INFINITY;
    for (const SceneCraft *craft = scene->crafts; craft < scene->crafts + scene->craft_count;
         craft++) {
        const Vec3 offset = vec3_sub(craft->centre.position, scene->own_ship->centre.position);
        const double cost =
            trig_angle_between(direction, offset) + vec3_length(offset) / RANGE_PER_RADIAN;
        if (scene_is_enemy(scene, craft) && craft->owner != passed_over && cost < least_cost) {
            least_cost = cost;
            best = craft->owner;
        }
    }
    return best;
}

static const PartFigures *fastest_gun(const Airframe *airframe)
{
    const PartFigures *fastest = NULL;
    for (uint32_t i = 0; i < airframe->guns.count; i++) {
        const Gun *gun = &airframe->guns.items[i];
        const PartFigures *figures = &airframe->catalogue->parts[gun->type];
        if (!gun->blocked && (fastest == NULL || figures->shot_speed > fastest->shot_speed)) {
            fastest = figures;
        }
    }
    return fastest;
}

bool targeting_lead(const Scene *scene, const SceneCraft *target, Lead *lead)
{
    const Motion *own = &scene->own_ship->centre;
    const PartFigures *gun = fastest_gun(scene->own_ship->airframe);
    Vec3 offset;
    if (gun == NULL ||
        !lead_point(vec3_sub(target->centre.position, own->position),
                    vec3_sub(target->centre.velocity, own->velocity), gun->shot_speed, &offset)) {
        return false;
    }
    lead->point = vec3_add(own->position, offset);
    lead->in_range = vec3_length(offset) < gun->shot_speed * gun->shot_life_ticks * TICK_SECONDS;
    return true;
}

#include "client/flight/targeting.h"

#include "client/flight/armament.h"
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

/* From a point in design axes to one in the arena. */
static Vec3 place_on(const SceneCraft *craft, Vec3 point)
{
    return vec3_add(
        craft->centre.position,
        quat_rotate(craft->centre.orientation, vec3_sub(point, craft->airframe->mass.centre)));
}

/* The centre of mass itself is empty in a hollow ship, or one that has been shot through. */
bool targeting_lead(const Scene *scene, const SceneCraft *target, uint8_t group, Lead *lead)
{
    const SceneCraft *own = scene->own_ship;
    FireGroup list;
    fire_group_list(own->airframe, group, &list);
    const Battery *guns = fire_group_main_guns(&list);
    Vec3 offset;
    if (guns == NULL || !lead_point(vec3_sub(place_on(target, target->airframe->aim_point),
                                             place_on(own, guns->muzzle)),
                                    vec3_sub(target->centre.velocity, own->centre.velocity),
                                    guns->figures->shot_speed, &offset)) {
        return false;
    }
    lead->point = vec3_add(own->centre.position, offset);
    lead->in_range = vec3_length(offset) <
                     guns->figures->shot_speed * guns->figures->shot_life_ticks * TICK_SECONDS;
    return true;
}

bool missile_hunts(const SceneMissile *missile, const SceneCraft *ship)
{
    return ship != NULL && missile->target == ship->owner;
}

double missile_seconds_to(const SceneMissile *missile, const SceneCraft *ship)
{
    const Vec3 offset = vec3_sub(ship->centre.position, missile->position);
    const double closing = vec3_dot(vec3_sub(missile->velocity, ship->centre.velocity),
                                    vec3_normalize_or(offset, VEC3_ZERO));
    return closing > 0 ? vec3_length(offset) / closing : INFINITY;
}

Incoming scene_incoming(const Scene *scene)
{
    Incoming incoming = {0, INFINITY};
    for (uint32_t i = 0; i < scene->missile_count; i++) {
        const SceneMissile *missile = &scene->missiles[i];
        if (missile_hunts(missile, scene->own_ship)) {
            incoming.count++;
            incoming.soonest_s =
                scalar_min(incoming.soonest_s, missile_seconds_to(missile, scene->own_ship));
        }
    }
    return incoming;
}

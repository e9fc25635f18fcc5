#include "client/flight/targeting.h"

#include "client/flight/armament.h"
#include "shared/game/lead.h"
#include "shared/math/trig.h"

#define RANGE_PER_RADIAN 2500.0 /* m that count as much against a target as a radian off line */
#define SATELLITE_RANGE 300.0   /* m within which one is targeted unasked */
#define SETTLING_TICKS TICKS_PER_SECOND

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

const Objective *scene_objective(const Scene *scene, uint32_t number)
{
    return number > 0 && number <= scene->objective_count ? &scene->objectives[number - 1] : NULL;
}

Vec3 scene_craft_thrust(const SceneCraft *craft)
{
    if (craft->throttles == NULL) {
        return VEC3_ZERO;
    }
    const Vec3 force = airframe_wrench(craft->airframe, craft->throttles).force;
    return quat_rotate(craft->centre.orientation,
                       vec3_scale(force, 1 / craft->airframe->mass.mass));
}

static double cost_of(const Scene *scene, Vec3 direction, Vec3 position)
{
    const Vec3 offset = vec3_sub(position, scene->own_ship->centre.position);
    return trig_angle_between(direction, offset) + vec3_length(offset) / RANGE_PER_RADIAN;
}

SeatId targeting_choose(const Scene *scene, Vec3 direction, SeatId passed_over)
{
    SeatId best = scene_enemy(scene, passed_over) != NULL ? passed_over : NO_SEAT;
    double least_cost = INFINITY;
    for (const SceneCraft *craft = scene->crafts; craft < scene->crafts + scene->craft_count;
         craft++) {
        const double cost = cost_of(scene, direction, craft->centre.position);
        if (scene_is_enemy(scene, craft) && craft->owner != passed_over && cost < least_cost) {
            least_cost = cost;
            best = craft->owner;
        }
    }
    return best;
}

/* The index + 1 of the cheapest that costs less than that, or 0. With no direction, the cost is
 * only that of the range. */
static uint32_t choose_satellite(const Scene *scene, Vec3 direction, uint32_t passed_over,
                                 double least_cost)
{
    uint32_t best = 0;
    for (uint32_t i = 0; i < scene->objective_count; i++) {
        const double cost = cost_of(scene, direction, scene->objectives[i].position);
        if (scene->objectives[i].kind == OBJECTIVE_SATELLITE && i + 1 != passed_over &&
            cost < least_cost) {
            least_cost = cost;
            best = i + 1;
        }
    }
    return best;
}

static void target_next(Helm *helm, const Scene *scene, Vec3 direction)
{
    const bool on_satellite = helm->objective != 0;
    const bool docking = on_satellite && helm->matching;
    const SeatId seat =
        targeting_choose(scene, direction, on_satellite && !docking ? NO_SEAT : helm->target);
    const SceneCraft *enemy = scene_enemy(scene, seat);
    if (!docking) {
        const bool fresh = enemy != NULL && (on_satellite || seat != helm->target);
        helm->objective =
            choose_satellite(scene, direction, helm->objective,
                             fresh ? cost_of(scene, direction, enemy->centre.position) : INFINITY);
    }
    helm->target = docking || helm->objective == 0 ? seat : helm->target;
}

void targeting_begin_life(Helm *helm, const Scene *scene)
{
    helm->target = targeting_choose(scene, quat_rotate(helm->sight, VEC3_FORWARD), NO_SEAT);
    helm->target_settles_tick = scene->tick + SETTLING_TICKS;
    helm->matching = false;
}

void targeting_update(Helm *helm, const Scene *scene, bool next)
{
    const Vec3 direction = quat_rotate(helm->sight, VEC3_FORWARD);
    if (helm->objective != 0 &&
        (helm->objective > scene->objective_count ||
         scene->objectives[helm->objective - 1].kind != OBJECTIVE_SATELLITE)) {
        helm->objective = 0;
        helm->matching = false;
    }
    const uint32_t nearby =
        choose_satellite(scene, VEC3_ZERO, 0, SATELLITE_RANGE / RANGE_PER_RADIAN);
    if (nearby != 0 && nearby != helm->objective_in_range && !helm->matching) {
        helm->objective = nearby;
    }
    helm->objective_in_range = nearby;
    helm->has_docked |= helm->objective != 0 && helm->matching &&
                        objective_contains(&scene->objectives[helm->objective - 1],
                                           scene->own_ship->centre.position);
    if (next || helm->matching) {
        helm->target_settles_tick = 0;
    }
    if (scene_enemy(scene, helm->target) == NULL || scene->tick < helm->target_settles_tick) {
        helm->matching &= helm->objective != 0;
        helm->target = targeting_choose(scene, direction, NO_SEAT);
    }
    if (next) {
        target_next(helm, scene, direction);
    }
}

/* From a point in design axes to one in the arena. */
static Vec3 place_on(const SceneCraft *craft, Vec3 point)
{
    return vec3_add(
        craft->centre.position,
        quat_rotate(craft->centre.orientation, vec3_sub(point, craft->airframe->mass.centre)));
}

bool targeting_lead_at(const Scene *scene, const SceneCraft *target, Vec3 point, uint8_t group,
                       Lead *lead)
{
    const SceneCraft *own = scene->own_ship;
    FireGroup list;
    fire_group_list(own->airframe, group, &list);
    const Battery *guns = fire_group_main_guns(&list);
    Vec3 offset;
    if (guns == NULL || !lead_point(vec3_sub(place_on(target, point), place_on(own, guns->muzzle)),
                                    vec3_sub(target->centre.velocity, own->centre.velocity),
                                    guns->figures->shot_speed, &offset)) {
        return false;
    }
    lead->point = vec3_add(own->centre.position, offset);
    lead->in_range = vec3_length(offset) < shot_reach(guns->figures);
    return true;
}

/* The centre of mass itself is empty in a hollow ship, or one that has been shot through. */
bool targeting_lead(const Scene *scene, const SceneCraft *target, uint8_t group, Lead *lead)
{
    return targeting_lead_at(scene, target, target->airframe->aim_point, group, lead);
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

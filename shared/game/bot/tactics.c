#include "shared/game/bot/tactics.h"

#include "shared/game/bot/talent.h"
#include "shared/game/lead.h"

#define NEAREST_RANGE 150.0 /* m; the ranges that it weighs are steps of this ratio from here */
#define RANGE_STEP 1.25
#define LEAST_AIM_ERROR (0.25 * DEGREE) /* what the assist leaves, however good the pilot */
#define USUAL_AIM_ERROR (1.0 * DEGREE)  /* that it expects of an enemy */
#define DODGING_SHARE                                                                              \
    0.5                     /* of its sideways thrust that a weaving ship has across a shot's path \
                             */
#define FATAL_SHARE 0.3     /* of its health that a ship has lost by the time that it is out */
#define IMPATIENCE_S 40.0   /* a fight that would take longer is worth some risk to shorten */
#define MISSILE_RANGE 500.0 /* m that it holds while missiles are all that it has */

enum {
    RANGES = 8,
    PLAN_TICKS = TICKS_PER_SECOND,
    AIM_CANDIDATES = 3,
};

/* A ship as a thing to shoot at, from ahead. */
typedef struct {
    double area;    /* m^2 */
    double plating; /* the mean over that area */
    double health;
    double dodging; /* m/s^2 */
} Silhouette;

static Silhouette silhouette_of(const Airframe *airframe)
{
    Silhouette it = {0};
    double faces = 0;
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        const Block *block = &airframe->blocks.items[i];
        it.health += airframe->health.items[block->part];
        if (faces_have(block->clear_lines, MINUS_Z)) {
            it.plating += airframe_plating(airframe, block->part);
            faces++;
        }
    }
    it.area = faces * CELL_SIZE * CELL_SIZE;
    it.plating /= faces;
    for (uint32_t i = 0; i < airframe->thrusters.count; i++) {
        const Vec3 force = airframe->thrusters.items[i].force;
        it.dodging += DODGING_SHARE * fabs(force.x + force.y) / 4 / airframe->mass.mass;
    }
    return it;
}

/* Health a second. Shots scatter round the aim by the pilot's error, and by the a t^2 / 2 that the
 * target can move off its course while they fly; the share that hit is the target's share of that
 * patch. */
static double damage_rate(const PartFigures *gun, const Silhouette *target, double range,
                          double aim_error)
{
    const double flight_s = range / gun->shot_speed;
    if (range > shot_reach(gun)) {
        return 0;
    }
    const double dodge = target->dodging * flight_s * flight_s / 2;
    const double patch = PI * (dodge * dodge + range * aim_error * range * aim_error);
    return target->area / (target->area + patch) *
           scalar_max(gun->shot_damage - target->plating, 0) * TICKS_PER_SECOND /
           scalar_max(gun->reload_ticks, 1);
}

/* The guns of one type that point one way. */
typedef struct {
    const Gun *first;
    Vec3 middle; /* of their muzzles */
    uint32_t count;
} GunSet;

enum {
    MOST_GUN_SETS = 12
};

typedef struct {
    GunSet items[MOST_GUN_SETS];
    uint32_t count;
} GunSets;

static bool fire_alike(const Gun *a, const Gun *b)
{
    return !b->blocked && a->type == b->type && vec3_dot(a->direction, b->direction) > 0;
}

static GunSets gun_sets_of(const Airframe *airframe)
{
    GunSets all = {0};
    for (uint32_t i = 0; i < airframe->guns.count; i++) {
        const Gun *gun = &airframe->guns.items[i];
        uint32_t at = 0;
        while (at < all.count && !fire_alike(all.items[at].first, gun)) {
            at++;
        }
        if (gun->kind != WEAPON_GUN || gun->blocked || at == MOST_GUN_SETS) {
            continue;
        }
        GunSet *set = &all.items[at];
        all.count += set->count++ == 0;
        set->first = set->count == 1 ? gun : set->first;
        set->middle = vec3_lerp(set->middle, gun->muzzle, 1.0 / set->count);
    }
    return all;
}

/* The share of the target that the best set takes in a second. A pilot can lead with only one
 * at a time. */
static double killing_rate(const Airframe *airframe, const GunSets *sets, const Silhouette *target,
                           double range, double aim_error, const GunSet **best)
{
    double most = 0;
    *best = sets->count > 0 ? &sets->items[0] : NULL;
    for (uint32_t i = 0; i < sets->count; i++) {
        const GunSet *set = &sets->items[i];
        const PartFigures *gun = &airframe->catalogue->parts[set->first->type];
        const double rate = set->count * damage_rate(gun, target, range, aim_error);
        if (rate > most) {
            most = rate;
            *best = set;
        }
    }
    return most / (FATAL_SHARE * target->health);
}

/* Guns fire in parallel, and the middle of a ring of them is none of them. */
static Vec3 muzzle_to_line_up(const Airframe *airframe, const GunSet *set)
{
    Vec3 nearest = set->first->muzzle;
    for (uint32_t i = 0; i < airframe->guns.count; i++) {
        const Gun *gun = &airframe->guns.items[i];
        if (fire_alike(set->first, gun) &&
            vec3_distance(gun->muzzle, set->middle) < vec3_distance(nearest, set->middle)) {
            nearest = gun->muzzle;
        }
    }
    return vec3_distance(nearest, set->middle) > 2 * CELL_SIZE ? nearest : set->middle;
}

/* Of a few of the parts that a ship cannot do without, the one nearest to its centre of mass, where
 * a near miss most often finds another. */
static uint16_t choose_part(Random *random, const Airframe *airframe)
{
    const uint32_t thrusters = airframe->thrusters.count;
    const uint32_t vital = thrusters + airframe->guns.count;
    const Part *parts = airframe->blueprint->parts;
    uint16_t chosen = airframe->blocks.items[0].part;
    double least = HUGE_VAL;
    for (int i = 0; i < AIM_CANDIDATES; i++) {
        const uint32_t pick = i == 0 ? vital : random_below(random, vital + 1);
        const uint16_t part = pick < thrusters ? airframe->thrusters.items[pick].part
                              : pick < vital   ? airframe->guns.items[pick - thrusters].part
                                               : airframe->blueprint->core;
        const double distance = vec3_distance(cell_centre(parts[part].at), airframe->mass.centre);
        if (airframe->health.items[part] > 0 && distance < least) {
            least = distance;
            chosen = part;
        }
    }
    return chosen;
}

BotPlan tactics_plan(BotPilot *bot, const BotView *view, const Sighting *enemy)
{
    const Talent *talent = bot_talent(bot);
    const double aim_error = LEAST_AIM_ERROR + talent->tremor;
    const Silhouette own = silhouette_of(view->airframe);
    const Silhouette theirs = silhouette_of(enemy->airframe);
    const GunSets own_guns = gun_sets_of(view->airframe);
    const GunSets their_guns = gun_sets_of(enemy->airframe);
    BotPlan plan = {enemy->seat, PLAN_TICKS, MISSILE_RANGE,
                    choose_part(&bot->random, enemy->airframe), .boresight = VEC3_FORWARD};

    /* The range at which it trades best. */
    const GunSet *set = NULL;
    double best = 0;
    double range = NEAREST_RANGE;
    for (int i = 0; i < RANGES && range < talent->firing_range; i++) {
        const double taken =
            killing_rate(enemy->airframe, &their_guns, &own, range, USUAL_AIM_ERROR, &set);
        const double given =
            killing_rate(view->airframe, &own_guns, &theirs, range, aim_error, &set);
        if (given / (taken + 1 / IMPATIENCE_S) > best) {
            best = given / (taken + 1 / IMPATIENCE_S);
            plan.range = range;
        }
        range *= RANGE_STEP;
    }
    if (view->combat.missiles > 0) {
        plan.range = scalar_max(plan.range, MISSILE_RANGE);
    }

    killing_rate(view->airframe, &own_guns, &theirs,
                 vec3_distance(enemy->position, view->motion.position), aim_error, &set);
    /* A lock needs the nose, so broadside guns wait until the missiles have gone. */
    if (set != NULL && (view->combat.missiles == 0 || set->first->direction.z < 0)) {
        plan.muzzle = vec3_sub(muzzle_to_line_up(view->airframe, set), view->airframe->mass.centre);
        plan.boresight = set->first->direction;
        plan.has_gun = true;
        plan.gun_type = set->first->type;
    }
    return plan;
}

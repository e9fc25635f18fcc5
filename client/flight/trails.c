#include "client/flight/trails.h"

#include <string.h>

#include "client/render/craft.h"

#define POINT_INTERVAL_S 0.1
#define LIFE_S ((TRAIL_POINTS - 2) * POINT_INTERVAL_S)
#define FIRST_RADIUS 0.5 /* m */
#define LAST_RADIUS 1.6  /* m */
#define SPREAD 0.0025    /* more radius per m of range, so that a far trail can be seen */
#define COLD_SHARE 0.35  /* of the light, behind a missile that coasts */

#define WAKE_RADIUS 0.5 /* m */
#define WAKE_SIZE 0.004 /* of the picture's height: the least that its radius looks */
#define WAKE_LIGHT 0.9
#define WAKE_FULL_SPEED 50.0  /* m/s */
#define WAKE_CLEAR_RANGE 60.0 /* m from the camera with no wake; it fades in over as much again */
#define JUMP 150.0            /* m in one frame: a respawn or a seek */

double missile_throttle(const SceneMissile *missile, const MissileRules *rules)
{
    const double force = vec3_length(missile->acceleration) * (rules->dry_mass + rules->fuel);
    return rules->thrust > 0 ? scalar_min(force / rules->thrust, 1) : 0;
}

/* Its own, or else an unused one, or else NULL. */
static Trail *trail_for(Trail *trails, uint32_t serial)
{
    Trail *unused = NULL;
    for (Trail *trail = trails; trail < trails + MAX_TRAILS; trail++) {
        if (trail->count > 0 && trail->growing && trail->serial == serial) {
            return trail;
        }
        unused = unused == NULL && trail->count == 0 ? trail : unused;
    }
    return unused;
}

static void extend(Trail *trail, TrailPoint point)
{
    if (trail->count < 2 || trail->points[0].time_s - trail->points[1].time_s >= POINT_INTERVAL_S) {
        memmove(trail->points + 1, trail->points, (TRAIL_POINTS - 1) * sizeof(TrailPoint));
        trail->count += trail->count < TRAIL_POINTS;
    }
    trail->points[0] = point;
}

static void retire(Trail *trails, const bool *seen, double time_s)
{
    for (size_t i = 0; i < MAX_TRAILS; i++) {
        trails[i].growing = seen[i];
        if (time_s - trails[i].points[0].time_s > LIFE_S) {
            trails[i].count = 0;
        }
    }
}

static void follow_missiles(Trail *trails, const Scene *scene, double time_s)
{
    bool seen[MAX_TRAILS] = {false};
    for (uint32_t i = 0; i < scene->missile_count; i++) {
        const SceneMissile *missile = &scene->missiles[i];
        Trail *trail = trail_for(trails, missile->serial);
        if (trail != NULL) {
            trail->serial = missile->serial;
            trail->growing = seen[trail - trails] = true;
            extend(trail, (TrailPoint){missile->position, time_s,
                                       missile_throttle(missile, &scene->rules->missile)});
        }
    }
    retire(trails, seen, time_s);
}

static void follow_ships(Trail *trails, const Scene *scene, double time_s)
{
    bool seen[MAX_TRAILS] = {false};
    for (uint32_t i = 0; i < scene->craft_count && scene->crafts[i].is_ship; i++) {
        const SceneCraft *ship = &scene->crafts[i];
        Trail *trail = ship != scene->own_ship ? trail_for(trails, ship->owner) : NULL;
        if (trail == NULL) {
            continue;
        }
        if (vec3_distance(trail->points[0].position, ship->centre.position) > JUMP) {
            trail->count = 0;
        }
        trail->serial = ship->owner;
        trail->tint = colour_light(pilot_colour(scene->mode, ship->team, ship->owner));
        trail->growing = seen[trail - trails] = true;
        extend(trail,
               (TrailPoint){ship->centre.position, time_s,
                            scalar_min(vec3_length(ship->centre.velocity) / WAKE_FULL_SPEED, 1)});
    }
    retire(trails, seen, time_s);
}

void trails_follow(Trails *trails, const Scene *scene, double time_s)
{
    follow_missiles(trails->missiles, scene, time_s);
    follow_ships(trails->ships, scene, time_s);
}

static double radius_at(const Stage *stage, const TrailPoint *point, double left)
{
    return scalar_lerp(LAST_RADIUS, FIRST_RADIUS, left) +
           SPREAD * vec3_distance(point->position, stage->camera.position);
}

/* It cools from orange to grey as it widens. */
static void add_stretch(Stage *stage, const TrailPoint *head, const TrailPoint *tail, double time_s)
{
    const double left = 1 - (time_s - head->time_s) / LIFE_S;
    const double tail_left = scalar_max(1 - (time_s - tail->time_s) / LIFE_S, 0);
    if (left > 0) {
        const Vec3 tint = vec3_lerp(vec3(0.3, 0.3, 0.35), vec3(0.9, 0.4, 0.14), left * left * left);
        const double strength = left * left * scalar_lerp(COLD_SHARE, 1, head->heat);
        stage_add_glow(stage, (Glow){head->position, tail->position, radius_at(stage, head, left),
                                     radius_at(stage, tail, tail_left), vec3_scale(tint, strength),
                                     .tail_share = tail_left / left});
    }
}

/* Stretches that look shorter than they are wide pile up, and are dimmed to match. So a ship that
 * is still, or seen along its path, is not hidden by its own wake. */
static void add_wake(Stage *stage, const TrailPoint *head, const TrailPoint *tail, Vec3 tint,
                     double time_s)
{
    const Camera *camera = &stage->camera;
    const Vec3 offset = vec3_sub(head->position, camera->position);
    const double radius = scalar_max(
        WAKE_RADIUS, WAKE_SIZE * camera->size.y / camera_apparent_size(camera, head->position, 1));
    const double across = vec3_length(
        vec3_reject(vec3_sub(tail->position, head->position), vec3_normalize_or(offset, VEC3_UP)));
    const double left = 1 - (time_s - head->time_s) / LIFE_S;
    const double strength = WAKE_LIGHT * left * left * head->heat * across / (across + radius) *
                            scalar_min(vec3_length(offset) / WAKE_CLEAR_RANGE - 1, 1);
    if (left > 0 && strength > 0) {
        /* Each ends short of the next, since the round ends would add up to a bead. */
        const Vec3 end =
            vec3_lerp(head->position, tail->position, scalar_max(1 - radius / 2 / across, 0));
        stage_add_glow(stage, (Glow){head->position, end, radius, radius,
                                     vec3_scale(tint, strength), .tail_share = 1});
    }
}

void trails_stage(const Trails *trails, Stage *stage, double time_s)
{
    for (size_t slot = 0; slot < MAX_TRAILS; slot++) {
        const Trail *missile = &trails->missiles[slot];
        const Trail *ship = &trails->ships[slot];
        for (uint32_t i = 1; i < missile->count; i++) {
            add_stretch(stage, &missile->points[i - 1], &missile->points[i], time_s);
        }
        for (uint32_t i = 1; i < ship->count; i++) {
            add_wake(stage, &ship->points[i - 1], &ship->points[i], ship->tint, time_s);
        }
    }
}

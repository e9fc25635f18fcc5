#include "client/flight/trails.h"

#include <string.h>

#define POINT_INTERVAL_S 0.1
#define LIFE_S ((TRAIL_POINTS - 2) * POINT_INTERVAL_S)
#define FIRST_RADIUS 0.5 /* m */
#define LAST_RADIUS 1.6  /* m */
#define SPREAD 0.0025    /* more radius per m of range, so that a far trail can be seen */
#define COLD_SHARE 0.35  /* of the light, behind a missile that coasts */

double missile_throttle(const SceneMissile *missile, const MissileRules *rules)
{
    const double force = vec3_length(missile->acceleration) * (rules->dry_mass + rules->fuel);
    return rules->thrust > 0 ? scalar_min(force / rules->thrust, 1) : 0;
}

/* Its own, or else an unused one, or else NULL. */
static Trail *trail_for(Trails *trails, uint32_t serial)
{
    Trail *unused = NULL;
    for (Trail *trail = trails->items; trail < trails->items + MAX_TRAILS; trail++) {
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

void trails_follow(Trails *trails, const Scene *scene, double time_s)
{
    bool seen[MAX_TRAILS] = {false};
    for (uint32_t i = 0; i < scene->missile_count; i++) {
        const SceneMissile *missile = &scene->missiles[i];
        Trail *trail = trail_for(trails, missile->serial);
        if (trail != NULL) {
            trail->serial = missile->serial;
            trail->growing = seen[trail - trails->items] = true;
            extend(trail, (TrailPoint){missile->position, time_s,
                                       missile_throttle(missile, &scene->rules->missile)});
        }
    }
    for (size_t i = 0; i < MAX_TRAILS; i++) {
        Trail *trail = &trails->items[i];
        trail->growing = seen[i];
        if (time_s - trail->points[0].time_s > LIFE_S) {
            trail->count = 0;
        }
    }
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

void trails_stage(const Trails *trails, Stage *stage, double time_s)
{
    for (const Trail *trail = trails->items; trail < trails->items + MAX_TRAILS; trail++) {
        for (uint32_t i = 1; i < trail->count; i++) {
            add_stretch(stage, &trail->points[i - 1], &trail->points[i], time_s);
        }
    }
}

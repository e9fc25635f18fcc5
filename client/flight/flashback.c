#include "client/flight/flashback.h"

#include <string.h>

#define ROCK_RANGE 2500.0  /* m */
#define WINDING_STEP_S 0.5 /* a small part of any orbit */

enum {
    MOST_ROCKS = 2000,
    MOST_WINDING_STEPS = 40 /* twice the history, for the server's clock may leap */
};

void flashback_free(Flashback *flashback)
{
    for (uint32_t i = 0; i < HISTORY_CRAFTS; i++) {
        airframe_free(&flashback->hulls[i].airframe);
        free(flashback->hulls[i].throttles.items);
    }
    free(flashback->asteroids.items);
    free(flashback->planets.items);
    *flashback = (Flashback){0};
}

/* A step of leapfrog, which runs as well backward. The planets' pull is taken as it is now. */
static void coast(Flashback *flashback, const GravityField *gravity, double span_s)
{
    for (uint32_t i = 0; i < flashback->asteroids.count; i++) {
        Motion *rock = &flashback->asteroids.items[i].motion;
        rock->position = vec3_add_scaled(rock->position, rock->velocity, span_s / 2);
        rock->velocity =
            vec3_add_scaled(rock->velocity, gravity_at(gravity, rock->position), span_s);
        rock->position = vec3_add_scaled(rock->position, rock->velocity, span_s / 2);
        rock->orientation =
            quat_mul(quat_from_angular_velocity(rock->spin, span_s), rock->orientation);
    }
    for (uint32_t i = 0; i < flashback->planets.count; i++) {
        Planet *planet = &flashback->planets.items[i];
        planet->position = vec3_add_scaled(planet->position, planet->velocity, span_s);
    }
}

/* The boulders have the first slots, so they are kept if the stones are too many. */
static void copy_sky(Flashback *flashback, const Scene *present, Vec3 centre)
{
    flashback->planets.count = flashback->asteroids.count = 0;
    for (uint32_t i = 0; i < present->planet_count; i++) {
        LIST_APPEND(flashback->planets, present->planets[i]);
    }
    for (uint32_t i = 0; i < present->asteroid_count && flashback->asteroids.count < MOST_ROCKS;
         i++) {
        if (vec3_distance(present->asteroids[i].motion.position, centre) < ROCK_RANGE) {
            LIST_APPEND(flashback->asteroids, present->asteroids[i]);
        }
    }
}

static const PastEvent *event_number(const History *history, uint32_t number)
{
    return &history->events[number % HISTORY_EVENTS];
}

void flashback_begin(Flashback *flashback, const History *history, const Scene *present,
                     Vec3 centre, double now_s, double from_s)
{
    copy_sky(flashback, present, centre);
    const int steps =
        (int)scalar_clamp(ceil((now_s - from_s) / WINDING_STEP_S), 0, MOST_WINDING_STEPS);
    for (int step = 0; step < steps; step++) {
        coast(flashback, present->gravity, (from_s - now_s) / steps);
    }
    flashback->time_s = from_s;
    flashback->next_event = history->event_count;
    while (flashback->next_event > 0 &&
           history->event_count - flashback->next_event < HISTORY_EVENTS &&
           event_number(history, flashback->next_event - 1)->time_s >= from_s) {
        flashback->next_event--;
    }
}

bool flashback_next_event(Flashback *flashback, const History *history, ClientEvent *event)
{
    if (flashback->next_event >= history->event_count ||
        event_number(history, flashback->next_event)->time_s > flashback->time_s) {
        return false;
    }
    *event = event_number(history, flashback->next_event++)->event;
    return true;
}

static void restore_hull(FlashbackHull *hull, const PastFrame *frame, const PastCraft *past,
                         const Catalogue *catalogue)
{
    Airframe *airframe = &hull->airframe;
    const uint16_t *health = &frame->health.items[past->first_health];
    if (airframe->blueprint != past->blueprint || airframe->catalogue != catalogue ||
        memcmp(airframe->health.items, health, past->blueprint->part_count * sizeof *health) != 0) {
        airframe_build(airframe, catalogue, past->blueprint, health, 1);
    }
    hull->throttles.count = 0;
    for (uint32_t i = 0; i < airframe->thrusters.count; i++) {
        LIST_APPEND(hull->throttles, i < past->throttle_count
                                         ? frame->throttles.items[past->first_throttle + i]
                                         : 0);
    }
}

/* Toward where it was in the next frame, or if it is not there, as it was going. */
static Motion grid_at(const PastCraft *past, const PastFrame *before, const PastFrame *after,
                      double since_s)
{
    const PastCraft *next = past_frame_find(after, past->craft.id);
    Motion grid = past->craft.grid;
    if (after == before || next == NULL || next->craft.generation != past->craft.generation) {
        grid.position = vec3_add_scaled(grid.position, grid.velocity, since_s);
        return grid;
    }
    const double share = since_s / (after->time_s - before->time_s);
    grid.position = vec3_lerp(grid.position, next->craft.grid.position, share);
    grid.orientation = quat_slerp(grid.orientation, next->craft.grid.orientation, share);
    return grid;
}

static void restore_shots(Flashback *flashback, const PastFrame *frame, double since_s)
{
    for (uint32_t i = 0; i < frame->shot_count; i++) {
        SceneShot *shot = &flashback->shots[i];
        *shot = frame->shots[i];
        shot->position = vec3_add_scaled(shot->position, shot->velocity, since_s);
        shot->age_s += since_s;
    }
    for (uint32_t i = 0; i < frame->missile_count; i++) {
        SceneMissile *missile = &flashback->missiles[i];
        *missile = frame->missiles[i];
        missile->position = vec3_add_scaled(missile->position, missile->velocity, since_s);
    }
}

const Scene *flashback_advance(Flashback *flashback, const History *history, const Scene *present,
                               double frame_s)
{
    flashback->time_s += frame_s;
    coast(flashback, present->gravity, frame_s);
    const PastFrame *before = NULL;
    const PastFrame *after = NULL;
    history_frames_at(history, flashback->time_s, &before, &after);
    const double since_s = scalar_max(flashback->time_s - before->time_s, 0);
    for (uint32_t i = 0; i < before->craft_count; i++) {
        FlashbackHull *hull = &flashback->hulls[i];
        SceneCraft *craft = &flashback->crafts[i];
        restore_hull(hull, before, &before->crafts[i], &present->rules->catalogue);
        *craft = before->crafts[i].craft;
        craft->airframe = &hull->airframe;
        craft->throttles = hull->throttles.items;
        craft->grid = grid_at(&before->crafts[i], before, after, since_s);
        craft->centre = motion_at_offset(craft->grid, hull->airframe.mass.centre);
        craft->age_s += since_s;
    }
    restore_shots(flashback, before, since_s);

    Scene *scene = &flashback->scene;
    *scene = *present;
    scene->own_ship = NULL;
    scene->planets = flashback->planets.items;
    scene->planet_count = flashback->planets.count;
    scene->asteroids = flashback->asteroids.items;
    scene->asteroid_count = flashback->asteroids.count;
    scene->crafts = flashback->crafts;
    scene->craft_count = before->craft_count;
    scene->shots = flashback->shots;
    scene->shot_count = before->shot_count;
    scene->missiles = flashback->missiles;
    scene->missile_count = before->missile_count;
    return scene;
}

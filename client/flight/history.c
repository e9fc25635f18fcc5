#include "client/flight/history.h"

#include <assert.h>

/* The nearest crafts are kept, with their ranges multiplied by these. A ship that points at the own
 * one may kill with its first shot, and must be in the picture before that. */
#define FRAGMENT_REMOTENESS 3.0
#define AIMING_REMOTENESS 0.1
#define AIMING_COSINE 0.94 /* 20 degrees */

#define KEPT_SHOT_RANGE 250.0 /* m, but for the shots of the two in focus */

static void empty_frame(PastFrame *frame)
{
    for (uint32_t i = 0; i < frame->craft_count; i++) {
        blueprint_release(frame->crafts[i].blueprint);
    }
    frame->craft_count = frame->shot_count = frame->missile_count = 0;
    frame->health.count = frame->throttles.count = 0;
}

void history_free(History *history)
{
    for (uint32_t i = 0; history->frames != NULL && i < HISTORY_FRAMES; i++) {
        empty_frame(&history->frames[i]);
        free(history->frames[i].health.items);
        free(history->frames[i].throttles.items);
    }
    free(history->frames);
    free(history->events);
    *history = (History){0};
}

static void keep_craft(PastFrame *frame, const SceneCraft *craft)
{
    const Airframe *airframe = craft->airframe;
    PastCraft *past = &frame->crafts[frame->craft_count++];
    *past = (PastCraft){*craft, blueprint_retain(airframe->blueprint), frame->health.count,
                        frame->throttles.count,
                        craft->throttles != NULL ? airframe->thrusters.count : 0};
    past->craft.airframe = NULL;
    past->craft.throttles = NULL;
    for (uint16_t part = 0; part < airframe->blueprint->part_count; part++) {
        LIST_APPEND(frame->health, airframe->health.items[part]);
    }
    for (uint32_t i = 0; craft->throttles != NULL && i < past->throttle_count; i++) {
        LIST_APPEND(frame->throttles, (float)craft->throttles[i]);
    }
}

static bool is_in_focus(HistoryFocus focus, SeatId owner)
{
    return owner == focus.own || owner == focus.attacker;
}

static double remoteness(const SceneCraft *craft, HistoryFocus focus)
{
    const Vec3 offset = vec3_sub(focus.centre, craft->centre.position);
    const double range = vec3_length(offset);
    if (!craft->is_ship) {
        return range * FRAGMENT_REMOTENESS;
    }
    const Vec3 nose = quat_rotate(craft->grid.orientation, VEC3_FORWARD);
    const bool aims = vec3_dot(nose, offset) > AIMING_COSINE * range;
    return is_in_focus(focus, craft->id) ? -1 : aims ? range * AIMING_REMOTENESS : range;
}

static void keep_crafts(PastFrame *frame, const Scene *scene, HistoryFocus focus)
{
    /* An insertion sort of the least few finds the cut, and the scene's own order is then kept. */
    double least[HISTORY_CRAFTS + 1];
    uint32_t count = 0;
    for (uint32_t i = 0; i < scene->craft_count; i++) {
        const double rank = remoteness(&scene->crafts[i], focus);
        uint32_t at = count;
        for (; at > 0 && rank < least[at - 1]; at--) {
            least[at] = least[at - 1];
        }
        least[at] = rank;
        count += count < HISTORY_CRAFTS;
    }
    for (uint32_t i = 0; i < scene->craft_count && frame->craft_count < count; i++) {
        if (remoteness(&scene->crafts[i], focus) <= least[count - 1]) {
            keep_craft(frame, &scene->crafts[i]);
        }
    }
}

static void keep_shots(PastFrame *frame, const Scene *scene, HistoryFocus focus)
{
    /* Newest first: the old ones have flown past. */
    for (uint32_t i = scene->shot_count; i-- > 0 && frame->shot_count < HISTORY_SHOTS;) {
        const SceneShot *shot = &scene->shots[i];
        if (is_in_focus(focus, shot->owner) ||
            vec3_distance(shot->position, focus.centre) < KEPT_SHOT_RANGE) {
            frame->shots[frame->shot_count++] = *shot;
        }
    }
    for (uint32_t i = 0; i < scene->missile_count && frame->missile_count < HISTORY_MISSILES; i++) {
        const SceneMissile *missile = &scene->missiles[i];
        if (missile->target == focus.own || is_in_focus(focus, missile->owner)) {
            frame->missiles[frame->missile_count++] = *missile;
        }
    }
}

static const PastFrame *frame_number(const History *history, uint32_t number)
{
    return &history->frames[number % HISTORY_FRAMES];
}

void history_record(History *history, const Scene *scene, HistoryFocus focus, double now_s)
{
    if (history->frames == NULL) {
        history->frames = memory_allocate(HISTORY_FRAMES, sizeof(PastFrame));
    } else if (now_s - frame_number(history, history->frame_count - 1)->time_s <
               HISTORY_INTERVAL_S) {
        return;
    }
    PastFrame *frame = &history->frames[history->frame_count++ % HISTORY_FRAMES];
    empty_frame(frame);
    frame->time_s = now_s;
    keep_crafts(frame, scene, focus);
    keep_shots(frame, scene, focus);
}

void history_record_event(History *history, const ClientEvent *event, double now_s)
{
    if (history->events == NULL) {
        history->events = memory_allocate(HISTORY_EVENTS, sizeof(PastEvent));
    }
    history->events[history->event_count++ % HISTORY_EVENTS] = (PastEvent){now_s, *event};
}

static uint32_t oldest_number(const History *history)
{
    assert(history->frame_count > 0);
    return history->frame_count > HISTORY_FRAMES ? history->frame_count - HISTORY_FRAMES : 0;
}

double history_start(const History *history)
{
    return frame_number(history, oldest_number(history))->time_s;
}

void history_frames_at(const History *history, double time_s, const PastFrame **before,
                       const PastFrame **after)
{
    uint32_t number = oldest_number(history);
    *before = *after = frame_number(history, number);
    for (; number < history->frame_count && (*after)->time_s <= time_s; number++) {
        *before = *after;
        *after = frame_number(history, number + (number + 1 < history->frame_count));
    }
}

const PastCraft *past_frame_find(const PastFrame *frame, uint32_t id)
{
    for (uint32_t i = 0; i < frame->craft_count; i++) {
        if (frame->crafts[i].craft.id == id) {
            return &frame->crafts[i];
        }
    }
    return NULL;
}

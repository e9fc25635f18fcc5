#include "client/school/instructor.h"

#include <assert.h>

#include "client/flight/targeting.h"
#include "client/flight/trajectory.h"
#include "server/core/control.h"

#define PRAISE_S 0.9
#define KILL_PRAISE_S 2.5 /* to watch it come apart; less than a scripted ship takes to return */
#define MISHAP_S 2.5      /* less than the match takes to give the pilot a ship of its own accord */
#define RESERVE_SHARE 0.03 /* of the fuel: nothing can be learnt on less */
#define ASTERN_RANGE 400.0 /* m */
#define CROWDED_RANGE 45.0 /* m from a foe's place, within which the pilot keeps it from coming */

/* A pilot who is flying stays where they are, unless that is in the way. */
static void set_out(const Instructor *instructor, Server *server, const SceneCraft *ship)
{
    Script *script = memory_allocate(1, sizeof *script);
    grounds_script(&instructor->line, instructor->lesson, instructor_step(instructor),
                   instructor->seed + instructor->step, script);
    script->places_pilot = ship == NULL || (script->ship_count > 0 &&
                                            vec3_distance(script->ships[0].start.position,
                                                          ship->centre.position) < CROWDED_RANGE);
    server_run_script(server, script);
    free(script);
}

void instructor_begin(Instructor *instructor, const Lesson *lesson, uint32_t step, uint64_t seed,
                      Server *server, const Design *ship)
{
    assert(step < lesson->step_count);
    *instructor = (Instructor){lesson, step, seed, .line = firing_line(server_world(server), ship)};
    set_out(instructor, server, NULL);
}

static void go_to_step(Instructor *instructor, uint32_t step, Server *server, const Scene *scene)
{
    *instructor = (Instructor){instructor->lesson, step, instructor->seed, instructor->line,
                               .has_flown = true};
    set_out(instructor, server, scene->own_ship);
}

uint32_t instructor_checkpoint(const Instructor *instructor)
{
    uint32_t step = instructor->step;
    while (instructor->lesson->steps[step].follows) {
        assert(step > 0);
        step--;
    }
    return step;
}

static Mishap find_mishap(const Instructor *instructor, const Scene *scene)
{
    if (scene->own_ship == NULL) {
        return instructor->has_flown ? MISHAP_WRECKED : MISHAP_NONE;
    }
    const Vec3 position = scene->own_ship->centre.position;
    const Vec3 start = firing_line_place(&instructor->line, instructor->lesson->start);
    if (scene->own_ship->airframe->fuel_share < RESERVE_SHARE && !scene->landed) {
        return MISHAP_NO_FUEL;
    }
    if (scene->combat.disablement != NOT_DISABLED) {
        return MISHAP_DISABLED;
    }
    return vec3_distance(position, start) > instructor->lesson->range ? MISHAP_STRAYED
                                                                      : MISHAP_NONE;
}

static double damage_of_foe(const Scene *scene, const Helm *helm)
{
    const SceneCraft *foe = scene_enemy(scene, helm->target);
    return foe != NULL ? 1 - airframe_condition(foe->airframe) : 0;
}

static void observe(Instructor *instructor, const Server *server, const Scene *scene,
                    const Helm *helm, double frame_s)
{
    const Step *step = instructor_step(instructor);
    const Motion *own = &scene->own_ship->centre;
    LessonView *now = &instructor->view;
    now->scene = scene;
    now->helm = helm;
    scene_primary(scene, own->position, &now->planet);
    now->beacon = step->beacon == BEACON_ASTERN
                      ? vec3_add_scaled(own->position, vec3_normalize_or(own->velocity, VEC3_UP),
                                        -ASTERN_RANGE)
                      : firing_line_place(&instructor->line, step->mark);
    now->hits = server_script_score(server)->hits;
    now->kills = server_script_score(server)->ships[0].kills;
    now->target_damage = damage_of_foe(scene, helm);
    if (helm->pushing) {
        const Vec3 nose = quat_rotate(own->orientation, VEC3_FORWARD);
        now->slid += vec3_length(vec3_reject(own->velocity, nose)) * frame_s;
    }
    if (!instructor->begun) {
        now->first_range = scalar_max(vec3_distance(now->beacon, own->position), 1);
        now->first_height = scalar_max(primary_height(&now->planet, own->position), 1);
    }
    instructor->begun = instructor->has_flown = true;
}

static void judge(Instructor *instructor, double frame_s)
{
    const Step *step = instructor_step(instructor);
    const double share = scalar_clamp(step->goal(&instructor->view), 0, 1);
    instructor->held_s += share == 1 ? frame_s : 0;
    instructor->done = share == 1 && instructor->held_s >= step->hold_s;
    instructor->share = step->hold_s > 0 ? scalar_min(instructor->held_s / step->hold_s, 1) : share;
}

static Ruling move_on(Instructor *instructor, Server *server, const Scene *scene)
{
    const bool killed = instructor_step(instructor)->foe != FOE_NONE;
    if (instructor->ended_s < (killed ? KILL_PRAISE_S : PRAISE_S)) {
        return RULING_NONE;
    }
    if (instructor->step + 1 == instructor->lesson->step_count) {
        return RULING_PASSED;
    }
    go_to_step(instructor, instructor->step + 1, server, scene);
    return RULING_NONE;
}

Ruling instructor_follow(Instructor *instructor, Server *server, const Scene *scene,
                         const Helm *helm, double frame_s)
{
    if (instructor->done || instructor->mishap != MISHAP_NONE) {
        instructor->ended_s += frame_s;
        return instructor->done                 ? move_on(instructor, server, scene)
               : instructor->ended_s < MISHAP_S ? RULING_NONE
                                                : RULING_MISHAP;
    }
    instructor->mishap = find_mishap(instructor, scene);
    if (scene->own_ship == NULL || instructor->mishap != MISHAP_NONE) {
        return RULING_NONE;
    }
    if (instructor_step(instructor)->drifts && helm->assist) {
        go_to_step(instructor, 0, server, scene);
    }
    observe(instructor, server, scene, helm, frame_s);
    judge(instructor, frame_s);
    return instructor->done ? RULING_STEP_DONE : RULING_NONE;
}

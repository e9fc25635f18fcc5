#include "shared/physics/active_set.h"

#include <string.h>

void active_set_init(ActiveSet *active, Paths *paths, double boundary_radius)
{
    const Bodies *bodies = paths->bodies;
    *active = (ActiveSet){.paths = paths};
    corridors_init(&active->corridors, bodies, boundary_radius);
    active->place = memory_allocate(bodies->count, sizeof *active->place);
    active->coasting = memory_allocate(bodies->count, sizeof *active->coasting);
    LIST_RESERVE(active->members, bodies->count);
    LIST_RESERVE(active->woken, bodies->count);
}

void active_set_free(ActiveSet *active)
{
    corridors_free(&active->corridors);
    free(active->members.items);
    free(active->place);
    free(active->coasting);
    free(active->woken.items);
}

static void wake(ActiveSet *active, BodyId body)
{
    if (active->coasting[body]) {
        active->coasting[body] = false;
        LIST_APPEND(active->woken, body);
    }
}

static void wake_everyone(ActiveSet *active)
{
    const Bodies *bodies = active->paths->bodies;
    for (BodyId body = bodies->first[BODY_ASTEROID]; body < bodies->first[BODY_HULL]; body++) {
        wake(active, body);
    }
    active->everyone = true;
}

static inline __attribute__((always_inline)) void prefetch_chord(const Bodies *bodies, BodyId body)
{
    memory_prefetch(&bodies->position[body], sizeof(Vec3));
    memory_prefetch(&bodies->velocity[body], sizeof(Vec3));
    memory_prefetch(&bodies->gravity[body], sizeof(Vec3));
    memory_prefetch(&bodies->radius[body], sizeof(double));
}

static void wake_neighbours(ActiveSet *active)
{
    const Bodies *bodies = active->paths->bodies;
    const Corridors *corridors = &active->corridors;
    for (uint32_t i = 0; i < corridors->neighbours.count; i++) {
        if (i + PREFETCH_AHEAD < corridors->neighbours.count) {
            const BodyId *coming = corridors->neighbours.items[i + PREFETCH_AHEAD].body;
            prefetch_chord(bodies, coming[0]);
            prefetch_chord(bodies, coming[coming[1] != NO_BODY]);
        }
        const BodyId *body = corridors->neighbours.items[i].body;
        const Chord chord = chord_of_coasting(bodies, body[0]);
        if (body[1] == NO_BODY) {
            if (chord_ends_outside(chord, corridors->boundary_radius)) {
                wake(active, body[0]);
            }
            continue;
        }
        const Chord other = chord_of_coasting(bodies, body[1]);
        if (chords_come_near(&chord, &other) && bodies->alive[body[0]] && bodies->alive[body[1]]) {
            wake(active, body[0]);
            wake(active, body[1]);
        }
    }
}

static bool wake_if_near(void *context, uint32_t seeker, BodyId found)
{
    (void)seeker;
    ActiveSet *active = context;
    const Chord chord = chord_of_coasting(active->paths->bodies, found);
    if (active->coasting[found] && chords_come_near(&active->waker, &chord)) {
        wake(active, found);
    }
    return false;
}

static void wake_near(ActiveSet *active, BodyId member)
{
    if (active->everyone) {
        return;
    }
    active->waker = path_chord(active->paths, member);
    const Box box = chord_box(active->waker);
    if (!corridors_search(&active->corridors, member, &box, wake_if_near, active)) {
        wake_everyone(active);
    }
}

static void wake_near_all(ActiveSet *active)
{
    const BodyId *members = active->members.items;
    const Vec3 *positions = active->paths->bodies->position;
    for (uint32_t i = 0; i < active->members.count && !active->everyone; i++) {
        if (i + PREFETCH_AHEAD < active->members.count) {
            packed_grid_prefetch(&active->corridors.grid, positions[members[i + PREFETCH_AHEAD]]);
        }
        wake_near(active, members[i]);
    }
}

static void enrol(ActiveSet *active, BodyId body)
{
    active->place[body] = active->members.count;
    LIST_APPEND(active->members, body);
}

static void enrol_woken(ActiveSet *active)
{
    bodies_sort_ids(active->woken.items, active->woken.count);
    for (uint32_t i = 0; i < active->woken.count; i++) {
        path_launch(active->paths, active->woken.items[i]);
        enrol(active, active->woken.items[i]);
    }
    active->woken.count = 0;
}

static bool is_aloof(const ActiveSet *active, BodyId planet, double confinement)
{
    const Chord chord = path_chord(active->paths, planet);
    bool aloof = vec3_length(chord_end(chord)) - chord.radius > 2 * confinement;
    for (BodyId other = 0; aloof && other < active->paths->bodies->first[BODY_ASTEROID]; other++) {
        const Chord other_chord = path_chord(active->paths, other);
        aloof = other == planet || !chords_come_near(&chord, &other_chord);
    }
    return aloof;
}

void active_set_gather(ActiveSet *active, double confinement)
{
    const Bodies *bodies = active->paths->bodies;
    const BodyId first = bodies->first[BODY_ASTEROID];
    const BodyId end = bodies->first[BODY_HULL];
    memcpy(&active->coasting[first], &bodies->alive[first], (end - first) * sizeof(bool));
    active->members.count = 0;
    active->everyone = false;
    if (first < end && corridors_update(&active->corridors, bodies)) {
        wake_neighbours(active);
    } else {
        wake_everyone(active);
    }
    for (BodyId planet = 0; planet < first; planet++) {
        if (!is_aloof(active, planet, confinement)) {
            enrol(active, planet);
        }
    }
    active->planet_count = active->members.count;
    FOR_EACH_LIVE_BODY (body, bodies, end) {
        enrol(active, body);
    }
    wake_near_all(active);
    enrol_woken(active);
}

void active_set_wake_near(ActiveSet *active, BodyId member)
{
    wake_near(active, member);
    enrol_woken(active);
}

#include "shared/physics/cast.h"

#include <string.h>

#include "shared/physics/contact.h"

void cast_init(Cast *cast, Paths *paths, double boundary_radius)
{
    const Bodies *bodies = paths->bodies;
    *cast = (Cast){.paths = paths};
    corridors_init(&cast->corridors, bodies, boundary_radius);
    cast->place = memory_allocate(bodies->count, sizeof *cast->place);
    cast->coasting = memory_allocate(bodies->count, sizeof *cast->coasting);
    LIST_RESERVE(cast->members, bodies->count);
    LIST_RESERVE(cast->called, bodies->count);
}

void cast_free(Cast *cast)
{
    corridors_free(&cast->corridors);
    free(cast->members.items);
    free(cast->place);
    free(cast->coasting);
    free(cast->called.items);
}

/* True of all that touch or meet in the rest of the tick, and only of those whose boxes overlap.
 * The first chord may start later than the second. */
static bool come_near(const Chord *a, const Chord *b)
{
    const Vec3 offset =
        vec3_sub(vec3_add_scaled(b->position, b->velocity, a->start_s), a->position);
    const Vec3 closing = vec3_sub(a->velocity, b->velocity);
    const double most_speed = fabs(closing.x) + fabs(closing.y) + fabs(closing.z);
    const double reach = a->radius + b->radius + 2 * CONTACT_SKIN + most_speed * TICK_SECONDS;
    if (vec3_length_squared(offset) > reach * reach) {
        return false;
    }
    const Box boxes[2] = {chord_box(*a), chord_box(*b)};
    return boxes_overlap(&boxes[0], &boxes[1]);
}

static void call(Cast *cast, BodyId body)
{
    if (cast->coasting[body]) {
        cast->coasting[body] = false;
        LIST_APPEND(cast->called, body);
    }
}

static void call_everyone(Cast *cast)
{
    const Bodies *bodies = cast->paths->bodies;
    for (BodyId body = bodies->first[BODY_ASTEROID]; body < bodies->first[BODY_HULL]; body++) {
        call(cast, body);
    }
    cast->everyone = true;
}

static void call_neighbours(Cast *cast)
{
    const Bodies *bodies = cast->paths->bodies;
    const Corridors *corridors = &cast->corridors;
    for (uint32_t i = 0; i < corridors->neighbours.count; i++) {
        const BodyId *body = corridors->neighbours.items[i].body;
        const Chord chord = chord_of_coasting(bodies, body[0]);
        if (body[1] == NO_BODY) {
            if (chord_ends_outside(chord, corridors->boundary_radius)) {
                call(cast, body[0]);
            }
            continue;
        }
        const Chord other = chord_of_coasting(bodies, body[1]);
        if (come_near(&chord, &other) && bodies->alive[body[0]] && bodies->alive[body[1]]) {
            call(cast, body[0]);
            call(cast, body[1]);
        }
    }
}

static bool call_if_near(void *context, uint32_t seeker, BodyId found)
{
    (void)seeker;
    Cast *cast = context;
    const Chord chord = chord_of_coasting(cast->paths->bodies, found);
    if (cast->coasting[found] && come_near(&cast->caller, &chord)) {
        call(cast, found);
    }
    return false;
}

static void call_near(Cast *cast, BodyId member)
{
    if (cast->everyone) {
        return;
    }
    cast->caller = path_chord(cast->paths, member);
    const Box box = chord_box(cast->caller);
    if (!corridors_search(&cast->corridors, member, &box, call_if_near, cast)) {
        call_everyone(cast);
    }
}

static void enrol(Cast *cast, BodyId body)
{
    cast->place[body] = cast->members.count;
    LIST_APPEND(cast->members, body);
}

static int ascending(const void *left, const void *right)
{
    const BodyId a = *(const BodyId *)left;
    const BodyId b = *(const BodyId *)right;
    return (a > b) - (a < b);
}

static void enrol_called(Cast *cast)
{
    if (cast->called.count > 1) {
        qsort(cast->called.items, cast->called.count, sizeof(BodyId), ascending);
    }
    for (uint32_t i = 0; i < cast->called.count; i++) {
        path_launch(cast->paths, cast->called.items[i]);
        enrol(cast, cast->called.items[i]);
    }
    cast->called.count = 0;
}

static void enrol_living(Cast *cast, BodyId first, BodyId end)
{
    for (BodyId body = first; body < end; body++) {
        if (cast->paths->bodies->alive[body]) {
            enrol(cast, body);
            call_near(cast, body);
        }
    }
}

static bool is_aloof(const Cast *cast, BodyId planet, double confinement)
{
    const Chord chord = path_chord(cast->paths, planet);
    bool aloof = vec3_length(chord_end(chord)) - chord.radius > 2 * confinement;
    for (BodyId other = 0; aloof && other < cast->paths->bodies->first[BODY_ASTEROID]; other++) {
        const Chord other_chord = path_chord(cast->paths, other);
        aloof = other == planet || !come_near(&chord, &other_chord);
    }
    return aloof;
}

void cast_gather(Cast *cast, double confinement)
{
    const Bodies *bodies = cast->paths->bodies;
    const BodyId first = bodies->first[BODY_ASTEROID];
    const BodyId end = bodies->first[BODY_HULL];
    memcpy(&cast->coasting[first], &bodies->alive[first], (end - first) * sizeof(bool));
    cast->members.count = 0;
    cast->everyone = false;
    if (first < end && corridors_update(&cast->corridors, bodies)) {
        call_neighbours(cast);
    } else {
        call_everyone(cast);
    }
    for (BodyId planet = 0; planet < first; planet++) {
        if (!is_aloof(cast, planet, confinement)) {
            enrol_living(cast, planet, planet + 1);
        }
    }
    enrol_living(cast, end, bodies->count);
    enrol_called(cast);
}

void cast_call_near(Cast *cast, BodyId member)
{
    call_near(cast, member);
    enrol_called(cast);
}

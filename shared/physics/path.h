/* A body's flight within one tick. Times are seconds from the start of the tick.
 *
 * Between the two half kicks a body drifts along a straight chord of its true, curved path, and
 * the Bodies arrays hold the chord: its position at start_s, and its velocity. An impact starts a
 * new chord from there to the end of the tick. */
#pragma once

#include "shared/physics/bodies.h"
#include "shared/physics/broad_phase.h"
#include "shared/physics/contact.h"
#include "shared/physics/gravity.h"

typedef struct {
    Vec3 acceleration; /* m/s^2 */
    double start_s;
    BodyId carrier;   /* the planet or asteroid that a halted body moves with, or NO_BODY */
    uint16_t version; /* how many times the chord has changed */
    uint8_t nudges;   /* how many of those were too slow to bounce */
    bool halted;      /* waits where it is for the next tick, keeping its velocity */
    bool has_ridden;  /* an asteroid, in this tick: see halting.c */
    bool collapsed;   /* it is in a pile with a jammed body, and ends the tick at rest there */
} Path;

/* It has had its share of this tick's impacts. Something that is caught between two others, or a
 * wedged piece of a wreck, would otherwise chatter through the whole budget. */
static inline bool path_is_jammed(const Path *path)
{
    enum {
        MAX_IMPACTS = 1024,
        MAX_NUDGES = 32,
    };
    return path->version >= MAX_IMPACTS || path->nudges >= MAX_NUDGES;
}

typedef struct {
    Bodies *bodies;
    Path *of;           /* by body */
    Vec3 halt_velocity; /* m/s of halted bodies with no carrier: one for all, so that none meet */
} Paths;

static inline bool path_rides(const Paths *paths, BodyId body)
{
    const Path *path = &paths->of[body];
    return path->halted && body_is(paths->bodies, path->carrier, BODY_ASTEROID);
}

/* Whether the first rides the second, or the same asteroid as the second, so that they keep pace.
 */
static inline bool path_rides_with(const Paths *paths, BodyId body, BodyId other)
{
    const Path *path = &paths->of[other];
    return path_rides(paths, body) &&
           paths->of[body].carrier == (path->halted ? path->carrier : other);
}

/* A halted body cannot be halted again, unless it rides. */
static inline bool path_can_change(const Paths *paths, BodyId body)
{
    return !paths->of[body].halted || path_rides(paths, body);
}

static inline Vec3 path_velocity(const Paths *paths, BodyId body)
{
    const BodyId mover = paths->of[body].halted ? paths->of[body].carrier : body;
    return mover != NO_BODY ? paths->bodies->velocity[mover] : paths->halt_velocity;
}

static inline Vec3 path_position_at(const Paths *paths, BodyId body, double time_s)
{
    return vec3_add_scaled(paths->bodies->position[body], path_velocity(paths, body),
                           time_s - paths->of[body].start_s);
}

/* The true velocity minus the chord's. Bounces use the true one, or gravity would pump energy in
 * and out depending on where in the tick they fell. */
static inline Vec3 path_curvature_at(const Paths *paths, BodyId body, double time_s)
{
    const Path *path = &paths->of[body];
    return vec3_scale(path->acceleration, time_s - (path->start_s + TICK_SECONDS) / 2);
}

/* With the chord's velocity. A sphere's orientation is left as it was at start_s. */
Motion path_motion_at(const Paths *paths, BodyId body, double time_s);

/* A bounding sphere's straight flight to the end of the tick. */
typedef struct {
    Vec3 position; /* m, at start_s */
    Vec3 velocity; /* m/s */
    double start_s;
    double radius; /* m */
} Chord;

static inline Chord path_chord(const Paths *paths, BodyId body)
{
    return (Chord){paths->bodies->position[body], path_velocity(paths, body),
                   paths->of[body].start_s, paths->bodies->radius[body]};
}

/* The chord that path_launch would give an asteroid. */
static inline Chord chord_of_coasting(const Bodies *bodies, BodyId body)
{
    return (Chord){bodies->position[body],
                   half_kick(bodies->velocity[body], bodies->gravity[body], TICK_SECONDS), 0,
                   bodies->radius[body]};
}

static inline Vec3 chord_end(Chord chord)
{
    return vec3_add_scaled(chord.position, chord.velocity, TICK_SECONDS - chord.start_s);
}

/* Holds the sphere all the way, with a margin for contacts. */
static inline Box chord_box(Chord chord)
{
    const Box centres = box_including((Box){chord.position, chord.position}, chord_end(chord));
    return box_widened(centres, chord.radius + sphere_skin(chord.radius));
}

/* True of all that touch or meet in the rest of the tick, and only of those whose boxes overlap. */
static inline __attribute__((always_inline)) bool chords_come_near(const Chord *a, const Chord *b)
{
    const Vec3 offset =
        vec3_sub(vec3_add_scaled(b->position, b->velocity, a->start_s - b->start_s), a->position);
    const Vec3 closing = vec3_sub(a->velocity, b->velocity);
    const double most_speed = fabs(closing.x) + fabs(closing.y) + fabs(closing.z);
    const double reach = a->radius + b->radius + 2 * CONTACT_SKIN + most_speed * TICK_SECONDS;
    if (vec3_length_squared(offset) > reach * reach) {
        return false;
    }
    const Box boxes[2] = {chord_box(*a), chord_box(*b)};
    return boxes_overlap(&boxes[0], &boxes[1]);
}

/* The chord as seen from a frame that has moved at that velocity since the tick began. */
static inline Chord chord_seen_from(Chord chord, Vec3 velocity)
{
    chord.position = vec3_add_scaled(chord.position, velocity, -chord.start_s);
    chord.velocity = vec3_sub(chord.velocity, velocity);
    return chord;
}

static inline bool chord_ends_outside(Chord chord, double boundary_radius)
{
    const double room = boundary_radius - chord.radius;
    return vec3_length_squared(chord_end(chord)) >= room * fabs(room);
}

/* Starts a light body's tick: the first half kick, and a fresh path. */
void path_launch(Paths *paths, BodyId body);

/* Ends it: the drift that is left, and the second half kick, in the field at the tick's end. */
void path_finish(Paths *paths, BodyId body, const GravityField *field);

/* The same two for every live shot, of which a battle has thousands. */
void paths_launch_shots(Paths *paths);
void paths_finish_shots(Paths *paths, const GravityField *field);

/* Moves and turns the body to where it is at that time. */
void path_advance(Paths *paths, BodyId body, double time_s);

/* Advances, and starts a new chord. */
void path_restart(Paths *paths, BodyId body, double time_s);

/* Makes the body wait out the tick. Near a planet it waits relative to that, since the planet does
 * not wait and would roll over it. */
void path_halt(Paths *paths, BodyId body);

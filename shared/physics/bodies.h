/* Every body in the arena, as one array per field. */
#pragma once

#include <string.h>

#include "shared/physics/motion.h"
#include "shared/ship/airframe.h"

/* An index into the arrays. Each kind has one run of them, in this order. */
typedef uint32_t BodyId;
#define NO_BODY UINT32_MAX

/* Hulls that have the same owner pass through one another, and share an allowance of work in each
 * tick (budget.h). Owners are numbered from 1 up to the number of hulls at most. */
typedef uint32_t OwnerId;
#define NO_OWNER 0U

typedef enum {
    BODY_PLANET,
    BODY_ASTEROID,
    BODY_HULL, /* a ship or a fragment: hit on its parts */
    BODY_SHOT, /* massless; it ends at the first thing it touches */
    BODY_KIND_COUNT
} BodyKind;

/* What a ship or a fragment has beyond a sphere. */
typedef struct {
    const Airframe *airframe;
    Vec3 angular_momentum; /* kg m^2/s, world axes; its spin follows from this */
    Wrench thrust;         /* held through the tick */
} Hull;

typedef struct {
    BodyId first[BODY_KIND_COUNT + 1]; /* kind k runs from first[k] up to first[k + 1] */
    uint32_t count;

    bool *alive;
    Vec3 *position; /* m, of the centre of mass, arena frame */
    Vec3 *velocity; /* m/s */
    Quat *orientation;
    Vec3 *spin;     /* rad/s about world axes */
    Vec3 *gravity;  /* m/s^2 where it is */
    double *mass;   /* kg */
    double *radius; /* m; a hull's bounding sphere */

    Hull *hulls;     /* from first[BODY_HULL] */
    OwnerId *owner;  /* from first[BODY_HULL] */
    BodyId *shooter; /* from first[BODY_SHOT]: the one body that a shot passes through */

    bool ghostly_hulls;    /* they all pass through one another, whoever owns them */
    double ghostly_radius; /* m: in a match, shots smaller than this pass through one another */
} Bodies;

void bodies_init(Bodies *bodies, const uint32_t counts[BODY_KIND_COUNT]);
void bodies_free(Bodies *bodies);

static inline bool body_is(const Bodies *bodies, BodyId body, BodyKind kind)
{
    return body >= bodies->first[kind] && body < bodies->first[kind + 1];
}

static inline Hull *body_hull(const Bodies *bodies, BodyId body)
{
    return &bodies->hulls[body - bodies->first[BODY_HULL]];
}

static inline OwnerId body_owner(const Bodies *bodies, BodyId body)
{
    return body_is(bodies, body, BODY_HULL) ? bodies->owner[body - bodies->first[BODY_HULL]]
                                            : NO_OWNER;
}

/* The first live body from that one on, or bodies->count. Most slots for shots are empty. */
static inline BodyId bodies_next_alive(const Bodies *bodies, BodyId from)
{
    if (from >= bodies->count || bodies->alive[from]) {
        return from;
    }
    const bool *next = memchr(&bodies->alive[from], true, bodies->count - from);
    return next != NULL ? (BodyId)(next - bodies->alive) : bodies->count;
}

#define FOR_EACH_LIVE_BODY(body, bodies, from)                                     \
    for (BodyId(body) = bodies_next_alive(bodies, from); (body) < (bodies)->count; \
         (body) = bodies_next_alive(bodies, (body) + 1))

static inline Motion body_motion(const Bodies *bodies, BodyId body)
{
    return (Motion){bodies->position[body], bodies->velocity[body], bodies->orientation[body],
                    bodies->spin[body]};
}

/* kg m^2, of a planet or an asteroid: a uniform ball. */
static inline double sphere_inertia(const Bodies *bodies, BodyId body)
{
    return 0.4 * bodies->mass[body] * bodies->radius[body] * bodies->radius[body];
}

/* Ascending. */
void bodies_sort_ids(BodyId *ids, uint32_t count);

/* Brings a hull's spin into line with its angular momentum and orientation. */
void body_refresh_spin(Bodies *bodies, BodyId body);

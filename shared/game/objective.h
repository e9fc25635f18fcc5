/* A place that a mode has pilots fight over, described so that any client can mark it, and any bot
 * play for it. */
#pragma once

#include "shared/game/round.h"
#include "shared/math/vec3.h"

enum {
    MAX_OBJECTIVES = 256,
    OBJECTIVE_LABEL_SIZE = 16,
};

/* The numbers are on the wire. A kind that a client does not know is a place. */
typedef enum {
    OBJECTIVE_PLACE,     /* a ball to be in */
    OBJECTIVE_SHELL,     /* the space between two spheres round a planet, to coast in */
    OBJECTIVE_SATELLITE, /* a ball to keep pace with */
    OBJECTIVE_GATE,      /* a ball to pass through, in its turn */
    OBJECTIVE_KIND_COUNT
} ObjectiveKind;

typedef struct {
    char label[OBJECTIVE_LABEL_SIZE];
    Vec3 position;   /* m, arena frame */
    Vec3 velocity;   /* m/s */
    double radius;   /* m */
    Team holder;     /* or TEAM_NONE */
    double progress; /* 0 to 1, toward taking it */

    ObjectiveKind kind;
    Vec3 acceleration;   /* m/s^2 */
    double inner_radius; /* m, of a shell */
    double top_speed;    /* m/s relative to it, to count as there; 0 for any */
    Team taker;          /* whose the progress is */
    SeatId captor;       /* who took it for its holder; clients are not told */
} Objective;

typedef struct {
    uint32_t count;
    Objective items[MAX_OBJECTIVES];
} Objectives;

static inline bool objective_contains(const Objective *objective, Vec3 position)
{
    const double distance = vec3_distance(position, objective->position);
    return distance >= objective->inner_radius && distance <= objective->radius;
}

/* Where it will be in a moment. */
static inline Objective objective_after(Objective objective, double span_s)
{
    const Vec3 gain = vec3_scale(objective.acceleration, span_s);
    objective.position =
        vec3_add_scaled(objective.position, vec3_add_scaled(objective.velocity, gain, 0.5), span_s);
    objective.velocity = vec3_add(objective.velocity, gain);
    return objective;
}

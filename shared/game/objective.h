/* A place that a mode has pilots fight over, described so that any client can mark it. */
#pragma once

#include "shared/game/round.h"
#include "shared/math/vec3.h"

enum {
    MAX_OBJECTIVES = 256,
    OBJECTIVE_LABEL_SIZE = 16,
};

typedef struct {
    char label[OBJECTIVE_LABEL_SIZE];
    Vec3 position;   /* m, arena frame */
    Vec3 velocity;   /* m/s */
    double radius;   /* m */
    Team holder;     /* or TEAM_NONE */
    double progress; /* 0 to 1, toward taking it */
} Objective;

typedef struct {
    uint32_t count;
    Objective items[MAX_OBJECTIVES];
} Objectives;

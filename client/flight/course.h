/* Where the own ship will go if it coasts, and what it will hit on the way. */
#pragma once

#include "client/core/scene.h"

enum {
    COURSE_POINTS = 41
};

#define COURSE_STEP_S 0.25

typedef struct {
    Vec3 points[COURSE_POINTS]; /* from the ship, a step apart, until any impact */
    uint32_t count;
    const char *hazard; /* "Planet", "Asteroid" or "Ship"; NULL for none soon */
    Vec3 hazard_position;
    double impact_s;
} Course;

/* The scene must have an own ship. */
Course course_predict(const Scene *scene);

/* What lies ahead of the own ship: its coasting path, and whatever it must act now to miss. */
#pragma once

#include "client/flight/trajectory.h"
#include "client/input/helm.h"

typedef enum {
    HAZARD_NONE,
    HAZARD_GROUND,
    HAZARD_BOULDER,
    HAZARD_ASTEROID,
    HAZARD_SHIP,
    HAZARD_COUNT
} Hazard;

typedef struct {
    Trajectory path;       /* its approach is to the goal, or else to the targeted ship */
    const Objective *goal; /* the targeted satellite, or the next gate; or NULL */

    Hazard hazard;
    Vec3 hazard_position;
    double impact_s;
} Course;

/* The scene must have an own ship. */
Course course_predict(const Scene *scene, const Helm *helm);

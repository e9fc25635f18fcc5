/* What the steps of a lesson wait for. Each measures the world, and gives how much of the thing is
 * done: 1 or more for all of it. */
#pragma once

#include "client/core/scene.h"
#include "client/input/helm.h"
#include "shared/physics/kepler.h"

#define RING_RADIUS 30.0 /* m */

/* The scene has an own ship. */
typedef struct {
    const Scene *scene;
    const Helm *helm;
    Primary planet;
    Vec3 beacon; /* m, arena frame */

    /* Since the step began. */
    uint32_t hits, kills;
    double target_damage; /* 0 to 1 */
    double slid;          /* m, under thrust, square to the nose */
    double first_range;   /* m, to the beacon */
    double first_height;  /* m */
} LessonView;

typedef double Goal(const LessonView *now);

Goal goal_face_beacon, goal_reach_beacon, goal_stop, goal_slide, goal_boost;
Goal goal_hit, goal_kill;
Goal goal_assist_off, goal_gather_speed, goal_coast, goal_brake;
Goal goal_land, goal_rest, goal_lift_off;
Goal goal_orbit, goal_raise_orbit;

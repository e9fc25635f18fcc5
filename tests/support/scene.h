/* Scenarios written inline, with ' for ". They go through the same reader as a user's file. */
#pragma once

#include <stdio.h>

#include "protocol/files/scenario_file.h"
#include "shared/platform/disk/memory_stream.h"

/* For a vector in a scene's text: scene_add(&text, "'position': " VEC, XYZ(position)). */
#define VEC "[%.17g, %.17g, %.17g]"
#define XYZ(v) (v).x, (v).y, (v).z
#define QUAT "[%.17g, %.17g, %.17g, %.17g]"
#define WXYZ(q) (q).w, (q).x, (q).y, (q).z

#define LONE_CORE "{'parts': [{'type': 'core', 'at': [0, 0, 0]}]}"

typedef struct {
    MemoryStream stream;
    int body_count;
} SceneText;

/* The settings are the keys beside "bodies", such as "'G': 0". Each add is one body's keys. */
void scene_begin(SceneText *text, const char *settings, ...) PRINTF_LIKE(2, 3);
void scene_add(SceneText *text, const char *body, ...) PRINTF_LIKE(2, 3);

/* Aborts with the reader's message if the text is refused. */
Scenario scene_end(SceneText *text);

/* NULL if it is not JSON. Changes the quotes in place. */
json_t *json_from_single_quoted(char *text);

void scene_run(Scenario *scene, int ticks);

/* Steps until there is an event of that type. Aborts if there is none within a minute. */
Event scene_run_until(Scenario *scene, EventType type);

/* By its place in the file. */
Motion scene_motion(const Scenario *scene, uint32_t index);
Airframe *scene_airframe(const Scenario *scene, uint32_t index);

typedef struct {
    Vec3 momentum;
    Vec3 angular_momentum; /* about the origin */
    double kinetic_energy;
} Totals;

/* Of every live body, from its reported velocity, spin and inertia. */
Totals world_totals(const World *world);

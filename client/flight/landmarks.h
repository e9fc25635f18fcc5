/* Gives a mode's objectives a body: satellites, and the rings of gates. */
#pragma once

#include "client/core/scene.h"
#include "client/render/colour.h"
#include "client/render/stage.h"

/* Its holder's; and that of the team that is taking it. */
Colour objective_colour(const Scene *scene, const Objective *objective);
Colour objective_taker_colour(const Scene *scene, const Objective *objective);

typedef enum {
    GATE_NEXT,
    GATE_AFTER_NEXT,
    GATE_LATER,   /* or passed */
    GATE_WATCHED, /* by someone who has no next one */
} GateTurn;

GateTurn gate_turn(const Scene *scene, uint32_t index);

/* A unit vector along the course as it passes that gate, which its ring faces. */
Vec3 gate_axis(const Scene *scene, uint32_t index);

typedef struct {
    Vec3 centre;
    Vec3 across, up; /* m: two radii, at right angles */
} Hoop;

Hoop hoop_about(Vec3 centre, Vec3 unit_axis, double radius);

/* A share of the way round. */
Vec3 hoop_point(const Hoop *hoop, double share);

/* After the scenery, whose planets shade them. */
void landmarks_stage(Stage *stage, const Scene *scene, double time_s);

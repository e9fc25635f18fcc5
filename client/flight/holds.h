/* The pilot's side of the assist's holds: ordering an orbit or a landing, choosing the height, and
 * keeping the view steady while the assist steers. */
#pragma once

#include "client/core/scene.h"
#include "client/input/helm.h"
#include "shared/physics/kepler.h"

enum {
    FIRST_PROTOCOL_WITH_HOLDS = 2
};

/* Before each helm_steer. The scene must have an own ship. */
void holds_update(Helm *helm, const Scene *scene, const Input *input, double frame_s);

/* For a ship that is about to hit the ground. The plain assist obeys the aim, and may have only a
 * weak thruster facing down; so if the pilot is not pushing, it goes into orbit instead. */
void holds_rescue(Helm *helm, const Scene *scene);

typedef enum {
    MANOEUVRE_NONE,
    MANOEUVRE_CLIMBING,
    MANOEUVRE_DESCENDING,
    MANOEUVRE_ROUNDING, /* at the height, and not yet at the speed */
    MANOEUVRE_COASTING,
    MANOEUVRE_FREE, /* the pilot is pushing away from the orbit */
    MANOEUVRE_LANDING,
    MANOEUVRE_LANDED,
    MANOEUVRE_ABORTED,   /* a landing that the ship has become too weak for */
    MANOEUVRE_BEYOND_IT, /* it has next to no thrust, or too little to stop its fall */
} Manoeuvre;

/* What the assist is doing about the helm's hold. */
Manoeuvre holds_manoeuvre(const Helm *helm, const Scene *scene);

/* The shell round that planet, or NULL. */
const Objective *scene_shell(const Scene *scene, const Primary *planet);

/* Whether an orbit at that height crosses a lane of boulders. */
bool holds_among_boulders(const Scene *scene, const Primary *planet, double height);

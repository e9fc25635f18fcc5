/* Flight assist: turns a pilot's wishes for speed, spin and aim into throttles. It keeps no state,
 * so it adapts at once to lost parts and a client can predict it. */
#pragma once

#include "shared/game/input.h"
#include "shared/physics/kepler.h"

/* What a ship is flying in, in world axes. */
typedef struct {
    Motion motion;
    Vec3 rest;              /* m/s: the velocity to hold when the pilot lets go */
    Vec3 gravity;           /* m/s^2, less the acceleration of that rest */
    const Primary *primary; /* to orbit or land on; NULL unless the input holds either */
} Situation;

/* For an input that has the assist on, or an aim. Sets a throttle per thruster, and returns
 * whether they are to be boosted. */
bool assist_fly(Airframe *airframe, const Rules *rules, const PilotInput *input,
                const Situation *situation, double *throttles);

/* Decides whether a predicted impact takes place, or its bodies have had their share of the tick
 * and must wait where they meet, so that they pass through nothing. */
#pragma once

#include "shared/physics/collisions.h"

/* Whether the first is an asteroid, and the second a hull that is too light to matter to it. */
bool halting_can_bear(const Bodies *bodies, BodyId rock, BodyId hull);

/* Brings the bodies that the impact can move up to its time, and lists them in `changed`. False if
 * they were halted, and there is to be no impact. */
bool halting_admit_impact(Physics *physics, const PredictedImpact *prediction);

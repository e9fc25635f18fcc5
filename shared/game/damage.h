/* What the step's impacts do: events, lost parts, fragments, deaths. */
#pragma once

#include "shared/game/world.h"

void damage_apply(World *world, const TickInputs *inputs);

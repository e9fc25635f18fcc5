/* The lamps at a ship's extremities, which show it against the dark at any range. */
#pragma once

#include "client/render/craft.h"

/* They are steady, and of the pilot's colour. */
void running_lights_stage(Stage *stage, const CraftLook *ship);

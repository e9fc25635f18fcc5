/* Puts on the stage the shadows that ships cast on planets and boulders, which tell a pilot's
 * height. */
#pragma once

#include "client/render/craft.h"

/* Its outline as the star casts it, and a mark straight below it: a soft darkening by day, and by
 * night its outline in a pool of light. The atlas's tiles go to those that come first. */
void stage_cast_craft_shadows(Stage *stage, const CraftLook *craft);

/* The frame round a pilot who looks from the cockpit. */
#pragma once

#include "client/render/colour.h"
#include "client/render/stage.h"

/* Round the stage's camera, and fitted to a picture with those slopes: see camera_slopes. Its
 * glass dims the flames and flashes that are close to it, so add it after them. */
void stage_add_canopy(Stage *stage, Quat orientation, Vec2 slopes, Colour trim);

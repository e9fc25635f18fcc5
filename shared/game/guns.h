/* Firing guns, and retiring shots that have flown their time. */
#pragma once

#include "shared/game/world.h"

#define SHOT_RADIUS 0.25 /* m */

void guns_fire(World *world, const TickInputs *inputs);

/* Missiles: shots with a motor. Like any shot, one falls, and ends at the first thing that it
 * touches, which may be another shot. */
#pragma once

#include "shared/game/shots.h"

#define MISSILE_RADIUS 1.0 /* m */

/* A ship launches one at a time, from each of its launchers in turn. */
void missiles_launch(World *world, const TickInputs *inputs, ShotSlots *slots);

/* Fires their motors for this step, and warns their targets. */
void missiles_guide(World *world);

/* Call after anything that ends shots, before their slots are used again. */
void missiles_forget_ended(World *world);

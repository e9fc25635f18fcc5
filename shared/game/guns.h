/* Firing the fixed guns. */
#pragma once

#include "shared/game/shots.h"

void guns_fire(World *world, const TickInputs *inputs, ShotSlots *slots);

/* The guns that track missiles by themselves. Each covers the half of the sky that it faces. */
#pragma once

#include "shared/game/shots.h"

void point_defence_fire(World *world, ShotSlots *slots);

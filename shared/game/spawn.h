/* Where a new ship appears. */
#pragma once

#include "shared/game/world.h"

/* At rest and clear of everything, a few seconds' flight from an enemy and facing it. With no
 * enemy, it faces a planet. */
Motion spawn_choose(World *world, SeatId seat);

/* A match's asteroid field. */
#pragma once

#include "shared/game/world.h"

/* Fills the arena, outside the planets. */
void asteroids_scatter(World *world);

/* Sends in a new asteroid from the boundary for each that a planet swallowed in this step, so that
 * the field neither empties nor piles up. */
void asteroids_replace_lost(World *world);

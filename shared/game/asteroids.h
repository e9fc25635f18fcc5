/* A match's asteroid field. Its slots go first to the belts and the stream, if the rules have them,
 * and the rest are strays, which fly every way like a gas. */
#pragma once

#include "shared/game/world.h"

/* Fills the arena, outside the planets. */
void asteroids_scatter(World *world);

/* Replaces those that a planet has swallowed, so that the field neither empties nor piles up: a
 * stray at once, from the boundary, and a stone within a minute, where such begin. A boulder is
 * gone for the round, since a new one would upset its lane. */
void asteroids_replace_lost(World *world);

/* What must hold of a match between any two steps, however it is played. */
#pragma once

#include "shared/game/world.h"

/* False, with the body and what is wrong with it, unless every body's state is finite, its
 * orientation is a unit quaternion, it is outside the planets and inside the arena, and each
 * craft's mass is that of its parts and fuel. */
bool world_audit(const World *world, Error *error);

/* The two passes over all the asteroids, several at a time. Each goes on from `from` for as long
 * as it can, and returns the first asteroid that it did not deal with, at most first[BODY_HULL].
 * The caller does that one in plain C, which gives the same bits, and calls again. */
#pragma once

#include "shared/physics/bodies.h"
#include "shared/physics/broad_phase.h"
#include "shared/physics/gravity.h"

/* Passes over asteroids that will stay inside their boxes this tick, if left alone. The boxes are
 * by body. */
BodyId coasting_skip_contained(const Bodies *bodies, const Box *boxes, BodyId from);

/* Takes asteroids that are `coasting`, by body, through a whole tick, into the field at its end. */
BodyId coasting_advance(Bodies *bodies, const bool *coasting, const GravityField *field,
                        BodyId from);

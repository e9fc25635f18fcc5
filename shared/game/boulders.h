/* Lanes of boulders that stay in their lanes.
 *
 * Rocks put side by side on circles would not: a companion's tide gives each a slightly different
 * period, so they meet, and one that is knocked into the next lane starts an avalanche. But in axes
 * that turn with the pair, gravity does not change. So one path is followed round in those axes,
 * and every boulder is put on it. Each then does just what the one ahead did, a little later. */
#pragma once

#include "shared/game/belts.h"
#include "shared/physics/physics.h"

typedef struct {
    Motion motion;
    double radius; /* m */
} Boulder;

/* Gives as many as the belt's count. */
void boulders_fill_lane(const Physics *physics, const Belt *belt, Random *random, Boulder *lane);

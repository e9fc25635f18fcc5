/* Firing guns, and retiring shots that have flown their time. */
#pragma once

#include "shared/game/world.h"

#define SHOT_RADIUS 0.25 /* m */

enum {
    /* The 25 guns that the usual budget buys keep 375 in the air. */
    MOST_SHOTS_PER_SEAT = 384,

    MAX_SHOT_CAPACITY = 1000000,
};

/* In a match each seat has an equal share of the shots, so none can use up another's. */
void guns_fire(World *world, const TickInputs *inputs);

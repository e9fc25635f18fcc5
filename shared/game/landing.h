/* Ships that stand on a planet. */
#pragma once

#include "shared/game/world.h"

/* Sets each ship's `landed` from the step's contacts. */
void landing_detect(World *world);

/* Refuels and repairs those that have landed. */
void landing_service(World *world);

/* Ticks until a ship that was hit can be mended and rearmed again. */
uint32_t landing_mending_pause(const World *world, SeatId seat);

/* What the step's impacts do: events, lost parts, fragments, deaths. */
#pragma once

#include "shared/game/world.h"

void damage_apply(World *world, const TickInputs *inputs);

/* Who would get the kill if the seat's ship had been lost at any time from `ticks_ago` until now,
 * or NO_SEAT. */
SeatId damage_recent_attacker(const World *world, SeatId seat, uint32_t ticks_ago);

/* Who gets the kill for a ship, and who an assist. */
#pragma once

#include "shared/game/world.h"

#define CREDIT_NONE ((Credit){.last_attacker = NO_SEAT, .disabler = NO_SEAT})

void credit_note_damage(World *world, SeatId victim, SeatId attacker, uint32_t damage);

/* Who would get the kill if the seat's ship had been lost at any time from `ticks_ago` until now,
 * or NO_SEAT. */
SeatId credit_killer(const World *world, SeatId victim, uint32_t ticks_ago);

/* Adds the events of the assists, and then that of the death, which it returns. */
Event *credit_death(World *world, SeatId victim, SeatId killer, DeathCause cause);

/* For a pilot who leaves or changes sides: whoever has the seat next has earned nothing. */
void credit_forget(World *world, SeatId attacker);

/* Pilots taking, changing and leaving seats, and their ships appearing. */
#pragma once

#include "shared/game/world.h"

/* One of the requests that name a seat. It is ignored if it makes no sense for that seat. */
void seating_apply(World *world, const Request *request);

/* Starts the wait of those who died in this step, and launches those whose wait is over. */
void seating_respawn(World *world);

/* After a cooperative round: the raiders go, designs that needed salvage give way, and the pilots
 * are left without sides, to be dealt afresh. */
void seating_close_round(World *world);

/* In an emptied arena: every pilot is due a ship. A large match gets them over a few ticks. */
void seating_open_round(World *world);

/* Gives a taken seat a new ship, briefly shielded, in place of any that it has. */
void seating_launch(World *world, SeatId seat);

/* If a seat's design is not that of its ship, puts a new ship in that one's place. It is for while
 * nothing can be hurt: in the warm-up, and between waves. */
void seating_refit(World *world, SeatId seat);

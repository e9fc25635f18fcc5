/* Keeps the score, and takes a round through its phases. */
#pragma once

#include "shared/game/world.h"

/* Clears the score, and sorts the pilots into teams if the mode has them. */
void referee_open_round(World *world);

/* After each step's damage. */
void referee_update(World *world);

/* Goes to the results, with the score as it stands. */
void referee_end_round(World *world);

/* Whether the results have been shown for long enough. */
bool referee_round_is_over(const World *world);

/* The team that a pilot with this wish belongs in under the present mode. */
Team referee_choose_team(const World *world, SeatId seat, Team wish);

/* Taken seats, but for those of raiders. */
uint32_t referee_count_pilots(const World *world);

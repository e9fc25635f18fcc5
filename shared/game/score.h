/* Points, whatever a mode gives them for, and who has the most. */
#pragma once

#include "shared/game/world.h"

/* To a pilot, and to their team if they have one. A penalty takes no score below 0. */
void score_award(World *world, SeatId seat, int32_t points);

/* To a team alone. */
void score_award_team(World *world, Team team, int32_t points);

/* A point for each kill of the last step. */
void score_kills(World *world);

/* The best team's score, or without teams the best pilot's. */
uint32_t score_highest(const World *world);

/* NO_SEAT and TEAM_NONE for a tie, or if nobody has scored. A quicker time, and then fewer deaths,
 * break a tie of pilots. */
SeatId score_leading_seat(const World *world);
Team score_leading_team(const World *world);

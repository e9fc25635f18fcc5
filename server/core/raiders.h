/* Names and flies the raiders that a cooperative mode launches. They are no part of the roster. */
#pragma once

#include "server/core/seats.h"
#include "shared/game/bot_view.h"

/* Zeroed, but for its seats, is ready. */
typedef struct {
    Seats *seats;
    BotPilot pilots[RAIDER_SEATS];
    Lookout lookout;
} RaiderCrews;

void raider_crews_free(RaiderCrews *crews);

/* Before the step: gives each raider's seat its input. */
void raider_crews_fly(RaiderCrews *crews);

/* After it: shows those who have come and gone. */
void raider_crews_follow_step(RaiderCrews *crews);

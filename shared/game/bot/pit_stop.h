/* Landing for fuel, repairs and missiles. */
#pragma once

#include "shared/game/bot.h"

/* Whether it should be on its way to the ground, or stay there. `danger_range` is to the nearest
 * enemy that could get at it, in m. Call once a tick. */
bool pit_stop_decide(BotPilot *bot, const BotView *view, double danger_range);

/* Reads two designs, and chooses the range, the weapon to line up and the part to aim at. */
#pragma once

#include "shared/game/bot.h"

BotPlan tactics_plan(BotPilot *bot, const BotView *view, const Sighting *enemy);

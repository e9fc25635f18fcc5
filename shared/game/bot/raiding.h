/* A raider's pilot: a bot, with the habits that its ship was built for. */
#pragma once

#include "shared/game/bot.h"
#include "shared/ship/raider_designs.h"

/* In place of bot_fly. */
PilotInput raiding_fly(BotPilot *bot, const BotView *view, RaiderDesign design);

/* Keeping clear of shots and missiles. All velocities are in the arena. */
#pragma once

#include "shared/game/bot.h"

/* To add to its course. Call once a tick. */
Vec3 evasion_weave(BotPilot *bot, const BotView *view);

/* True, with the velocity to make for, while a missile is about to arrive. */
bool evasion_break(const BotPilot *bot, const BotView *view, Vec3 *velocity);

/* Whether it has noticed a hit within that time. */
bool evasion_was_hit(const BotPilot *bot, const BotView *view, double within_s);

/* Pointing the ship, and pulling its triggers. */
#pragma once

#include "shared/game/bot.h"

/* Where the planned weapon should point by the time that the ship has turned, in the arena. */
Vec3 gunnery_line_of_fire(const BotPilot *bot, const BotView *view, const Sighting *enemy);

/* Moves the bot's aim toward that line, and puts it in the input. Returns the roll to wish for,
 * which a weapon that does not face along the ship needs too. */
double gunnery_point(BotPilot *bot, const BotView *view, Vec3 boresight, Vec3 line,
                     PilotInput *input);

void gunnery_pull_triggers(const BotPilot *bot, const BotView *view, const Sighting *enemy,
                           PilotInput *input);

/* Going down to a planet for fuel, repairs and missiles. */
#pragma once

#include "shared/game/bot.h"

/* The planet to be landing on, from among the view's obstacles, or NULL to fight on. The enemy may
 * be NULL. Call once a tick. */
const Sighting *pit_stop_decide(BotPilot *bot, const BotView *view, const Sighting *enemy);

/* The velocity of its descent, in the arena. */
Vec3 pit_stop_descent(const BotView *view, const Sighting *planet);

/* Keeping clear of shots, missiles, rocks and the ground. All velocities are in the arena. */
#pragma once

#include "shared/game/bot.h"

#define BOT_PLANET_RADIUS 50.0 /* m: anything larger is flown round, not dodged */
#define BOT_SAFE_BRAKING 4.0   /* m/s^2 that can be counted on against gravity */

/* To add to its course. Call once a tick. */
Vec3 evasion_weave(BotPilot *bot, const BotView *view);

/* True, with the velocity to make for, while a missile is about to arrive. */
bool evasion_break(const BotPilot *bot, const BotView *view, Vec3 *velocity);

/* The nearest that it can safely come to that velocity. It may go down to `ground`, which is one
 * of the view's obstacles or NULL. */
Vec3 evasion_keep_clear(Vec3 velocity, const BotView *view, const Sighting *ground);

/* Planets, rocks and the boundary, as things to keep off and to hide behind. All velocities are in
 * the arena. */
#pragma once

#include "shared/game/bot/course.h"

/* Whether no planet or boulder that it knows of is in the way. */
bool terrain_sight_is_clear(const BotView *view, Vec3 to);

/* Where to drift when nothing else matters: with the belts, and toward them. */
Vec3 terrain_drift(const BotView *view);

/* True, with the velocity that takes it there, if the far side of a boulder from the threat is
 * within that range, in m. */
bool terrain_take_cover(const BotView *view, Vec3 threat, double range, Vec3 *velocity);

/* The nearest that it can safely come to that course. Call once a tick. */
BotCourse terrain_keep_clear(BotPilot *bot, const BotView *view, BotCourse course);

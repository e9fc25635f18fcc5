/* Playing for shells and satellites. It goes by their kinds, and knows no mode. */
#pragma once

#include "shared/game/bot/course.h"

/* False if there is nothing of the sort to play for. `weave` is what it would add to its course in
 * a plain fight. */
bool objectives_course(BotPilot *bot, const BotView *view, Vec3 weave, BotCourse *course);

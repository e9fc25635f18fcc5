/* Flying a race. */
#pragma once

#include "shared/game/bot.h"

static inline bool racing_is_on(const BotView *view)
{
    return view->objective_count > 0 && view->objectives[0].kind == OBJECTIVE_GATE;
}

/* In place of all the rest of bot_fly. It waits for the start, and orbits after the finish. */
PilotInput racing_fly(BotPilot *bot, const BotView *view);

/* Whether one place can be seen from another. */
#pragma once

#include "shared/game/world.h"

enum {
    /* Locks and missiles look this often, each in its turn. */
    SIGHT_INTERVAL_TICKS = 10
};

/* Planets and asteroids hide what is behind them; ships do not. Between physics steps only. */
bool sight_is_clear(const World *world, Vec3 from, Vec3 to);

/* Missile locks. A ship with a missile aboard locks by itself on the enemy nearest to its nose. */
#pragma once

#include "shared/game/world.h"

/* Also sets each ship's threat, as far as locks make it. */
void locks_track(World *world);

static inline bool lock_is_firm(const World *world, SeatId seat)
{
    const Lock *lock = &world->ships[seat].lock;
    return lock->target != NO_SEAT && lock->ticks >= world->def.rules.missile.lock_ticks;
}

/* Survival's raiders in the world: their coming and going, and the salvage that they leave. */
#pragma once

#include "shared/game/world.h"

/* At the start of a step: launches those waiting, brings back strays, and frees the seats of the
 * dead. */
void raiders_update(World *world);

/* For what the last step killed or shot off. */
void raiders_pay_salvage(World *world);

/* Those in flight, and those still to come. */
uint32_t raiders_left(const World *world);

static inline bool seat_is_pilot(const Seat *seat)
{
    return seat->taken && !seat->raid.is_raider;
}

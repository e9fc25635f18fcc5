/* Dead reckoning of planets and their gravity, as protocols 1 and 2 define it.
 *
 * A server and its clients must get the same bits from these, and a replay the same bits for ever.
 * So this is frozen, and calls nothing of shared/physics, which began as the same arithmetic and is
 * free to improve. Where the true world strays from it, the server says so afresh. */
#pragma once

#include "shared/physics/gravity.h"

#define RECKONING_TICK_S (1.0 / 60)

/* One tick. */
void reckon_planets(Orbits *orbits);

ArenaFrame reckon_frame(const Orbits *orbits);
void reckon_field(GravityField *field, const Orbits *orbits, double arena_radius);

/* m/s^2 */
Vec3 reckon_gravity(const GravityField *field, Vec3 position);

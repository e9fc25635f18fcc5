/* From each pilot's input to throttles, burnt fuel, and the force and torque on the ship. */
#pragma once

#include "shared/game/world.h"

void flight_fire_thrusters(World *world, const TickInputs *inputs);

/* From 0 to 1: how far the assist's rest is the ground's, and not the arena's, at a height in m. */
double flight_ground_share(double height);

/* Whether a ship there is beyond the planets' shelter, and so losing fuel. */
bool flight_is_exposed(const Rules *rules, const Orbits *orbits, Vec3 position);

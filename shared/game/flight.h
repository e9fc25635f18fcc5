/* From each pilot's input to throttles, burnt fuel, and the force and torque on the ship. */
#pragma once

#include "shared/game/world.h"

void flight_fire_thrusters(World *world, const TickInputs *inputs);

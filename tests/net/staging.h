/* Setting a scene, by moving bodies in the server's world between two ticks. */
#pragma once

#include "tests/net/rig.h"

/* A place far from the planets and the boundary, with a kilometre of room round it. */
Vec3 stage_open_space(const Rig *rig);

/* The motion is that of the ship's cell 0, 0, 0. */
void stage_ship(Rig *rig, SeatId seat, Motion grid);

/* Knocks one asteroid with another, as in billiards, so that it leaves the place at about that
 * velocity in the next step. */
void stage_deflection(Rig *rig, uint32_t struck, uint32_t striker, Vec3 place, Vec3 velocity);

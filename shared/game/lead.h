/* Where to aim at a moving target. Shots and ships fall alike, so gravity drops out. */
#pragma once

#include "shared/math/vec3.h"

/* The target's position and velocity are relative to the shooter's. Finds the point, relative to
 * the shooter, to fire at; its distance over the shot's speed is the time of flight. False if the
 * target outruns the shot. */
bool lead_point(Vec3 position, Vec3 velocity, double shot_speed, Vec3 *point);

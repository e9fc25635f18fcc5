/* Where to aim at a moving target. Shots and ships fall alike, so gravity drops out. */
#pragma once

#include "shared/physics/motion.h"
#include "shared/ship/catalogue.h"

/* The target's position and velocity are relative to the shooter's. Finds the point, relative to
 * the shooter, to fire at; its distance over the shot's speed is the time of flight. False if the
 * target outruns the shot. */
bool lead_point(Vec3 position, Vec3 velocity, double shot_speed, Vec3 *point);

/* m that a gun's shots fly, as seen from its ship. */
static inline double shot_reach(const PartFigures *gun)
{
    return gun->shot_speed * gun->shot_life_ticks * TICK_SECONDS;
}

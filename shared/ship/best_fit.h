/* Throttles for a ship that cannot do all that is asked of it. The twelve pushes then have side
 * effects, which add up. This asks instead what the thrusters can do toward one whole wrench. */
#pragma once

#include "shared/ship/allocator.h"

typedef struct {
    Wrench wanted;

    /* What a unit of torque about each axis is worth, in units of the wanted force at the radius of
     * gyration. The fit lets the force go wrong by at most that much to get it. */
    Vec3 torque_worth;

    double across_penalty; /* for each unit of force at right angles to the wanted force */
} FitGoal;

/* On each axis the torque is between none and what is wanted, exactly. A thruster fires only if
 * that does some good, so a ship that can do none burns nothing. Returns the force, in newtons. */
Vec3 best_fit(const Allocator *allocator, const FitGoal *goal, double *throttles);

/* Mass, centre of mass and inertia of a set of cells, each a uniform solid cube. */
#pragma once

#include "shared/math/eigen.h"

/* Sums about a fixed origin, which add and scale where centres and inertias do not. */
typedef struct {
    double mass; /* kg */
    Vec3 first;  /* kg m: the sum of m r */
    Mat3 second; /* kg m^2: the sum of m r r^T */
} MassMoments;

typedef struct {
    double mass;  /* kg */
    Vec3 centre;  /* m from the centre of cell 0, 0, 0 */
    Mat3 inertia; /* kg m^2 about the centre, design axes */
    Eigen principal;
} MassProperties;

void mass_moments_add_cube(MassMoments *moments, double mass, Vec3 centre);

/* a + b * factor */
MassMoments mass_moments_add_scaled(MassMoments a, const MassMoments *b, double factor);

MassProperties mass_properties_from_moments(const MassMoments *moments);

/* The root of the mean principal moment over the mass, in metres. It is the lever at which a
 * torque is as important as a force. */
double mass_radius_of_gyration(const MassProperties *properties);

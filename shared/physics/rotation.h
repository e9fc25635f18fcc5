/* The free rotation of a rigid body with any inertia. Angular momentum is in world axes; the
 * principal moments and axes are in the body's. */
#pragma once

#include "shared/math/eigen.h"
#include "shared/math/quat.h"

/* The orientation after some seconds without torque. The angular momentum does not change. */
Quat rotation_advance(Quat orientation, Vec3 angular_momentum, const Eigen *principal,
                      double seconds);

/* At most how many substeps that takes, for a body that turns through this many radians. */
int rotation_most_substeps(double angle);

/* False if it tumbles too fast for the substeps that it gets, so that its energy will drift. */
bool rotation_is_resolved(Vec3 angular_momentum, const Eigen *principal, double seconds);

/* rad/s about world axes. */
Vec3 rotation_spin(Quat orientation, Vec3 angular_momentum, const Eigen *principal);

/* The most that the spin rate can reach while the body tumbles freely, in rad/s. */
double rotation_spin_limit(Vec3 spin, Vec3 angular_momentum, const Eigen *principal);

/* In world axes. */
Mat3 rotation_inverse_inertia(Quat orientation, const Eigen *principal);

/* A sphere's orientation after that long at a steady spin in rad/s. */
Quat rotation_of_sphere(Quat orientation, Vec3 spin, double seconds);

/* While half a turn's angle x has x^2 under this, which for a tick is up to 30 rad/s, these series
 * in x^2 give cos x and sin x / x to the last bit, with no root or division. */
#define SMALL_TURN_SQUARED 0.0625
enum {
    SMALL_TURN_TERMS = 7
};
static const double SMALL_TURN_COSINE[SMALL_TURN_TERMS] = {
    1.0 / 479001600, -1.0 / 3628800, 1.0 / 40320, -1.0 / 720, 1.0 / 24, -1.0 / 2, 1};
static const double SMALL_TURN_SINC[SMALL_TURN_TERMS] = {
    1.0 / 6227020800, -1.0 / 39916800, 1.0 / 362880, -1.0 / 5040, 1.0 / 120, -1.0 / 6, 1};

/* The free rotation of a rigid body with any inertia. Angular momentum is in world axes; the
 * principal moments and axes are in the body's. */
#pragma once

#include "shared/math/eigen.h"
#include "shared/math/quat.h"

/* The orientation after some seconds without torque. The angular momentum does not change. */
Quat rotation_advance(Quat orientation, Vec3 angular_momentum, const Eigen *principal,
                      double seconds);

/* rad/s about world axes. */
Vec3 rotation_spin(Quat orientation, Vec3 angular_momentum, const Eigen *principal);

/* The most that the spin rate can reach while the body tumbles freely, in rad/s. */
double rotation_spin_limit(Vec3 spin, Vec3 angular_momentum, const Eigen *principal);

/* In world axes. */
Mat3 rotation_inverse_inertia(Quat orientation, const Eigen *principal);

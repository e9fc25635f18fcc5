/* With moments I1 <= I2 <= I3, the energy is a sum of three terms:
 *
 *     |L|^2 / (2 I2)  +  L1^2 (1/I1 - 1/I2) / 2  +  L3^2 (1/I3 - 1/I2) / 2
 *
 * Each alone gives a steady turn: about L, about axis 1, about axis 3. The first commutes with the
 * others, so it is taken whole. The other two, the wobble, are interleaved (Strang splitting). A
 * body with two equal moments, such as a rod or a square plate, is therefore stepped exactly.
 * McLachlan, Physical Review Letters 71, 3043 (1993), describes the method. */
#include "shared/physics/rotation.h"

#define MAX_WOBBLE_PER_SUBSTEP 0.02 /* rad */

enum {
    MAX_SUBSTEPS = 64
};

static Quat wobble(Quat orientation, Vec3 angular_momentum, Vec3 axis, double angle_per_momentum)
{
    const double along = vec3_dot(quat_rotate(orientation, axis), angular_momentum);
    return quat_mul(orientation, quat_from_axis_angle(axis, along * angle_per_momentum));
}

Quat rotation_advance(Quat orientation, Vec3 angular_momentum, const Eigen *principal,
                      double seconds)
{
    const double *moments = principal->values;
    const Vec3 *axes = principal->axes.column;
    const double light = (1 / moments[0] - 1 / moments[1]) * seconds;
    const double heavy = (1 / moments[2] - 1 / moments[1]) * seconds;

    /* The error comes from the two wobbles together, so their geometric mean sets the substep. It
     * is the same all through a free tumble, which keeps the energy from drifting. */
    const double wobble_angle = vec3_length(angular_momentum) * sqrt(fabs(light * heavy));
    const int substeps =
        (int)scalar_clamp(ceil(wobble_angle / MAX_WOBBLE_PER_SUBSTEP), 1, MAX_SUBSTEPS);
    for (int i = 0; i < substeps; i++) {
        orientation = wobble(orientation, angular_momentum, axes[0], light / (2 * substeps));
        orientation = wobble(orientation, angular_momentum, axes[2], heavy / substeps);
        orientation = wobble(orientation, angular_momentum, axes[0], light / (2 * substeps));
    }
    const Quat precession = quat_from_angular_velocity(angular_momentum, seconds / moments[1]);
    return quat_normalize(quat_mul(precession, orientation));
}

Vec3 rotation_spin(Quat orientation, Vec3 angular_momentum, const Eigen *principal)
{
    return quat_rotate(orientation,
                       eigen_solve(principal, quat_unrotate(orientation, angular_momentum)));
}

/* Twice the energy is spin . L, and is at least I1 |spin|^2. */
double rotation_spin_limit(Vec3 spin, Vec3 angular_momentum, const Eigen *principal)
{
    return sqrt(fabs(vec3_dot(spin, angular_momentum)) / principal->values[0]);
}

Mat3 rotation_inverse_inertia(Quat orientation, const Eigen *principal)
{
    Mat3 inverse = {0};
    for (int i = 0; i < 3; i++) {
        const Vec3 axis = quat_rotate(orientation, principal->axes.column[i]);
        inverse = mat3_add_scaled(inverse, mat3_outer(axis, axis), 1 / principal->values[i]);
    }
    return inverse;
}

Quat rotation_of_sphere(Quat orientation, Vec3 spin, double seconds)
{
    const Vec3 half_turn = vec3_scale(spin, seconds / 2);
    const double squared = vec3_length_squared(half_turn);
    if (!(squared < SMALL_TURN_SQUARED)) {
        return quat_normalize(quat_mul(quat_from_angular_velocity(spin, seconds), orientation));
    }
    double cosine = SMALL_TURN_COSINE[0];
    double sinc = SMALL_TURN_SINC[0];
    for (int term = 1; term < SMALL_TURN_TERMS; term++) {
        cosine = cosine * squared + SMALL_TURN_COSINE[term];
        sinc = sinc * squared + SMALL_TURN_SINC[term];
    }
    const Quat turn = {cosine, half_turn.x * sinc, half_turn.y * sinc, half_turn.z * sinc};
    const Quat q = quat_mul(turn, orientation);
    /* One Newton step toward unit length undoes the rounding. */
    const double factor = 1.5 - 0.5 * quat_dot(q, q);
    return (Quat){q.w * factor, q.x * factor, q.y * factor, q.z * factor};
}

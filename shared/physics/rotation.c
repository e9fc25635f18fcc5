/* With moments I1 <= I2 <= I3, the energy is a sum of three terms:
 *
 *     |L|^2 / (2 I2)  +  L1^2 (1/I1 - 1/I2) / 2  +  L3^2 (1/I3 - 1/I2) / 2
 *
 * Each alone gives a steady turn: about L, about axis 1, about axis 3. The first commutes with the
 * others, so it is taken whole. The other two, the wobble, are interleaved (Strang splitting). A
 * body with two equal moments, such as a rod or a square plate, is therefore stepped exactly.
 * McLachlan, Physical Review Letters 71, 3043 (1993), describes the method. */
#include "shared/physics/rotation.h"

#include "shared/math/trig.h"

#define MAX_WOBBLE_PER_SUBSTEP 0.02 /* rad */

enum {
    MAX_SUBSTEPS = 64
};

/* cos x, and sin x / x. */
typedef struct {
    double cosine, sinc;
} HalfTurn;

static inline HalfTurn small_half_turn(double squared)
{
    HalfTurn half = {SMALL_TURN_COSINE[0], SMALL_TURN_SINC[0]};
#pragma GCC unroll 8
    for (int term = 1; term < SMALL_TURN_TERMS; term++) {
        half.cosine = half.cosine * squared + SMALL_TURN_COSINE[term];
        half.sinc = half.sinc * squared + SMALL_TURN_SINC[term];
    }
    return half;
}

static inline Quat turn_by(Vec3 spin, double seconds)
{
    const Vec3 half_turn = vec3_scale(spin, seconds / 2);
    const double squared = vec3_length_squared(half_turn);
    if (!(squared < SMALL_TURN_SQUARED)) {
        return quat_from_angular_velocity(spin, seconds);
    }
    const HalfTurn half = small_half_turn(squared);
    return (Quat){half.cosine, half_turn.x * half.sinc, half_turn.y * half.sinc,
                  half_turn.z * half.sinc};
}

/* One Newton step toward unit length undoes the rounding. */
static inline Quat trued(Quat q)
{
    const double factor = 1.5 - 0.5 * quat_dot(q, q);
    return (Quat){q.w * factor, q.x * factor, q.y * factor, q.z * factor};
}

/* Along the principal axes, where a turn about one of them mixes only the other two. */
typedef struct {
    double momentum[3];
    double w, v[3]; /* the turn so far */
} Wobble;

static inline void wobble_about(Wobble *wobble, int axis, double angle_per_momentum)
{
    const int a = (axis + 1) % 3;
    const int b = (axis + 2) % 3;
    const double x = wobble->momentum[axis] * angle_per_momentum / 2;
    SinCos half;
    if (x * x < SMALL_TURN_SQUARED) {
        const HalfTurn small = small_half_turn(x * x);
        half = (SinCos){.sin = x * small.sinc, .cos = small.cosine};
    } else {
        half = trig_sincos(x);
    }
    const Wobble was = *wobble;
    wobble->w = half.cos * was.w - half.sin * was.v[axis];
    wobble->v[axis] = half.cos * was.v[axis] + half.sin * was.w;
    wobble->v[a] = half.cos * was.v[a] + half.sin * was.v[b];
    wobble->v[b] = half.cos * was.v[b] - half.sin * was.v[a];

    /* The momentum stands still, so the body sees it turn the other way. */
    const double cosine = 1 - 2 * half.sin * half.sin;
    const double sine = 2 * half.sin * half.cos;
    wobble->momentum[a] = cosine * was.momentum[a] + sine * was.momentum[b];
    wobble->momentum[b] = cosine * was.momentum[b] - sine * was.momentum[a];
}

int rotation_most_substeps(double angle)
{
    return (int)scalar_min(ceil(angle / MAX_WOBBLE_PER_SUBSTEP), MAX_SUBSTEPS);
}

/* The error comes from the two wobbles together, so their geometric mean sets the substep. It is
 * the same all through a free tumble, which keeps the energy from drifting. */
static double wobble_squared_of(Vec3 angular_momentum, double light, double heavy)
{
    return vec3_length_squared(angular_momentum) * fabs(light * heavy);
}

bool rotation_is_resolved(Vec3 angular_momentum, const Eigen *principal, double seconds)
{
    const double *moments = principal->values;
    const double most = MAX_SUBSTEPS * MAX_WOBBLE_PER_SUBSTEP / seconds;
    return wobble_squared_of(angular_momentum, 1 / moments[0] - 1 / moments[1],
                             1 / moments[2] - 1 / moments[1]) <= most * most;
}

Quat rotation_advance(Quat orientation, Vec3 angular_momentum, const Eigen *principal,
                      double seconds)
{
    const double *moments = principal->values;
    const double light = (1 / moments[0] - 1 / moments[1]) * seconds;
    const double heavy = (1 / moments[2] - 1 / moments[1]) * seconds;
    const double wobble_squared = wobble_squared_of(angular_momentum, light, heavy);
    int substeps = 1;
    double share = 1;
    if (wobble_squared > MAX_WOBBLE_PER_SUBSTEP * MAX_WOBBLE_PER_SUBSTEP) {
        substeps = rotation_most_substeps(sqrt(wobble_squared));
        share = 1.0 / substeps;
    }
    const Vec3 own =
        mat3_apply_transposed(principal->axes, quat_unrotate(orientation, angular_momentum));
    Wobble wobble = {{own.x, own.y, own.z}, .w = 1};
    wobble_about(&wobble, 0, light * share / 2);
    for (int left = substeps; left > 0; left--) {
        wobble_about(&wobble, 2, heavy * share);
        wobble_about(&wobble, 0, left > 1 ? light * share : light * share / 2);
    }
    const Vec3 axis = mat3_apply(principal->axes, vec3(wobble.v[0], wobble.v[1], wobble.v[2]));
    const Quat precessed = quat_mul(turn_by(angular_momentum, seconds / moments[1]), orientation);
    return trued(quat_mul(precessed, (Quat){wobble.w, axis.x, axis.y, axis.z}));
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
    return trued(quat_mul(turn_by(spin, seconds), orientation));
}

/* Jacobi's method: turn pairs of axes until nothing is left off the diagonal. */
#include "shared/math/eigen.h"

#include <float.h>

/* Convergence is quadratic; five sweeps reach rounding. */
enum {
    MAX_SWEEPS = 12
};

/* Zeroes the entry between the two axes other than r. off[k] is the entry that lacks index k. */
static bool rotate_about(Eigen *eigen, double off[3], int r)
{
    const int p = (r + 1) % 3;
    const int q = (r + 2) % 3;
    double *diagonal = eigen->values;
    if (fabs(off[r]) <= DBL_EPSILON / 16 * (fabs(diagonal[p]) + fabs(diagonal[q]))) {
        return false;
    }
    const double cot_twice = (diagonal[q] - diagonal[p]) / (2 * off[r]);
    const double tangent =
        copysign(1, cot_twice) / (fabs(cot_twice) + sqrt(cot_twice * cot_twice + 1));
    const double cosine = 1 / sqrt(tangent * tangent + 1);
    const double sine = tangent * cosine;

    diagonal[p] -= tangent * off[r];
    diagonal[q] += tangent * off[r];
    off[r] = 0;
    const double rp = off[q];
    const double rq = off[p];
    off[q] = cosine * rp - sine * rq;
    off[p] = sine * rp + cosine * rq;

    Vec3 *axes = eigen->axes.column;
    const Vec3 old_p = axes[p];
    axes[p] = vec3_add_scaled(vec3_scale(old_p, cosine), axes[q], -sine);
    axes[q] = vec3_add_scaled(vec3_scale(axes[q], cosine), old_p, sine);
    return true;
}

static void order_pair(Eigen *eigen, int low, int high)
{
    if (eigen->values[low] > eigen->values[high]) {
        const Eigen before = *eigen;
        eigen->values[low] = before.values[high];
        eigen->values[high] = before.values[low];
        eigen->axes.column[low] = before.axes.column[high];
        eigen->axes.column[high] = vec3_negate(before.axes.column[low]); /* stays right-handed */
    }
}

Eigen eigen_of_symmetric(Mat3 m)
{
    Eigen eigen = {{m.column[0].x, m.column[1].y, m.column[2].z}, MAT3_IDENTITY};
    double off[3] = {m.column[2].y, m.column[2].x, m.column[1].x};
    bool turned = true;
    for (int sweep = 0; sweep < MAX_SWEEPS && turned; sweep++) {
        turned = false;
        for (int axis = 0; axis < 3; axis++) {
            turned |= rotate_about(&eigen, off, axis);
        }
    }
    order_pair(&eigen, 0, 1);
    order_pair(&eigen, 1, 2);
    order_pair(&eigen, 0, 1);
    return eigen;
}

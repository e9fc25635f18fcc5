#include "shared/math/mat3.h"

#include <float.h>

Mat3 mat3_mul(Mat3 a, Mat3 b)
{
    return (Mat3){
        {mat3_apply(a, b.column[0]), mat3_apply(a, b.column[1]), mat3_apply(a, b.column[2])}};
}

Mat3 mat3_transpose(Mat3 m)
{
    const Vec3 *c = m.column;
    return (Mat3){{{c[0].x, c[1].x, c[2].x}, {c[0].y, c[1].y, c[2].y}, {c[0].z, c[1].z, c[2].z}}};
}

double mat3_trace(Mat3 m)
{
    return m.column[0].x + m.column[1].y + m.column[2].z;
}

double mat3_determinant(Mat3 m)
{
    return vec3_dot(m.column[0], vec3_cross(m.column[1], m.column[2]));
}

bool mat3_inverse(Mat3 m, Mat3 *inverse)
{
    const Vec3 *c = m.column;
    const double determinant = mat3_determinant(m);
    const double largest_possible = vec3_length(c[0]) * vec3_length(c[1]) * vec3_length(c[2]);
    if (!(fabs(determinant) > 4 * DBL_EPSILON * largest_possible)) {
        return false;
    }
    /* Each row of the inverse is at right angles to two of the columns. */
    Mat3 rows;
    for (int i = 0; i < 3; i++) {
        rows.column[i] = vec3_scale(vec3_cross(c[(i + 1) % 3], c[(i + 2) % 3]), 1 / determinant);
    }
    *inverse = mat3_transpose(rows);
    return true;
}

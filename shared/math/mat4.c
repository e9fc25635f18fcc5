#include "shared/math/mat4.h"

#include "shared/math/trig.h"

Mat4 mat4_mul(Mat4 a, Mat4 b)
{
    Mat4 product = {0};
    for (int column = 0; column < 4; column++) {
        for (int row = 0; row < 4; row++) {
            for (int k = 0; k < 4; k++) {
                product.column[column][row] += a.column[k][row] * b.column[column][k];
            }
        }
    }
    return product;
}

Mat4 mat4_trs(Vec3 translation, Quat rotation, Vec3 scale)
{
    const Mat3 linear = mat3_mul(quat_to_mat3(rotation), mat3_diagonal(scale));
    const Vec3 *c = linear.column;
    return (Mat4){{
        {c[0].x, c[0].y, c[0].z, 0},
        {c[1].x, c[1].y, c[1].z, 0},
        {c[2].x, c[2].y, c[2].z, 0},
        {translation.x, translation.y, translation.z, 1},
    }};
}

Mat4 mat4_view(Vec3 eye, Quat orientation)
{
    const Quat inverse = quat_conjugate(orientation);
    return mat4_trs(quat_rotate(inverse, vec3_negate(eye)), inverse, vec3(1, 1, 1));
}

Mat4 mat4_perspective(double field_of_view, double aspect, double near_m, double far_m)
{
    const SinCos half = trig_sincos(field_of_view / 2);
    const double focal = half.cos / half.sin;
    return (Mat4){{
        {focal / aspect, 0, 0, 0},
        {0, focal, 0, 0},
        {0, 0, (far_m + near_m) / (near_m - far_m), -1},
        {0, 0, 2 * far_m * near_m / (near_m - far_m), 0},
    }};
}

Vec3 mat4_apply_to_point(Mat4 m, Vec3 point)
{
    double result[4];
    for (int row = 0; row < 4; row++) {
        result[row] = m.column[0][row] * point.x + m.column[1][row] * point.y +
                      m.column[2][row] * point.z + m.column[3][row];
    }
    return vec3_scale(vec3(result[0], result[1], result[2]), 1 / result[3]);
}

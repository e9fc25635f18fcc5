/* Column-major 3x3 matrices. mat3_mul(a, b) applies b first, as in a textbook. */
#pragma once

#include "shared/math/vec3.h"

typedef struct {
    Vec3 column[3];
} Mat3;

#define MAT3_IDENTITY ((Mat3){{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}})

static inline double mat3_at(Mat3 m, int row, int column)
{
    return vec3_component(m.column[column], row);
}

static inline Vec3 mat3_apply(Mat3 m, Vec3 v)
{
    const Vec3 sum = vec3_add_scaled(vec3_scale(m.column[0], v.x), m.column[1], v.y);
    return vec3_add_scaled(sum, m.column[2], v.z);
}

/* For a rotation, this undoes mat3_apply. */
static inline Vec3 mat3_apply_transposed(Mat3 m, Vec3 v)
{
    return vec3(vec3_dot(m.column[0], v), vec3_dot(m.column[1], v), vec3_dot(m.column[2], v));
}

static inline Mat3 mat3_diagonal(Vec3 diagonal)
{
    return (Mat3){{{diagonal.x, 0, 0}, {0, diagonal.y, 0}, {0, 0, diagonal.z}}};
}

/* a times b transposed. */
static inline Mat3 mat3_outer(Vec3 a, Vec3 b)
{
    return (Mat3){{vec3_scale(a, b.x), vec3_scale(a, b.y), vec3_scale(a, b.z)}};
}

/* a + b * factor */
static inline Mat3 mat3_add_scaled(Mat3 a, Mat3 b, double factor)
{
    return (Mat3){{vec3_add_scaled(a.column[0], b.column[0], factor),
                   vec3_add_scaled(a.column[1], b.column[1], factor),
                   vec3_add_scaled(a.column[2], b.column[2], factor)}};
}

Mat3 mat3_mul(Mat3 a, Mat3 b);
Mat3 mat3_transpose(Mat3 m);
double mat3_trace(Mat3 m);
double mat3_determinant(Mat3 m);

/* False, leaving *inverse alone, if m is singular to within rounding. */
bool mat3_inverse(Mat3 m, Mat3 *inverse);

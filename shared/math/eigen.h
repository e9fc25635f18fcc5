/* The principal axes of a symmetric matrix. */
#pragma once

#include "shared/math/mat3.h"

typedef struct {
    double values[3]; /* ascending */
    Mat3 axes;        /* a rotation; column i belongs to values[i] */
} Eigen;

Eigen eigen_of_symmetric(Mat3 m);

/* Solves m x = v for the matrix that was decomposed, whose values must not be zero. */
static inline Vec3 eigen_solve(const Eigen *eigen, Vec3 v)
{
    const Vec3 along = mat3_apply_transposed(eigen->axes, v);
    const double *values = eigen->values;
    return mat3_apply(eigen->axes,
                      vec3(along.x / values[0], along.y / values[1], along.z / values[2]));
}

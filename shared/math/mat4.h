/* Column-major 4x4 matrices, laid out as OpenGL reads them. mat4_mul(a, b) applies b first. */
#pragma once

#include "shared/math/quat.h"

typedef struct {
    double column[4][4];
} Mat4;

#define MAT4_IDENTITY ((Mat4){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}})

Mat4 mat4_mul(Mat4 a, Mat4 b);

/* T R S: scales, then rotates, then translates. */
Mat4 mat4_trs(Vec3 translation, Quat rotation, Vec3 scale);

/* Takes the world into the space of a camera that looks along its own -Z. */
Mat4 mat4_view(Vec3 eye, Quat orientation);

/* Depths from near to far land on -1 to 1. The field of view is vertical, in radians. */
Mat4 mat4_perspective(double field_of_view, double aspect, double near_m, double far_m);

/* Includes the perspective division. */
Vec3 mat4_apply_to_point(Mat4 m, Vec3 point);

/* The game works in doubles, and the graphics card in floats. */
#pragma once

#include "shared/math/mat4.h"

static inline void store_vec3(float *stored, Vec3 v)
{
    stored[0] = (float)v.x;
    stored[1] = (float)v.y;
    stored[2] = (float)v.z;
}

static inline Vec3 load_vec3(const float *stored)
{
    return vec3(stored[0], stored[1], stored[2]);
}

static inline void store_mat4(float stored[16], Mat4 m)
{
    for (int i = 0; i < 16; i++) {
        stored[i] = (float)m.column[i / 4][i % 4];
    }
}

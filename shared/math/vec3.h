/* Vectors in a right-handed space: +X right, +Y up, -Z forward. */
#pragma once

#include <stdbool.h>

#include "shared/math/scalar.h"

typedef struct {
    double x, y, z;
} Vec3;

#define VEC3_ZERO ((Vec3){0, 0, 0})
#define VEC3_RIGHT ((Vec3){1, 0, 0})
#define VEC3_UP ((Vec3){0, 1, 0})
#define VEC3_FORWARD ((Vec3){0, 0, -1})

static inline Vec3 vec3(double x, double y, double z)
{
    return (Vec3){x, y, z};
}

/* Axes 0, 1 and 2 are x, y and z. */
static inline double vec3_component(Vec3 v, int axis)
{
    return axis == 0 ? v.x : axis == 1 ? v.y : v.z;
}

static inline Vec3 vec3_along(int axis, double length)
{
    return (Vec3){axis == 0 ? length : 0, axis == 1 ? length : 0, axis == 2 ? length : 0};
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b)
{
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b)
{
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_negate(Vec3 v)
{
    return (Vec3){-v.x, -v.y, -v.z};
}

static inline Vec3 vec3_scale(Vec3 v, double factor)
{
    return (Vec3){v.x * factor, v.y * factor, v.z * factor};
}

/* a + b * factor */
static inline Vec3 vec3_add_scaled(Vec3 a, Vec3 b, double factor)
{
    return vec3_add(a, vec3_scale(b, factor));
}

static inline Vec3 vec3_lerp(Vec3 from, Vec3 to, double share)
{
    return vec3_add_scaled(from, vec3_sub(to, from), share);
}

static inline double vec3_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b)
{
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double vec3_length_squared(Vec3 v)
{
    return vec3_dot(v, v);
}

static inline double vec3_length(Vec3 v)
{
    return sqrt(vec3_dot(v, v));
}

static inline double vec3_distance(Vec3 a, Vec3 b)
{
    return vec3_length(vec3_sub(a, b));
}

/* The fallback stands in for a vector too short to have a direction. */
static inline Vec3 vec3_normalize_or(Vec3 v, Vec3 fallback)
{
    const double length = vec3_length(v);
    return length > 1e-150 ? vec3_scale(v, 1 / length) : fallback;
}

static inline Vec3 vec3_limit(Vec3 v, double max_length)
{
    const double length = vec3_length(v);
    return length > max_length ? vec3_scale(v, max_length / length) : v;
}

/* The part of v at right angles to a unit vector. */
static inline Vec3 vec3_reject(Vec3 v, Vec3 unit)
{
    return vec3_add_scaled(v, unit, -vec3_dot(v, unit));
}

/* Some unit vector at right angles to a unit vector. */
static inline Vec3 vec3_perpendicular(Vec3 unit)
{
    const Vec3 other = fabs(unit.x) < 0.7 ? VEC3_RIGHT : VEC3_UP;
    return vec3_normalize_or(vec3_reject(other, unit), other);
}

static inline bool vec3_is_finite(Vec3 v)
{
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

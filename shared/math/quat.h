/* Unit quaternions as rotations. quat_mul(a, b) turns by b first. */
#pragma once

#include "shared/math/mat3.h"

typedef struct {
    double w, x, y, z;
} Quat;

#define QUAT_IDENTITY ((Quat){1, 0, 0, 0})

static inline Quat quat_mul(Quat a, Quat b)
{
    return (Quat){
        a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
        a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
        a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
        a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
    };
}

/* The inverse rotation. */
static inline Quat quat_conjugate(Quat q)
{
    return (Quat){q.w, -q.x, -q.y, -q.z};
}

static inline double quat_dot(Quat a, Quat b)
{
    return a.w * b.w + a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 quat_rotate(Quat q, Vec3 v)
{
    const Vec3 axis = {q.x, q.y, q.z};
    const Vec3 twice = vec3_scale(vec3_cross(axis, v), 2);
    return vec3_add(vec3_add_scaled(v, twice, q.w), vec3_cross(axis, twice));
}

static inline Vec3 quat_unrotate(Quat q, Vec3 v)
{
    return quat_rotate(quat_conjugate(q), v);
}

/* Zero gives the identity. */
Quat quat_normalize(Quat q);

Quat quat_from_axis_angle(Vec3 unit_axis, double angle);

/* The exact turn made in `seconds` at a constant spin in rad/s. */
Quat quat_from_angular_velocity(Vec3 spin, double seconds);

/* The axis times the angle, the short way round. */
Vec3 quat_to_rotation_vector(Quat q);

/* As a pilot means them: yaw about +Y, then pitch about the new +X, then roll about the new +Z. */
Quat quat_from_euler(double yaw, double pitch, double roll);

Quat quat_from_mat3(Mat3 rotation);
Mat3 quat_to_mat3(Quat q);

/* Turns at a constant rate along the shorter arc. A share outside 0 to 1 extrapolates. */
Quat quat_slerp(Quat from, Quat to, double share);

/* From 0 to PI. */
double quat_angle_between(Quat a, Quat b);

/* Points -Z along `forward`, with +Y as near to `up` as it can be. Neither need be a unit vector,
 * and they may be parallel. */
Quat quat_look_at(Vec3 forward, Vec3 up);

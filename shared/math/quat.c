#include "shared/math/quat.h"

#include "shared/math/trig.h"

Quat quat_normalize(Quat q)
{
    const double length = sqrt(quat_dot(q, q));
    if (length < 1e-150) {
        return QUAT_IDENTITY;
    }
    const double factor = 1 / length;
    return (Quat){q.w * factor, q.x * factor, q.y * factor, q.z * factor};
}

Quat quat_from_axis_angle(Vec3 unit_axis, double angle)
{
    const SinCos half = trig_sincos(angle / 2);
    return (Quat){half.cos, unit_axis.x * half.sin, unit_axis.y * half.sin, unit_axis.z * half.sin};
}

Quat quat_from_angular_velocity(Vec3 spin, double seconds)
{
    const double rate = vec3_length(spin);
    if (rate < 1e-150) {
        return QUAT_IDENTITY;
    }
    return quat_from_axis_angle(vec3_scale(spin, 1 / rate), rate * seconds);
}

Vec3 quat_to_rotation_vector(Quat q)
{
    const Vec3 axis = {q.x, q.y, q.z};
    const double angle = 2 * trig_atan2(vec3_length(axis), fabs(q.w));
    return vec3_scale(vec3_normalize_or(axis, VEC3_ZERO), copysign(angle, q.w));
}

Quat quat_from_euler(double yaw, double pitch, double roll)
{
    const Quat heading =
        quat_mul(quat_from_axis_angle(VEC3_UP, yaw), quat_from_axis_angle(VEC3_RIGHT, pitch));
    return quat_mul(heading, quat_from_axis_angle(vec3(0, 0, 1), roll));
}

/* Each candidate is the quaternion times four times one of its own components. Taking the one
 * with the largest such component avoids cancellation (Shepperd's method). */
Quat quat_from_mat3(Mat3 rotation)
{
    const Vec3 x = rotation.column[0];
    const Vec3 y = rotation.column[1];
    const Vec3 z = rotation.column[2];
    const double trace = mat3_trace(rotation);
    if (trace >= x.x && trace >= y.y && trace >= z.z) {
        return quat_normalize((Quat){1 + trace, y.z - z.y, z.x - x.z, x.y - y.x});
    }
    if (x.x >= y.y && x.x >= z.z) {
        return quat_normalize((Quat){y.z - z.y, 1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z});
    }
    if (y.y >= z.z) {
        return quat_normalize((Quat){z.x - x.z, x.y + y.x, 1 + y.y - x.x - z.z, y.z + z.y});
    }
    return quat_normalize((Quat){x.y - y.x, z.x + x.z, y.z + z.y, 1 + z.z - x.x - y.y});
}

Mat3 quat_to_mat3(Quat q)
{
    return (Mat3){{
        {1 - 2 * (q.y * q.y + q.z * q.z), 2 * (q.x * q.y + q.w * q.z), 2 * (q.x * q.z - q.w * q.y)},
        {2 * (q.x * q.y - q.w * q.z), 1 - 2 * (q.x * q.x + q.z * q.z), 2 * (q.y * q.z + q.w * q.x)},
        {2 * (q.x * q.z + q.w * q.y), 2 * (q.y * q.z - q.w * q.x), 1 - 2 * (q.x * q.x + q.y * q.y)},
    }};
}

/* from * (from^-1 * to)^share. Unlike the ratio of sines, this form has no small-angle case. */
Quat quat_slerp(Quat from, Quat to, double share)
{
    const Vec3 arc = quat_to_rotation_vector(quat_mul(quat_conjugate(from), to));
    return quat_normalize(quat_mul(from, quat_from_angular_velocity(arc, share)));
}

double quat_angle_between(Quat a, Quat b)
{
    return vec3_length(quat_to_rotation_vector(quat_mul(quat_conjugate(a), b)));
}

Quat quat_look_at(Vec3 forward, Vec3 up)
{
    const Vec3 back = vec3_negate(vec3_normalize_or(forward, VEC3_FORWARD));
    const Vec3 across = vec3_cross(vec3_normalize_or(up, VEC3_UP), back);
    const double sine = vec3_length(across);
    const Vec3 right = sine > 1e-6 ? vec3_scale(across, 1 / sine) : vec3_perpendicular(back);
    return quat_from_mat3((Mat3){{right, vec3_cross(back, right), back}});
}

#include "client/core/blend.h"

#define FARTHEST_GLIDE 60.0 /* m; a ship that is farther off, as after an outage, just jumps */

Motion motion_between(Motion from, Motion to, double span_s, double share)
{
    const double rest = 1 - share;
    const double eased = share * share * (3 - 2 * share);
    Vec3 position = vec3_lerp(from.position, to.position, eased);
    position = vec3_add_scaled(position, from.velocity, span_s * share * rest * rest);
    position = vec3_add_scaled(position, to.velocity, -span_s * share * share * rest);
    return (Motion){position, vec3_lerp(from.velocity, to.velocity, share),
                    quat_slerp(from.orientation, to.orientation, share),
                    vec3_lerp(from.spin, to.spin, share)};
}

void correction_absorb(Correction *correction, Motion was, Motion is)
{
    const Motion drawn = correction_apply(correction, was);
    correction->shift = vec3_sub(drawn.position, is.position);
    correction->turn =
        quat_to_rotation_vector(quat_mul(drawn.orientation, quat_conjugate(is.orientation)));
    if (!(vec3_length(correction->shift) < FARTHEST_GLIDE)) {
        *correction = (Correction){0};
    }
}

/* A critically damped spring: x(t) = (x + (v + x / T) t) e^(-t/T), whose mean delay is 2 T. Unlike
 * a plain decay it starts from rest, so no one frame takes much of a correction. */
static void spring_back(Vec3 *offset, Vec3 *rate, double elapsed_s, double time_constant_s)
{
    const double kept = exp(-elapsed_s / time_constant_s);
    const Vec3 drive = vec3_add_scaled(*rate, *offset, 1 / time_constant_s);
    *offset = vec3_scale(vec3_add_scaled(*offset, drive, elapsed_s), kept);
    *rate = vec3_scale(vec3_add_scaled(*rate, drive, -elapsed_s / time_constant_s), kept);
}

void correction_fade(Correction *correction, double elapsed_s, double mean_delay_s)
{
    elapsed_s = scalar_max(elapsed_s, 0);
    spring_back(&correction->shift, &correction->shift_rate, elapsed_s, mean_delay_s / 2);
    spring_back(&correction->turn, &correction->turn_rate, elapsed_s, mean_delay_s / 2);
}

Motion correction_apply(const Correction *correction, Motion motion)
{
    motion.position = vec3_add(motion.position, correction->shift);
    motion.orientation =
        quat_mul(quat_from_angular_velocity(correction->turn, 1), motion.orientation);
    return motion;
}

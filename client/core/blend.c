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

void correction_fade(Correction *correction, double elapsed_s, double time_constant_s)
{
    const double kept = exp(-scalar_max(elapsed_s, 0) / time_constant_s);
    correction->shift = vec3_scale(correction->shift, kept);
    correction->turn = vec3_scale(correction->turn, kept);
}

Motion correction_apply(const Correction *correction, Motion motion)
{
    motion.position = vec3_add(motion.position, correction->shift);
    motion.orientation =
        quat_mul(quat_from_angular_velocity(correction->turn, 1), motion.orientation);
    return motion;
}

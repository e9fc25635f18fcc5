/* Real numbers as whole ones. A scale is in steps per unit; what is out of range is clamped. */
#pragma once

#include <stdint.h>

#include "protocol/wire/bits.h"
#include "shared/math/quat.h"

enum {
    STEP_LIMIT = (1 << 29) - 1 /* so that the difference of two values fits in 31 bits */
};

static inline int32_t quantise(double value, double scale)
{
    return (int32_t)scalar_clamp(scalar_round(value * scale), -STEP_LIMIT, STEP_LIMIT);
}

static inline void quantise_vector(Vec3 v, double scale, int32_t steps[3])
{
    steps[0] = quantise(v.x, scale);
    steps[1] = quantise(v.y, scale);
    steps[2] = quantise(v.z, scale);
}

static inline Vec3 vector_from_steps(const int32_t steps[3], double scale)
{
    return vec3(steps[0] / scale, steps[1] / scale, steps[2] / scale);
}

static inline Vec3 vector_code(BitStream *stream, Vec3 value, double scale, unsigned order)
{
    int32_t steps[3];
    quantise_vector(value, scale, steps);
    bits_signed_array(stream, steps, 3, order, STEP_LIMIT);
    return vector_from_steps(steps, scale);
}

/* In the order x, y, z, w. */
static inline void quantise_rotation(Quat q, double scale, int32_t steps[4])
{
    quantise_vector(vec3(q.x, q.y, q.z), scale, steps);
    steps[3] = quantise(q.w, scale);
}

static inline Quat rotation_from_steps(const int32_t steps[4])
{
    return quat_normalize((Quat){steps[3], steps[0], steps[1], steps[2]});
}

/* Where a rigid body is and how it moves, and the fixed tick it moves by. */
#pragma once

#include "shared/math/quat.h"

enum {
    TICKS_PER_SECOND = 60
};
#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

typedef struct {
    Vec3 position;    /* m */
    Vec3 velocity;    /* m/s */
    Quat orientation; /* turns body axes into world axes */
    Vec3 spin;        /* rad/s about world axes */
} Motion;

/* The same motion, told from another point of the body, `offset` away in body axes. */
static inline Motion motion_at_offset(Motion motion, Vec3 offset)
{
    const Vec3 arm = quat_rotate(motion.orientation, offset);
    motion.position = vec3_add(motion.position, arm);
    motion.velocity = vec3_add(motion.velocity, vec3_cross(motion.spin, arm));
    return motion;
}

#include "shared/math/random.h"

#include "shared/math/trig.h"

uint64_t random_next(Random *random)
{
    random->state += 0x9e3779b97f4a7c15U;
    return random_scramble(random->state);
}

uint32_t random_below(Random *random, uint32_t bound)
{
    return (uint32_t)(((random_next(random) >> 32) * bound) >> 32);
}

double random_between(Random *random, double low, double high)
{
    return scalar_lerp(low, high, (double)(random_next(random) >> 11) * 0x1p-53);
}

Vec3 random_in_ball(Random *random, double radius)
{
    Vec3 point;
    do {
        point.x = random_between(random, -1, 1);
        point.y = random_between(random, -1, 1);
        point.z = random_between(random, -1, 1);
    } while (vec3_length_squared(point) > 1);
    return vec3_scale(point, radius);
}

Vec3 random_direction(Random *random)
{
    return vec3_normalize_or(random_in_ball(random, 1), VEC3_UP);
}

Quat random_orientation(Random *random)
{
    const Quat facing = quat_look_at(random_direction(random), VEC3_UP);
    return quat_mul(facing, quat_from_axis_angle(VEC3_FORWARD, random_between(random, -PI, PI)));
}

#include "client/render/occluders.h"

#include <string.h>

#define LEAST_PENUMBRA 1.0    /* m */
#define PENUMBRA_SPREAD 0.015 /* m more for each behind what casts it */
#define SHADOW_LENGTH 70.0    /* radii; beyond that a sphere looks smaller than the star */

#define STRIP_WIDTH 64.0   /* m, at the eye's distance from the star */
#define FARTHEST_STRIP 1e9 /* from the eye's */

bool shadow_reaches(Orb caster, double behind)
{
    return behind > 0 && behind < caster.radius * SHADOW_LENGTH;
}

double shadow_penumbra(double behind)
{
    return LEAST_PENUMBRA + PENUMBRA_SPREAD * behind;
}

void occluders_clear(Occluders *occluders, Vec3 star, Vec3 eye)
{
    const Vec3 way = vec3_normalize_or(vec3_sub(eye, star), VEC3_UP);
    const Vec3 across = vec3_perpendicular(way);
    occluders->count = 0;
    occluders->star = star;
    occluders->strips_per_radian = vec3_distance(eye, star) / STRIP_WIDTH;
    occluders->axes[0] = vec3_scale(across, occluders->strips_per_radian);
    occluders->axes[1] = vec3_cross(way, occluders->axes[0]);
    memset(occluders->strips, 0, sizeof occluders->strips);
}

/* Strips are numbered without end, and kept modulo SHADOW_STRIPS. */
typedef struct {
    uint32_t first, count;
} StripRun;

/* A strip is a range of one component of the direction from the star. Over a sphere that changes by
 * no more than the angle that the sphere subtends, which is under radius / (distance - radius). */
static inline StripRun strips_of(const Occluders *occluders, int axis, Orb sphere)
{
    const Vec3 offset = vec3_sub(sphere.centre, occluders->star);
    const double distance = vec3_length(offset);
    const double middle = vec3_dot(offset, occluders->axes[axis]) * (1 / distance);
    const double half = occluders->strips_per_radian * sphere.radius / (distance - sphere.radius);
    if (!(half >= 0 && half < SHADOW_STRIPS / 2.0 && fabs(middle) < FARTHEST_STRIP)) {
        return (StripRun){0, SHADOW_STRIPS};
    }
    const uint32_t first = (uint32_t)(2 * FARTHEST_STRIP + middle - half);
    return (StripRun){first, (uint32_t)(2 * FARTHEST_STRIP + middle + half) - first + 1};
}

void occluders_add(Occluders *occluders, Orb orb)
{
    if (occluders->count == MOST_OCCLUDERS) {
        return;
    }
    const uint32_t index = occluders->count++;
    occluders->items[index] = orb;
    const Orb shadow = {orb.centre, orb.radius + shadow_penumbra(orb.radius * SHADOW_LENGTH)};
    for (int axis = 0; axis < 2; axis++) {
        const StripRun run = strips_of(occluders, axis, shadow);
        for (uint32_t i = 0; i < run.count; i++) {
            OccluderSet *strip = &occluders->strips[axis][(run.first + i) % SHADOW_STRIPS];
            strip->words[index / 64] |= UINT64_C(1) << index % 64;
        }
    }
}

static inline OccluderSet strips_touched(const Occluders *occluders, int axis, Orb sphere)
{
    const StripRun run = strips_of(occluders, axis, sphere);
    OccluderSet touched = {0};
    for (uint32_t i = 0; i < run.count; i++) {
        const OccluderSet *strip = &occluders->strips[axis][(run.first + i) % SHADOW_STRIPS];
#pragma GCC unroll 4
        for (int word = 0; word < OCCLUDER_WORDS; word++) {
            touched.words[word] |= strip->words[word];
        }
    }
    return touched;
}

OccluderSet occluders_in_line(const Occluders *occluders, Orb sphere)
{
    OccluderSet both = strips_touched(occluders, 0, sphere);
    const OccluderSet other = strips_touched(occluders, 1, sphere);
#pragma GCC unroll 4
    for (int word = 0; word < OCCLUDER_WORDS; word++) {
        both.words[word] &= other.words[word];
    }
    return both;
}

Orb occluders_deepest(const Occluders *occluders, Orb shaded, double *depth)
{
    const Vec3 to_star = vec3_normalize_or(vec3_sub(occluders->star, shaded.centre), VEC3_UP);
    const OccluderSet candidates = occluders_in_line(occluders, shaded);
    Orb deepest = {0};
    double most = -INFINITY;
    *depth = -1;
    FOR_EACH_OCCLUDER (i, candidates) {
        const Orb *occluder = &occluders->items[i];
        const Vec3 offset = vec3_sub(occluder->centre, shaded.centre);
        const double along = vec3_dot(offset, to_star);
        const double penumbra = shadow_penumbra(along);
        const double reach = occluder->radius + shaded.radius + penumbra;
        const double miss_squared = vec3_length_squared(offset) - along * along;
        if (shadow_reaches(*occluder, along) && miss_squared < reach * reach) {
            const double inside = occluder->radius - sqrt(scalar_max(miss_squared, 0));
            if (inside > most) {
                most = inside;
                deepest = *occluder;
                *depth = inside / penumbra;
            }
        }
    }
    return deepest;
}

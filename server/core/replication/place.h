/* Positions in floats. They are only for choosing what to send, which goes through thousands for
 * each client. */
#pragma once

#include <stdint.h>

#include "shared/math/vec3.h"

/* m */
typedef struct {
    float x, y, z;
} Place;

#define NOWHERE ((Place){INFINITY, 0, 0}) /* farther than any range */

static inline Place place_of(Vec3 position)
{
    return (Place){(float)position.x, (float)position.y, (float)position.z};
}

static inline float place_distance_squared(Place a, Place b)
{
    const Place offset = {a.x - b.x, a.y - b.y, a.z - b.z};
    return offset.x * offset.x + offset.y * offset.y + offset.z * offset.z;
}

/* Every 64-bit processor works on four at once. A comparison gives -1 in the lanes where it holds.
 */
enum {
    QUAD = 4
};
typedef float FloatQuad __attribute__((vector_size(QUAD * sizeof(float)), aligned(4)));
typedef int32_t IntQuad __attribute__((vector_size(QUAD * sizeof(int32_t)), aligned(4)));

typedef struct {
    FloatQuad x, y, z;
} PlaceQuad;

static inline void place_quad_set(PlaceQuad *quad, uint32_t lane, Place place)
{
    quad->x[lane] = place.x;
    quad->y[lane] = place.y;
    quad->z[lane] = place.z;
}

static inline PlaceQuad place_quad_from(const PlaceQuad *quad, Place origin)
{
    return (PlaceQuad){quad->x - origin.x, quad->y - origin.y, quad->z - origin.z};
}

static inline FloatQuad place_quad_dot(const PlaceQuad *a, const PlaceQuad *b)
{
    return a->x * b->x + a->y * b->y + a->z * b->z;
}

static inline FloatQuad quad_choose(IntQuad test, FloatQuad if_so, FloatQuad if_not)
{
    return (FloatQuad)((test & (IntQuad)if_so) | (~test & (IntQuad)if_not));
}

/* A bit for each lane of a comparison that holds, among the first `count`. */
static inline uint32_t quad_bits(IntQuad test, uint32_t count)
{
    const IntQuad bits = test & (IntQuad){1, 2, 4, 8};
    const uint32_t all = (uint32_t)(bits[0] | bits[1] | bits[2] | bits[3]);
    return count < QUAD ? all & ((1U << count) - 1) : all;
}

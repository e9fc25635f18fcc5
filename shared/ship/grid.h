/* The grid that parts sit in, and the 24 ways a part can be turned. */
#pragma once

#include <stdint.h>

#include "shared/math/mat3.h"

#define CELL_SIZE 2.0 /* m */

enum {
    CELL_LIMIT = 1024, /* no coordinate is farther from 0 */
    ORIENTATION_COUNT = 24,
};

typedef struct {
    int16_t x, y, z;
} Cell;

/* The axis is direction / 2; the opposite direction differs in the lowest bit. */
typedef enum {
    PLUS_X,
    MINUS_X,
    PLUS_Y,
    MINUS_Y,
    PLUS_Z,
    MINUS_Z,
    DIRECTION_COUNT
} Direction;

/* A set of faces has a bit per Direction. */
enum {
    ALL_FACES = (1 << DIRECTION_COUNT) - 1
};

static inline bool faces_have(unsigned faces, Direction face)
{
    return (faces >> face & 1U) != 0;
}

/* From 0 to 23. 0 is unturned: forward -z, up +y. */
typedef uint8_t Orientation;

static inline Direction direction_opposite(Direction direction)
{
    return (Direction)(direction ^ 1U);
}

static inline Direction direction_along(int axis, double sign)
{
    return (Direction)(axis * 2 + (sign < 0));
}

static inline Vec3 direction_vector(Direction direction)
{
    return vec3_along((int)direction / 2, direction % 2 == 0 ? 1 : -1);
}

/* The direction nearest to a vector. */
Direction direction_nearest(Vec3 v);

/* "+x", "-x" and so on. */
extern const char *const DIRECTION_NAMES[DIRECTION_COUNT];

static inline Vec3 cell_centre(Cell cell)
{
    return vec3(cell.x * CELL_SIZE, cell.y * CELL_SIZE, cell.z * CELL_SIZE);
}

static inline bool cell_equal(Cell a, Cell b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* A different number for every cell. */
static inline uint64_t cell_key(Cell cell)
{
    return (uint64_t)(uint16_t)cell.x << 32 | (uint64_t)(uint16_t)cell.y << 16 | (uint16_t)cell.z;
}

Cell cell_neighbour(Cell cell, Direction direction);

/* Up is +y where that is at right angles to forward, else +z. */
Orientation orientation_facing(Direction forward);

/* False if up is not at right angles to forward. */
bool orientation_from_axes(Direction forward, Direction up, Orientation *orientation);

Direction orientation_forward(Orientation orientation);
Direction orientation_up(Orientation orientation);

/* Turns the part's own axes into design axes. */
Mat3 orientation_matrix(Orientation orientation);

/* Turned a right-handed quarter turn about a design axis. */
Orientation orientation_turned(Orientation orientation, Direction axis);

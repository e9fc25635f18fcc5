#include "shared/ship/grid.h"

/* Orientation o faces FORWARDS[o / 4], and its up is UPS[that axis][o % 4]. */
static const Direction FORWARDS[DIRECTION_COUNT] = {MINUS_Z, PLUS_Z,  MINUS_Y,
                                                    PLUS_Y,  MINUS_X, PLUS_X};
static const Direction UPS[3][4] = {
    {PLUS_Y, MINUS_Y, PLUS_Z, MINUS_Z},
    {PLUS_Z, MINUS_Z, PLUS_X, MINUS_X},
    {PLUS_Y, MINUS_Y, PLUS_X, MINUS_X},
};

Direction direction_nearest(Vec3 v)
{
    int longest = 0;
    for (int axis = 1; axis < 3; axis++) {
        if (fabs(vec3_component(v, axis)) > fabs(vec3_component(v, longest))) {
            longest = axis;
        }
    }
    return direction_along(longest, vec3_component(v, longest));
}

const char *const DIRECTION_NAMES[DIRECTION_COUNT] = {"+x", "-x", "+y", "-y", "+z", "-z"};

Cell cell_neighbour(Cell cell, Direction direction)
{
    return (Cell){
        (int16_t)(cell.x + (direction == PLUS_X) - (direction == MINUS_X)),
        (int16_t)(cell.y + (direction == PLUS_Y) - (direction == MINUS_Y)),
        (int16_t)(cell.z + (direction == PLUS_Z) - (direction == MINUS_Z)),
    };
}

Orientation orientation_facing(Direction forward)
{
    return (Orientation)((MINUS_Z - forward) * 4);
}

bool orientation_from_axes(Direction forward, Direction up, Orientation *orientation)
{
    for (unsigned roll = 0; roll < 4; roll++) {
        if (UPS[forward / 2][roll] == up) {
            *orientation = (Orientation)(orientation_facing(forward) + roll);
            return true;
        }
    }
    return false;
}

Direction orientation_forward(Orientation orientation)
{
    return FORWARDS[orientation / 4];
}

Direction orientation_up(Orientation orientation)
{
    return UPS[orientation_forward(orientation) / 2][orientation % 4];
}

Mat3 orientation_matrix(Orientation orientation)
{
    const Vec3 back = direction_vector(direction_opposite(orientation_forward(orientation)));
    const Vec3 up = direction_vector(orientation_up(orientation));
    return (Mat3){{vec3_cross(up, back), up, back}};
}

static Direction quarter_turn(Direction direction, Direction axis)
{
    const Vec3 turned = vec3_cross(direction_vector(axis), direction_vector(direction));
    return direction / 2 == axis / 2 ? direction : direction_nearest(turned);
}

Orientation orientation_turned(Orientation orientation, Direction axis)
{
    orientation_from_axes(quarter_turn(orientation_forward(orientation), axis),
                          quarter_turn(orientation_up(orientation), axis), &orientation);
    return orientation;
}

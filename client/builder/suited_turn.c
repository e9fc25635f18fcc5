#include "client/builder/suited_turn.h"

/* What draws a slope's solid side. Each outweighs all those after it. */
#define PULL_OF_FACE 4.0
#define PULL_OF_NEIGHBOUR 1.0
#define PULL_DOWN 0.2
#define PULL_BACK 0.1
#define PULL_INWARD 0.05

/* From a part's slope toward its solid side, in its own axes; zero if it has no slope. */
static Vec3 solid_side(PartType type)
{
    switch (STANDARD_CATALOGUE.parts[type].shape) {
    case SHAPE_WEDGE:
        return vec3(0, -1, 1);
    case SHAPE_CORNER:
    case SHAPE_INNER_CORNER:
        return vec3(-1, -1, 1);
    default:
        return VEC3_ZERO;
    }
}

static Vec3 pull_on_slope(const Design *design, const Drag *drag)
{
    Vec3 pull = {drag->from.x < 0 ? PULL_INWARD : -PULL_INWARD, -PULL_DOWN, PULL_BACK};
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        if (design_part_at(design, cell_neighbour(drag->from, way)) != NO_PART) {
            pull = vec3_add_scaled(pull, direction_vector(way), PULL_OF_NEIGHBOUR);
        }
    }
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        if (cell_box_size(drag_box(drag), axis) > 1) {
            pull = vec3_reject(pull, vec3_along(axis, 1));
        }
    }
    return vec3_add_scaled(pull, direction_vector(drag->face), -PULL_OF_FACE);
}

static Orientation lean(Vec3 solid, Vec3 pull)
{
    Orientation best = 0;
    double most = -INFINITY;
    for (int turn = 0; turn < ORIENTATION_COUNT; turn++) {
        const double match =
            vec3_dot(mat3_apply(orientation_matrix((Orientation)turn), solid), pull);
        if (match > most) {
            most = match;
            best = (Orientation)turn;
        }
    }
    return best;
}

Orientation suited_turn(PartType type, const Design *design, const Drag *drag)
{
    const PartFigures *figures = &STANDARD_CATALOGUE.parts[type];
    if (figures->thrust > 0) {
        return orientation_facing(direction_opposite(drag->face));
    }
    if (part_weapon(figures) == WEAPON_POINT_DEFENCE) {
        return orientation_facing(drag->face);
    }
    return lean(solid_side(type), pull_on_slope(design, drag));
}

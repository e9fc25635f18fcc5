#include "shared/physics/cube_contact.h"

enum {
    FACE_AXES = 6
};

/* Edges nearer to parallel than this have no axis of their own; a face axis serves. */
#define LEAST_EDGE_SINE 0.01

/* An axis must beat an earlier one by this much, so that flat contact keeps its face. */
#define AXIS_LOYALTY 1e-3 /* m */

#define SEAM_TOLERANCE 0.05

typedef struct {
    Vec3 centre;
    Mat3 turn;
} Cube;

CubeAxes cube_axes(Mat3 turn)
{
    CubeAxes axes = {.turn = turn};
    for (int i = 0; i < 3; i++) {
        axes.axis[i] = vec3_along(i, 1);
        axes.axis[3 + i] = turn.column[i];
        for (int j = 0; j < 3; j++) {
            const Vec3 across = vec3_cross(vec3_along(i, 1), turn.column[j]);
            const double sine = vec3_length(across);
            /* A repeat of the first axis never wins. */
            axes.axis[FACE_AXES + 3 * i + j] =
                sine > LEAST_EDGE_SINE ? vec3_scale(across, 1 / sine) : VEC3_RIGHT;
        }
    }
    for (int i = 0; i < CUBE_AXES; i++) {
        axes.reach[i] = cube_half_width(axes.axis[i]) +
                        cube_half_width(mat3_apply_transposed(turn, axes.axis[i]));
    }
    return axes;
}

bool leads_into_neighbour(Vec3 direction, unsigned covered_faces, double tolerance)
{
    for (int axis = 0; covered_faces != 0 && axis < 3; axis++) {
        const double along = vec3_component(direction, axis);
        if (fabs(along) > tolerance && faces_have(covered_faces, direction_along(axis, along))) {
            return true;
        }
    }
    return false;
}

Separation cubes_separation(const CubeAxes *axes, Vec3 offset, unsigned first_covered,
                            unsigned second_covered)
{
    Separation best = {.gap = -HUGE_VAL};
    for (int i = 0; i < CUBE_AXES; i++) {
        const double along = vec3_dot(offset, axes->axis[i]);
        const double gap = fabs(along) - axes->reach[i];
        if (gap > best.gap + AXIS_LOYALTY) {
            const Vec3 normal = vec3_scale(axes->axis[i], along < 0 ? -1 : 1);
            const Vec3 back = mat3_apply_transposed(axes->turn, vec3_negate(normal));
            if (!leads_into_neighbour(normal, first_covered, SEAM_TOLERANCE) &&
                !leads_into_neighbour(back, second_covered, SEAM_TOLERANCE)) {
                best = (Separation){i, normal, gap};
            }
        }
    }
    return best;
}

/* Keeps the part of a convex polygon within HALF_CELL of `centre` in a direction. */
static int clip(Vec3 polygon[CUBE_MAX_POINTS], int count, Vec3 centre, Vec3 direction)
{
    Vec3 kept[CUBE_MAX_POINTS];
    int kept_count = 0;
    for (int i = 0; i < count; i++) {
        const Vec3 from = polygon[i];
        const Vec3 to = polygon[(i + 1) % count];
        const double from_out = vec3_dot(vec3_sub(from, centre), direction) - HALF_CELL;
        const double to_out = vec3_dot(vec3_sub(to, centre), direction) - HALF_CELL;
        if (from_out <= 0 && kept_count < CUBE_MAX_POINTS) {
            kept[kept_count++] = from;
        }
        if ((from_out <= 0) != (to_out <= 0) && kept_count < CUBE_MAX_POINTS) {
            kept[kept_count++] = vec3_lerp(from, to, from_out / (from_out - to_out));
        }
    }
    for (int i = 0; i < kept_count; i++) {
        polygon[i] = kept[i];
    }
    return kept_count;
}

/* Clips the incident cube's nearest face to the sides of the reference cube's face. */
static int face_contact(const Cube *reference, int axis, Vec3 outward, const Cube *incident,
                        CubePoint points[CUBE_MAX_POINTS])
{
    const Direction face =
        direction_nearest(mat3_apply_transposed(incident->turn, vec3_negate(outward)));
    const Vec3 middle = vec3_add_scaled(
        incident->centre, mat3_apply(incident->turn, direction_vector(face)), HALF_CELL);
    const Vec3 u = vec3_scale(incident->turn.column[(face / 2 + 1) % 3], HALF_CELL);
    const Vec3 v = vec3_scale(incident->turn.column[(face / 2 + 2) % 3], HALF_CELL);
    Vec3 polygon[CUBE_MAX_POINTS] = {
        vec3_add(middle, vec3_add(u, v)),
        vec3_add(middle, vec3_sub(u, v)),
        vec3_sub(middle, vec3_add(u, v)),
        vec3_sub(middle, vec3_sub(u, v)),
    };
    int count = 4;
    for (int side = 1; side <= 2; side++) {
        const Vec3 direction = reference->turn.column[(axis + side) % 3];
        count = clip(polygon, count, reference->centre, direction);
        count = clip(polygon, count, reference->centre, vec3_negate(direction));
    }
    for (int i = 0; i < count; i++) {
        points[i] = (CubePoint){
            polygon[i], vec3_dot(vec3_sub(polygon[i], reference->centre), outward) - HALF_CELL};
    }
    return count;
}

/* The middle of the edge along `axis` that lies farthest in a direction. */
static Vec3 leading_edge(const Cube *cube, int axis, Vec3 direction)
{
    Vec3 middle = cube->centre;
    for (int side = 1; side <= 2; side++) {
        const Vec3 across = cube->turn.column[(axis + side) % 3];
        middle = vec3_add_scaled(middle, across,
                                 vec3_dot(across, direction) < 0 ? -HALF_CELL : HALF_CELL);
    }
    return middle;
}

static CubePoint edge_contact(const Cube *first, const Cube *second, Separation separation)
{
    const int first_axis = (separation.axis - FACE_AXES) / 3;
    const int second_axis = (separation.axis - FACE_AXES) % 3;
    const Vec3 start = leading_edge(first, first_axis, separation.normal);
    const Vec3 other = leading_edge(second, second_axis, vec3_negate(separation.normal));
    const Vec3 along = first->turn.column[first_axis];
    /* The first edge crosses the plane that holds the second edge and the normal. */
    const Vec3 plane = vec3_cross(second->turn.column[second_axis], separation.normal);
    const double travel = vec3_dot(vec3_sub(other, start), plane) / vec3_dot(along, plane);
    return (CubePoint){vec3_add_scaled(start, along, scalar_clamp(travel, -HALF_CELL, HALF_CELL)),
                       separation.gap};
}

int cubes_contact(const CubeAxes *axes, Vec3 offset, Separation separation,
                  CubePoint points[CUBE_MAX_POINTS])
{
    const Cube first = {VEC3_ZERO, MAT3_IDENTITY};
    const Cube second = {offset, axes->turn};
    if (separation.axis < 3) {
        return face_contact(&first, separation.axis, separation.normal, &second, points);
    }
    if (separation.axis < FACE_AXES) {
        return face_contact(&second, separation.axis - 3, vec3_negate(separation.normal), &first,
                            points);
    }
    points[0] = edge_contact(&first, &second, separation);
    return 1;
}

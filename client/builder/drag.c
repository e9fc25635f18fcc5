#include "client/builder/drag.h"

#define LEAST_SINE_SQUARED 0.01 /* an axis within 6 degrees of the line of sight is only a dot */

Drag drag_begin(DragShape shape, Cell from, Touch touch)
{
    return (Drag){shape, touch.face, from, from, touch.point, touch.point, .deepening = false};
}

static int nearest_cell(double metres, int least, int most)
{
    const double cells = scalar_clamp(metres / CELL_SIZE, least, most);
    return (int)scalar_round(scalar_clamp(cells, -CELL_LIMIT, CELL_LIMIT));
}

static void stretch(Drag *drag, int axis, double metres)
{
    const int first = cell_along(drag->from, axis);
    drag->to =
        cell_with(drag->to, axis, nearest_cell(metres, first - DRAG_REACH, first + DRAG_REACH));
}

static bool meet_plane(Sightline ray, int axis, Vec3 through, Vec3 *point)
{
    const double rate = vec3_component(ray.direction, axis);
    const double gap = vec3_component(vec3_sub(through, ray.origin), axis);
    if (gap * rate <= 0) {
        return false;
    }
    *point = vec3_add_scaled(ray.origin, ray.direction, gap / rate);
    return true;
}

/* Where the line through a point along an axis passes nearest to the line of sight: `along` metres
 * from the point. Returns the tangent of the angle by which they miss, or infinity.
 *
 * With w from the eye to the point, u the axis and d the direction of sight, the gap w + t u - s d
 * is square to both u and d when s = w.d + t u.d, and t = ((w.d)(u.d) - w.u) / (1 - (u.d)^2). */
static double pass_axis(Sightline ray, int axis, Vec3 through, double *along)
{
    const Vec3 w = vec3_sub(through, ray.origin);
    const double cosine = vec3_component(ray.direction, axis);
    const double sine_squared = 1 - cosine * cosine;
    if (sine_squared < LEAST_SINE_SQUARED) {
        return INFINITY;
    }
    *along = (vec3_dot(w, ray.direction) * cosine - vec3_component(w, axis)) / sine_squared;
    const Vec3 nearest = vec3_add(w, vec3_along(axis, *along));
    const double depth = vec3_dot(nearest, ray.direction);
    return depth > 0 ? vec3_length(vec3_reject(nearest, ray.direction)) / depth : INFINITY;
}

/* The face lies between two cells, so travel out of its plane counts from the first one's centre.
 */
static void stretch_by(Drag *drag, int axis, double metres)
{
    const Vec3 origin = axis == (int)drag->face / 2 ? cell_centre(drag->from) : drag->start;
    stretch(drag, axis, vec3_component(origin, axis) + metres);
}

static void follow_line(Drag *drag, Sightline ray)
{
    double least_miss = INFINITY;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        double along = 0;
        const double miss = pass_axis(ray, axis, drag->start, &along);
        if (miss < least_miss) {
            least_miss = miss;
            drag->to = drag->from;
            stretch_by(drag, axis, along);
        }
    }
}

void drag_follow(Drag *drag, Sightline ray)
{
    const int normal = (int)drag->face / 2;
    double depth = 0;
    if (drag->shape == DRAG_LINE) {
        follow_line(drag, ray);
    } else if (drag->deepening) {
        if (pass_axis(ray, normal, drag->corner, &depth) < INFINITY) {
            stretch_by(drag, normal, depth);
        }
    } else if (meet_plane(ray, normal, drag->start, &drag->corner)) {
        for (int step = 1; step < AXIS_COUNT; step++) {
            const int axis = (normal + step) % AXIS_COUNT;
            stretch(drag, axis, vec3_component(drag->corner, axis));
        }
    }
}

bool cell_under_line(Cell through, Sightline ray, Cell *cell)
{
    Vec3 point;
    if (!meet_plane(ray, (int)direction_nearest(ray.direction) / 2, cell_centre(through), &point)) {
        return false;
    }
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        *cell = cell_with(*cell, axis,
                          nearest_cell(vec3_component(point, axis), -CELL_LIMIT, CELL_LIMIT));
    }
    return true;
}

#include "client/builder/cutaway.h"

#define X_RAY_REACH 0.3 /* of a cell: a little more than is drawn, to be easy to point at */

bool part_is_structure(PartType type)
{
    const PartFigures *figures = &STANDARD_CATALOGUE.parts[type];
    return type != PART_CORE && figures->fuel == 0 && figures->thrust == 0 &&
           figures->shot_speed == 0;
}

void cutaway_face(Cutaway *cutaway, Vec3 eye)
{
    cutaway->side = vec3_component(eye, cutaway->axis) < cutaway->layer * CELL_SIZE ? -1 : 1;
}

bool cutaway_hides(const Cutaway *cutaway, Cell cell)
{
    return cutaway->sliced &&
           (cell_along(cell, cutaway->axis) - cutaway->layer) * cutaway->side > 0;
}

bool cutaway_shrinks(const Cutaway *cutaway, Part part)
{
    return cutaway->x_ray && part_is_structure(part.type);
}

PartSet cutaway_shown(const Cutaway *cutaway, const Design *design)
{
    PartSet shown = {0};
    for (uint16_t i = 0; i < design->part_count; i++) {
        shown.has[i] = !cutaway_hides(cutaway, design->parts[i].at);
    }
    return shown;
}

/* The slab method: a ray is in a box from its last entry between two faces to its first exit. */
static bool enter_cube(Vec3 from_centre, double half_size, Vec3 direction, double *distance,
                       Direction *face)
{
    double entry = 0;
    double exit = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        const double start = vec3_component(from_centre, axis);
        const double rate = vec3_component(direction, axis);
        if (rate == 0) {
            exit = fabs(start) > half_size ? 0 : exit;
            continue;
        }
        const double to_middle = -start / rate;
        const double half_crossing = half_size / fabs(rate);
        if (to_middle - half_crossing > entry) {
            entry = to_middle - half_crossing;
            *face = direction_along(axis, -rate);
        }
        exit = scalar_min(exit, to_middle + half_crossing);
    }
    *distance = entry;
    return entry > 0 && entry <= exit;
}

Touch cutaway_touch(const Cutaway *cutaway, const Design *design, const PartSet *among,
                    Sightline ray)
{
    Touch touch = {.part = NO_PART};
    double nearest = INFINITY;
    for (uint16_t i = 0; i < design->part_count; i++) {
        const Part part = design->parts[i];
        const double size = CELL_SIZE * (cutaway_shrinks(cutaway, part) ? X_RAY_REACH : 1);
        double distance = 0;
        Direction face = PLUS_X;
        if (among->has[i] &&
            enter_cube(vec3_sub(ray.origin, cell_centre(part.at)), size / 2, ray.direction,
                       &distance, &face) &&
            distance < nearest) {
            nearest = distance;
            touch = (Touch){i, face, vec3_add_scaled(ray.origin, ray.direction, distance)};
        }
    }
    return touch;
}

#include "client/builder/mirror.h"

Part part_reflected(Part part, int axis, int half_cells)
{
    part = part_mirrored(part, axis);
    part.at = cell_with(part.at, axis, cell_along(part.at, axis) + half_cells);
    return part;
}

int mirrors_images(const Mirrors *mirrors, Part part, Part images[MOST_IMAGES])
{
    int count = 1;
    images[0] = part;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const int plane = mirrors->half_cells[axis];
        if (mirrors->on[axis] && 2 * cell_along(part.at, axis) != plane) {
            for (int i = 0; i < count; i++) {
                images[count + i] = part_reflected(images[i], axis, plane);
            }
            count *= 2;
        }
    }
    return count;
}

void mirrors_move(Mirrors *mirrors, int axis, int half_cells)
{
    mirrors->half_cells[axis] = (int)scalar_clamp(half_cells, -2 * CELL_LIMIT, 2 * CELL_LIMIT);
}

/* Boxes of cells, and cells by the number of their axis. */
#pragma once

#include <stdlib.h>

#include "shared/ship/design.h"

enum {
    AXIS_COUNT = 3
};

typedef struct {
    Cell low, high; /* both are in it */
} CellBox;

static inline int cell_along(Cell cell, int axis)
{
    return axis == 0 ? cell.x : axis == 1 ? cell.y : cell.z;
}

static inline Cell cell_with(Cell cell, int axis, int coordinate)
{
    *(axis == 0 ? &cell.x : axis == 1 ? &cell.y : &cell.z) = (int16_t)coordinate;
    return cell;
}

static inline bool cell_is_on_grid(Cell cell)
{
    return abs(cell.x) <= CELL_LIMIT && abs(cell.y) <= CELL_LIMIT && abs(cell.z) <= CELL_LIMIT;
}

/* The least box that holds both. */
static inline CellBox cell_box_including(CellBox box, Cell cell)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const int coordinate = cell_along(cell, axis);
        if (coordinate < cell_along(box.low, axis)) {
            box.low = cell_with(box.low, axis, coordinate);
        } else if (coordinate > cell_along(box.high, axis)) {
            box.high = cell_with(box.high, axis, coordinate);
        }
    }
    return box;
}

static inline CellBox cell_box_between(Cell a, Cell b)
{
    return cell_box_including((CellBox){a, a}, b);
}

static inline bool cell_box_contains(CellBox box, Cell cell)
{
    return cell.x >= box.low.x && cell.x <= box.high.x && cell.y >= box.low.y &&
           cell.y <= box.high.y && cell.z >= box.low.z && cell.z <= box.high.z;
}

/* In cells. */
static inline int cell_box_size(CellBox box, int axis)
{
    return cell_along(box.high, axis) - cell_along(box.low, axis) + 1;
}

/* In half cells from the centre of cell 0. */
static inline int cell_box_middle(CellBox box, int axis)
{
    return cell_along(box.low, axis) + cell_along(box.high, axis);
}

/* Round some parts, of which there is at least one. */
static inline CellBox parts_box(const Part *parts, uint16_t count)
{
    CellBox box = {parts[0].at, parts[0].at};
    for (uint16_t i = 1; i < count; i++) {
        box = cell_box_including(box, parts[i].at);
    }
    return box;
}

static inline CellBox design_box(const Design *design)
{
    return parts_box(design->parts, design->part_count);
}

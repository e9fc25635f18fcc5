/* The builder's three mirrors, which repeat an edit on their other sides. */
#pragma once

#include "client/builder/cell_box.h"
#include "shared/ship/design.h"

enum {
    MOST_IMAGES = 1 << AXIS_COUNT
};

/* Each is square to its axis. Zeroed, all are off and pass through cell 0, 0, 0. */
typedef struct {
    bool on[AXIS_COUNT];
    int half_cells[AXIS_COUNT]; /* from cell 0: even is on a cell, and odd is between two */
} Mirrors;

Part part_reflected(Part part, int axis, int half_cells);

/* The part itself, and then its image in each other cell that the mirrors put one in. Those may be
 * off the grid. Returns how many there are in all. */
int mirrors_images(const Mirrors *mirrors, Part part, Part images[MOST_IMAGES]);

/* It stops at the edge of the grid. */
void mirrors_move(Mirrors *mirrors, int axis, int half_cells);

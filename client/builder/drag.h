/* Turns the cursor's travel from a face of a part into a line, a wall or a box of cells. */
#pragma once

#include "client/builder/cutaway.h"

enum {
    DRAG_REACH = 63 /* cells beyond the first; near the horizon, a pixel would span thousands */
};

typedef enum {
    DRAG_LINE, /* along whichever axis the cursor is nearest to */
    DRAG_WALL, /* in the plane of the face */
    DRAG_BOX,  /* a wall, which is then given a depth */
    DRAG_SHAPE_COUNT
} DragShape;

typedef struct {
    DragShape shape;
    Direction face;
    Cell from, to;
    Vec3 start;     /* m: where the face was touched */
    Vec3 corner;    /* m: where the cursor last was, in the plane of the face */
    bool deepening; /* the wall of a box is settled */
} Drag;

/* The first cell is the touched part's, or the one against the touched face. */
Drag drag_begin(DragShape shape, Cell from, Touch touch);

/* A line that gives no answer, such as one that misses the plane, leaves the drag as it was. */
void drag_follow(Drag *drag, Sightline ray);

static inline CellBox drag_box(const Drag *drag)
{
    return cell_box_between(drag->from, drag->to);
}

/* The cell where a line meets the plane through a cell's centre that it is most square to. */
bool cell_under_line(Cell through, Sightline ray, Cell *cell);

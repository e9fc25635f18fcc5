/* The tool in hand, and the edit that it would make. */
#pragma once

#include "client/builder/drag.h"
#include "client/builder/edit.h"
#include "client/builder/mirror.h"

/* In the order of their actions. */
typedef enum {
    TOOL_BUILD,
    TOOL_PAINT,
    TOOL_GROUP,
    TOOL_REMOVE,
    TOOL_REPLACE,
    TOOL_SELECT,
    TOOL_COUNT
} Tool;

typedef struct {
    Tool tool;
    DragShape shape;
    Mirrors mirrors;
    PartType type;
    Paint paint;
    uint8_t group; /* 0 for none */

    /* Until the user turns it, a part is turned to suit where it goes. */
    bool turned;
    Orientation orientation;
} Brush;

void brush_choose_type(Brush *brush, PartType type);
void brush_turn_to(Brush *brush, Orientation orientation);

/* Takes up a part's type, turn, paint and group. */
void brush_pick(Brush *brush, Part part);

/* A drag of one cell: against the touched face for the build tool, and else the touched part's. */
Drag brush_begin_drag(const Brush *brush, const Design *design, Touch touch);

/* The part that it would put in a drag's first cell. */
Part brush_part(const Brush *brush, const Design *design, const Drag *drag);

/* A thruster takes any group, and a weapon with a trigger takes a fire group. Both take 0. */
bool part_takes_group(Part part, uint8_t group);

/* Fills the drag's empty cells and their mirror images. A core is moved to the first cell. */
void brush_plan_building(const Brush *brush, const Drag *drag, Edit *edit);

/* Paints, groups, removes or replaces the targets and their mirror images. A core changes places
 * with the part in the drag's first cell. */
void brush_plan_rework(const Brush *brush, const Drag *drag, const PartSet *targets, Edit *edit);

/* What the cursor is on, and what a click there would do. */
#pragma once

#include "client/builder/editor.h"

typedef struct {
    uint16_t part; /* NO_PART if the ray meets none */
    Direction face;
    Vec3 point; /* m, design axes */
} Touch;

typedef enum {
    TOOL_BUILD,
    TOOL_PAINT,
    TOOL_GROUP,
    TOOL_COUNT
} Tool;

typedef struct {
    Tool tool;
    PartType type;
    Paint paint;
    uint8_t group; /* 0 for none */

    /* Until the user turns it, a part is turned to suit the face that it goes on. */
    bool turned;
    Orientation orientation;
} Brush;

/* The first cell of a design that a ray enters. */
Touch design_touch(const Design *design, Vec3 origin, Vec3 direction);

/* The part that the build tool would put on the touched face. */
Part brush_part(const Brush *brush, const Design *design, Touch touch);

void brush_choose_type(Brush *brush, PartType type);
void brush_turn_to(Brush *brush, Orientation orientation);

/* Takes up a part's type, turn, paint and group. */
void brush_pick(Brush *brush, Part part);

/* Uses the brush's tool on a touched part. Returns whether that changed anything. */
bool brush_apply(const Brush *brush, Editor *editor, Touch touch);

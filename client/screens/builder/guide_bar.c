/* The bar under the ship: the mirrors, the slice and the X-ray; and over it, hints for the tool. */
#include "client/screens/builder/tools.h"
#include "client/ui/key_hints.h"

#define WIDTH 740.0
#define HEIGHT 44.0
#define TOGGLE 28.0
#define ARROW 20.0
#define FIGURE 34.0
#define CAPTION_WIDTH 56.0

enum {
    MOST_HINTS = 4
};

const char *const AXIS_NAMES[AXIS_COUNT] = {"X", "Y", "Z"};

typedef struct {
    KeyHint hints[MOST_HINTS]; /* as far as one with no meaning */
} HintRow;

#define ORBIT_HINT                       \
    {                                    \
        "Orbit", ACTION_ORBIT, 1, "drag" \
    }
#define HELP_HINT                        \
    {                                    \
        "All keys", ACTION_HELP, 1, NULL \
    }
#define CANCEL_HINT                    \
    {                                  \
        "Cancel", ACTION_MENU, 1, NULL \
    }

static const HintRow TOOL_HINTS[TOOL_COUNT] = {
    [TOOL_BUILD] = {{{"Place, or drag", ACTION_USE_TOOL, 1, NULL},
                     {"Remove; drag to orbit", ACTION_REMOVE, 1, NULL},
                     {"Rotate", ACTION_NEXT_ROTATION, 1, NULL},
                     HELP_HINT}},
    [TOOL_PAINT] = {{{"Paint, or drag", ACTION_USE_TOOL, 1, NULL},
                     {"Pick a part’s paint", ACTION_PICK, 1, NULL},
                     ORBIT_HINT,
                     HELP_HINT}},
    [TOOL_GROUP] = {{{"Put in the group, or drag", ACTION_USE_TOOL, 1, NULL},
                     ORBIT_HINT,
                     HELP_HINT}},
    [TOOL_REMOVE] = {{{"Remove, or drag", ACTION_USE_TOOL, 1, NULL},
                      {"Undo", ACTION_UNDO, 1, NULL},
                      ORBIT_HINT,
                      HELP_HINT}},
    [TOOL_REPLACE] = {{{"Replace, or drag", ACTION_USE_TOOL, 1, NULL},
                       {"Rotate", ACTION_NEXT_ROTATION, 1, NULL},
                       ORBIT_HINT,
                       HELP_HINT}},
    [TOOL_SELECT] = {{{"Select; drag the selection to move it", ACTION_USE_TOOL, 1, NULL},
                      {"Add", ACTION_REVERSE, 1, NULL},
                      {"Subtract", ACTION_DESELECT, 1, NULL},
                      HELP_HINT}},
};

static const HintRow DRAGGING_HINTS = {
    {{"Let go to finish", ACTION_USE_TOOL, 1, NULL}, CANCEL_HINT}};
static const HintRow BOX_HINTS = {
    {{"Let go, and then give it a depth", ACTION_USE_TOOL, 1, NULL}, CANCEL_HINT}};
static const HintRow DEPTH_HINTS = {
    {{"Move to give it a depth, then click", ACTION_USE_TOOL, 1, NULL}, ORBIT_HINT, CANCEL_HINT}};
static const HintRow CARRYING_HINTS = {{{"Put it down", ACTION_USE_TOOL, 1, NULL},
                                        {"Turn", ACTION_TURN_X, 3, NULL},
                                        {"Flip", ACTION_FLIP, 1, NULL},
                                        CANCEL_HINT}};

static const HintRow *hints_in_force(const BuilderScreen *builder)
{
    const Gesture *gesture = &builder->gesture;
    if (gesture_carries(gesture)) {
        return &CARRYING_HINTS;
    }
    if (!gesture->travelled) {
        return &TOOL_HINTS[builder->brush.tool];
    }
    if (gesture->kind == GESTURE_MARQUEE || gesture->drag.shape != DRAG_BOX) {
        return &DRAGGING_HINTS;
    }
    return gesture->drag.deepening ? &DEPTH_HINTS : &BOX_HINTS;
}

static void draw_hints(const BuilderScreen *builder, Ui *ui, Vec2 centre)
{
    const HintRow *row = hints_in_force(builder);
    size_t count = 0;
    while (count < MOST_HINTS && row->hints[count].meaning != NULL) {
        count++;
    }
    ui_key_row(ui, centre, row->hints, count);
}

/* A figure between two buttons. Returns the step that was asked for: -1, 0 or 1. */
static int draw_stepper(Ui *ui, Rect *row, double figure, Colour colour)
{
    const bool less = ui_button(ui, rect_cut_left(row, ARROW, 0), "‹", false);
    text_in(&ui->canvas, rect_cut_left(row, FIGURE, 0),
            (TextStyle){13, colour, ALIGN_CENTRE, .weight = WEIGHT_BOLD}, "%g", figure);
    return ui_button(ui, rect_cut_left(row, ARROW, GAP + 2), "›", false) - less;
}

static void draw_mirrors(Mirrors *mirrors, Ui *ui, Rect *row)
{
    ui_caption(ui, rect_cut_left(row, CAPTION_WIDTH, 0), "MIRROR");
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        bool *on = &mirrors->on[axis];
        *on ^= ui_button(ui, rect_cut_left(row, TOGGLE, 2), AXIS_NAMES[axis], *on);
        const int step = draw_stepper(ui, row, mirrors->half_cells[axis] / 2.0,
                                      *on ? mirror_colour(axis) : COLOUR_MUTED);
        mirrors_move(mirrors, axis, mirrors->half_cells[axis] + step);
        *on |= step != 0;
    }
}

static void draw_cutaway(BuilderScreen *builder, Ui *ui, Rect row)
{
    Cutaway *cutaway = &builder->cutaway;
    rect_cut_left(&row, GAP, 0);
    ui_caption(ui, rect_cut_left(&row, CAPTION_WIDTH - 12, 0), "SLICE");
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const bool lit = cutaway->sliced && cutaway->axis == axis;
        if (ui_button(ui, rect_cut_left(&row, TOGGLE, 2), AXIS_NAMES[axis], lit)) {
            builder_slice(builder, axis);
            cutaway->sliced = !lit;
        }
    }
    const int step =
        draw_stepper(ui, &row, cutaway->layer, cutaway->sliced ? COLOUR_TEXT : COLOUR_MUTED);
    if (step != 0) {
        builder_move_slice(builder, step);
    }
    rect_cut_left(&row, GAP, 0);
    cutaway->x_ray ^= ui_button(ui, row, "X-ray", cutaway->x_ray);
}

void builder_draw_guide_bar(BuilderScreen *builder, Ui *ui)
{
    const Vec2 centre = {rect_centre(builder_view_area(ui)).x,
                         ui->canvas.size.y - GAP - HEIGHT / 2};
    const Rect panel = rect_around(centre, WIDTH, HEIGHT);
    draw_hints(builder, ui, vec2(centre.x, panel.y - 20));
    ui_panel(ui, panel);
    Rect row = rect_inset(panel, GAP);
    draw_mirrors(&builder->brush.mirrors, ui, &row);
    draw_cutaway(builder, ui, row);
}

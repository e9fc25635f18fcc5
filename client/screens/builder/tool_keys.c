/* The keys that choose and steer the builder's tools. */
#include "client/screens/builder/tools.h"

void builder_choose_tool(BuilderScreen *builder, Tool tool)
{
    if (tool != builder->brush.tool) {
        builder->gesture.kind = GESTURE_NONE;
        builder->brush.tool = tool;
    }
}

static bool turns_selection(const BuilderScreen *builder)
{
    return builder->brush.tool == TOOL_SELECT || gesture_carries(&builder->gesture);
}

/* From the turn that the ghost has now. */
static void turn_brush(BuilderScreen *builder, Action action, Direction axis, bool reversed)
{
    Brush *brush = &builder->brush;
    const Gesture *gesture = &builder->gesture;
    const Orientation now =
        gesture->part == NO_PART
            ? brush->orientation
            : brush_part(brush, &builder->document.editor.design, &gesture->drag).orientation;
    const int step = reversed ? ORIENTATION_COUNT - 1 : 1;
    brush_turn_to(brush, action == ACTION_NEXT_ROTATION
                             ? (Orientation)((now + step) % ORIENTATION_COUNT)
                             : orientation_turned(now, axis));
}

void builder_turn(BuilderScreen *builder, const Ui *ui, Action action)
{
    const bool reversed = input_held(ui->input, ACTION_REVERSE);
    const Direction axis = direction_along(
        action == ACTION_NEXT_ROTATION ? 1 : (int)action - ACTION_TURN_X, reversed ? -1 : 1);
    if (turns_selection(builder)) {
        builder_rearrange(builder, ui, REARRANGE_TURN, axis);
    } else {
        turn_brush(builder, action, axis, reversed);
    }
}

/* With the reverse key, it is put through the part under the cursor. */
static void switch_mirror(BuilderScreen *builder, const Input *input, int axis)
{
    Mirrors *mirrors = &builder->brush.mirrors;
    const bool placed = input_held(input, ACTION_REVERSE) && builder->touch.part != NO_PART;
    mirrors->on[axis] = placed || !mirrors->on[axis];
    if (placed) {
        const Cell at = builder->document.editor.design.parts[builder->touch.part].at;
        mirrors_move(mirrors, axis, 2 * cell_along(at, axis));
    }
}

void builder_slice(BuilderScreen *builder, int axis)
{
    const Design *design = &builder->document.editor.design;
    const uint16_t part = builder->touch.part;
    const int layer = part != NO_PART ? cell_along(design->parts[part].at, axis)
                                      : cell_box_middle(design_box(design), axis) / 2;
    builder->cutaway = (Cutaway){true, axis, layer, 1, builder->cutaway.x_ray};
}

void builder_move_slice(BuilderScreen *builder, int layers)
{
    Cutaway *cutaway = &builder->cutaway;
    const CellBox box = design_box(&builder->document.editor.design);
    cutaway->sliced = true;
    cutaway->layer = (int)scalar_clamp(cutaway->layer + layers, cell_along(box.low, cutaway->axis),
                                       cell_along(box.high, cutaway->axis));
}

/* Decks first, since they are wanted most: y, z, x, and then none. */
static void next_slice(BuilderScreen *builder)
{
    Cutaway *cutaway = &builder->cutaway;
    if (cutaway->sliced && cutaway->axis == 0) {
        cutaway->sliced = false;
    } else {
        builder_slice(builder, cutaway->sliced ? (cutaway->axis + 1) % AXIS_COUNT : 1);
    }
}

static void perform(BuilderScreen *builder, const Ui *ui, Action action)
{
    Brush *brush = &builder->brush;
    if (action >= ACTION_BUILD_TOOL && action <= ACTION_SELECT_TOOL) {
        builder_choose_tool(builder, (Tool)(action - ACTION_BUILD_TOOL));
    } else if (action >= ACTION_NEXT_ROTATION && action <= ACTION_TURN_Z) {
        builder_turn(builder, ui, action);
    } else if (action >= ACTION_MIRROR && action <= ACTION_MIRROR_Z) {
        switch_mirror(builder, ui->input, (int)action - ACTION_MIRROR);
    } else if (action == ACTION_DRAG_SHAPE) {
        brush->shape = (DragShape)((brush->shape + 1) % DRAG_SHAPE_COUNT);
    } else if (action == ACTION_SELECT_ALL) {
        builder_select_all(builder);
    } else if (action == ACTION_CARRY) {
        builder_carry_selection(builder, ui);
    } else if (action == ACTION_FLIP) {
        builder_rearrange(builder, ui, REARRANGE_FLIP, PLUS_X);
    } else if (action == ACTION_CUT) {
        builder_copy_selection(builder, ui, true);
    } else if (action == ACTION_SLICE) {
        next_slice(builder);
    } else if (action == ACTION_RAISE_SLICE || action == ACTION_LOWER_SLICE) {
        builder_move_slice(builder,
                           (action == ACTION_RAISE_SLICE ? 1 : -1) * builder->cutaway.side);
    } else if (action == ACTION_X_RAY) {
        builder->cutaway.x_ray = !builder->cutaway.x_ray;
    }
}

void builder_use_tool_keys(BuilderScreen *builder, const Ui *ui)
{
    if (input_shortcut(ui->input, GLFW_KEY_C)) {
        builder_copy_selection(builder, ui, false);
    } else if (ui->input->pasted) {
        builder_paste(builder, ui);
    }
    for (Action action = ACTION_USE_TOOL; action < ACTION_CONFIRM; action++) {
        const bool repeats = action == ACTION_RAISE_SLICE || action == ACTION_LOWER_SLICE;
        if ((repeats ? input_typed : input_pressed)(ui->input, action)) {
            perform(builder, ui, action);
        }
    }
}

/* The mouse's buttons in the builder: they begin, finish and cancel gestures. */
#include "client/screens/builder/tools.h"

void builder_begin_gesture(BuilderScreen *builder, GestureKind kind, Vec2 pointer)
{
    Gesture *gesture = &builder->gesture;
    gesture->kind = kind;
    gesture->revision = builder->document.editor.revision;
    gesture->grip = pointer;
    gesture->travelled = gesture->stuck = false;
}

bool builder_commit(BuilderScreen *builder, const Ui *ui, const Edit *edit)
{
    if (edit->refusal != REFUSAL_NONE) {
        feed_post(&builder->feed, ui, COLOUR_WARNING, "Nothing was changed. %s.",
                  REFUSAL_REMARKS[edit->refusal]);
        return false;
    }
    if (edit->spares_core) {
        feed_post(&builder->feed, ui, COLOUR_WARNING,
                  "A ship needs its core, so that stays. To move it, place it somewhere else.");
    }
    editor_commit(&builder->document.editor, edit);
    return true;
}

static Combine combine_in_force(const BuilderScreen *builder, const Input *input)
{
    return input_held(input, ACTION_DESELECT)  ? COMBINE_SUBTRACT
           : input_held(input, ACTION_REVERSE) ? COMBINE_ADD
                                               : builder->combine;
}

static void press(BuilderScreen *builder, const Input *input)
{
    const uint16_t part = builder->touch.part;
    const bool selecting = builder->brush.tool == TOOL_SELECT;
    if (part != NO_PART) {
        const bool slides = selecting && builder->document.editor.selection.has[part] &&
                            combine_in_force(builder, input) == COMBINE_REPLACE;
        builder_begin_gesture(builder, slides ? GESTURE_SLIDE : GESTURE_STROKE, input->pointer);
    } else if (selecting) {
        builder_begin_gesture(builder, GESTURE_MARQUEE, input->pointer);
    }
}

/* What is built on the cut face would be hidden at once, so the slice gives way. */
static void reveal(Cutaway *cutaway, Cell cell)
{
    if (cutaway_hides(cutaway, cell)) {
        cutaway->layer = cell_along(cell, cutaway->axis);
    }
}

static bool ship_is_in_view(const BuilderScreen *builder, const Ui *ui)
{
    const Design *design = &builder->document.editor.design;
    const Camera camera = orbit_camera_view(&builder->orbit, ui->canvas.size);
    const Rect view = rect_inset(builder_view_area(ui), MARGIN);
    bool seen = true;
    for (const Part *part = design->parts; part < design->parts + design->part_count; part++) {
        Vec2 at;
        seen &= camera_project(&camera, cell_centre(part->at), &at) && rect_contains(view, at);
    }
    return seen;
}

/* The camera backs off from a ship that a drag makes too large for the picture; but it stays with
 * a user who has zoomed in on a detail. */
static bool commit_plan(BuilderScreen *builder, const Ui *ui)
{
    const Gesture *gesture = &builder->gesture;
    const bool was_in_view = ship_is_in_view(builder, ui);
    if (!builder_commit(builder, ui, &builder->plan)) {
        return false;
    }
    if (gesture->kind == GESTURE_STROKE && edit_count(&builder->plan, FATE_ADDED) > 0) {
        reveal(&builder->cutaway, gesture->drag.from);
        reveal(&builder->cutaway, gesture->drag.to);
    }
    if (gesture->travelled && was_in_view && !ship_is_in_view(builder, ui)) {
        builder_frame_design(builder);
    }
    return true;
}

static void finish(BuilderScreen *builder, const Ui *ui)
{
    Gesture *gesture = &builder->gesture;
    if (builder->brush.tool == TOOL_SELECT && !gesture_has_clip(gesture)) {
        selection_combine(&builder->document.editor.selection, combine_in_force(builder, ui->input),
                          &gesture->targets);
    } else if (!commit_plan(builder, ui) && gesture_carries(gesture)) {
        return; /* to be put down somewhere else */
    }
    gesture->kind = GESTURE_NONE;
}

static void release(BuilderScreen *builder, const Ui *ui, const Camera *camera)
{
    Gesture *gesture = &builder->gesture;
    if (gesture->kind == GESTURE_SLIDE && !gesture->travelled) {
        gesture->kind = GESTURE_STROKE; /* it was a click after all */
        builder_aim(builder, ui->input, camera);
    }
    if (gesture->kind != GESTURE_MARQUEE && gesture->travelled && gesture->drag.shape == DRAG_BOX) {
        gesture->drag.deepening = true;
    } else {
        finish(builder, ui);
    }
}

/* The key takes the selection, wherever the cursor is. The button takes what it is on. */
static void remove_parts(BuilderScreen *builder, const Ui *ui)
{
    const PartSet *selection = &builder->document.editor.selection;
    const uint16_t part = builder->touch.part;
    const bool by_key = input_pressed(ui->input, ACTION_REMOVE);
    if (by_key ? selection_count(selection) > 0 : part != NO_PART && selection->has[part]) {
        builder_remove(builder, ui, selection, &builder->brush.mirrors);
    } else {
        const PartSet touched = selection_of_part(part);
        builder_remove(builder, ui, &touched, &builder->brush.mirrors);
    }
}

static void hover(BuilderScreen *builder, const Ui *ui)
{
    const Input *input = ui->input;
    if (input_pressed(input, ACTION_USE_TOOL) && builder->pointer_free) {
        press(builder, input);
    } else if (input_tapped(input, ACTION_PICK) && builder->touch.part != NO_PART) {
        brush_pick(&builder->brush, builder->document.editor.design.parts[builder->touch.part]);
    } else if (input_tapped(input, ACTION_REMOVE) && !builder->gesture.cancelling) {
        remove_parts(builder, ui);
    }
}

/* With no button held, the other is still free to orbit: only a tap of it cancels. */
static void await_click(BuilderScreen *builder, const Ui *ui)
{
    const Input *input = ui->input;
    const bool for_us = builder->pointer_free || gesture_drags(&builder->gesture);
    if (input_tapped(input, ACTION_REMOVE)) {
        builder->gesture.kind = GESTURE_NONE;
    } else if ((input_pressed(input, ACTION_USE_TOOL) && for_us) ||
               input_pressed(input, ACTION_CONFIRM)) {
        finish(builder, ui);
    }
}

void builder_use_pointer(BuilderScreen *builder, const Ui *ui, const Camera *camera)
{
    const Input *input = ui->input;
    Gesture *gesture = &builder->gesture;
    if (gesture->kind == GESTURE_NONE) {
        hover(builder, ui);
    } else if (gesture_carries(gesture) ||
               (gesture->kind != GESTURE_MARQUEE && gesture->drag.deepening)) {
        await_click(builder, ui);
    } else if (input_pressed(input, ACTION_REMOVE) || input->focus_lost) {
        gesture->kind = GESTURE_NONE;
        gesture->cancelling = true;
    } else if (!input_held(input, ACTION_USE_TOOL)) {
        release(builder, ui, camera);
    }
    gesture->cancelling &= input_held(input, ACTION_REMOVE);
}

bool builder_back_out(BuilderScreen *builder)
{
    PartSet *selection = &builder->document.editor.selection;
    if (builder->gesture.kind != GESTURE_NONE) {
        builder->gesture.kind = GESTURE_NONE;
    } else if (selection_count(selection) > 0) {
        *selection = (PartSet){0};
    } else {
        return false;
    }
    return true;
}

/* What is done to the selection: moving, turning, mirroring, copying, pasting and deleting. */
#include "client/screens/builder/tools.h"

void builder_select(BuilderScreen *builder, const PartSet *selection)
{
    builder->gesture.kind = GESTURE_NONE;
    builder->document.editor.selection = *selection;
}

void builder_select_all(BuilderScreen *builder)
{
    const PartSet shown = cutaway_shown(&builder->cutaway, &builder->document.editor.design);
    builder_select(builder, &shown);
    builder->brush.tool = TOOL_SELECT;
}

/* False, and says so, if nothing is selected. */
static bool take_selection(BuilderScreen *builder, const Ui *ui, Clip *clip)
{
    const Editor *editor = &builder->document.editor;
    if (selection_count(&editor->selection) == 0) {
        feed_post(&builder->feed, ui, COLOUR_WARNING, "Select some parts first");
        return false;
    }
    clip_take(clip, &editor->design, &editor->selection);
    return true;
}

bool builder_carry_selection(BuilderScreen *builder, const Ui *ui)
{
    if (gesture_carries(&builder->gesture)) {
        return true;
    }
    if (!take_selection(builder, ui, &builder->gesture.clip)) {
        return false;
    }
    builder_begin_gesture(builder, GESTURE_MOVE, ui->input->pointer);
    return true;
}

static void apply(Clip *clip, Rearrangement how, Direction way)
{
    if (how == REARRANGE_STEP) {
        clip_shift(clip, (Cell){0, 0, 0}, cell_neighbour((Cell){0, 0, 0}, way));
    } else if (how == REARRANGE_TURN) {
        clip_turn(clip, way);
    } else {
        clip_flip(clip, (int)way / 2);
    }
}

void builder_rearrange(BuilderScreen *builder, const Ui *ui, Rearrangement how, Direction way)
{
    Gesture *gesture = &builder->gesture;
    const bool in_place = !gesture_carries(gesture) || (gesture->stuck && !gesture->travelled);
    if (!builder_carry_selection(builder, ui)) {
        return;
    }
    apply(&gesture->clip, how, way);
    if (!in_place) {
        return;
    }
    Edit edit;
    editor_begin_edit(&builder->document.editor, &edit);
    clip_plan_move(&gesture->clip, &edit);
    gesture->stuck = edit.refusal != REFUSAL_NONE;
    if (gesture->stuck) {
        feed_post(&builder->feed, ui, COLOUR_WARNING,
                  "It does not fit there. Go on moving it, or click where it should go.");
    } else {
        builder_commit(builder, ui, &edit);
        gesture->kind = GESTURE_NONE;
    }
}

void builder_remove(BuilderScreen *builder, const Ui *ui, const PartSet *targets,
                    const Mirrors *mirrors)
{
    Edit edit;
    editor_begin_edit(&builder->document.editor, &edit);
    brush_plan_rework(&(Brush){TOOL_REMOVE, .mirrors = *mirrors}, &(Drag){0}, targets, &edit);
    builder_commit(builder, ui, &edit);
}

void builder_mirror_selection(BuilderScreen *builder, const Ui *ui)
{
    Clip clip;
    if (!take_selection(builder, ui, &clip)) {
        return;
    }
    Mirrors mirrors = builder->brush.mirrors;
    mirrors.on[0] |= !mirrors.on[1] && !mirrors.on[2];
    clip_replace_core(&clip);
    Edit edit;
    editor_begin_edit(&builder->document.editor, &edit);
    clip_plan_images(&clip, &mirrors, &edit);
    if (builder_commit(builder, ui, &edit) && edit_count(&edit, FATE_ADDED) == 0) {
        feed_post(&builder->feed, ui, COLOUR_MUTED, "The other side has no empty cell to fill");
    }
}

void builder_copy_selection(BuilderScreen *builder, const Ui *ui, bool cut)
{
    Clip *clipboard = &builder->clipboard;
    if (!take_selection(builder, ui, clipboard)) {
        return;
    }
    const bool had_core = clip_replace_core(clipboard);
    feed_post(&builder->feed, ui, COLOUR_GOOD, "%s %u part%s%s", cut ? "Cut" : "Copied",
              clipboard->count, clipboard->count == 1 ? "" : "s",
              had_core ? ", with hull in place of the core" : "");
    if (cut) {
        builder_remove(builder, ui, &builder->document.editor.selection, &(Mirrors){0});
    }
}

void builder_paste(BuilderScreen *builder, const Ui *ui)
{
    if (builder->clipboard.count == 0) {
        feed_post(&builder->feed, ui, COLOUR_WARNING,
                  "There is nothing to paste. Copy some parts, or a ship’s code.");
        return;
    }
    builder_begin_gesture(builder, GESTURE_PASTE, ui->input->pointer);
    builder->gesture.clip = builder->clipboard;
    builder->gesture.travelled = true;
    builder->brush.tool = TOOL_SELECT;
}

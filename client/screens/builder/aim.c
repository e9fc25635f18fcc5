/* Follows the cursor, and plans the edit that a click or a release would make. */
#include "client/screens/builder/tools.h"

#define CLICK_SLACK 6.0 /* screen units that a hand may slip in a click */

Touch builder_touch(const BuilderScreen *builder, Sightline ray)
{
    const Editor *editor = &builder->document.editor;
    PartSet among = cutaway_shown(&builder->cutaway, &editor->design);
    if (builder->gesture.kind == GESTURE_MOVE) {
        selection_combine(&among, COMBINE_SUBTRACT, &editor->selection);
    }
    return cutaway_touch(&builder->cutaway, &editor->design, &among, ray);
}

static PartSet select_in_marquee(const PartSet *shown, const Design *design, const Camera *camera,
                                 Rect marquee)
{
    PartSet selection = {0};
    for (uint16_t i = 0; i < design->part_count; i++) {
        Vec2 at;
        selection.has[i] = shown->has[i] &&
                           camera_project(camera, cell_centre(design->parts[i].at), &at) &&
                           rect_contains(marquee, at);
    }
    return selection;
}

static PartSet stroke_targets(const BuilderScreen *builder, const PartSet *shown)
{
    const Editor *editor = &builder->document.editor;
    const Design *design = &editor->design;
    const Gesture *gesture = &builder->gesture;
    const bool selecting = builder->brush.tool == TOOL_SELECT;
    if (!selecting && !gesture->travelled && editor->selection.has[gesture->part]) {
        return editor->selection;
    }
    if (!selecting || gesture->travelled || builder->select_by == SELECT_BOX) {
        return selection_in_box(shown, design, drag_box(&gesture->drag));
    }
    const PartSet alike = selection_of_type(shown, design, design->parts[gesture->part].type);
    return builder->select_by == SELECT_TYPE
               ? alike
               : selection_joined_to(builder->select_by == SELECT_PATCH ? &alike : shown, design,
                                     gesture->part);
}

static void plan_stroke(BuilderScreen *builder, const PartSet *shown)
{
    Gesture *gesture = &builder->gesture;
    if (builder->brush.tool == TOOL_BUILD) {
        brush_plan_building(&builder->brush, &gesture->drag, &builder->plan);
        return;
    }
    gesture->targets = stroke_targets(builder, shown);
    if (builder->brush.tool != TOOL_SELECT) {
        brush_plan_rework(&builder->brush, &gesture->drag, &gesture->targets, &builder->plan);
    }
}

/* It stands on the face under the cursor, or else floats where the cursor is. */
static void carry(BuilderScreen *builder, Sightline ray)
{
    Clip *clip = &builder->gesture.clip;
    const Touch touch = builder->touch;
    const Cell handle = clip_handle(clip);
    Cell goal = handle;
    if (touch.part != NO_PART) {
        const Cell touched = builder->document.editor.design.parts[touch.part].at;
        clip_stand(clip, cell_neighbour(touched, touch.face), touch.face);
    } else if (cell_under_line(handle, ray, &goal)) {
        clip_shift(clip, handle, goal);
    }
}

static void follow_cursor(BuilderScreen *builder, Vec2 pointer, Sightline ray)
{
    const Editor *editor = &builder->document.editor;
    Gesture *gesture = &builder->gesture;
    const bool away = vec2_length(vec2_sub(pointer, gesture->grip)) > CLICK_SLACK;
    if (gesture->kind == GESTURE_NONE) {
        gesture->travelled = false;
        gesture->part = builder->touch.part;
        if (gesture->part != NO_PART) {
            gesture->drag = brush_begin_drag(&builder->brush, &editor->design, builder->touch);
        }
    } else if (gesture_carries(gesture)) {
        gesture->travelled |= away;
        if (gesture->travelled) {
            carry(builder, ray);
        }
    } else {
        gesture->travelled |= away;
        if (gesture->travelled && gesture->kind != GESTURE_MARQUEE) {
            drag_follow(&gesture->drag, ray);
        }
    }
    if (gesture->kind == GESTURE_SLIDE) {
        clip_take(&gesture->clip, &editor->design, &editor->selection);
        clip_shift(&gesture->clip, gesture->drag.from, gesture->drag.to);
    }
}

void builder_aim(BuilderScreen *builder, const Input *input, const Camera *camera)
{
    const Editor *editor = &builder->document.editor;
    Gesture *gesture = &builder->gesture;
    if (gesture->revision != editor->revision && gesture->kind != GESTURE_PASTE) {
        gesture->kind = GESTURE_NONE; /* an undo, or another ship, has taken its parts away */
    }
    cutaway_face(&builder->cutaway, camera->position);
    const Sightline ray = {camera->position, camera_ray(camera, input->pointer)};
    const bool points = builder->pointer_free && !input_dragging(input, ACTION_ORBIT) &&
                        !input_dragging(input, ACTION_PAN);
    builder->touch = points ? builder_touch(builder, ray) : (Touch){.part = NO_PART};
    if (points || !gesture_carries(gesture)) {
        follow_cursor(builder, input->pointer, ray);
    }

    const PartSet shown = cutaway_shown(&builder->cutaway, &editor->design);
    editor_begin_edit(editor, &builder->plan);
    gesture->targets = (PartSet){0};
    if (gesture->kind == GESTURE_PASTE) {
        clip_plan_paste(&gesture->clip, &builder->brush.mirrors, &builder->plan);
    } else if (gesture_has_clip(gesture)) {
        clip_plan_move(&gesture->clip, &builder->plan);
    } else if (gesture->kind == GESTURE_MARQUEE) {
        gesture->targets = select_in_marquee(&shown, &editor->design, camera,
                                             gesture_marquee(gesture, input->pointer));
    } else if (gesture->part != NO_PART) {
        plan_stroke(builder, &shown);
    }
}

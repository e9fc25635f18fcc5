#include "client/screens/builder/builder_screen.h"

#include <stdio.h>

#define KEY_ORBIT_RATE 300.0 /* screen units of drag per second */

void builder_frame_design(BuilderScreen *builder)
{
    const Design *design = &builder->document.editor.design;
    Vec3 centre = VEC3_ZERO;
    for (uint16_t i = 0; i < design->part_count; i++) {
        centre =
            vec3_add_scaled(centre, cell_centre(design->parts[i].at), 1.0 / design->part_count);
    }
    double radius = 0;
    for (uint16_t i = 0; i < design->part_count; i++) {
        radius = scalar_max(radius, vec3_distance(cell_centre(design->parts[i].at), centre));
    }
    orbit_camera_frame(&builder->orbit, centre, radius + CELL_SIZE);
}

bool builder_screen_init(BuilderScreen *builder, const Shell *shell, const char *source,
                         Error *error)
{
    *builder = (BuilderScreen){.brush = {.type = PART_HULL, .paint = PAINT_WHITE, .group = 1},
                               .orbit = orbit_camera_create(),
                               .touch = {.part = NO_PART},
                               .chosen_push = PUSH_MOVE + MINUS_Z,
                               .hovered_push = NO_PUSH};
    Document *document = &builder->document;
    document_init(document, &shell->hangar);
    if (source == NULL) {
        document_resume(document);
    } else if (!document_open(document, source, error)) {
        return false;
    }
    if (document_is_modified(document)) {
        feed_post(&builder->feed, &shell->ui, COLOUR_GOOD, "Your unsaved work is back");
    }
    builder_frame_design(builder);
    builder->shown_orbit = builder->orbit;
    return true;
}

void builder_screen_free(BuilderScreen *builder)
{
    document_free(&builder->document);
    showpiece_free(&builder->showpiece);
    ship_picker_free(&builder->picker);
}

static Camera move_camera(BuilderScreen *builder, const Shell *shell)
{
    const Input *input = &shell->input;
    const Vec2 size = shell->ui.canvas.size;
    OrbitCamera *orbit = &builder->orbit;
    if (builder->dialog == DIALOG_NONE) {
        const bool orbiting = input_dragging(input, ACTION_ORBIT);
        if (input_dragging(input, ACTION_PAN) || (orbiting && input_held(input, ACTION_REVERSE))) {
            orbit_camera_pan(orbit, input->motion, size);
        } else if (orbiting) {
            orbit_camera_turn(orbit, input->motion);
        }
        const Vec2 keys = {input_axis(input, ACTION_YAW_LEFT), input_axis(input, ACTION_PITCH_UP)};
        orbit_camera_turn(orbit, vec2_scale(keys, KEY_ORBIT_RATE * shell->frame_s));
    }
    if (builder->pointer_free && input->wheel != 0) {
        const Camera goal = orbit_camera_view(orbit, size);
        const Vec3 ray = camera_ray(&goal, input->pointer);
        const Touch touch = design_touch(&builder->document.editor.design, goal.position, ray);
        const Vec3 in_space = vec3_add_scaled(goal.position, ray, orbit->distance);
        orbit_camera_zoom(orbit, touch.part != NO_PART ? touch.point : in_space, input->wheel);
    }
    orbit_camera_follow(&builder->shown_orbit, orbit, shell->frame_s);
    return orbit_camera_view(&builder->shown_orbit, size);
}

static void find_touch(BuilderScreen *builder, const Input *input, const Camera *camera)
{
    builder->touch = (Touch){.part = NO_PART};
    if (builder->pointer_free && !input_dragging(input, ACTION_ORBIT) &&
        !input_dragging(input, ACTION_PAN)) {
        builder->touch = design_touch(&builder->document.editor.design, camera->position,
                                      camera_ray(camera, input->pointer));
    }
}

/* From the turn that the ghost has now. */
static void turn_brush(BuilderScreen *builder, Action action, bool reversed)
{
    Brush *brush = &builder->brush;
    const Orientation now =
        builder->touch.part == NO_PART
            ? brush->orientation
            : brush_part(brush, &builder->document.editor.design, builder->touch).orientation;
    if (action == ACTION_NEXT_ROTATION) {
        const int step = reversed ? ORIENTATION_COUNT - 1 : 1;
        brush_turn_to(brush, (Orientation)((now + step) % ORIENTATION_COUNT));
    } else {
        const Direction axis = direction_along((int)action - ACTION_TURN_X, reversed ? -1 : 1);
        brush_turn_to(brush, orientation_turned(now, axis));
    }
}

static void perform(BuilderScreen *builder, Shell *shell, Action action)
{
    Editor *editor = &builder->document.editor;
    const bool reversed = input_held(&shell->input, ACTION_REVERSE);
    switch (action) {
    case ACTION_NEXT_ROTATION:
    case ACTION_TURN_X:
    case ACTION_TURN_Y:
    case ACTION_TURN_Z:
        turn_brush(builder, action, reversed);
        break;
    case ACTION_BUILD_TOOL:
    case ACTION_PAINT_TOOL:
    case ACTION_GROUP_TOOL:
        builder->brush.tool = (Tool)(action - ACTION_BUILD_TOOL);
        break;
    case ACTION_UNDO:
    case ACTION_REDO:
        (action == ACTION_REDO || reversed ? editor_redo : editor_undo)(editor);
        break;
    case ACTION_SAVE:
    case ACTION_RENAME:
    case ACTION_OPEN:
    case ACTION_NEW:
        builder_start_file_action(builder, shell, action);
        break;
    case ACTION_MIRROR:
        editor->mirror = !editor->mirror;
        break;
    case ACTION_FORCES:
        builder->shows_forces = !builder->shows_forces;
        break;
    case ACTION_PLATING:
        builder->shows_plating = !builder->shows_plating;
        break;
    case ACTION_FRAME:
        builder_frame_design(builder);
        break;
    case ACTION_HELP:
        builder->dialog = DIALOG_KEYS;
        break;
    default:
        break;
    }
}

static void use_pointer(BuilderScreen *builder, const Ui *ui)
{
    Editor *editor = &builder->document.editor;
    const Part touched = editor->design.parts[builder->touch.part];
    if (builder->sweeping || input_pressed(ui->input, ACTION_USE_TOOL)) {
        builder->sweeping = builder->brush.tool != TOOL_BUILD;
        brush_apply(&builder->brush, editor, builder->touch);
    } else if (input_tapped(ui->input, ACTION_PICK)) {
        brush_pick(&builder->brush, touched);
    } else if (input_tapped(ui->input, ACTION_REMOVE) && !editor_remove(editor, touched.at)) {
        feed_post(&builder->feed, ui, COLOUR_WARNING,
                  "A ship needs its core. To move it, place it somewhere else.");
    }
}

/* A match's limits are checked here, where the player can still do something about them. */
static Route launch(BuilderScreen *builder)
{
    if (builder->refit.open &&
        !match_limits_admit(&builder->refit.limits, &builder->document.editor.design,
                            &builder->message)) {
        error_prefix(&builder->message, "It cannot fly in this match");
        builder->dialog = DIALOG_PROBLEM;
        return ROUTE_STAY;
    }
    return ROUTE_TEST_FLIGHT;
}

static Route take_input(BuilderScreen *builder, Shell *shell, const Camera *camera, Action clicked)
{
    const Input *input = &shell->input;
    find_touch(builder, input, camera);
    builder->sweeping &= input_held(input, ACTION_USE_TOOL);
    if (builder->touch.part != NO_PART) {
        use_pointer(builder, &shell->ui);
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const bool repeats = action == ACTION_UNDO || action == ACTION_REDO;
        if (action != clicked && !(repeats ? input_typed : input_pressed)(input, action)) {
            continue;
        }
        if (action == ACTION_MENU || action == ACTION_TEST_FLIGHT) {
            return action == ACTION_MENU ? ROUTE_BACK : launch(builder);
        }
        find_touch(builder, input, camera);
        perform(builder, shell, action);
    }
    return ROUTE_STAY;
}

static void reappraise(BuilderScreen *builder)
{
    const Design *design = &builder->document.editor.design;
    const MatchLimits *limits = &builder->refit.limits;
    if (builder->refit.open) {
        appraise_within(design, limits->max_parts, limits->max_cost, &builder->appraisal);
    } else {
        appraise(design, &builder->appraisal);
    }
}

void builder_screen_follow_match(BuilderScreen *builder, const Refit *refit)
{
    const bool moved = refit->limits.max_cost != builder->refit.limits.max_cost;
    builder->refit = *refit;
    if (moved) {
        reappraise(builder);
    }
}

/* Brings the report, the model and the draft on disk up to date with the design. */
static void follow_edits(BuilderScreen *builder, const Ui *ui)
{
    const Editor *editor = &builder->document.editor;
    if (builder->analysed_revision != editor->revision) {
        builder->analysed_revision = editor->revision;
        reappraise(builder);
        showpiece_build(&builder->showpiece, &editor->design);
    }
    Error error;
    if (!document_keep_draft(&builder->document, &error)) {
        feed_post(&builder->feed, ui, COLOUR_DANGER, "Your work is not backed up: %s",
                  error.message);
    }
}

Route builder_screen_frame(BuilderScreen *builder, Shell *shell)
{
    Ui *ui = &shell->ui;
    const Camera camera = move_camera(builder, shell);
    follow_edits(builder, ui);
    find_touch(builder, ui->input, &camera);
    builder_stage(builder, shell, &camera);

    const bool in_dialog = builder->dialog != DIALOG_NONE;
    ui->inert = in_dialog;
    builder_draw_marks(builder, ui, &camera);
    if (builder->shows_plating) {
        builder_draw_plating_legend(builder, ui);
    }
    builder_draw_report(builder, ui);
    builder_draw_hotbar(builder, ui);
    const Action clicked = builder_draw_toolbar(builder, ui);
    feed_draw(&builder->feed, ui, (Rect){MARGIN, BUILDER_TOOLBAR_HEIGHT + 12, 600, 0}, ALIGN_LEFT);
    if (builder->refit.open) {
        text_at(&ui->canvas,
                vec2((ui->canvas.size.x - BUILDER_REPORT_WIDTH) / 2,
                     ui->canvas.size.y - BUILDER_HOTBAR_ROOM - MARGIN),
                (TextStyle){SIZE_BODY, COLOUR_WARNING, ALIGN_CENTRE, .plate = true}, "%s",
                builder->refit.state.text);
    }
    builder->pointer_free = !in_dialog && !ui->pointer_covered;
    ui->inert = false;

    Route route = ROUTE_STAY;
    if (in_dialog) {
        builder_draw_dialog(builder, shell);
    } else {
        route = take_input(builder, shell, &camera, clicked);
    }
    follow_edits(builder, ui);

    const Design *design = &builder->document.editor.design;
    snprintf(shell->title, sizeof shell->title, "%s%s (%u part%s) — Dogfight builder", design->name,
             document_is_modified(&builder->document) ? "*" : "", design->part_count,
             design->part_count == 1 ? "" : "s");
    return route;
}

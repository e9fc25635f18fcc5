#include "client/screens/builder/builder_screen.h"

#include <stdio.h>

#include "client/screens/builder/tools.h"
#include "client/ui/labels.h"

#define KEY_ORBIT_RATE 300.0 /* screen units of drag per second */
#define READOUT_ROOM 66.0    /* which the feed goes under when the duels push it across */
#define FEED_WIDTH 430.0
#define DUEL_ROOM_RETREAT 0.3 /* of its distance, by which the camera backs off for the duels */
#define DUEL_ROOM_EASING_S 0.08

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

Rect builder_view_area(const Ui *ui)
{
    const Vec2 size = ui->canvas.size;
    const Vec2 corner = {BUILDER_TOOLS_WIDTH + 2 * GAP, BUILDER_TOOLBAR_HEIGHT + GAP};
    return (Rect){corner.x, corner.y, size.x - BUILDER_REPORT_WIDTH - 2 * GAP - corner.x,
                  size.y - BUILDER_GUIDE_BAR_ROOM - corner.y};
}

bool builder_screen_init(BuilderScreen *builder, const Shell *shell, const char *source,
                         Error *error)
{
    *builder = (BuilderScreen){
        .brush = {.shape = DRAG_WALL, .type = PART_HULL, .paint = PAINT_WHITE, .group = 1},
        .orbit = orbit_camera_create(),
        .cutaway = {.axis = 1},
        .touch = {.part = NO_PART},
        .chosen_push = PUSH_MOVE + MINUS_Z,
        .hovered_push = NO_PUSH};
    Document *document = &builder->document;
    document_init(document, &shell->hangar);
    if (source == NULL && shell->to_build.text[0] == '\0') {
        document_resume(document);
    } else if (source != NULL && !document_open(document, source, error)) {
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
    duel_panel_free(&builder->duels);
    trial_dialog_free(&builder->trial);
    document_free(&builder->document);
    showpiece_free(&builder->showpiece);
    hangar_dialog_free(&builder->hangar);
}

/* With the duels shown, the ship is in the middle of the room that their panel leaves. */
static Camera view_from(const BuilderScreen *builder, OrbitCamera orbit, const Ui *ui)
{
    const Vec2 size = ui->canvas.size;
    const double shift = rect_centre(builder_view_area(ui)).x + (DUEL_PANEL_WIDTH - size.x) / 2;
    orbit.distance *= 1 + DUEL_ROOM_RETREAT * builder->duel_room;
    orbit_camera_pan(&orbit, vec2(shift * builder->duel_room, 0), size);
    return orbit_camera_view(&orbit, size);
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
        const Camera goal = view_from(builder, *orbit, &shell->ui);
        const Vec3 ray = camera_ray(&goal, input->pointer);
        const Touch touch = builder_touch(builder, (Sightline){goal.position, ray});
        const Vec3 in_space = vec3_add_scaled(goal.position, ray, orbit->distance);
        orbit_camera_zoom(orbit, touch.part != NO_PART ? touch.point : in_space, input->wheel);
    }
    orbit_camera_follow(&builder->shown_orbit, orbit, shell->frame_s);
    builder->duel_room = scalar_lerp(builder->duel_room, builder->duels.shown ? 1 : 0,
                                     easing_share(shell->frame_s, DUEL_ROOM_EASING_S));
    return view_from(builder, builder->shown_orbit, &shell->ui);
}

static void perform(BuilderScreen *builder, Shell *shell, Action action)
{
    Editor *editor = &builder->document.editor;
    const bool reversed = input_held(&shell->input, ACTION_REVERSE);
    switch (action) {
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
    case ACTION_FORCES:
        builder->shows_forces = !builder->shows_forces;
        break;
    case ACTION_NEXT_VIEW:
        builder->colour_by =
            (builder->colour_by + (reversed ? COLOUR_BY_COUNT - 1U : 1U)) % COLOUR_BY_COUNT;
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

/* What the ship cannot do at all, or NULL. Turns about two axes can point it anywhere. */
static const char *helplessness(const ShipReport *report)
{
    bool moves = false;
    int turning_axes = 0;
    for (int way = 0; way < DIRECTION_COUNT; way += 2) {
        const double *move = &report->acceleration[PUSH_MOVE + way];
        const double *turn = &report->acceleration[PUSH_TURN + way];
        moves |= move[0] > 0 || move[1] > 0;
        turning_axes += turn[0] > 0 || turn[1] > 0;
    }
    if (turning_axes < 2) {
        return moves ? "steer" : "move or steer";
    }
    return moves ? NULL : "move";
}

/* A match's limits are checked here, where the player can still do something about them. */
static Route launch(BuilderScreen *builder)
{
    const Rules *rules = &builder->refit.rules;
    const MatchLimits limits = {rules->catalogue, rules->max_parts, .max_cost = rules->max_cost};
    if (builder->refit.open &&
        !match_limits_admit(&limits, &builder->document.editor.design, &builder->message)) {
        error_prefix(&builder->message, "It cannot fly in this match");
        builder->dialog = DIALOG_PROBLEM;
        return ROUTE_STAY;
    }
    const char *lack = helplessness(&builder->appraisal.report);
    if (builder->refit.open && lack != NULL) {
        error_set(&builder->message, "%s cannot %s. In the match it would drift, or fall.",
                  builder->document.editor.design.name, lack);
        builder->dialog = DIALOG_HELPLESS;
        return ROUTE_STAY;
    }
    return ROUTE_TEST_FLIGHT;
}

static Route take_input(BuilderScreen *builder, Shell *shell, const Camera *camera, Action clicked)
{
    const Input *input = &shell->input;
    builder_aim(builder, input, camera); /* again, now that the panels have had their turn */
    builder_use_pointer(builder, &shell->ui, camera);
    builder_use_tool_keys(builder, &shell->ui);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const bool repeats = action == ACTION_UNDO || action == ACTION_REDO;
        if (action != clicked && !(repeats ? input_typed : input_pressed)(input, action)) {
            continue;
        }
        if (action == ACTION_MENU && action != clicked && builder_back_out(builder)) {
            continue;
        }
        if (action == ACTION_MENU || action == ACTION_TEST_FLIGHT) {
            return action == ACTION_MENU ? ROUTE_BACK : launch(builder);
        }
        perform(builder, shell, action);
    }
    return ROUTE_STAY;
}

static void appraise_for(const Refit *refit, const Design *design, Appraisal *appraisal)
{
    if (refit->open) {
        appraise_under(design, &refit->rules, appraisal);
    } else {
        appraise(design, appraisal);
    }
}

static void reappraise(BuilderScreen *builder)
{
    const Design *design = &builder->document.editor.design;
    appraise_for(&builder->refit, design, &builder->appraisal);
    showpiece_build(&builder->showpiece, design, &builder->appraisal.catalogue);
    if (builder->baseline_opening != builder->document.opening) {
        builder->baseline_opening = builder->document.opening;
        builder->baseline_is_moved = false;
        appraise_for(&builder->refit, &builder->document.opened, &builder->baseline);
    }
}

void builder_screen_follow_match(BuilderScreen *builder, const Refit *refit)
{
    const bool other_rules = refit->open != builder->refit.open;
    const bool other_limit = refit->rules.max_cost != builder->refit.rules.max_cost;
    builder->refit = *refit;
    if (other_rules) {
        builder->baseline_opening = 0; /* figures under other rules are nothing to compare with */
    }
    if (other_rules || other_limit) {
        reappraise(builder);
    }
}

void builder_back_up(BuilderScreen *builder, const Ui *ui, bool waits)
{
    Error error;
    if (!(waits ? document_settle_draft : document_keep_draft)(&builder->document, &error)) {
        feed_post(&builder->feed, ui, COLOUR_DANGER, "Your work is not backed up: %s",
                  error.message);
    }
}

/* Brings the report and the model up to date with the design. */
static void follow_edits(BuilderScreen *builder)
{
    const Editor *editor = &builder->document.editor;
    if (builder->analysed_revision != editor->revision) {
        builder->analysed_revision = editor->revision;
        reappraise(builder);
        if (builder->cutaway.sliced) {
            builder_move_slice(builder, 0);
        }
    }
}

Route builder_screen_frame(BuilderScreen *builder, Shell *shell)
{
    Ui *ui = &shell->ui;
    builder_follow_shell(builder, shell);
    const Camera camera = move_camera(builder, shell);
    follow_edits(builder);
    builder_aim(builder, ui->input, &camera);
    builder_foresee(builder);
    colouring_make(&builder->colouring, builder->colour_by, &builder->document.editor.design,
                   &builder->appraisal, builder->touch.part);
    builder_stage(builder, shell, &camera);
    builder_show_trials(builder, shell, &camera);

    const bool in_dialog = builder->dialog != DIALOG_NONE;
    ui->inert = in_dialog || gesture_drags(&builder->gesture); /* a drag may end over a panel */
    builder_draw_marks(builder, ui, &camera);
    builder_draw_legend(builder, ui);
    builder_draw_report(builder, ui);
    builder_draw_tool_panel(builder, ui);
    builder_draw_guide_bar(builder, ui);
    const Action clicked = builder_draw_toolbar(builder, ui);
    builder_draw_trials(builder, shell, clicked);
    const Rect view = builder_view_area(ui);
    const double feed_left = view.x + GAP + (builder->duels.shown ? DUEL_PANEL_WIDTH : 0);
    const double feed_top = view.y + (builder->duels.shown ? READOUT_ROOM : 4);
    feed_draw(&builder->feed, ui, (Rect){feed_left, feed_top, FEED_WIDTH, ui->canvas.size.y},
              ALIGN_LEFT);
    if (builder->refit.open) {
        ui_label(ui, vec2(rect_centre(view).x, ui->canvas.size.y - BUILDER_GUIDE_BAR_ROOM - MARGIN),
                 (TextStyle){SIZE_BODY, COLOUR_WARNING, ALIGN_CENTRE, .plate = true}, "%s",
                 builder->refit.state.text);
    }
    builder->pointer_free = !in_dialog && !ui->pointer_covered;
    ui->inert = false;

    Route route = ROUTE_STAY;
    if (in_dialog) {
        route = builder_draw_dialog(builder, shell);
    } else if (!builder_share_code(builder, shell, clicked)) {
        route = take_input(builder, shell, &camera, clicked);
    }
    if ((in_dialog || route != ROUTE_STAY) && gesture_drags(&builder->gesture)) {
        builder->gesture.kind = GESTURE_NONE; /* or the button's release would be missed */
    }
    follow_edits(builder);
    builder_back_up(builder, ui, route == ROUTE_BACK);

    const Design *design = &builder->document.editor.design;
    snprintf(shell->title, sizeof shell->title, "%s%s (%u part%s) — Dogfight builder", design->name,
             document_is_modified(&builder->document) ? "*" : "", design->part_count,
             design->part_count == 1 ? "" : "s");
    return route;
}

/* A mode's objectives, marked over the view by their kind, whatever the mode. */
#include <stdio.h>

#include "client/hud/hud.h"
#include "client/hud/pointing.h"
#include "client/hud/strokes.h"
#include "client/hud/task.h"

#define HIDDEN_OPACITY 0.45 /* of a mark behind a planet, whose lines are dashed too */
#define POINTER_ORBIT 0.28  /* of the screen's size: inside the arrows to enemies */
#define POINTER_ROOM 44.0
#define BADGE_ROOM 34.0
#define LEAST_BALL 11.0 /* screen units */

enum {
    LABELLED_OBJECTIVES =
        8, /* the farther ones are small marks, so that many do not fill the view */
    HOOP_SEGMENTS = 64,
    SHELL_LINES = 7,
};

Phrase objective_initial(const Objective *objective)
{
    int length = objective->label[0] != '\0';
    while (length > 0 && (objective->label[length] & 0xc0) == 0x80) {
        length++;
    }
    Phrase initial;
    snprintf(initial.text, sizeof initial.text, "%.*s", length, objective->label);
    return initial;
}

static void draw_hoop(Ui *ui, const HudView *view, Hoop hoop, double width, Colour colour)
{
    Vec2 last = {0};
    bool has_last = false;
    for (int i = 0; i <= HOOP_SEGMENTS; i++) {
        const Vec3 point = hoop_point(&hoop, (double)i / HOOP_SEGMENTS);
        Vec2 at = {0};
        const bool projected = project_near_view(view->camera, point, &at);
        const bool hidden = projected && is_behind_planet(view->scene, view->camera, point);
        if (projected && has_last && (!hidden || i % 4 < 2)) {
            stroke_plain(ui, last, at,
                         (Stroke){width, colour_faded(colour, hidden ? HIDDEN_OPACITY : 1)});
        }
        last = at;
        has_last = projected;
    }
}

/* Where lines of sight graze a sphere: from a distance d, a circle of radius r sqrt(1 - r^2/d^2),
 * and r^2/d nearer than the centre. From inside there is none. */
static void draw_outline(Ui *ui, const HudView *view, Vec3 centre, double radius, double width,
                         Colour colour)
{
    const Vec3 to_eye = vec3_sub(view->camera->position, centre);
    if (vec3_length(to_eye) > radius) {
        const double sine = radius / vec3_length(to_eye);
        draw_hoop(ui, view,
                  hoop_about(vec3_add_scaled(centre, to_eye, sine * sine),
                             vec3_normalize_or(to_eye, VEC3_UP), radius * sqrt(1 - sine * sine)),
                  width, colour);
    }
}

static double range_to(const HudView *view, Vec3 place)
{
    const SceneCraft *own = view->scene->own_ship;
    return vec3_distance(place, own != NULL ? own->centre.position : view->camera->position);
}

/* To the one place that the pilot should be making for. A shell's distance is in the task's gauge.
 */
static void draw_pointer(Ui *ui, const HudView *view, const Objective *objective, Vec3 place)
{
    const Colour colour = objective_colour(view->scene, objective);
    const Vec2 way = screen_bearing(view->camera, place);
    Rect room;
    if (!mark_take_edge(ui, view->camera, way, POINTER_ORBIT, POINTER_ROOM, &room)) {
        return;
    }
    const Vec2 at = rect_centre(room);
    mark_triangle(&ui->canvas, vec2_add_scaled(at, way, 7), way, 22, colour);
    canvas_line(&ui->canvas, vec2_add_scaled(at, way, -17), at, 5, colour);
    ui_label_beside(
        ui, room, mark_inner_side(way), mark_label_style(colour), "%s  %s", objective->label,
        objective->kind != OBJECTIVE_SHELL ? range_text(range_to(view, place)).text : "");
}

/* To one of several: its initial on a badge, small enough to be read beside another. */
static void draw_badge(Ui *ui, const HudView *view, const Objective *objective)
{
    const Colour colour = objective_colour(view->scene, objective);
    const Vec2 way = screen_bearing(view->camera, objective->position);
    Rect room;
    if (!mark_take_edge(ui, view->camera, way, POINTER_ORBIT, BADGE_ROOM, &room)) {
        return;
    }
    const Vec2 at = vec2_add_scaled(rect_centre(room), way, -5);
    mark_triangle(&ui->canvas, vec2_add_scaled(at, way, 13), way, 11, colour);
    mark_dot(&ui->canvas, at, 9, colour);
    text_at(&ui->canvas, at,
            (TextStyle){SIZE_CAPTION, COLOUR_DIALOG, ALIGN_CENTRE, .weight = WEIGHT_BOLD}, "%s",
            objective_initial(objective).text);
}

static void draw_diamond(Ui *ui, Vec2 at, double size, double width, Colour colour)
{
    if (ui_take_room(ui, rect_around(at, 1.5 * size, 1.5 * size))) {
        canvas_diamond(&ui->canvas, at, size, width, colour);
    }
}

/* Contours round the planet, from the floor to the ceiling. Those above the camera are not seen. */
static void outline_shell(Ui *ui, const HudView *view, const Objective *shell)
{
    const Colour colour = objective_colour(view->scene, shell);
    for (int i = 0; i < SHELL_LINES; i++) {
        const bool edge = i == 0 || i == SHELL_LINES - 1;
        draw_outline(ui, view, shell->position,
                     scalar_lerp(shell->inner_radius, shell->radius, i / (SHELL_LINES - 1.0)),
                     edge ? 2 : 1, colour_faded(colour, edge ? 0.7 : 0.22));
    }
}

static void label_shell(Ui *ui, const HudView *view, const Objective *shell)
{
    const SceneCraft *own = view->scene->own_ship;
    if (own != NULL && task_advise(view->scene).shell == shell &&
        !objective_contains(shell, own->centre.position)) {
        const Vec3 place = shell_middle_near(shell, own->centre.position);
        if (!project_in_view(view->camera, place, &(Vec2){0})) {
            draw_pointer(ui, view, shell, place);
        }
    }
}

/* Returns the room of the objective itself. */
static Rect draw_label(Ui *ui, const HudView *view, const Objective *objective, Vec2 at,
                       Colour colour)
{
    const bool hidden = is_behind_planet(view->scene, view->camera, objective->position);
    const double size =
        2 * scalar_clamp(camera_apparent_size(view->camera, objective->position, objective->radius),
                         LEAST_BALL, 60) +
        6;
    const Rect ball = rect_around(at, size, size);
    ui_label_beside(ui, ball, BESIDE_TOP, mark_label_style(colour_faded(colour, hidden ? 0.7 : 1)),
                    "%s  %s%s", objective->label,
                    range_text(range_to(view, objective->position)).text,
                    hidden ? "  (hidden)" : "");
    return ball;
}

static void outline_gate(Ui *ui, const HudView *view, uint32_t index)
{
    const Objective *gate = &view->scene->objectives[index];
    const GateTurn turn = gate_turn(view->scene, index);
    if (turn == GATE_NEXT || turn == GATE_AFTER_NEXT) {
        draw_hoop(ui, view, hoop_about(gate->position, gate_axis(view->scene, index), gate->radius),
                  turn == GATE_NEXT ? 2.5 : 1.2,
                  colour_faded(objective_colour(view->scene, gate), turn == GATE_NEXT ? 1 : 0.4));
    }
}

static void label_gate(Ui *ui, const HudView *view, uint32_t index)
{
    const Objective *gate = &view->scene->objectives[index];
    const GateTurn turn = gate_turn(view->scene, index);
    const Colour colour = objective_colour(view->scene, gate);
    Vec2 at;
    const bool in_view = project_in_view(view->camera, gate->position, &at);
    if (turn == GATE_NEXT && !in_view) {
        draw_pointer(ui, view, gate, gate->position);
    } else if (turn == GATE_NEXT) {
        draw_diamond(ui, at, 7, 2, colour);
        draw_label(ui, view, gate, at, colour);
    } else if (turn != GATE_LATER && in_view &&
               !is_behind_planet(view->scene, view->camera, gate->position)) {
        ui_label_beside(ui, rect_around(at, 0, 0), BESIDE_TOP,
                        (TextStyle){SIZE_CAPTION, colour_faded(colour, 0.8), .shadow = true}, "%s",
                        gate->label);
    }
}

static bool is_among_nearest(const Scene *scene, const Objective *objective, Vec3 viewpoint)
{
    const double range = vec3_distance(objective->position, viewpoint);
    uint32_t nearer = 0;
    for (uint32_t i = 0; i < scene->objective_count && nearer < LABELLED_OBJECTIVES; i++) {
        nearer += vec3_distance(scene->objectives[i].position, viewpoint) < range;
    }
    return nearer < LABELLED_OBJECTIVES;
}

static void draw_progress(Ui *ui, const Scene *scene, const Objective *objective, Rect ball)
{
    const Colour taker = objective_taker_colour(scene, objective);
    const Rect bar = rect_around(vec2(rect_centre(ball).x, ball.y + ball.height + 6), 60, 5);
    if (ui_take_room(ui, bar)) {
        ui_bar(ui, bar, objective->progress, taker);
    }
    if (objective->taker != TEAM_NONE) {
        ui_label_beside(ui, rect_union(ball, bar), BESIDE_BOTTOM, mark_label_style(taker),
                        "%s is taking it", team_title(scene->mode, objective->taker).text);
    }
}

static void label_ball(Ui *ui, const HudView *view, const Objective *objective)
{
    const Scene *scene = view->scene;
    const Colour colour = objective_colour(scene, objective);
    Vec2 at;
    const bool in_view = project_in_view(view->camera, objective->position, &at);
    if (!is_among_nearest(scene, objective, view->camera->position)) {
        if (in_view && ui_has_room(ui, at, 6)) {
            canvas_diamond(&ui->canvas, at, 4, 1, colour_faded(colour, 0.6));
        }
        return;
    }
    if (!in_view) {
        if (scene->own_ship != NULL) {
            draw_badge(ui, view, objective);
        }
        return;
    }
    if (objective->kind != OBJECTIVE_SATELLITE ||
        range_to(view, objective->position) > 4 * objective->radius) {
        const bool hidden = is_behind_planet(scene, view->camera, objective->position);
        draw_diamond(ui, at, 6, 1.6, colour_faded(colour, hidden ? HIDDEN_OPACITY : 1));
    }
    const Rect ball = draw_label(ui, view, objective, at, colour);
    if (objective->progress > 0) {
        draw_progress(ui, scene, objective, ball);
    }
}

void hud_label_objectives(Ui *ui, const HudView *view)
{
    for (uint32_t i = 0; i < view->scene->objective_count; i++) {
        const Objective *objective = &view->scene->objectives[i];
        if (objective->kind == OBJECTIVE_GATE) {
            label_gate(ui, view, i);
        } else if (objective->kind != OBJECTIVE_SHELL) {
            label_ball(ui, view, objective);
        } else if (is_among_nearest(view->scene, objective, view->camera->position)) {
            label_shell(ui, view, objective);
        }
    }
}

void hud_outline_objectives(Ui *ui, const HudView *view)
{
    for (uint32_t i = 0; i < view->scene->objective_count; i++) {
        const Objective *objective = &view->scene->objectives[i];
        if (objective->kind == OBJECTIVE_GATE) {
            outline_gate(ui, view, i);
        } else if (!is_among_nearest(view->scene, objective, view->camera->position)) {
            continue;
        } else if (objective->kind == OBJECTIVE_SHELL) {
            outline_shell(ui, view, objective);
        } else {
            draw_outline(ui, view, objective->position, objective->radius, 1.6,
                         colour_faded(objective_colour(view->scene, objective), 0.7));
        }
    }
}

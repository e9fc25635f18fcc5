/* A mode's objectives, marked over the view by their kind, whatever the mode. */
#include <stdio.h>

#include "client/hud/hud.h"
#include "client/hud/pointing.h"
#include "client/hud/task.h"

#define HIDDEN_OPACITY 0.45 /* of a mark behind a planet, whose lines are dashed too */
#define POINTER_ORBIT 0.28  /* of the screen's size: inside the arrows to enemies */
#define POINTER_LENGTH 24.0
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

static void draw_hoop(Canvas *canvas, const HudView *view, Hoop hoop, double width, Colour colour)
{
    Vec2 last = {0};
    bool has_last = false;
    for (int i = 0; i <= HOOP_SEGMENTS; i++) {
        const Vec3 point = hoop_point(&hoop, (double)i / HOOP_SEGMENTS);
        Vec2 at = {0};
        const bool projected = project_near_view(view->camera, point, &at);
        const bool hidden = projected && is_behind_planet(view->scene, view->camera, point);
        if (projected && has_last && (!hidden || i % 4 < 2)) {
            canvas_line(canvas, last, at, width, colour_faded(colour, hidden ? HIDDEN_OPACITY : 1));
        }
        last = at;
        has_last = projected;
    }
}

/* Where lines of sight graze a sphere: from a distance d, a circle of radius r sqrt(1 - r^2/d^2),
 * and r^2/d nearer than the centre. From inside there is none. */
static void draw_outline(Canvas *canvas, const HudView *view, Vec3 centre, double radius,
                         double width, Colour colour)
{
    const Vec3 to_eye = vec3_sub(view->camera->position, centre);
    if (vec3_length(to_eye) > radius) {
        const double sine = radius / vec3_length(to_eye);
        draw_hoop(canvas, view,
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

static TextStyle label_style(Colour colour)
{
    return (TextStyle){SIZE_CAPTION, colour, ALIGN_CENTRE, WEIGHT_BOLD, .plate = true};
}

/* To the one place that the pilot should be making for. A shell's distance is in the task's gauge.
 */
static void draw_pointer(Canvas *canvas, const HudView *view, const Objective *objective,
                         Vec3 place)
{
    const Colour colour = objective_colour(view->scene, objective);
    const Vec2 way = screen_bearing(view->camera, place);
    const Vec2 at = screen_orbit(view->camera, way, POINTER_ORBIT);
    const Vec2 tail = vec2_add_scaled(at, way, -POINTER_LENGTH);
    canvas_triangle(canvas, at, way, 22, colour);
    canvas_line(canvas, tail, at, 5, colour);
    text_at(canvas, vec2(tail.x - way.x * 64, tail.y - way.y * 16), label_style(colour), "%s  %s",
            objective->label,
            objective->kind != OBJECTIVE_SHELL ? range_text(range_to(view, place)).text : "");
}

/* To one of several: its initial on a badge, small enough to be read beside another. */
static void draw_badge(Canvas *canvas, const HudView *view, const Objective *objective)
{
    const Colour colour = objective_colour(view->scene, objective);
    const Vec2 way = screen_bearing(view->camera, objective->position);
    const Vec2 at = screen_orbit(view->camera, way, POINTER_ORBIT);
    canvas_triangle(canvas, vec2_add_scaled(at, way, 13), way, 11, colour);
    canvas_disc(canvas, at, 9, colour);
    text_at(canvas, at,
            (TextStyle){SIZE_CAPTION, COLOUR_DIALOG, ALIGN_CENTRE, .weight = WEIGHT_BOLD}, "%s",
            objective_initial(objective).text);
}

/* Contours round the planet, from the floor to the ceiling. Those above the camera are not seen. */
static void draw_shell(Canvas *canvas, const HudView *view, const Objective *shell)
{
    const Colour colour = objective_colour(view->scene, shell);
    for (int i = 0; i < SHELL_LINES; i++) {
        const bool edge = i == 0 || i == SHELL_LINES - 1;
        draw_outline(canvas, view, shell->position,
                     scalar_lerp(shell->inner_radius, shell->radius, i / (SHELL_LINES - 1.0)),
                     edge ? 2 : 1, colour_faded(colour, edge ? 0.7 : 0.22));
    }
    const SceneCraft *own = view->scene->own_ship;
    if (own != NULL && task_advise(view->scene).shell == shell &&
        !objective_contains(shell, own->centre.position)) {
        const Vec3 place = shell_middle_near(shell, own->centre.position);
        if (!project_in_view(view->camera, place, &(Vec2){0})) {
            draw_pointer(canvas, view, shell, place);
        }
    }
}

/* Returns how far above the centre it is. */
static double draw_label(Canvas *canvas, const HudView *view, const Objective *objective, Vec2 at,
                         Colour colour)
{
    const bool hidden = is_behind_planet(view->scene, view->camera, objective->position);
    const double lift =
        scalar_clamp(camera_apparent_size(view->camera, objective->position, objective->radius),
                     LEAST_BALL, 60) +
        13;
    colour = colour_faded(colour, hidden ? 0.7 : 1);
    text_at(canvas, vec2(at.x, at.y - lift), label_style(colour), "%s  %s%s", objective->label,
            range_text(range_to(view, objective->position)).text, hidden ? "  (hidden)" : "");
    return lift;
}

static void draw_gate(Canvas *canvas, const HudView *view, uint32_t index)
{
    const Objective *gate = &view->scene->objectives[index];
    const GateTurn turn = gate_turn(view->scene, index);
    const Colour colour =
        colour_faded(objective_colour(view->scene, gate), turn == GATE_NEXT ? 1 : 0.4);
    Vec2 at;
    const bool in_view = project_in_view(view->camera, gate->position, &at);
    if (turn == GATE_NEXT || turn == GATE_AFTER_NEXT) {
        draw_hoop(canvas, view,
                  hoop_about(gate->position, gate_axis(view->scene, index), gate->radius),
                  turn == GATE_NEXT ? 2.5 : 1.2, colour);
    }
    if (turn == GATE_NEXT && !in_view) {
        draw_pointer(canvas, view, gate, gate->position);
    } else if (turn == GATE_NEXT) {
        canvas_diamond(canvas, at, 7, 2, colour);
        draw_label(canvas, view, gate, at, colour);
    } else if (turn != GATE_LATER && in_view &&
               !is_behind_planet(view->scene, view->camera, gate->position)) {
        text_at(canvas, at,
                (TextStyle){SIZE_CAPTION, colour_faded(objective_colour(view->scene, gate), 0.8),
                            ALIGN_CENTRE, .shadow = true},
                "%s", gate->label);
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

static void draw_ball(Ui *ui, const HudView *view, const Objective *objective)
{
    Canvas *canvas = &ui->canvas;
    const Scene *scene = view->scene;
    const Colour colour = objective_colour(scene, objective);
    Vec2 at;
    const bool in_view = project_in_view(view->camera, objective->position, &at);
    if (!is_among_nearest(scene, objective, view->camera->position)) {
        if (in_view) {
            canvas_diamond(canvas, at, 4, 1, colour_faded(colour, 0.6));
        }
        return;
    }
    draw_outline(canvas, view, objective->position, objective->radius, 1.6,
                 colour_faded(colour, 0.7));
    if (!in_view) {
        if (scene->own_ship != NULL) {
            draw_badge(canvas, view, objective);
        }
        return;
    }
    if (objective->kind != OBJECTIVE_SATELLITE ||
        range_to(view, objective->position) > 4 * objective->radius) {
        canvas_diamond(
            canvas, at, 6, 1.6,
            colour_faded(colour, is_behind_planet(view->scene, view->camera, objective->position)
                                     ? HIDDEN_OPACITY
                                     : 1));
    }
    const double lift = draw_label(canvas, view, objective, at, colour);
    if (objective->progress > 0) {
        const Colour taker = objective_taker_colour(scene, objective);
        ui_bar(ui, rect_around(vec2(at.x, at.y + lift - 4), 60, 5), objective->progress, taker);
        if (objective->taker != TEAM_NONE) {
            text_at(canvas, vec2(at.x, at.y + lift + 12), label_style(taker), "%s is taking it",
                    team_title(scene->mode, objective->taker).text);
        }
    }
}

void hud_draw_objectives(Ui *ui, const HudView *view)
{
    for (uint32_t i = 0; i < view->scene->objective_count; i++) {
        const Objective *objective = &view->scene->objectives[i];
        if (objective->kind == OBJECTIVE_SHELL) {
            if (is_among_nearest(view->scene, objective, view->camera->position)) {
                draw_shell(&ui->canvas, view, objective);
            }
        } else if (objective->kind == OBJECTIVE_GATE) {
            draw_gate(&ui->canvas, view, i);
        } else {
            draw_ball(ui, view, objective);
        }
    }
}

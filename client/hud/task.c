#include "client/hud/task.h"

#include <stdio.h>

#include "client/hud/hud.h"

#define ADVISED_RANGE 300.0 /* m outside a ball */
#define PANEL_WIDTH 246.0   /* as the score over it */
#define PANEL_TOP 82.0
#define BAND_SHARE 0.4 /* of the gauge's width */

Vec3 shell_middle_near(const Objective *shell, Vec3 position)
{
    return vec3_add_scaled(shell->position,
                           vec3_normalize_or(vec3_sub(position, shell->position), VEC3_UP),
                           (shell->inner_radius + shell->radius) / 2);
}

/* m; 0 within it */
static double distance_outside(const Objective *objective, Vec3 position)
{
    const double distance = vec3_distance(position, objective->position);
    return scalar_max(scalar_max(objective->inner_radius - distance, distance - objective->radius),
                      0);
}

static void advise_on_shell(const Scene *scene, const Objective *shell, TaskAdvice *advice)
{
    const Vec3 position = scene->own_ship->centre.position;
    const double gap = distance_outside(shell, position);
    const bool below = vec3_distance(position, shell->position) < shell->inner_radius;
    advice->shell = shell;
    advice->share = scene->combat.task.share;
    advice->on_course = advice->share > 0;
    if (advice->on_course) {
        snprintf(advice->text, sizeof advice->text, advice->share < 1 ? "Coasting…" : "Scoring");
    } else if (gap > 0) {
        snprintf(advice->text, sizeof advice->text, "%s %.0f m", below ? "Climb" : "Descend",
                 ceil(gap));
    } else {
        snprintf(advice->text, sizeof advice->text, "Orbit here to score");
    }
}

static void advise_on_satellite(const Scene *scene, const Objective *satellite, TaskAdvice *advice)
{
    const SceneCraft *ship = scene->own_ship;
    const double gap = distance_outside(satellite, ship->centre.position);
    const double speed = vec3_distance(ship->centre.velocity, satellite->velocity);
    const bool too_fast = satellite->top_speed > 0 && speed > satellite->top_speed;
    const bool ours = teams_allied(satellite->holder, ship->team);
    const bool theirs = satellite->progress > 0 && !teams_allied(satellite->taker, ship->team);
    char *text = advice->text;
    if (gap > ADVISED_RANGE) {
        return;
    }
    advice->on_course = (ours && !theirs) || (gap == 0 && !too_fast);
    advice->share = theirs ? 0 : satellite->progress;
    if (ours && !theirs) {
        snprintf(text, sizeof advice->text, "%s is ours", satellite->label);
    } else if (gap > 0) {
        snprintf(text, sizeof advice->text, "%s: close in %.0f m", satellite->label, ceil(gap));
    } else if (too_fast) {
        snprintf(text, sizeof advice->text, "%s: %.0f m/s too fast", satellite->label,
                 ceil(speed - satellite->top_speed));
    } else {
        snprintf(text, sizeof advice->text, theirs ? "Contesting %s" : "Taking %s",
                 satellite->label);
    }
}

TaskAdvice task_advise(const Scene *scene)
{
    const Vec3 position = scene->own_ship->centre.position;
    const Objective *nearest = NULL;
    for (uint32_t i = 0; i < scene->objective_count; i++) {
        const Objective *objective = &scene->objectives[i];
        if (nearest == NULL ||
            distance_outside(objective, position) < distance_outside(nearest, position)) {
            nearest = objective;
        }
    }
    TaskAdvice advice = {.text = ""};
    if (nearest != NULL && nearest->kind == OBJECTIVE_SHELL) {
        advise_on_shell(scene, nearest, &advice);
    } else if (nearest != NULL && nearest->kind == OBJECTIVE_SATELLITE) {
        advise_on_satellite(scene, nearest, &advice);
    }
    return advice;
}

/* Low on the left and high on the right, with the shell in the middle. It fills as it pays. */
static void draw_height_gauge(Ui *ui, Rect bar, const Scene *scene, const TaskAdvice *advice)
{
    const Vec3 position = scene->own_ship->centre.position;
    const Objective *shell = advice->shell;
    const Rect band = rect_around(rect_centre(bar), bar.width * BAND_SHARE, bar.height + 4);
    const double depth = scalar_max(shell->radius - shell->inner_radius, 1);
    const double up = (vec3_distance(position, shell->position) - shell->inner_radius) / depth;
    const double x = scalar_clamp(band.x + band.width * up, bar.x, bar.x + bar.width);
    ui_bar(ui, bar, 0, COLOUR_GOOD);
    canvas_fill(&ui->canvas, band, 2,
                colour_faded(objective_colour(scene, shell), 0.4 + 0.6 * advice->share));
    canvas_triangle(&ui->canvas, vec2(x, bar.y + bar.height + 5), vec2(0, -1), 11, COLOUR_TEXT);
}

void hud_draw_task(Ui *ui, const Scene *scene)
{
    const TaskAdvice advice = task_advise(scene);
    if (advice.text[0] == '\0' || scene->round.phase == ROUND_RESULTS) {
        return;
    }
    const Colour colour = advice.on_course ? COLOUR_GOOD : COLOUR_WARNING;
    const Rect panel = {MARGIN, PANEL_TOP, PANEL_WIDTH, 60};
    ui_panel(ui, panel);
    Rect inside = rect_inset(panel, 10);
    text_in(&ui->canvas, rect_cut_top(&inside, 20, 6),
            (TextStyle){16, colour, .weight = WEIGHT_BOLD}, "%s", advice.text);
    const Rect bar = rect_cut_top(&inside, 5, 0);
    if (advice.shell != NULL) {
        draw_height_gauge(ui, bar, scene, &advice);
    } else {
        ui_bar(ui, bar, advice.share, colour);
    }
}

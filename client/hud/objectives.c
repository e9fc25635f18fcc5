/* A mode's objectives, marked in the same way whatever the mode. */
#include "client/hud/hud.h"
#include "client/render/craft.h"

enum {
    LABELLED_OBJECTIVES =
        8 /* the farther ones are small marks, so that many do not fill the view */
};

Colour objective_colour(const Scene *scene, const Objective *objective)
{
    return objective->holder == TEAM_NONE ? COLOUR_ACCENT
                                          : pilot_colour(scene->mode, objective->holder, 0);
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

static void draw_objective(Ui *ui, const HudView *view, const Objective *objective)
{
    Canvas *canvas = &ui->canvas;
    const Colour colour = objective_colour(view->scene, objective);
    const double range = vec3_distance(objective->position, view->camera->position);
    Vec2 at;
    if (!camera_project(view->camera, objective->position, &at)) {
        return;
    }
    if (!is_among_nearest(view->scene, objective, view->camera->position)) {
        canvas_diamond(canvas, at, 4, 1, colour_faded(colour, 0.6));
        return;
    }
    if (range > objective->radius) {
        canvas_ring(canvas, at,
                    camera_apparent_size(view->camera, objective->position, objective->radius), 1.2,
                    colour_faded(colour, 0.45));
    }
    canvas_diamond(canvas, at, 7, 2, colour);
    text_at(canvas, vec2(at.x, at.y - 18),
            (TextStyle){SIZE_CAPTION, colour, ALIGN_CENTRE, WEIGHT_BOLD, .shadow = true},
            "%s  %.0f m", objective->label, range);
    if (objective->progress > 0) {
        ui_bar(ui, rect_around(vec2(at.x, at.y + 14), 34, 3), objective->progress, colour);
    }
}

void hud_draw_objectives(Ui *ui, const HudView *view)
{
    for (uint32_t i = 0; i < view->scene->objective_count; i++) {
        draw_objective(ui, view, &view->scene->objectives[i]);
    }
}

/* The order of the marks over the world. Each takes room on the screen, and those after it keep
 * out, so the order is that of their worth to the pilot. */
#include "client/flight/targeting.h"
#include "client/hud/pointing.h"
#include "client/hud/sights.h"
#include "client/hud/strokes.h"

#define SATELLITE_BRACKETS 24.0 /* screen units */

static void draw_incoming_fire(Ui *ui, const HudView *view)
{
    const SceneCraft *attacker = scene_enemy(view->scene, view->memory->attacker);
    if (attacker != NULL) {
        hit_mark_draw_taken(&view->memory->taken, ui,
                            screen_bearing(view->camera, attacker->centre.position));
    }
}

/* Only that it is the target: its name and its range are the objectives' to show. */
static void draw_targeted_satellite(Ui *ui, const HudView *view)
{
    const Objective *satellite = scene_objective(view->scene, view->helm->objective);
    Vec2 at;
    if (satellite == NULL) {
        return;
    }
    if (project_in_view(view->camera, satellite->position, &at)) {
        const Rect frame = rect_around(at, SATELLITE_BRACKETS, SATELLITE_BRACKETS);
        hud_draw_brackets(ui, frame, COLOUR_TARGET);
        footprints_add(&ui->taken, rect_inset(frame, -2));
    } else {
        hud_draw_target_arrow(ui, view->camera, satellite->position, &(Rect){0, 0, 0, 0});
    }
}

void hud_draw_markers(Ui *ui, const HudView *view)
{
    ShipMarks ships;
    ship_marks_draw(&ships, ui, view, view->scene->own_ship->owner);
    sights_draw(ui, view, &ships);
    ship_marks_take_rest(&ships, ui);
    hud_draw_missiles(ui, view);
    ship_marks_label_target(&ships, ui, view);
    draw_targeted_satellite(ui, view);
    hud_label_objectives(ui, view);
    ship_marks_label_others(&ships, ui, view);
    sights_draw_lesser(ui, view, &ships);
    hud_draw_path(ui, view);
    hud_outline_objectives(ui, view);
    sights_draw_lines(ui, view, &ships);
    draw_incoming_fire(ui, view);
}

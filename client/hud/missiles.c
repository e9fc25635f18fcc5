/* The missiles that hunt the pilot: a ring on each, or at the edge an arrow toward it. */
#include "client/flight/targeting.h"
#include "client/hud/hud.h"
#include "client/hud/pointing.h"
#include "client/hud/strokes.h"

#define ORBIT 0.42 /* of the screen's size: outside the arrows to enemies, who lie the same way */
#define SALVO_SPREAD 70.0 /* screen units */
#define RING 11.0
#define LESSER_RING 5.0
#define ARROW_ROOM 44.0

typedef struct {
    Vec2 at;
    bool in_view;
    double range; /* m */
} Mark;

static Mark mark_of(const HudView *view, const SceneMissile *missile)
{
    Mark mark = {.range = vec3_distance(missile->position, view->scene->own_ship->centre.position)};
    mark.in_view = project_in_view(view->camera, missile->position, &mark.at);
    if (!mark.in_view) {
        mark.at =
            screen_orbit(view->camera, screen_bearing(view->camera, missile->position), ORBIT);
    }
    return mark;
}

/* Of marks that crowd together only the nearest is bold and has a range, or none could be read. */
static bool leads_its_salvo(const HudView *view, Mark mark)
{
    const Scene *scene = view->scene;
    for (uint32_t i = 0; i < scene->missile_count; i++) {
        if (missile_hunts(&scene->missiles[i], scene->own_ship)) {
            const Mark other = mark_of(view, &scene->missiles[i]);
            if (other.range < mark.range &&
                vec2_length(vec2_sub(other.at, mark.at)) < SALVO_SPREAD) {
                return false;
            }
        }
    }
    return true;
}

/* Returns its room. */
static Rect draw_ring(Ui *ui, Vec2 at, double radius, Stroke stroke)
{
    const double size = 2 * (radius + STROKE_EDGE) + stroke.width;
    stroke_ring(ui, at, radius, stroke);
    footprints_add(&ui->taken, rect_around(at, size, size));
    return rect_around(at, size, size);
}

static void draw_leader(Ui *ui, const HudView *view, const SceneMissile *missile, Mark mark)
{
    const Vec2 way = screen_bearing(view->camera, missile->position);
    Rect room;
    if (mark.in_view) {
        room = draw_ring(ui, mark.at, RING, (Stroke){2.5, COLOUR_DANGER});
    } else if (mark_take_edge(ui, view->camera, way, ORBIT, ARROW_ROOM, &room)) {
        const Vec2 at = vec2_add_scaled(rect_centre(room), way, -9);
        mark_triangle(&ui->canvas, vec2_add_scaled(at, way, 19), way, 14, COLOUR_DANGER);
        mark_dot(&ui->canvas, at, RING, COLOUR_DIALOG);
        canvas_ring(&ui->canvas, at, RING, 2.5, COLOUR_DANGER);
        canvas_disc(&ui->canvas, at, 4, COLOUR_DANGER);
    } else {
        return;
    }
    /* To one side, since the ship that launched it has its label above. */
    ui_label_beside(ui, room, mark.in_view ? BESIDE_LEFT : mark_inner_side(way),
                    mark_label_style(COLOUR_DANGER), "%s", range_text(mark.range).text);
}

void hud_draw_missiles(Ui *ui, const HudView *view)
{
    const Scene *scene = view->scene;
    for (int lesser = 0; lesser < 2; lesser++) {
        for (uint32_t i = 0; i < scene->missile_count; i++) {
            const SceneMissile *missile = &scene->missiles[i];
            if (!missile_hunts(missile, scene->own_ship)) {
                continue;
            }
            const Mark mark = mark_of(view, missile);
            const bool leads = leads_its_salvo(view, mark);
            if (leads && !lesser) {
                draw_leader(ui, view, missile, mark);
            } else if (!leads && lesser && mark.in_view) {
                draw_ring(ui, mark.at, LESSER_RING,
                          (Stroke){1.2, colour_faded(COLOUR_DANGER, 0.7)});
            }
        }
    }
}

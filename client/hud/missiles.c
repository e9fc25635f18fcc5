/* The missiles that hunt the pilot: a ring on each, or at the edge an arrow toward it. */
#include "client/flight/targeting.h"
#include "client/hud/hud.h"
#include "client/hud/pointing.h"

#define ORBIT 0.42 /* of the screen's size: outside the arrows to enemies, who lie the same way */
#define SALVO_SPREAD 70.0 /* screen units */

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

static void draw_missile(Canvas *canvas, const HudView *view, const SceneMissile *missile)
{
    const Mark mark = mark_of(view, missile);
    if (!leads_its_salvo(view, mark)) {
        canvas_ring(canvas, mark.at, 5, 1.2, colour_faded(COLOUR_DANGER, 0.7));
        return;
    }
    double side = -1; /* of the label, since the ship that launched it has labels above and below */
    if (!mark.in_view) {
        const Vec2 way = screen_bearing(view->camera, missile->position);
        side = way.x < 0 ? 1 : -1;
        canvas_triangle(canvas, vec2_add_scaled(mark.at, way, 20), way, 16, COLOUR_DANGER);
        canvas_disc(canvas, mark.at, 4, COLOUR_DANGER);
    }
    canvas_ring(canvas, mark.at, 11, 2.5, COLOUR_DANGER);
    text_at(canvas, vec2(mark.at.x + side * 20, mark.at.y),
            (TextStyle){SIZE_CAPTION, COLOUR_DANGER, side < 0 ? ALIGN_RIGHT : ALIGN_LEFT,
                        WEIGHT_BOLD, .plate = true},
            "%s", range_text(mark.range).text);
}

void hud_draw_missiles(Ui *ui, const HudView *view)
{
    const Scene *scene = view->scene;
    for (uint32_t i = 0; i < scene->missile_count; i++) {
        if (missile_hunts(&scene->missiles[i], scene->own_ship)) {
            draw_missile(&ui->canvas, view, &scene->missiles[i]);
        }
    }
}

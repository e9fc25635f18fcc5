/* The map: the arena, the own path, and the star system from above. */
#include "client/hud/arena_map.h"
#include "shared/game/system.h"

#define ARENA_SIDE 510.0
#define INSET_WIDTH 320.0
#define CAPTION_HEIGHT 20.0
#define COMPANION_RANGE 15000.0 /* m: a moon or a twin, too near to draw an orbit of its own */

static Vec2 place_on(Rect area, Vec3 offset, double radius)
{
    return vec2_add_scaled(rect_centre(area), vec2(offset.x, offset.z), 0.46 * area.width / radius);
}

static void draw_system(Canvas *canvas, Rect area, const Scene *scene)
{
    const Vec3 star = scene->planets[SYSTEM_STAR].position;
    const Vec2 centre = rect_centre(area);
    double radius = 1;
    for (uint32_t i = 0; i < scene->planet_count; i++) {
        radius = scalar_max(radius, vec3_distance(scene->planets[i].position, star));
    }
    canvas_disc(canvas, centre, 6, COLOUR_WARNING);
    for (uint32_t i = SYSTEM_STAR + 1; i < scene->planet_count; i++) {
        const Planet *planet = &scene->planets[i];
        const Vec2 at = place_on(area, vec3_sub(planet->position, star), radius);
        const Vec3 from_last = vec3_sub(planet->position, planet[-1].position);
        if (vec3_length(from_last) < COMPANION_RANGE) {
            canvas_disc(canvas,
                        vec2_add_scaled(at, vec2_direction(vec2(from_last.x, from_last.z)), 7), 2.5,
                        COLOUR_MUTED);
        } else {
            canvas_ring(canvas, centre, vec2_length(vec2_sub(at, centre)), 1,
                        colour_faded(COLOUR_TEXT, 0.25));
            canvas_disc(canvas, at, 4, COLOUR_TEXT);
        }
    }
    const Vec2 here = place_on(area, vec3_negate(star), radius);
    canvas_ring(canvas, here, 11, 1.6, COLOUR_ACCENT);
    text_at(canvas, vec2(centre.x, area.y + area.height + 6),
            (TextStyle){SIZE_CAPTION, COLOUR_ACCENT, .align = ALIGN_CENTRE},
            "Here, %.0f km from the star", vec3_length(star) / 1000);
}

void hud_draw_map(Ui *ui, const Scene *scene, Roster roster)
{
    Trajectory path = {.count = 0};
    if (scene->own_ship != NULL && !scene->landed) {
        trajectory_predict(&path, scene, NULL);
    }
    Rect inside = ui_dialog(ui, ARENA_SIDE + MARGIN + INSET_WIDTH, ARENA_SIDE, "Map");
    const Rect arena = rect_cut_left(&inside, ARENA_SIDE, MARGIN);
    ui_caption(ui, (Rect){arena.x, arena.y, arena.width, CAPTION_HEIGHT}, "THE ARENA");
    arena_map_draw(&ui->canvas, arena, scene, roster, path.count > 1 ? &path : NULL);
    if (path.count > 1) {
        Rect orbit = rect_cut_top(&inside, ARENA_SIDE / 2, GAP);
        ui_caption(ui, rect_cut_top(&orbit, CAPTION_HEIGHT, 0), "YOUR PATH, FACE ON");
        arena_map_draw_orbit(&ui->canvas, orbit, scene, &path);
    }
    ui_caption(ui, rect_cut_top(&inside, CAPTION_HEIGHT, 0), "THE SYSTEM");
    const double side = scalar_min(inside.width, inside.height);
    draw_system(&ui->canvas, rect_around(rect_centre(inside), side, side), scene);
}

/* The star system from above, and the arena within it. */
#include "client/flight/targeting.h"
#include "client/hud/hud.h"
#include "client/render/craft.h"
#include "shared/game/system.h"

#define SIDE 440.0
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
    canvas_disc(canvas, centre, 9, COLOUR_WARNING);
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
    canvas_ring(canvas, here, 13, 1.6, COLOUR_ACCENT);
    text_at(canvas, vec2(here.x, here.y - 24),
            (TextStyle){SIZE_CAPTION, COLOUR_ACCENT, ALIGN_CENTRE, .plate = true},
            "Here, %.0f km from the star", vec3_length(star) / 1000);
}

static void draw_arena(Canvas *canvas, Rect area, const Scene *scene, Roster roster)
{
    const double radius = scalar_max(scene->rules->physics.boundary_radius, 1);
    const double scale = 0.46 * area.width / radius;
    canvas_ring(canvas, rect_centre(area), radius * scale, 1.4, colour_faded(COLOUR_DANGER, 0.6));
    for (const Planet *planet = scene->planets; planet < scene->planets + scene->planet_count;
         planet++) {
        if (vec3_length(planet->position) < radius) {
            canvas_ring(canvas, rect_centre(area), vec3_length(planet->position) * scale, 1,
                        colour_faded(COLOUR_TEXT, 0.25));
            canvas_disc(canvas, place_on(area, planet->position, radius), planet->radius * scale,
                        COLOUR_MUTED);
        }
    }
    for (uint32_t i = 0; i < scene->objective_count; i++) {
        const Objective *objective = &scene->objectives[i];
        const Colour colour = objective_colour(scene, objective);
        const Vec2 at = place_on(area, objective->position, radius);
        canvas_diamond(canvas, at, 6, 1.5, colour);
        text_at(canvas, vec2(at.x + 10, at.y), (TextStyle){11, colour, .shadow = true}, "%s",
                objective->label);
    }
    for (const SceneCraft *craft = scene->crafts; craft < scene->crafts + scene->craft_count;
         craft++) {
        if (craft->is_ship) {
            const bool own = craft == scene->own_ship;
            const Colour colour =
                own ? COLOUR_TEXT : pilot_colour(scene->mode, craft->team, craft->owner);
            const Vec3 nose = quat_rotate(craft->centre.orientation, VEC3_FORWARD);
            const Vec2 at = place_on(area, craft->centre.position, radius);
            canvas_triangle(canvas, at, vec2_direction(vec2(nose.x, nose.z)), own ? 13 : 9, colour);
            text_at(canvas, vec2(at.x + 10, at.y), (TextStyle){11, colour, .shadow = true}, "%s",
                    own ? "You" : roster_name(roster, craft->owner));
        }
    }
}

void hud_draw_map(Ui *ui, const Scene *scene, Roster roster)
{
    Rect inside = ui_dialog(ui, 2 * SIDE + MARGIN, SIDE + 20, "Map");
    Rect left = rect_cut_left(&inside, SIDE, MARGIN);
    ui_caption(ui, rect_cut_top(&left, 20, 0), "THE SYSTEM");
    ui_caption(ui, rect_cut_top(&inside, 20, 0), "THE ARENA");
    draw_system(&ui->canvas, left, scene);
    draw_arena(&ui->canvas, inside, scene, roster);
}

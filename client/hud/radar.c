/* The space round the ship, as a tilted disc in the ship's own plane. A stalk shows how far above
 * or below it each thing is. */
#include "client/flight/targeting.h"
#include "client/hud/hud.h"
#include "client/hud/task.h"

#define RADIUS 84.0
#define TILT 0.5     /* the disc's height over its width */
#define RANGE 1500.0 /* m; what is farther sits at the rim */
#define ASTEROID_RANGE 300.0

enum {
    RIM_SEGMENTS = 40
};

typedef struct {
    Vec2 foot, head;
} Blip;

/* By the square root of the range, so that a close fight is spread out. */
static Blip blip_of(Vec2 centre, const Motion *own, Vec3 position)
{
    const Vec3 local = quat_unrotate(own->orientation, vec3_sub(position, own->position));
    const Vec3 on_disc = vec3_scale(vec3_normalize_or(local, VEC3_ZERO),
                                    RADIUS * sqrt(scalar_min(vec3_length(local) / RANGE, 1)));
    const Vec2 foot = {centre.x + on_disc.x, centre.y + on_disc.z * TILT};
    return (Blip){foot, {foot.x, foot.y - on_disc.y * TILT}};
}

static void draw_disc(Canvas *canvas, Vec2 centre)
{
    const Colour colour = colour_faded(COLOUR_ACCENT, 0.3);
    for (int ring = 1; ring <= 2; ring++) {
        Vec2 last = {0};
        for (int i = 0; i <= RIM_SEGMENTS; i++) {
            const double angle = 2 * PI * i / RIM_SEGMENTS;
            const Vec2 at =
                vec2_add_scaled(centre, vec2(cos(angle), TILT * sin(angle)), RADIUS * ring / 2);
            if (i > 0) {
                canvas_line(canvas, last, at, 1, colour);
            }
            last = at;
        }
    }
    for (int side = -1; side <= 1; side += 2) {
        canvas_line(canvas, centre, vec2_add_scaled(centre, vec2(side * 0.6, -0.8 * TILT), RADIUS),
                    1, colour);
    }
    canvas_triangle(canvas, centre, vec2(0, -1), 7, COLOUR_TEXT);
}

static void draw_ship(Canvas *canvas, const HudView *view, const SceneCraft *craft, Blip blip)
{
    const bool targeted = craft->owner == view->helm->target;
    const bool foe = scene_is_enemy(view->scene, craft);
    const Colour colour = targeted ? COLOUR_TARGET : foe ? COLOUR_FOE : COLOUR_FRIEND;
    canvas_line(canvas, blip.foot, blip.head, 1.2, colour_faded(colour, 0.7));
    if (!foe) {
        canvas_ring(canvas, blip.head, 3, 1.3, colour);
        return;
    }
    canvas_fill(canvas, rect_around(blip.head, 5, 5), 0, colour);
    if (targeted) {
        canvas_outline(canvas, rect_around(blip.head, 11, 11), 0, 1, colour);
    }
}

/* Of a shell, the nearest place in the middle of it. */
static void draw_objective(Canvas *canvas, Vec2 centre, const Scene *scene, uint32_t index)
{
    const Objective *objective = &scene->objectives[index];
    const Motion *own = &scene->own_ship->centre;
    const GateTurn turn = objective->kind == OBJECTIVE_GATE ? gate_turn(scene, index) : GATE_NEXT;
    const Colour colour =
        colour_faded(objective_colour(scene, objective), turn == GATE_NEXT ? 1 : 0.4);
    const Blip blip =
        blip_of(centre, own,
                objective->kind == OBJECTIVE_SHELL ? shell_middle_near(objective, own->position)
                                                   : objective->position);
    if (turn == GATE_LATER) {
        return;
    }
    canvas_line(canvas, blip.foot, blip.head, 1, colour_faded(colour, 0.6));
    if (objective->kind == OBJECTIVE_SATELLITE) {
        canvas_disc(canvas, blip.head, 6.5, colour);
        text_at(canvas, blip.head,
                (TextStyle){10, COLOUR_DIALOG, ALIGN_CENTRE, .weight = WEIGHT_BOLD}, "%s",
                objective_initial(objective).text);
    } else if (objective->kind == OBJECTIVE_GATE) {
        canvas_ring(canvas, blip.head, 6, 2, colour);
    } else {
        canvas_diamond(canvas, blip.head, 5, 1.5, colour);
    }
}

void hud_draw_radar(Ui *ui, const HudView *view, Rect panel)
{
    Canvas *canvas = &ui->canvas;
    const Scene *scene = view->scene;
    const Motion *own = &scene->own_ship->centre;
    const Vec2 centre = rect_centre(panel);
    ui_panel(ui, panel);
    draw_disc(canvas, centre);
    for (const Planet *planet = scene->planets; planet < scene->planets + scene->planet_count;
         planet++) {
        if (vec3_length(planet->position) < scene->rules->physics.boundary_radius) {
            const Blip blip = blip_of(centre, own, planet->position);
            canvas_line(canvas, blip.foot, blip.head, 1, colour_faded(COLOUR_MUTED, 0.6));
            canvas_disc(canvas, blip.head, 8, colour_faded(COLOUR_MUTED, 0.55));
        }
    }
    for (uint32_t i = 0; i < scene->asteroid_count; i++) {
        const Vec3 position = scene->asteroids[i].motion.position;
        if (vec3_distance(position, own->position) < ASTEROID_RANGE) {
            canvas_disc(canvas, blip_of(centre, own, position).head, 1.1, COLOUR_MUTED);
        }
    }
    for (uint32_t i = 0; i < scene->objective_count; i++) {
        draw_objective(canvas, centre, scene, i);
    }
    for (const SceneCraft *craft = scene->crafts; craft < scene->crafts + scene->craft_count;
         craft++) {
        if (craft->is_ship && craft != scene->own_ship) {
            draw_ship(canvas, view, craft, blip_of(centre, own, craft->centre.position));
        }
    }
    for (uint32_t i = 0; i < scene->missile_count; i++) {
        const SceneMissile *missile = &scene->missiles[i];
        if (missile_hunts(missile, scene->own_ship)) {
            const Blip blip = blip_of(centre, own, missile->position);
            canvas_line(canvas, blip.foot, blip.head, 1.2, colour_faded(COLOUR_DANGER, 0.7));
            canvas_triangle(canvas, blip.head, vec2_sub(centre, blip.head), 10, COLOUR_DANGER);
        }
    }
}

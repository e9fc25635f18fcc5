#include "client/flight/targeting.h"
#include "client/hud/hud.h"
#include "client/render/craft.h"

/* m; with a target the crosshair is drawn at the lead's range */
#define RESTING_SIGHT_RANGE 500.0
#define NAMED_RANGE 1200.0 /* m */
#define SLOWEST_MARKED 3.0 /* m/s */
#define HIT_SHOWN_S 0.3
#define ATTACK_SHOWN_S 1.5
#define EDGE_MARGIN 30.0
#define POINTER_ORBIT 0.34 /* of the screen's size: where arrows to things out of view sit */

static const Vec2 DIAGONALS[] = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
static const Vec2 SPOKES[] = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}};

static void draw_spokes(Canvas *canvas, Vec2 centre, const Vec2 *directions, size_t count,
                        Vec2 span, Colour colour)
{
    for (size_t i = 0; i < count; i++) {
        canvas_line(canvas, vec2_add_scaled(centre, directions[i], span.x),
                    vec2_add_scaled(centre, directions[i], span.y), 1.8, colour);
    }
}

static void draw_brackets(Canvas *canvas, Vec2 centre, double half_size, double width,
                          Colour colour)
{
    const double arm = scalar_min(half_size * 0.45, 10);
    for (size_t i = 0; i < COUNT_OF(DIAGONALS); i++) {
        const Vec2 out = DIAGONALS[i];
        const Vec2 corner = vec2_add_scaled(centre, out, half_size);
        canvas_line(canvas, corner, vec2(corner.x - out.x * arm, corner.y), width, colour);
        canvas_line(canvas, corner, vec2(corner.x, corner.y - out.y * arm), width, colour);
    }
}

static void draw_range(Canvas *canvas, Vec2 at, Colour colour, double range)
{
    const TextStyle style = {SIZE_CAPTION, colour, ALIGN_CENTRE, .shadow = true};
    if (range < 1000) {
        text_at(canvas, at, style, "%.0f m", range);
    } else {
        text_at(canvas, at, style, "%.1f km", range / 1000);
    }
}

/* The way to turn, on the screen, to face a point. */
static Vec2 bearing(const Camera *camera, Vec3 point)
{
    const Vec3 local = camera_to_local(camera, point);
    return vec2_direction(vec2(local.x, -local.y));
}

static void draw_pointer(Canvas *canvas, Vec2 way, Colour colour, bool targeted, double range)
{
    const Vec2 at = {canvas->size.x * (0.5 + way.x * POINTER_ORBIT),
                     canvas->size.y * (0.5 + way.y * POINTER_ORBIT)};
    canvas_triangle(canvas, at, way, targeted ? 20 : 11, colour_faded(colour, targeted ? 1 : 0.7));
    if (targeted) {
        draw_range(canvas, vec2(at.x - way.x * 36, at.y - way.y * 24), colour, range);
    }
}

static void draw_enemy(Ui *ui, const HudView *view, const SceneCraft *enemy)
{
    Canvas *canvas = &ui->canvas;
    const Motion *own = &view->scene->own_ship->centre;
    const Vec3 position = enemy->centre.position;
    const Vec3 offset = vec3_sub(position, own->position);
    const double range = vec3_length(offset);
    const bool targeted = enemy->owner == view->helm->target;
    const Colour colour =
        targeted ? COLOUR_WARNING : pilot_colour(view->scene->mode, enemy->team, enemy->owner);

    Vec2 at;
    const Rect screen = rect_inset((Rect){0, 0, canvas->size.x, canvas->size.y}, EDGE_MARGIN);
    if (!camera_project(view->camera, position, &at) || !rect_contains(screen, at)) {
        draw_pointer(canvas, bearing(view->camera, position), colour, targeted, range);
        return;
    }
    const double half_size =
        scalar_clamp(camera_apparent_size(view->camera, position, enemy->airframe->radius),
                     targeted ? 17 : 9, 120);
    draw_brackets(canvas, at, half_size, targeted ? 2 : 1.4, colour);
    if (targeted || range < NAMED_RANGE) {
        text_at(canvas, vec2(at.x, at.y - half_size - 11),
                (TextStyle){SIZE_CAPTION, colour, ALIGN_CENTRE, WEIGHT_BOLD, .shadow = true},
                "%s%s", roster_name(view->roster, enemy->owner),
                enemy->shielded ? " (shielded)" : "");
        draw_range(canvas, vec2(at.x, at.y + half_size + (targeted ? 19 : 11)), colour, range);
    }
    if (targeted) {
        const double closing = vec3_dot(vec3_sub(own->velocity, enemy->centre.velocity),
                                        vec3_normalize_or(offset, VEC3_ZERO));
        ui_bar(ui, rect_around(vec2(at.x, at.y + half_size + 7), 34, 3),
               airframe_condition(enemy->airframe), colour);
        text_at(canvas, vec2(at.x, at.y + half_size + 34),
                (TextStyle){SIZE_CAPTION, COLOUR_MUTED, ALIGN_CENTRE, .shadow = true},
                "%s %.0f m/s", closing >= 0 ? "closing" : "opening", fabs(closing));
    }
}

/* Returns the range at which to draw the crosshair, so that it and the marker have no parallax. */
static double draw_lead(Canvas *canvas, const HudView *view)
{
    const SceneCraft *target = scene_enemy(view->scene, view->helm->target);
    Lead lead;
    Vec2 at;
    Vec2 target_at;
    if (target == NULL || !targeting_lead(view->scene, target, &lead) ||
        !camera_project(view->camera, lead.point, &at) ||
        !camera_project(view->camera, target->centre.position, &target_at) ||
        !camera_sees(view->camera, lead.point, 0)) {
        return RESTING_SIGHT_RANGE;
    }
    const Colour colour = lead.in_range ? COLOUR_DANGER : colour_faded(COLOUR_TEXT, 0.5);
    if (camera_sees(view->camera, target->centre.position, 0)) {
        canvas_line(canvas, target_at, at, 1, colour_faded(colour, 0.4));
    }
    canvas_diamond(canvas, at, 12, 1.8, colour);
    if (lead.in_range) {
        canvas_disc(canvas, at, 2.2, colour);
    }
    return vec3_distance(lead.point, view->scene->own_ship->centre.position);
}

static bool project_from_ship(const HudView *view, Vec3 direction, double range, Vec2 *at)
{
    const Vec3 point = vec3_add_scaled(view->scene->own_ship->centre.position, direction, range);
    return camera_project(view->camera, point, at);
}

static void draw_sights(Ui *ui, const HudView *view, double range)
{
    Canvas *canvas = &ui->canvas;
    const Motion *own = &view->scene->own_ship->centre;
    Vec2 at;
    if (view->helm->mouse_aim &&
        project_from_ship(view, quat_rotate(view->helm->sight, VEC3_FORWARD), range, &at)) {
        canvas_ring(canvas, at, 20, 1.2, colour_faded(COLOUR_TEXT, 0.4));
    }
    if (project_from_ship(view, quat_rotate(own->orientation, VEC3_FORWARD), range, &at)) {
        draw_spokes(canvas, at, SPOKES, COUNT_OF(SPOKES), vec2(6, 13), COLOUR_TEXT);
        const double hit = 1 - (ui->time_s - view->memory->hit_scored_s) / HIT_SHOWN_S;
        draw_spokes(canvas, at, DIAGONALS, COUNT_OF(DIAGONALS), vec2(9, 16),
                    colour_faded(COLOUR_DANGER, hit * 2));
    }
    if (vec3_length(own->velocity) > SLOWEST_MARKED &&
        project_from_ship(view, vec3_normalize_or(own->velocity, VEC3_ZERO), range, &at)) {
        const Colour colour = colour_faded(COLOUR_GOOD, 0.75);
        canvas_ring(canvas, at, 6, 1.5, colour);
        draw_spokes(canvas, at, SPOKES, 3, vec2(6, 11), colour);
    }
}

static void draw_incoming_fire(Ui *ui, const HudView *view)
{
    const SceneCraft *attacker = scene_enemy(view->scene, view->memory->attacker);
    const double strength = 1 - (ui->time_s - view->memory->hit_taken_s) / ATTACK_SHOWN_S;
    if (attacker == NULL || strength <= 0) {
        return;
    }
    const Vec2 way = bearing(view->camera, attacker->centre.position);
    const Vec2 tip = vec2_add_scaled(vec2_scale(ui->canvas.size, 0.5), way, 130);
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 end =
            vec2_add_scaled(vec2_add_scaled(tip, way, -14), vec2(-way.y, way.x), side * 34);
        canvas_line(&ui->canvas, tip, end, 4, colour_faded(COLOUR_DANGER, strength));
    }
}

void hud_draw_name(Ui *ui, const HudView *view, const SceneCraft *ship)
{
    const Colour colour = pilot_colour(view->scene->mode, ship->team, ship->owner);
    Vec2 at;
    if (camera_project(view->camera, ship->centre.position, &at)) {
        const double radius = scalar_clamp(
            camera_apparent_size(view->camera, ship->centre.position, ship->airframe->radius), 6,
            120);
        canvas_ring(&ui->canvas, at, radius, 1.2, colour_faded(colour, 20 / radius));
        text_at(&ui->canvas, vec2(at.x, at.y - radius - 10),
                (TextStyle){SIZE_CAPTION, colour, ALIGN_CENTRE, .shadow = true}, "%s",
                roster_name(view->roster, ship->owner));
    }
}

/* Dots for where the ship would coast, and a cross on what it would hit. */
static void draw_course(Canvas *canvas, const HudView *view)
{
    const Course *course = view->course;
    const Colour colour = course->hazard != NULL ? COLOUR_DANGER : COLOUR_GOOD;
    const bool moving = vec3_length(view->scene->own_ship->centre.velocity) > SLOWEST_MARKED;
    Vec2 at;
    for (uint32_t i = 1; moving && i < course->count; i++) {
        if (camera_project(view->camera, course->points[i], &at)) {
            canvas_disc(canvas, at, 1.6, colour_faded(colour, 0.7 - 0.6 * i / COURSE_POINTS));
        }
    }
    if (course->hazard != NULL && camera_project(view->camera, course->hazard_position, &at)) {
        draw_spokes(canvas, at, DIAGONALS, COUNT_OF(DIAGONALS), vec2(3, 14), COLOUR_DANGER);
    }
}

void hud_draw_markers(Ui *ui, const HudView *view)
{
    const Scene *scene = view->scene;
    draw_course(&ui->canvas, view);
    hud_draw_objectives(ui, view);
    for (const SceneCraft *craft = scene->crafts; craft < scene->crafts + scene->craft_count;
         craft++) {
        if (scene_is_enemy(scene, craft)) {
            draw_enemy(ui, view, craft);
        } else if (craft->is_ship && craft != scene->own_ship) {
            hud_draw_name(ui, view, craft);
        }
    }
    draw_sights(ui, view, draw_lead(&ui->canvas, view));
    draw_incoming_fire(ui, view);
}

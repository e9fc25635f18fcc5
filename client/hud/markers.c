#include "client/flight/targeting.h"
#include "client/hud/hud.h"
#include "client/hud/pointing.h"
#include "client/render/craft.h"

/* m; with a target the crosshair is drawn at the lead's range */
#define RESTING_SIGHT_RANGE 500.0
#define NAMED_RANGE 1200.0 /* m */
#define SLOWEST_MARKED 3.0 /* m/s */
#define HIT_SHOWN_S 0.3
#define ATTACK_SHOWN_S 1.5
#define ASSIST_SHOWN_S 2.0
#define POINTER_ORBIT 0.34       /* of the screen's size: where arrows to things out of view sit */
#define LOCK_SWEEP (84 * DEGREE) /* of each of a firm lock's two arcs */

enum {
    LOCK_SEGMENTS = 10
};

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
    text_at(canvas, at, (TextStyle){SIZE_CAPTION, colour, ALIGN_CENTRE, .shadow = true}, "%s",
            range_text(range).text);
}

static void draw_pointer(Canvas *canvas, const Camera *camera, Vec2 way, Colour colour,
                         bool targeted, double range)
{
    const Vec2 at = screen_orbit(camera, way, POINTER_ORBIT);
    canvas_triangle(canvas, at, way, targeted ? 20 : 11, colour_faded(colour, targeted ? 1 : 0.7));
    if (targeted) {
        draw_range(canvas, vec2(at.x - way.x * 36, at.y - way.y * 24), colour, range);
    }
}

/* Two arcs that lengthen and close in, at the sides, where the target has no labels. */
static void draw_lock(Canvas *canvas, Vec2 centre, double half_size, double share)
{
    const bool firm = share >= 1;
    const double radius = scalar_max(half_size, 17) * 1.42 + 6 + 26 * (1 - share);
    const Colour colour = firm ? COLOUR_GOOD : COLOUR_TEXT;
    for (int side = -1; side <= 1; side += 2) {
        Vec2 last = {0};
        for (int i = 0; i <= LOCK_SEGMENTS; i++) {
            const double angle = LOCK_SWEEP * share * ((double)i / LOCK_SEGMENTS - 0.5);
            const Vec2 at = vec2_add_scaled(centre, vec2(side * cos(angle), sin(angle)), radius);
            if (i > 0) {
                canvas_line(canvas, last, at, firm ? 3 : 1.6, colour);
            }
            last = at;
        }
    }
    if (firm) {
        text_at(canvas, vec2(centre.x + radius + 8, centre.y),
                (TextStyle){SIZE_CAPTION, colour, .weight = WEIGHT_BOLD, .shadow = true}, "LOCK");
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
    if (!project_in_view(view->camera, position, &at)) {
        draw_pointer(canvas, view->camera, screen_bearing(view->camera, position), colour, targeted,
                     range);
        return;
    }
    const double half_size =
        scalar_clamp(camera_apparent_size(view->camera, position, enemy->airframe->radius),
                     targeted ? 17 : 9, 120);
    draw_brackets(canvas, at, half_size, targeted ? 2 : 1.4, colour);
    if (enemy->owner == view->scene->combat.lock_target) {
        draw_lock(canvas, at, half_size, view->scene->combat.lock_share);
    }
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

void hud_draw_group_mark(Canvas *canvas, Vec2 at, uint8_t group, double size, Colour colour)
{
    if (group == 0) {
        canvas_diamond(canvas, at, size, 1.8, colour);
    } else {
        /* Large enough to hold the diamond, since on a target at rest the two coincide. */
        canvas_outline(canvas, rect_around(at, size * 1.6, size * 1.6), 0, 1.8, colour);
    }
}

static bool project_from_ship(const HudView *view, Vec3 direction, double range, Vec2 *at)
{
    const Vec3 point = vec3_add_scaled(view->scene->own_ship->centre.position, direction, range);
    return camera_project(view->camera, point, at);
}

/* Returns the range of the first marker. The other and the crosshair are drawn at that range too,
 * so that there is no parallax between them. */
static double draw_leads(Canvas *canvas, const HudView *view)
{
    const SceneCraft *target = scene_enemy(view->scene, view->helm->target);
    double range = 0;
    for (uint8_t group = 0; target != NULL && group < FIRE_GROUP_COUNT; group++) {
        Lead lead;
        if (!targeting_lead(view->scene, target, group, &lead) ||
            !camera_sees(view->camera, lead.point, 0)) {
            continue;
        }
        const Vec3 offset = vec3_sub(lead.point, view->scene->own_ship->centre.position);
        range = range > 0 ? range : vec3_length(offset);
        Vec2 at;
        Vec2 target_at;
        if (!project_from_ship(view, vec3_normalize_or(offset, VEC3_ZERO), range, &at)) {
            continue;
        }
        const Colour colour = lead.in_range ? COLOUR_DANGER : colour_faded(COLOUR_TEXT, 0.5);
        if (project_in_view(view->camera, target->centre.position, &target_at)) {
            canvas_line(canvas, target_at, at, 1, colour_faded(colour, 0.4));
        }
        hud_draw_group_mark(canvas, at, group, 12, colour);
        if (lead.in_range) {
            canvas_disc(canvas, at, 2.2, colour);
        }
    }
    return range > 0 ? range : RESTING_SIGHT_RANGE;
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
    const Vec2 way = screen_bearing(view->camera, attacker->centre.position);
    const Vec2 tip = vec2_add_scaled(vec2_scale(ui->canvas.size, 0.5), way, 130);
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 end =
            vec2_add_scaled(vec2_add_scaled(tip, way, -14), vec2(-way.y, way.x), side * 34);
        canvas_line(&ui->canvas, tip, end, 4, colour_faded(COLOUR_DANGER, strength));
    }
}

static void draw_assist(Ui *ui, const HudView *view)
{
    const double left_s = view->memory->assisted_s + ASSIST_SHOWN_S - ui->time_s;
    if (view->memory->assisted_s > 0 && left_s > 0) {
        text_at(&ui->canvas, vec2(ui->canvas.size.x / 2, ui->canvas.size.y * 0.4),
                (TextStyle){SIZE_LARGE, colour_faded(COLOUR_GOOD, left_s * 2), ALIGN_CENTRE,
                            WEIGHT_BOLD, .shadow = true},
                "Kill assist");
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

/* Only that it is the target: its name and its range are the objectives' to show. */
static void draw_targeted_satellite(Canvas *canvas, const HudView *view)
{
    const Objective *satellite = scene_objective(view->scene, view->helm->objective);
    Vec2 at;
    if (satellite == NULL) {
        return;
    }
    if (project_in_view(view->camera, satellite->position, &at)) {
        draw_brackets(canvas, at, 12, 2, COLOUR_WARNING);
    } else {
        const Vec2 way = screen_bearing(view->camera, satellite->position);
        canvas_triangle(canvas, screen_orbit(view->camera, way, POINTER_ORBIT), way, 20,
                        COLOUR_WARNING);
    }
}

void hud_draw_markers(Ui *ui, const HudView *view)
{
    const Scene *scene = view->scene;
    hud_draw_path(ui, view);
    hud_draw_objectives(ui, view);
    draw_targeted_satellite(&ui->canvas, view);
    for (const SceneCraft *craft = scene->crafts; craft < scene->crafts + scene->craft_count;
         craft++) {
        if (scene_is_enemy(scene, craft)) {
            draw_enemy(ui, view, craft);
        } else if (craft->is_ship && craft != scene->own_ship) {
            hud_draw_name(ui, view, craft);
        }
    }
    hud_draw_missiles(ui, view);
    draw_sights(ui, view, draw_leads(&ui->canvas, view));
    draw_assist(ui, view);
    draw_incoming_fire(ui, view);
}

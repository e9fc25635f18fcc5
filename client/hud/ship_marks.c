#include "client/hud/ship_marks.h"

#include <string.h>

#include "client/flight/framing.h"
#include "client/flight/targeting.h"
#include "client/hud/pointing.h"
#include "client/hud/see_through.h"
#include "client/hud/strokes.h"
#include "client/render/craft.h"
#include "shared/physics/sweep.h"

#define NAMED_RANGE 1200.0  /* m */
#define HIDDEN_OPACITY 0.55 /* in cover */
#define POINTER_ORBIT 0.34  /* of the screen's size: where arrows to ships out of view sit */

/* Screen units. */
#define BRACKET_GAP 4.0
#define BRACKET_WIDTH 2.0
#define LEAST_BRACKETS 20.0
#define LONGEST_ARM 12.0
#define WINDOW_MARGIN 4.0 /* of dark, round the mark of a ship behind the pilot's own */
#define FOE_TRIANGLE 9.0
#define LEAST_RING 6.0
#define LARGEST_RING 80.0 /* of radius; a friend so near needs only a name */
#define SIGHTS_REACH 24.0 /* round the target's brackets, which its label leaves free for them */
#define TARGET_ARROW 20.0
#define FOE_ARROW 10.0

/* Round the parts that are in front of the camera. */
static Rect project_body(const Camera *camera, const SceneCraft *ship, Vec2 centre)
{
    const Airframe *airframe = ship->airframe;
    const Vec3 middle = camera_to_local(camera, ship->centre.position);
    const Quat attitude = quat_mul(quat_conjugate(camera->orientation), ship->centre.orientation);
    Rect body = rect_around(centre, 0, 0);
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        const Vec3 at =
            vec3_add(middle, quat_rotate(attitude, vec3_sub(airframe->blocks.items[i].centre,
                                                            airframe->mass.centre)));
        const double depth = -at.z - PART_REACH;
        if (depth > 0) {
            /* Away from the middle of the picture, a ball is drawn out by the secant of its angle.
             */
            const double size =
                2 * PART_REACH * camera->focal_length / depth * vec3_length(at) / -at.z;
            const Vec2 on_screen = vec2_add_scaled(vec2_scale(camera->size, 0.5), vec2(at.x, -at.y),
                                                   camera->focal_length / -at.z);
            body = rect_union(body, rect_around(on_screen, size, size));
        }
    }
    return body;
}

static bool rock_hides(const SceneAsteroid *rock, const SceneCraft *ship, Vec3 eye)
{
    return rock->radius > ship->airframe->radius &&
           sweep_spheres(vec3_sub(eye, rock->motion.position), vec3_sub(ship->centre.position, eye),
                         rock->radius, 1, &(Overlap){0});
}

/* Behind a planet, or a rock that is larger than it is. The rocks may be 100,000, and most are too
 * small for any ship, so they are gone through once for all. */
static void find_cover(ShipMarks *marks, const HudView *view)
{
    const Scene *scene = view->scene;
    double least_radius = INFINITY;
    double farthest = 0;
    for (ShipMark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        if (mark->in_view) {
            mark->in_cover = is_behind_planet(scene, view->camera, mark->ship->centre.position);
            least_radius = scalar_min(least_radius, mark->ship->airframe->radius);
            farthest = scalar_max(
                farthest, vec3_distance(mark->ship->centre.position, view->camera->position));
        }
    }
    const Frustum frustum = camera_frustum(view->camera);
    for (uint32_t i = 0; i < scene->asteroid_count; i++) {
        const SceneAsteroid *rock = &scene->asteroids[i];
        if (rock->radius <= least_radius ||
            vec3_distance(rock->motion.position, view->camera->position) - rock->radius >
                farthest ||
            !frustum_reaches(&frustum, rock->motion.position, rock->radius)) {
            continue;
        }
        for (ShipMark *mark = marks->items; mark < marks->items + marks->count; mark++) {
            mark->in_cover |= mark->in_view && rock_hides(rock, mark->ship, view->camera->position);
        }
    }
}

static ShipMark describe(const Ui *ui, const HudView *view, const SceneCraft *ship)
{
    const Scene *scene = view->scene;
    const SceneCraft *own = scene->own_ship;
    ShipMark mark = {ship, STANDING_STRANGER, pilot_colour(scene->mode, ship->team, ship->owner),
                     .range = vec3_distance(ship->centre.position, own != NULL
                                                                       ? own->centre.position
                                                                       : view->camera->position)};
    if (own != NULL) {
        mark.standing = !scene_is_enemy(scene, ship)        ? STANDING_FRIEND
                        : ship->owner == view->helm->target ? STANDING_TARGET
                                                            : STANDING_FOE;
        mark.colour = (Colour[]){COLOUR_TARGET, COLOUR_FOE, COLOUR_FRIEND}[mark.standing];
        if (mark.standing == STANDING_FOE && ship->owner >= view->memory->first_dummy &&
            ship->owner < view->memory->end_of_dummies) {
            mark.colour = COLOUR_TEXT;
        }
    }
    Vec2 at = {0, 0};
    mark.in_view = project_in_view(view->camera, ship->centre.position, &at) &&
                   ui_has_room(ui, at, mark.standing == STANDING_TARGET ? 0 : 2 * FOE_TRIANGLE);
    mark.body = rect_around(at, 0, 0);
    return mark;
}

static bool comes_before(const ShipMark *a, const ShipMark *b)
{
    return a->standing == STANDING_TARGET ||
           (b->standing != STANDING_TARGET && a->range < b->range);
}

static void insert(ShipMarks *marks, ShipMark mark)
{
    uint32_t slot = marks->count;
    while (slot > 0 && comes_before(&mark, &marks->items[slot - 1])) {
        slot--;
    }
    if (slot < MOST_SHIP_MARKS) {
        marks->count += marks->count < MOST_SHIP_MARKS;
        memmove(&marks->items[slot + 1], &marks->items[slot],
                (marks->count - 1 - slot) * sizeof mark);
        marks->items[slot] = mark;
    }
}

void hud_draw_brackets(Ui *ui, Rect frame, Colour colour)
{
    const Vec2 centre = rect_centre(frame);
    const Vec2 arm = {scalar_min(frame.width / 4, LONGEST_ARM),
                      scalar_min(frame.height / 4, LONGEST_ARM)};
    for (int i = 0; i < 4; i++) {
        const Vec2 out = {i & 1 ? 1 : -1, i & 2 ? 1 : -1};
        const Vec2 corner = {centre.x + out.x * frame.width / 2,
                             centre.y + out.y * frame.height / 2};
        const Vec2 points[] = {
            {corner.x - out.x * arm.x, corner.y}, corner, {corner.x, corner.y - out.y * arm.y}};
        stroke_path(ui, points, COUNT_OF(points), (Stroke){BRACKET_WIDTH, colour});
    }
}

static Rect brackets_round(Rect body)
{
    return rect_union(rect_inset(body, -BRACKET_GAP),
                      rect_around(rect_centre(body), LEAST_BRACKETS, LEAST_BRACKETS));
}

static Rect triangle_over(Rect body)
{
    const double size = FOE_TRIANGLE + 6 * STROKE_EDGE;
    return rect_around(vec2(rect_centre(body).x, body.y - 1 - size / 2), size, size);
}

static double ring_round(Rect body)
{
    return scalar_max(vec2_length(vec2(body.width, body.height)) / 2 + 2, LEAST_RING);
}

static Rect room_for(const ShipMark *mark)
{
    const double ring = 2 * (ring_round(mark->body) + 2 * STROKE_EDGE);
    switch (mark->standing) {
    case STANDING_TARGET:
        return rect_inset(brackets_round(mark->body), -(BRACKET_WIDTH / 2 + STROKE_EDGE));
    case STANDING_FOE:
        return rect_union(mark->body, triangle_over(mark->body));
    default:
        return ring_round(mark->body) > LARGEST_RING
                   ? mark->body
                   : rect_around(rect_centre(mark->body), ring, ring);
    }
}

/* One that is too large for the sights to open round is too large to be lost behind it. */
static double share_behind_hull(const HudView *view, const ShipMark *mark)
{
    const bool is_small = scalar_max(mark->body.width, mark->body.height) <= LARGEST_SHELTERED;
    return mark->standing <= STANDING_FOE && is_small ? see_through_share(view, mark->ship) : 0;
}

static void draw_mark(Ui *ui, const Camera *camera, const ShipMark *mark)
{
    if (mark->behind_hull > 0) {
        see_through_draw(
            &ui->canvas, camera, mark->ship, mark->room,
            colour_faded(mark->in_cover ? COLOUR_MUTED : COLOUR_TEXT, mark->behind_hull));
    }
    const Colour colour = colour_faded(mark->colour, mark->in_cover ? HIDDEN_OPACITY : 1);
    if (mark->standing == STANDING_TARGET) {
        hud_draw_brackets(ui, brackets_round(mark->body), colour);
    } else if (mark->standing == STANDING_FOE) {
        mark_triangle(&ui->canvas, rect_centre(triangle_over(mark->body)), vec2(0, 1), FOE_TRIANGLE,
                      colour);
    } else if (ring_round(mark->body) <= LARGEST_RING) {
        stroke_ring(ui, rect_centre(mark->body), ring_round(mark->body), (Stroke){1.3, colour});
    }
}

void ship_marks_draw(ShipMarks *marks, Ui *ui, const HudView *view, SeatId left_out)
{
    const Scene *scene = view->scene;
    marks->count = 0;
    for (uint32_t i = 0; i < scene->craft_count && scene->crafts[i].is_ship; i++) {
        const ShipMark mark = describe(ui, view, &scene->crafts[i]);
        if (mark.ship->owner != left_out && (mark.in_view || mark.standing <= STANDING_FOE)) {
            insert(marks, mark);
        }
    }
    find_cover(marks, view);
    Footprints large = {.count = 0};
    for (ShipMark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        if (!mark->in_view) {
            continue;
        }
        mark->body = project_body(view->camera, mark->ship, rect_centre(mark->body));
        mark->behind_hull = share_behind_hull(view, mark);
        mark->room = rect_inset(room_for(mark), -WINDOW_MARGIN * mark->behind_hull);
        mark->marked =
            mark->standing == STANDING_TARGET ||
            (footprints_spare(&ui->taken, mark->room) && footprints_spare(&large, mark->room));
        if (mark->marked) {
            draw_mark(ui, view->camera, mark);
            footprints_add(ship_mark_is_sheltered(mark) ? &ui->taken : &large, mark->room);
        }
    }
}

bool hud_draw_target_arrow(Ui *ui, const Camera *camera, Vec3 place, Rect *room)
{
    const Vec2 way = screen_bearing(camera, place);
    if (!mark_take_edge(ui, camera, way, POINTER_ORBIT, 2 * TARGET_ARROW, room)) {
        return false;
    }
    for (int i = 0; i < 2; i++) {
        mark_triangle(&ui->canvas, vec2_add_scaled(rect_centre(*room), way, i == 0 ? -5 : 6), way,
                      TARGET_ARROW * 0.75, COLOUR_TARGET);
    }
    return true;
}

/* With a tail, which the triangle over a foe in view has not. */
static void draw_foe_arrow(Ui *ui, const Camera *camera, const ShipMark *mark)
{
    const Vec2 way = screen_bearing(camera, mark->ship->centre.position);
    Rect room;
    if (mark_take_edge(ui, camera, way, POINTER_ORBIT, 2.4 * FOE_ARROW, &room)) {
        const Vec2 at = rect_centre(room);
        mark_triangle(&ui->canvas, vec2_add_scaled(at, way, 3), way, FOE_ARROW, mark->colour);
        canvas_line(&ui->canvas, at, vec2_add_scaled(at, way, -9), 2.5, mark->colour);
    }
}

static void draw_label(Ui *ui, const HudView *view, const ShipMark *mark, Rect subject)
{
    const char *name = roster_name(view->roster, mark->ship->owner);
    const TextStyle style = mark_label_style(mark->colour);
    if (mark->standing > STANDING_FOE) {
        ui_label_beside(ui, subject, BESIDE_TOP, style, "%s", name);
    } else {
        ui_label_beside(ui, subject, BESIDE_TOP, style, "%s  %s%s", name,
                        range_text(mark->range).text,
                        mark->in_cover         ? "  in cover"
                        : mark->ship->shielded ? "  shielded"
                                               : "");
    }
}

void ship_marks_take_rest(const ShipMarks *marks, Ui *ui)
{
    for (const ShipMark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        if (mark->in_view && !ship_mark_is_sheltered(mark)) {
            footprints_add(&ui->taken, mark->marked ? mark->room : mark->body);
        }
    }
}

void ship_marks_label_target(const ShipMarks *marks, Ui *ui, const HudView *view)
{
    const ShipMark *target = marks->items;
    if (marks->count == 0 || target->standing != STANDING_TARGET) {
        return;
    }
    const Vec3 place = target->ship->centre.position;
    Rect room;
    if (target->in_view) {
        draw_label(ui, view, target,
                   rect_inset(target->room, ship_mark_is_sheltered(target) ? -SIGHTS_REACH : 0));
    } else if (hud_draw_target_arrow(ui, view->camera, place, &room)) {
        ui_label_beside(ui, room, mark_inner_side(screen_bearing(view->camera, place)),
                        mark_label_style(target->colour), "%s", range_text(target->range).text);
    }
}

void ship_marks_label_others(const ShipMarks *marks, Ui *ui, const HudView *view)
{
    for (const ShipMark *mark = marks->items; mark < marks->items + marks->count; mark++) {
        if (mark->standing == STANDING_FOE && !mark->in_view) {
            draw_foe_arrow(ui, view->camera, mark);
        } else if (mark->standing != STANDING_TARGET && mark->marked &&
                   (mark->standing == STANDING_STRANGER || mark->range < NAMED_RANGE)) {
            draw_label(ui, view, mark, mark->room);
        }
    }
}

void hud_draw_names(Ui *ui, const HudView *view, SeatId left_out)
{
    ShipMarks marks;
    ship_marks_draw(&marks, ui, view, left_out);
    ship_marks_take_rest(&marks, ui);
    ship_marks_label_others(&marks, ui, view);
}

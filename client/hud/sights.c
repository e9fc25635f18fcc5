#include "client/hud/sights.h"

#include "client/flight/framing.h"
#include "client/flight/subsystems.h"
#include "client/flight/targeting.h"
#include "client/hud/pointing.h"
#include "client/hud/strokes.h"

#define RESTING_RANGE 500.0      /* m; with a target the crosshair is drawn at the lead's range */
#define SLOWEST_MARKED 3.0       /* m/s */
#define LOCK_SWEEP (56 * DEGREE) /* of each of a firm lock's two arcs */

/* Screen units. Open, the sights nest: the ship's mark, then the spokes, then the lead. */
#define WIDTH 1.8
#define OPENING_APPROACH 5.0 /* from a ship's mark, over which a sight opens */
#define CROSS_GAP 5.0
#define SPOKE 7.0
#define HIT_MARK_REACH 11.0 /* of the usual one, which is more than a spoke's */
#define DIAMOND 9.0         /* from its middle to a corner */
#define SQUARE 10.0         /* to a side: it holds the diamond, as the two may coincide */
#define OPEN_LEAD 16.0      /* from the ship's mark to a corner of the diamond, at the least */
#define WIDEST_OPEN_LEAD 32.0
#define LEAD_SLACK 8.0 /* by which the lead may be off a ship, and its diamond still be whole */
#define OPEN_ARM 5.0
#define PIP 1.1
#define AIM_RING 20.0
#define COURSE_RING 6.0

static const Vec2 AXES[] = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}};

/* On a ship, a sight's arms stand round the ship's mark, each still in line with the sight's
 * middle. So they are read like the pointers on a map's margin. */
typedef struct {
    Vec2 at;
    double share; /* 0 away from every ship, and 1 on one */
    Rect ship;    /* the room of its mark */
} Opening;

static Opening opening_at(const ShipMarks *ships, Vec2 at)
{
    Opening widest = {at, 0, rect_around(at, 0, 0)};
    for (const ShipMark *mark = ships->items; mark < ships->items + ships->count; mark++) {
        const Vec2 offset = vec2_sub(at, rect_centre(mark->room));
        const double outside = scalar_max(fabs(offset.x) - mark->room.width / 2,
                                          fabs(offset.y) - mark->room.height / 2);
        const double share = scalar_min(1 - outside / OPENING_APPROACH, 1);
        if (ship_mark_is_sheltered(mark) && share > widest.share) {
            widest = (Opening){at, share, mark->room};
        }
    }
    return widest;
}

/* What the arms stand on: `closed` from the middle away from ships, and `beyond` the mark on one.
 */
static Rect opened(Opening opening, double closed, double beyond)
{
    const Rect from = rect_around(opening.at, 2 * closed, 2 * closed);
    const Rect to = rect_union(from, rect_inset(opening.ship, -beyond));
    const double share = opening.share;
    return (Rect){scalar_lerp(from.x, to.x, share), scalar_lerp(from.y, to.y, share),
                  scalar_lerp(from.width, to.width, share),
                  scalar_lerp(from.height, to.height, share)};
}

/* From a point within a rectangle to a side of it. */
static Vec2 out_to(Rect rect, Vec2 from, Vec2 way)
{
    return vec2(way.x == 0 ? from.x : rect_centre(rect).x + way.x * rect.width / 2,
                way.y == 0 ? from.y : rect_centre(rect).y + way.y * rect.height / 2);
}

static void draw_spokes(Ui *ui, Vec2 centre, size_t count, Rect gap, double length, Colour colour)
{
    for (size_t i = 0; i < count; i++) {
        const Vec2 root = out_to(gap, centre, AXES[i]);
        stroke_line(ui, root, vec2_add_scaled(root, AXES[i], length), (Stroke){WIDTH, colour});
    }
}

static Rect room_round(Rect rect, double more)
{
    return rect_inset(rect, -(more + WIDTH / 2 + STROKE_EDGE));
}

void hud_draw_group_mark(Canvas *canvas, Vec2 at, uint8_t group, double size, Colour colour)
{
    if (group == 0) {
        canvas_diamond(canvas, at, size, WIDTH, colour);
    } else {
        canvas_outline(canvas, rect_around(at, size * 1.6, size * 1.6), 0, WIDTH, colour);
    }
}

/* A diamond whose corners are e beyond a rectangle of half-sides a and b holds it if e^2 >= ab. */
static double diamond_reach(Rect ship)
{
    return scalar_clamp(sqrt(ship.width * ship.height) / 2 + LEAD_SLACK, OPEN_LEAD,
                        WIDEST_OPEN_LEAD);
}

/* It keeps its shape as it opens, and its sides pass behind the ship's mark. */
static Rect draw_diamond(Ui *ui, Opening opening, Colour colour)
{
    const Rect ship = opening.ship;
    const double open = scalar_max(ship.width, ship.height) / 2 + diamond_reach(ship);
    const double size = scalar_lerp(DIAMOND, open, opening.share);
    const Vec2 at = opening.at;
    const Vec2 corners[] = {{at.x + size, at.y},
                            {at.x, at.y + size},
                            {at.x - size, at.y},
                            {at.x, at.y - size},
                            {at.x + size, at.y}};
    stroke_path(ui, corners, COUNT_OF(corners), (Stroke){WIDTH, colour});
    return room_round(rect_around(at, 2 * size, 2 * size), 0);
}

/* Its sides part when it opens. */
static Rect draw_square(Ui *ui, Opening opening, Colour colour)
{
    const Rect rect = opened(opening, SQUARE, diamond_reach(opening.ship) + 3);
    const double arm = scalar_lerp(SQUARE, OPEN_ARM, opening.share);
    for (size_t i = 0; i < COUNT_OF(AXES); i++) {
        const Vec2 middle = out_to(rect, opening.at, AXES[i]);
        const Vec2 across = {-AXES[i].y, AXES[i].x};
        stroke_line(ui, vec2_add_scaled(middle, across, arm), vec2_add_scaled(middle, across, -arm),
                    (Stroke){WIDTH, colour});
    }
    return room_round(rect, 0);
}

static bool project_from_ship(const HudView *view, Vec3 direction, double range, Vec2 *at)
{
    const Vec3 point = vec3_add_scaled(view->scene->own_ship->centre.position,
                                       vec3_normalize_or(direction, VEC3_ZERO), range);
    return project_near_view(view->camera, point, at);
}

static bool lead_in_view(const HudView *view, int group, Lead *lead)
{
    const SceneCraft *target = scene_enemy(view->scene, view->helm->target);
    return target != NULL &&
           targeting_lead_at(view->scene, target,
                             subsystems_aim_point(view->helm, target->airframe), (uint8_t)group,
                             lead) &&
           camera_sees(view->camera, lead->point, 0);
}

/* That of the first lead. All the sights are drawn at it, so that there is no parallax among them.
 */
static double sight_range(const HudView *view)
{
    const SceneCraft *own = view->scene->own_ship;
    for (int group = 0; group < FIRE_GROUP_COUNT; group++) {
        Lead lead;
        if (lead_in_view(view, group, &lead)) {
            return vec3_distance(lead.point, own->centre.position);
        }
    }
    return scalar_max(RESTING_RANGE, framing_clear_range(own->airframe));
}

static void draw_leads(Ui *ui, const HudView *view, const ShipMarks *ships, double range,
                       Footprints *room)
{
    for (int group = 0; group < FIRE_GROUP_COUNT; group++) {
        Lead lead;
        Vec2 at;
        if (!lead_in_view(view, group, &lead) ||
            !project_from_ship(view, vec3_sub(lead.point, view->scene->own_ship->centre.position),
                               range, &at)) {
            continue;
        }
        const Colour colour = lead.in_range ? COLOUR_DANGER : colour_faded(COLOUR_TEXT, 0.6);
        const Opening opening = opening_at(ships, at);
        footprints_add(room, (group == 0 ? draw_diamond : draw_square)(ui, opening, colour));
        if (lead.in_range) {
            mark_dot(&ui->canvas, at, scalar_lerp(2, PIP, opening.share), colour);
        }
    }
}

static bool project_nose(const HudView *view, double range, Vec2 *at)
{
    return project_from_ship(
        view, quat_rotate(view->scene->own_ship->centre.orientation, VEC3_FORWARD), range, at);
}

static Rect draw_crosshair(Ui *ui, const HudView *view, Vec2 at, Opening opening)
{
    const Rect gap = opened(opening, CROSS_GAP, 2);
    draw_spokes(ui, at, COUNT_OF(AXES), gap, SPOKE, COLOUR_TEXT);
    hit_mark_draw_scored(&view->memory->scored, ui, gap);
    mark_dot(&ui->canvas, at, PIP, COLOUR_TEXT);
    return room_round(gap, HIT_MARK_REACH);
}

static const ShipMark *locked_ship(const HudView *view, const ShipMarks *ships)
{
    for (const ShipMark *mark = ships->items; mark < ships->items + ships->count; mark++) {
        if (mark->in_view && mark->ship->owner == view->scene->combat.lock_target) {
            return mark;
        }
    }
    return NULL;
}

static double lock_radius(const ShipMark *mark, double share)
{
    return scalar_min(mark->room.width, LARGEST_SHELTERED * 2) / 2 + diamond_reach(mark->room) +
           12 + 26 * (1 - share);
}

/* Two arcs that lengthen and close in, at the sides, where the ship has no label. */
static void draw_lock(Ui *ui, const ShipMark *mark, double share)
{
    const Stroke stroke = share >= 1 ? (Stroke){3, COLOUR_GOOD} : (Stroke){1.6, COLOUR_TEXT};
    const double radius = lock_radius(mark, share);
    const Vec2 centre = rect_centre(mark->room);
    for (int side = 0; side < 2; side++) {
        stroke_arc(ui, centre, radius, side * PI, LOCK_SWEEP * share, stroke);
    }
    footprints_add(
        &ui->taken,
        room_round(rect_around(centre, 2 * radius, 2 * radius * sin(LOCK_SWEEP * share / 2)), 1));
}

void sights_draw(Ui *ui, const HudView *view, const ShipMarks *ships)
{
    Footprints room = {.count = 0};
    const double range = sight_range(view);
    draw_leads(ui, view, ships, range, &room);
    Vec2 at;
    if (project_nose(view, range, &at)) {
        footprints_add(&room, draw_crosshair(ui, view, at, opening_at(ships, at)));
    }
    for (uint32_t i = 0; i < room.count; i++) {
        footprints_add(&ui->taken, room.rects[i]);
    }
    const ShipMark *locked = locked_ship(view, ships);
    if (locked != NULL) {
        draw_lock(ui, locked, view->scene->combat.lock_share);
    }
}

/* It fades as the nose catches up, and then has nothing to add to the crosshair. */
static void draw_aim_ring(Ui *ui, const HudView *view, double range)
{
    Vec2 at;
    Vec2 nose;
    if (view->helm->mouse_aim &&
        project_from_ship(view, quat_rotate(view->helm->sight, VEC3_FORWARD), range, &at)) {
        const double apart =
            project_nose(view, range, &nose) ? vec2_length(vec2_sub(at, nose)) : INFINITY;
        stroke_ring(
            ui, at, AIM_RING,
            (Stroke){1.2, colour_faded(COLOUR_TEXT, scalar_min(apart / AIM_RING - 0.2, 0.55))});
    }
}

static void draw_course(Ui *ui, const HudView *view, double range)
{
    const Vec3 velocity = view->scene->own_ship->centre.velocity;
    const Colour colour = colour_faded(COLOUR_GOOD, 0.75);
    Vec2 at;
    if (vec3_length(velocity) > SLOWEST_MARKED && project_from_ship(view, velocity, range, &at)) {
        const Rect ring = rect_around(at, 2 * COURSE_RING, 2 * COURSE_RING);
        const Rect room = room_round(ring, COURSE_RING);
        if (footprints_spare(&ui->taken, room)) {
            stroke_ring(ui, at, COURSE_RING, (Stroke){1.5, colour});
            draw_spokes(ui, at, 3, rect_inset(ring, -1), 4, colour);
            footprints_add(&ui->taken, room);
        }
    }
}

/* From the target to each of its leads, to show whose they are. */
static void draw_tethers(Ui *ui, const HudView *view, const ShipMarks *ships, double range)
{
    for (int group = 0; group < FIRE_GROUP_COUNT; group++) {
        Lead lead;
        Vec2 at;
        if (lead_in_view(view, group, &lead) && ships->items[0].in_view &&
            project_from_ship(view, vec3_sub(lead.point, view->scene->own_ship->centre.position),
                              range, &at)) {
            stroke_line(
                ui, rect_centre(ships->items[0].room), at,
                (Stroke){1, colour_faded(lead.in_range ? COLOUR_DANGER : COLOUR_TEXT, 0.4)});
        }
    }
}

void sights_draw_lesser(Ui *ui, const HudView *view, const ShipMarks *ships)
{
    const ShipMark *locked = locked_ship(view, ships);
    if (locked != NULL && view->scene->combat.lock_share >= 1) {
        ui_label_beside(ui,
                        rect_around(rect_centre(locked->room), 2 * lock_radius(locked, 1) + 8,
                                    locked->room.height),
                        BESIDE_RIGHT, mark_label_style(COLOUR_GOOD), "LOCK");
    }
    draw_course(ui, view, sight_range(view));
}

void sights_draw_lines(Ui *ui, const HudView *view, const ShipMarks *ships)
{
    const double range = sight_range(view);
    draw_tethers(ui, view, ships, range);
    draw_aim_ring(ui, view, range);
}

/* The coasting path over the world: its lowest and highest points, any impact, and the closest
 * approach to the target. */
#include "client/hud/path.h"

#include <stdio.h>

#include "client/hud/pointing.h"
#include "client/hud/strokes.h"

#define SLOWEST_SHOWN 15.0 /* m/s past the planet, for a ship that the assist is holding up */
#define CLEAR_RADII 4.0    /* of the ship, in which no path is drawn; it fades in over twice that */
#define MARK_ROOM 16.0     /* screen units */
#define LEAST_SPREAD 6.0   /* m between the apsides; a rounder orbit has none worth marking */
#define SOONEST_MARKED_S 1.0
#define FARTHEST_MARKED 500.0 /* m between the two, at a closest approach */

enum {
    EDGE_STEPS = 6 /* of bisection, for where a line goes out of sight */
};

static bool project_if_seen(const HudView *view, Vec3 place, Vec2 *at)
{
    return project_near_view(view->camera, place, at) &&
           !is_behind_planet(view->scene, view->camera, place);
}

/* The last that is seen of a line, one end of which is. */
static Vec2 edge_between(const HudView *view, Vec3 seen, Vec2 seen_at, Vec3 unseen)
{
    for (int i = 0; i < EDGE_STEPS; i++) {
        const Vec3 middle = vec3_lerp(seen, unseen, 0.5);
        Vec2 at;
        if (project_if_seen(view, middle, &at)) {
            seen = middle;
            seen_at = at;
        } else {
            unseen = middle;
        }
    }
    return seen_at;
}

static void draw_line(Ui *ui, const HudView *view, Colour colour)
{
    const Trajectory *path = &view->course->path;
    const SceneCraft *ship = view->scene->own_ship;
    Vec3 last = VEC3_ZERO;
    Vec2 last_at = {0, 0};
    bool last_seen = false;
    for (uint32_t i = 0; i < path->count; i++) {
        const Vec3 place = trajectory_place(path, path->points[i]);
        Vec2 at = {0, 0};
        const bool seen = project_if_seen(view, place, &at);
        if (i > 0 && (seen || last_seen)) {
            const double clear = vec3_distance(vec3_lerp(last, place, 0.5), ship->centre.position) /
                                 (CLEAR_RADII * scalar_max(ship->airframe->radius, 1));
            const double later = path->points[i].time_s / trajectory_last(path).time_s;
            const double strength =
                scalar_clamp((clear - 1) / 2, 0, 1) * (1 - 0.5 * scalar_min(later, 1));
            const Vec2 from = last_seen ? last_at : edge_between(view, place, at, last);
            const Vec2 to = seen ? at : edge_between(view, last, last_at, place);
            stroke_plain(ui, from, to, (Stroke){3.6, colour_faded(COLOUR_DIALOG, 0.25 * strength)});
            stroke_plain(ui, from, to, (Stroke){1.8, colour_faded(colour, strength)});
        }
        last = place;
        last_at = at;
        last_seen = seen;
    }
}

static void draw_cross(Ui *ui, Vec2 at, double size, Colour colour)
{
    for (int side = -1; side <= 1; side += 2) {
        stroke_line(ui, vec2(at.x - size, at.y - side * size),
                    vec2(at.x + size, at.y + side * size), (Stroke){2, colour});
    }
}

/* Not green, which is a scoring shell's. */
Colour path_colour(const Trajectory *path)
{
    return path->end == TRAJECTORY_IMPACT ? COLOUR_WARNING : COLOUR_ACCENT;
}

size_t path_list_marks(const Trajectory *path, PathMark marks[MOST_PATH_MARKS])
{
    const bool round = path->lowest.exists && path->highest.exists &&
                       path->highest.height - path->lowest.height < LEAST_SPREAD;
    size_t count = 0;
    for (int high = 0; high < 2 && !round; high++) {
        const Apsis *apsis = high ? &path->highest : &path->lowest;
        /* The top of a fall that is only just beginning is where the ship is. */
        if (apsis->exists &&
            (path->end == TRAJECTORY_CLOSED || apsis->point.time_s > SOONEST_MARKED_S)) {
            marks[count] = (PathMark){.point = apsis->point, .rise = high ? 1 : -1};
            snprintf(marks[count++].label, sizeof marks->label, "%s %s", high ? "High" : "Low",
                     range_text(apsis->height).text);
        }
    }
    if (path->end == TRAJECTORY_IMPACT) {
        marks[count] = (PathMark){.point = trajectory_last(path)};
        snprintf(marks[count++].label, sizeof marks->label, "If you coast: impact in %.0f s",
                 ceil(trajectory_last(path).time_s));
    }
    return count;
}

static void draw_symbol(Canvas *canvas, const PathMark *mark, Vec2 at, Colour colour)
{
    if (mark->rise != 0) {
        canvas_triangle(canvas, at, vec2(0, -mark->rise), 11, colour);
        return;
    }
    for (int side = -1; side <= 1; side += 2) {
        canvas_line(canvas, vec2(at.x - 6, at.y - side * 6), vec2(at.x + 6, at.y + side * 6), 2,
                    colour);
    }
}

static TextStyle label_style(Colour colour)
{
    return (TextStyle){SIZE_CAPTION, colour, ALIGN_CENTRE, .plate = true};
}

void path_draw_mark(Canvas *canvas, const PathMark *mark, Vec2 at, Colour colour)
{
    draw_symbol(canvas, mark, at, colour);
    text_at(canvas, vec2(at.x, at.y + (mark->rise > 0 ? -19 : 19)), label_style(colour), "%s",
            mark->label);
}

/* Over the world it gives way to the marks of the fight. */
static void draw_mark_in_view(Ui *ui, const PathMark *mark, Vec2 at, Colour colour)
{
    const Rect room = rect_around(at, MARK_ROOM, MARK_ROOM);
    if (ui_take_room(ui, room)) {
        draw_symbol(&ui->canvas, mark, at, colour);
    }
    ui_label_beside(ui, room, mark->rise > 0 ? BESIDE_TOP : BESIDE_BOTTOM, label_style(colour),
                    "%s", mark->label);
}

/* A ring on the path, tied to a dot where the target will then be. */
static void draw_approach(Ui *ui, const HudView *view)
{
    const Trajectory *path = &view->course->path;
    const ClosestApproach *approach = &path->approach;
    const Vec3 place = trajectory_place(path, approach->point);
    Vec2 at;
    if (!approach->exists || approach->point.time_s < SOONEST_MARKED_S ||
        vec3_length(approach->offset) > FARTHEST_MARKED || !project_if_seen(view, place, &at)) {
        return;
    }
    const Rect room = rect_around(at, MARK_ROOM, MARK_ROOM);
    if (!ui_take_room(ui, room)) {
        return;
    }
    canvas_ring(&ui->canvas, at, 5, 2, COLOUR_TEXT);
    ui_label_beside(ui, room, BESIDE_RIGHT, label_style(COLOUR_TEXT), "Closest %s",
                    range_text(vec3_length(approach->offset)).text);
    Vec2 target_at;
    if (project_if_seen(view, vec3_add(place, approach->offset), &target_at)) {
        if (ui_take_room(ui, rect_around(target_at, 5, 5))) {
            canvas_disc(&ui->canvas, target_at, 2.5, COLOUR_TEXT);
        }
        stroke_plain(ui, at, target_at, (Stroke){1, colour_faded(COLOUR_TEXT, 0.5)});
    }
}

/* A ship that the assist holds up is not going to coast, and its path would be a plumb line. */
bool path_is_shown(const HudView *view)
{
    const Trajectory *path = &view->course->path;
    const Helm *helm = view->helm;
    const double speed =
        vec3_distance(view->scene->own_ship->centre.velocity, path->planet.velocity);
    return path->count > 1 && !view->scene->landed && helm->hold != HOLD_LANDING &&
           (!helm->assist || speed > SLOWEST_SHOWN);
}

void hud_draw_path(Ui *ui, const HudView *view)
{
    const Course *course = view->course;
    const Trajectory *path = &course->path;
    Vec2 at;
    if (path_is_shown(view)) {
        const Colour colour = course->hazard == HAZARD_GROUND ? COLOUR_DANGER : path_colour(path);
        PathMark marks[MOST_PATH_MARKS];
        for (size_t i = path_list_marks(path, marks); i-- > 0;) {
            if (project_if_seen(view, trajectory_place(path, marks[i].point), &at)) {
                draw_mark_in_view(ui, &marks[i], at, colour);
            }
        }
        draw_approach(ui, view);
        draw_line(ui, view, colour);
    }
    if (course->hazard > HAZARD_GROUND && project_if_seen(view, course->hazard_position, &at)) {
        draw_cross(ui, at, 12, COLOUR_DANGER);
    }
}

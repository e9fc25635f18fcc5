/* Two panels of figures: the flight over a planet, and the approach to the target. */
#include "client/flight/targeting.h"
#include "client/hud/path.h"
#include "client/hud/pointing.h"

#define HIGHEST_SHOWN 2000.0  /* m */
#define FARTHEST_SHOWN 1500.0 /* m at the closest, of a ship */
#define SOONEST_COUNTED_S 0.5
#define ROW 17.0

static TextStyle figure_style(Colour colour)
{
    return (TextStyle){13, colour, ALIGN_RIGHT, .weight = WEIGHT_BOLD};
}

/* Names the next row, and returns it for its figure. */
static Rect begin_row(Ui *ui, Rect *inside, const char *name)
{
    const Rect row = rect_cut_top(inside, ROW, 0);
    text_in(&ui->canvas, row, (TextStyle){.size = 13, .colour = COLOUR_MUTED}, "%s", name);
    return row;
}

static void draw_outlook(Ui *ui, Rect *inside, const HudView *view)
{
    const Trajectory *path = &view->course->path;
    if (!path_is_shown(view)) {
        return;
    }
    if (path->end == TRAJECTORY_IMPACT) {
        text_in(&ui->canvas, begin_row(ui, inside, "If you coast"), figure_style(COLOUR_WARNING),
                "impact in %.0f s", ceil(trajectory_last(path).time_s));
    } else if (path->end == TRAJECTORY_CLOSED) {
        text_in(&ui->canvas, begin_row(ui, inside, "Orbit"), figure_style(path_colour(path)),
                "%.0f to %.0f m, %.0f s", path->lowest.height, path->highest.height,
                trajectory_last(path).time_s);
    } else {
        text_in(&ui->canvas, begin_row(ui, inside, "If you coast"), figure_style(COLOUR_TEXT),
                "you fly off");
    }
}

void hud_draw_altitude(Ui *ui, const HudView *view, Rect panel)
{
    const Scene *scene = view->scene;
    const Motion *own = &scene->own_ship->centre;
    Primary planet;
    if (!scene_primary(scene, own->position, &planet) ||
        !(primary_height(&planet, own->position) < HIGHEST_SHOWN)) {
        return;
    }
    const Vec3 arm = vec3_sub(own->position, planet.position);
    const Vec3 up = vec3_normalize_or(arm, VEC3_UP);
    const Vec3 velocity = scene->landed ? VEC3_ZERO : vec3_sub(own->velocity, planet.velocity);
    const double climb = scalar_round(vec3_dot(velocity, up));
    const double height = scene->landed ? 0 : primary_height(&planet, own->position);
    Canvas *canvas = &ui->canvas;
    ui_panel(ui, panel);
    Rect inside = rect_inset(panel, 12);
    hud_draw_figure(ui, rect_cut_top(&inside, 22, 2), "ALTITUDE", scalar_max(height, 0), "m", 22);

    const bool alarming = view->course->hazard == HAZARD_GROUND;
    text_in(canvas, begin_row(ui, &inside, "Vertical speed"),
            figure_style(alarming ? COLOUR_DANGER : COLOUR_TEXT), "%s%.0f m/s",
            climb > 0   ? "+"
            : climb < 0 ? "−"
                        : "",
            fabs(climb));
    text_in(canvas, begin_row(ui, &inside, "Level speed"), figure_style(COLOUR_TEXT),
            "%.0f (orbit: %.0f) m/s", vec3_length(vec3_reject(velocity, up)),
            kepler_circular_speed(&planet, scalar_max(vec3_length(arm), planet.radius)));
    draw_outlook(ui, &inside, view);
}

/* Green once it is within a limit, which is 0 if there is none. */
static void draw_against_limit(Ui *ui, Rect row, double figure, double limit, const char *unit)
{
    if (limit > 0) {
        text_in(&ui->canvas, row, figure_style(figure <= limit ? COLOUR_GOOD : COLOUR_WARNING),
                "%.0f (limit %.0f) %s", figure, limit, unit);
    } else {
        text_in(&ui->canvas, row, figure_style(COLOUR_TEXT), "%.0f %s", figure, unit);
    }
}

static void draw_closest(Ui *ui, Rect *inside, const ClosestApproach *approach)
{
    const Rect row = begin_row(ui, inside, "Closest");
    if (approach->point.time_s < SOONEST_COUNTED_S) {
        text_in(&ui->canvas, row, figure_style(COLOUR_MUTED), "now");
    } else {
        text_in(&ui->canvas, row, figure_style(COLOUR_TEXT), "%s in %.0f s, at %.0f m/s",
                range_text(vec3_length(approach->offset)).text, ceil(approach->point.time_s),
                approach->speed);
    }
}

/* A ship's range and closing speed are at its brackets, so it has only the closest approach. */
void hud_draw_approach(Ui *ui, const HudView *view, Rect panel)
{
    const Objective *goal = view->course->goal;
    const ClosestApproach *approach = &view->course->path.approach;
    const bool foreseen = approach->exists && path_is_shown(view);
    if (goal == NULL && !(foreseen && vec3_length(approach->offset) < FARTHEST_SHOWN)) {
        return;
    }
    const bool docks = goal != NULL && goal->kind == OBJECTIVE_SATELLITE;
    if (!docks) {
        rect_cut_top(&panel, 2 * ROW, 0);
    }
    ui_panel(ui, panel);
    Rect inside = rect_inset(panel, 12);
    text_in(&ui->canvas, rect_cut_top(&inside, 22, 2),
            (TextStyle){SIZE_BODY, COLOUR_WARNING, .weight = WEIGHT_BOLD}, "%s",
            goal != NULL ? goal->label : roster_name(view->roster, view->helm->target));
    const Motion *own = &view->scene->own_ship->centre;
    if (docks || (goal != NULL && !foreseen)) {
        draw_against_limit(ui, begin_row(ui, &inside, "Range"),
                           vec3_distance(goal->position, own->position), docks ? goal->radius : 0,
                           "m");
    }
    if (docks) {
        draw_against_limit(ui, begin_row(ui, &inside, "Relative speed"),
                           vec3_distance(goal->velocity, own->velocity), goal->top_speed, "m/s");
    }
    if (foreseen) {
        draw_closest(ui, &inside, approach);
    }
}

#include "client/hud/arena_map.h"

#include "client/flight/holds.h"
#include "client/flight/landmarks.h"
#include "client/hud/path.h"
#include "client/hud/pointing.h"
#include "client/render/craft.h"
#include "shared/game/belts.h"

#define FILL 0.47              /* of the area's width, for the chart's radius */
#define SHOWN_ROUND_ONE 1250.0 /* m above a lone planet, at least: it takes in the belts */
#define SHOWN_ROUND_TWO 680.0  /* likewise for each of a pair */
#define SCALE_BAR 500.0        /* m */
#define LABEL_WIDTH 75.0
#define LABEL_HEIGHT 13.0
#define HIDDEN_STRENGTH 0.3
#define COLOUR_GROUND ((Colour){0.36, 0.42, 0.52, 1})
#define COLOUR_ROCK ((Colour){0.72, 0.64, 0.54, 1})

enum {
    MOST_LABELS = 32,
    BOUNDARY_SEGMENTS = 96,
    MOST_BOULDERS = 256,
};

/* A parallel projection of a ball of the arena. */
typedef struct {
    Canvas *canvas;
    Vec2 centre;
    Vec3 origin, right, down; /* arena frame */
    double radius;            /* on the screen */
    double scale;             /* screen units for each m */
} Chart;

static Chart chart_of(Canvas *canvas, Rect area, Vec3 origin, Vec3 right, Vec3 down, double reach)
{
    const double radius = FILL * scalar_min(area.width, area.height);
    return (Chart){
        canvas, rect_centre(area), origin, right, down, radius, radius / scalar_max(reach, 1)};
}

/* False for what is off the chart, which is put at its rim. */
static bool chart_place(const Chart *chart, Vec3 position, Vec2 *at)
{
    const Vec3 offset = vec3_sub(position, chart->origin);
    const Vec2 flat = {vec3_dot(offset, chart->right), vec3_dot(offset, chart->down)};
    const double reach = vec2_length(flat) * chart->scale;
    *at = vec2_add_scaled(chart->centre, vec2_direction(flat), scalar_min(reach, chart->radius));
    return reach <= chart->radius;
}

/* Between two radii in m; a disc if the inner is 0. Nothing unless all of it is on the chart. */
static void draw_band(const Chart *chart, Vec3 centre, double inner, double outer, Colour colour)
{
    Vec2 at;
    if (chart_place(chart, centre, &at) &&
        vec2_length(vec2_sub(at, chart->centre)) + outer * chart->scale <=
            chart->radius / FILL / 2) {
        canvas_ring(chart->canvas, at, scalar_max(outer * chart->scale, 1.5),
                    inner > 0 ? scalar_max((outer - inner) * chart->scale, 1) : 0, colour);
    }
}

static void draw_shell(const Chart *chart, const Scene *scene, const Objective *shell)
{
    const Colour colour = objective_colour(scene, shell);
    draw_band(chart, shell->position, shell->inner_radius, shell->radius,
              colour_faded(colour, 0.2));
    draw_band(chart, shell->position, shell->radius, shell->radius, colour_faded(colour, 0.7));
}

/* Joins places with lines, wherever both are on the chart. Zeroed is lifted. */
typedef struct {
    Vec2 at;
    bool down;
} ChartPen;

static void draw_to(const Chart *chart, ChartPen *pen, Vec3 position, Colour colour)
{
    const ChartPen last = *pen;
    pen->down = chart_place(chart, position, &pen->at);
    if (pen->down && last.down) {
        canvas_line(chart->canvas, last.at, pen->at, 1.6, colour);
    }
}

/* Fainter where it passes under its planet. */
static void draw_path(const Chart *chart, const Trajectory *path)
{
    const Vec3 away = vec3_cross(chart->right, chart->down);
    ChartPen pen = {.down = false};
    for (uint32_t i = 0; i < path->count; i++) {
        const Vec3 arm = path->points[i].arm;
        const bool hidden =
            vec3_dot(arm, away) > 0 && vec3_length(vec3_reject(arm, away)) < path->planet.radius;
        draw_to(chart, &pen, trajectory_place(path, path->points[i]),
                colour_faded(path_colour(path), hidden ? HIDDEN_STRENGTH : 1));
    }
}

static void draw_label(const Chart *chart, Vec2 at, Colour colour, const char *text)
{
    const bool leftward = at.x > chart->centre.x + chart->radius * 0.6;
    text_at(chart->canvas, vec2(at.x + (leftward ? -11 : 11), at.y),
            (TextStyle){11, colour, leftward ? ALIGN_RIGHT : ALIGN_LEFT, .plate = true}, "%s",
            text);
}

static void draw_arrowhead(const Chart *chart, Vec3 position, Vec3 way, double size, Colour colour)
{
    Vec2 at;
    chart_place(chart, position, &at);
    canvas_triangle(chart->canvas, at,
                    vec2(vec3_dot(way, chart->right), vec3_dot(way, chart->down)), size, colour);
}

static void draw_belts(const Chart *chart, const Scene *scene)
{
    if (scene->orbits != NULL && scene->rules->arena.belts && scene->asteroid_count > 0) {
        const BeltLayout layout = belts_lay_out(scene->orbits);
        for (const Belt *belt = layout.belts; belt < layout.belts + layout.belt_count; belt++) {
            const double margin = belt->boulders ? MOST_BOULDER_RADIUS : 0;
            if (belt->planet < scene->planet_count) {
                draw_band(chart, scene->planets[belt->planet].position, belt->inner - margin,
                          belt->outer + margin,
                          colour_faded(COLOUR_ROCK, belt->boulders ? 0.07 : 0.16));
            }
        }
    }
    for (uint32_t i = 0, drawn = 0; i < scene->asteroid_count && drawn < MOST_BOULDERS; i++) {
        const SceneAsteroid *rock = &scene->asteroids[i];
        if (rock->radius >= LEAST_BOULDER_RADIUS) {
            draw_band(chart, rock->motion.position, 0, rock->radius,
                      colour_faded(COLOUR_ROCK, 0.5));
            drawn++;
        }
    }
}

/* Gates are rings, joined in their order, and the pilot's next is the bold one. */
static void draw_objective(const Chart *chart, const Scene *scene, uint32_t index)
{
    const Objective *objective = &scene->objectives[index];
    const bool gate = objective->kind == OBJECTIVE_GATE;
    const bool next = gate && gate_turn(scene, index) == GATE_NEXT;
    const Colour colour = next ? COLOUR_WARNING : objective_colour(scene, objective);
    Vec2 at;
    chart_place(chart, objective->position, &at);
    if (objective->kind == OBJECTIVE_SHELL) {
        draw_shell(chart, scene, objective);
        return;
    }
    if (gate && index > 0 && objective[-1].kind == OBJECTIVE_GATE) {
        Vec2 before;
        chart_place(chart, objective[-1].position, &before);
        canvas_line(chart->canvas, before, at, 1, colour_faded(colour, next ? 0.7 : 0.25));
    }
    if (gate) {
        canvas_ring(chart->canvas, at, next ? 8 : 5, next ? 2.5 : 1.4, colour);
    } else {
        canvas_diamond(chart->canvas, at, 7, 2, colour);
    }
}

/* Where a mode has objectives, the planets that have neither those nor the pilot are left off. */
static bool is_charted(const Scene *scene, const Planet *planet)
{
    const double reach = planet->radius + SHOWN_ROUND_TWO;
    bool wanted = scene->objective_count == 0 ||
                  (scene->own_ship != NULL &&
                   vec3_distance(scene->own_ship->centre.position, planet->position) < reach);
    for (uint32_t i = 0; i < scene->objective_count; i++) {
        wanted |= vec3_distance(scene->objectives[i].position, planet->position) <
                  planet->radius + SHOWN_ROUND_TWO;
    }
    return wanted && vec3_length(planet->position) < scene->rules->physics.boundary_radius;
}

/* It takes in the planets, the objectives and the pilot, in steps so that the scale is steady. */
static Chart chart_of_arena(Canvas *canvas, Rect area, const Scene *scene)
{
    Vec3 middle = VEC3_ZERO;
    uint32_t planets = 0;
    for (uint32_t i = 0; i < scene->planet_count; i++) {
        if (is_charted(scene, &scene->planets[i])) {
            middle = vec3_lerp(middle, scene->planets[i].position, 1.0 / ++planets);
        }
    }
    const bool ringed = scene->orbits != NULL && scene->orbits->anchor_count == 1;
    double reach =
        scene->own_ship != NULL ? vec3_distance(scene->own_ship->centre.position, middle) : 0;
    for (uint32_t i = 0; i < scene->planet_count; i++) {
        const Planet *planet = &scene->planets[i];
        if (is_charted(scene, planet)) {
            reach = scalar_max(reach, vec3_distance(planet->position, middle) + planet->radius +
                                          (ringed ? SHOWN_ROUND_ONE : SHOWN_ROUND_TWO));
        }
    }
    for (uint32_t i = 0; i < scene->objective_count; i++) {
        reach = scalar_max(reach, vec3_distance(scene->objectives[i].position, middle));
    }
    return chart_of(canvas, area, middle, VEC3_RIGHT, vec3(0, 0, 1),
                    SCALE_BAR / 2 * ceil(reach / (SCALE_BAR / 2)));
}

/* Whatever of the arena's edge is on the chart. */
static void draw_boundary(const Chart *chart, double radius)
{
    ChartPen pen = {.down = false};
    for (int i = 0; i <= BOUNDARY_SEGMENTS; i++) {
        const double angle = 2 * PI * i / BOUNDARY_SEGMENTS;
        draw_to(chart, &pen, vec3(radius * cos(angle), 0, radius * sin(angle)),
                colour_faded(COLOUR_DANGER, 0.6));
    }
}

static void draw_scale(const Chart *chart, Rect area)
{
    const Vec2 start = {area.x, area.y + area.height - 4};
    const double length = SCALE_BAR * chart->scale;
    if (length < area.width) {
        canvas_line(chart->canvas, start, vec2(start.x + length, start.y), 1.5, COLOUR_MUTED);
        draw_label(chart, vec2(start.x + length - 4, start.y), COLOUR_MUTED,
                   range_text(SCALE_BAR).text);
    }
}

typedef struct {
    Vec2 places[MOST_LABELS];
    uint32_t count;
} ChartLabels;

/* Unless it would run into an earlier one. */
static void add_label(const Chart *chart, ChartLabels *labels, Vec3 position, Colour colour,
                      const char *text)
{
    Vec2 at;
    chart_place(chart, position, &at);
    bool clear = labels->count < MOST_LABELS;
    for (uint32_t i = 0; i < labels->count; i++) {
        clear &=
            !rect_contains(rect_around(labels->places[i], 2 * LABEL_WIDTH, 2 * LABEL_HEIGHT), at);
    }
    if (clear) {
        labels->places[labels->count++] = at;
        draw_label(chart, at, colour, text);
    }
}

/* The most useful first. */
static void draw_labels(const Chart *chart, const Scene *scene, Roster roster)
{
    ChartLabels labels = {.count = 0};
    if (scene->own_ship != NULL) {
        add_label(chart, &labels, scene->own_ship->centre.position, COLOUR_TEXT, "You");
    }
    for (uint32_t i = 0; i < scene->objective_count; i++) {
        const Objective *objective = &scene->objectives[i];
        if (objective->kind != OBJECTIVE_SHELL &&
            (objective->kind != OBJECTIVE_GATE || gate_turn(scene, i) != GATE_LATER)) {
            add_label(chart, &labels, objective->position, objective_colour(scene, objective),
                      objective->label);
        }
    }
    for (uint32_t i = 0; i < scene->craft_count && scene->crafts[i].is_ship; i++) {
        const SceneCraft *ship = &scene->crafts[i];
        add_label(chart, &labels, ship->centre.position,
                  pilot_colour(scene->mode, ship->team, ship->owner),
                  roster_name(roster, ship->owner));
    }
}

void arena_map_draw(Canvas *canvas, Rect area, const Scene *scene, Roster roster,
                    const Trajectory *path)
{
    const Chart chart = chart_of_arena(canvas, area, scene);
    canvas_disc(canvas, chart.centre, chart.radius, (Colour){0, 0, 0, 0.3});
    draw_boundary(&chart, scene->rules->physics.boundary_radius);
    draw_belts(&chart, scene);
    for (uint32_t i = 0; i < scene->planet_count; i++) {
        draw_band(&chart, scene->planets[i].position, 0, scene->planets[i].radius, COLOUR_GROUND);
    }
    for (uint32_t i = scene->objective_count; i-- > 0;) {
        draw_objective(&chart, scene, i);
    }
    if (path != NULL) {
        draw_path(&chart, path);
    }
    for (uint32_t i = scene->craft_count; i-- > 0;) {
        const SceneCraft *craft = &scene->crafts[i];
        if (craft->is_ship) {
            const bool own = craft == scene->own_ship;
            const Colour colour =
                own ? COLOUR_TEXT : pilot_colour(scene->mode, craft->team, craft->owner);
            const Vec3 nose = quat_rotate(craft->centre.orientation, VEC3_FORWARD);
            draw_arrowhead(&chart, craft->centre.position, nose, own ? 13 : 9, colour);
        }
    }
    draw_labels(&chart, scene, roster);
    draw_scale(&chart, area);
}

/* The ship stays at the top, and goes clockwise. */
void arena_map_draw_orbit(Canvas *canvas, Rect area, const Scene *scene, const Trajectory *path)
{
    const Primary *planet = &path->planet;
    const Objective *shell = scene_shell(scene, planet);
    const Vec3 velocity = vec3_sub(scene->own_ship->centre.velocity, planet->velocity);
    const Vec3 up = vec3_normalize_or(path->points[0].arm, VEC3_UP);
    double reach = shell != NULL ? shell->radius : planet->radius;
    for (uint32_t i = 0; i < path->count; i++) {
        reach = scalar_max(reach, vec3_length(path->points[i].arm));
    }
    const Chart chart =
        chart_of(canvas, area, planet->position,
                 vec3_normalize_or(vec3_reject(velocity, up), vec3_perpendicular(up)),
                 vec3_negate(up), 1.12 * reach);
    draw_band(&chart, planet->position, 0, planet->radius, COLOUR_GROUND);
    if (shell != NULL) {
        draw_shell(&chart, scene, shell);
    }
    draw_path(&chart, path);
    draw_arrowhead(&chart, scene->own_ship->centre.position, velocity, 13, COLOUR_TEXT);
    PathMark marks[MOST_PATH_MARKS];
    for (size_t i = path_list_marks(path, marks); i-- > 0;) {
        Vec2 at;
        chart_place(&chart, trajectory_place(path, marks[i].point), &at);
        path_draw_mark(canvas, &marks[i], at, path_colour(path));
    }
}

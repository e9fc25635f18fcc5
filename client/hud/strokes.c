#include "client/hud/strokes.h"

#include "client/hud/pointing.h"

#define EDGE_OPACITY 0.8
#define ARC_STEP (7 * DEGREE)

enum {
    MOST_ARC_STEPS = 24
};

static Colour edge_of(Colour colour)
{
    return (Colour){0.01, 0.015, 0.03, EDGE_OPACITY * colour.opacity};
}

/* Narrows a span of a line, in shares of its length, to where one coordinate is between two bounds
 * (Liang and Barsky). The span is empty if its start is not before its end. */
static Vec2 span_between(Vec2 span, double start, double change, double low, double high)
{
    if (change == 0) {
        return start > low && start < high ? span : vec2(1, 0);
    }
    const double at_low = (low - start) / change;
    const double at_high = (high - start) / change;
    return vec2(scalar_max(span.x, scalar_min(at_low, at_high)),
                scalar_min(span.y, scalar_max(at_low, at_high)));
}

/* Of a line, the first span after `start` that is within a margin of a footprint. If there is none,
 * it is the line's end. */
static Vec2 next_gap(const Footprints *taken, Vec2 from, Vec2 run, double margin, double start)
{
    Vec2 first = {1, 1};
    for (uint32_t i = 0; i < taken->count; i++) {
        const Rect rect = rect_inset(taken->rects[i], -margin);
        const Vec2 inside =
            span_between(span_between(vec2(start, 1), from.x, run.x, rect.x, rect.x + rect.width),
                         from.y, run.y, rect.y, rect.y + rect.height);
        first = inside.x < inside.y && inside.x < first.x ? inside : first;
    }
    return first;
}

static void draw_outside(Ui *ui, Vec2 from, Vec2 to, Stroke stroke, double margin)
{
    const Vec2 run = vec2_sub(to, from);
    double start = 0;
    while (start < 1) {
        const Vec2 gap = next_gap(&ui->taken, from, run, margin, start);
        if (gap.x > start) {
            canvas_line(&ui->canvas, vec2_add_scaled(from, run, start),
                        vec2_add_scaled(from, run, gap.x), stroke.width, stroke.colour);
        }
        start = gap.y;
    }
}

void stroke_path(Ui *ui, const Vec2 *points, size_t count, Stroke stroke)
{
    const Stroke edge = {stroke.width + 2 * STROKE_EDGE, edge_of(stroke.colour)};
    for (int pass = 0; pass < 2 && stroke.colour.opacity > 0; pass++) {
        for (size_t i = 1; i < count; i++) {
            draw_outside(ui, points[i - 1], points[i], pass == 0 ? edge : stroke, edge.width / 2);
        }
    }
}

void stroke_line(Ui *ui, Vec2 from, Vec2 to, Stroke stroke)
{
    stroke_path(ui, (Vec2[]){from, to}, 2, stroke);
}

void stroke_plain(Ui *ui, Vec2 from, Vec2 to, Stroke stroke)
{
    draw_outside(ui, from, to, stroke, stroke.width / 2);
}

void stroke_arc(Ui *ui, Vec2 centre, double radius, double middle, double sweep, Stroke stroke)
{
    Vec2 points[MOST_ARC_STEPS + 1];
    const size_t steps = (size_t)scalar_clamp(ceil(sweep / ARC_STEP), 1, MOST_ARC_STEPS);
    for (size_t i = 0; i <= steps; i++) {
        const double angle = middle + sweep * ((double)i / (double)steps - 0.5);
        points[i] = vec2_add_scaled(centre, vec2(cos(angle), sin(angle)), radius);
    }
    stroke_path(ui, points, steps + 1, stroke);
}

/* One that is whole is one shape, which is smoother than many. */
void stroke_ring(Ui *ui, Vec2 centre, double radius, Stroke stroke)
{
    const double outer = radius + stroke.width / 2;
    if (!ui_has_room(ui, centre, 2 * (outer + STROKE_EDGE))) {
        stroke_arc(ui, centre, radius, 0, 2 * PI, stroke);
    } else if (stroke.colour.opacity > 0) {
        canvas_ring(&ui->canvas, centre, outer + STROKE_EDGE, stroke.width + 2 * STROKE_EDGE,
                    edge_of(stroke.colour));
        canvas_ring(&ui->canvas, centre, outer, stroke.width, stroke.colour);
    }
}

void mark_triangle(Canvas *canvas, Vec2 centre, Vec2 direction, double size, Colour colour)
{
    canvas_triangle(canvas, vec2_add_scaled(centre, direction, STROKE_EDGE), direction,
                    size + 4 * STROKE_EDGE, edge_of(colour));
    canvas_triangle(canvas, centre, direction, size, colour);
}

void mark_dot(Canvas *canvas, Vec2 centre, double radius, Colour colour)
{
    canvas_disc(canvas, centre, radius + STROKE_EDGE, edge_of(colour));
    canvas_disc(canvas, centre, radius, colour);
}

bool mark_take_edge(Ui *ui, const Camera *camera, Vec2 way, double orbit, double size, Rect *room)
{
    /* In its own size, along the way. Arrows that lie the same way queue up, and still point truly.
     */
    static const double SHIFTS[] = {0, -1, 1, -2, -3, -4, -5, -6};
    const Vec2 at = screen_orbit(camera, way, orbit);
    for (size_t i = 0; i < COUNT_OF(SHIFTS); i++) {
        *room = rect_around(
            vec2_add_scaled(at, way, SHIFTS[i] * size / scalar_max(fabs(way.x), fabs(way.y))), size,
            size);
        if (ui_take_room(ui, *room)) {
            return true;
        }
    }
    return false;
}

Beside mark_inner_side(Vec2 way)
{
    if (fabs(way.x) > fabs(way.y)) {
        return way.x < 0 ? BESIDE_RIGHT : BESIDE_LEFT;
    }
    return way.y < 0 ? BESIDE_BOTTOM : BESIDE_TOP;
}

#include "client/hud/hit_marks.h"

#include "client/hud/strokes.h"

#define OUTRANKS_S 0.2
#define TAKEN_SHOWN_S 1.5
#define TAKEN_ORBIT 130.0
#define FLUSH_S 0.45
#define FLUSH_STRIP 5.0
#define FLUSH_OPACITY 0.3

enum {
    FLUSH_STRIPS = 8
};

static const struct {
    double shown_s;
    double from, to; /* of each stroke, from a corner of the gap along both axes */
    double width;
} SCORED[] = {
    [HIT_STOPPED] = {0.3, 7, 7, 2},
    [HIT_BITE] = {0.3, 3, 10, 2.2},
    [HIT_PART_OFF] = {0.5, 4, 16, 3.2},
    [HIT_KILL] = {0.8, 5, 21, 4},
};

static const Vec2 CORNERS[] = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

void hit_mark_note(HitMark *mark, HitKind kind, double now_s)
{
    if (kind >= mark->kind || now_s - mark->time_s > OUTRANKS_S) {
        *mark = (HitMark){kind, now_s};
    }
}

/* From 1 as it is made, down to 0. */
static double left_of(const HitMark *mark, const Ui *ui, double shown_s)
{
    return mark->time_s > 0 ? scalar_clamp(1 - (ui->time_s - mark->time_s) / shown_s, 0, 1) : 0;
}

/* A cross that grows with what it did, or for a stopped hit four bars across its arms. */
void hit_mark_draw_scored(const HitMark *mark, Ui *ui, Rect gap)
{
    const double left = left_of(mark, ui, SCORED[mark->kind].shown_s);
    if (left == 0) {
        return;
    }
    const Vec2 crosshair = rect_centre(gap);
    const bool stopped = mark->kind == HIT_STOPPED;
    const Colour colour = colour_faded(stopped                  ? COLOUR_ACCENT
                                       : mark->kind == HIT_BITE ? COLOUR_DANGER
                                                                : COLOUR_GOOD,
                                       2 * left);
    const double swell = stopped ? 1 : 1 + 0.25 * (1 - left);
    for (size_t i = 0; i < COUNT_OF(CORNERS); i++) {
        const Vec2 across = stopped ? vec2(-CORNERS[i].y * 4, CORNERS[i].x * 4) : vec2(0, 0);
        const Vec2 corner = {crosshair.x + CORNERS[i].x * gap.width / 2,
                             crosshair.y + CORNERS[i].y * gap.height / 2};
        const Vec2 from = vec2_add_scaled(corner, CORNERS[i], SCORED[mark->kind].from * swell);
        const Vec2 to = vec2_add_scaled(corner, CORNERS[i], SCORED[mark->kind].to * swell);
        stroke_line(ui, vec2_sub(from, across), vec2_add_scaled(to, across, 1),
                    (Stroke){SCORED[mark->kind].width, colour});
    }
    if (mark->kind == HIT_KILL) {
        canvas_ring(&ui->canvas, crosshair, 58 - 30 * left * left, 2, colour_faded(colour, left));
    }
}

/* An arrowhead, or for a stopped hit a flat bar, like a shield. */
void hit_mark_draw_taken(const HitMark *mark, Ui *ui, Vec2 way)
{
    const double left = left_of(mark, ui, TAKEN_SHOWN_S);
    const bool stopped = mark->kind == HIT_STOPPED;
    const Vec2 tip = vec2_add_scaled(vec2_scale(ui->canvas.size, 0.5), way, TAKEN_ORBIT);
    for (int side = -1; left > 0 && side <= 1; side += 2) {
        const Vec2 end = vec2_add_scaled(vec2_add_scaled(tip, way, stopped ? 0 : -16),
                                         vec2(-way.y, way.x), side * (stopped ? 24 : 34));
        stroke_plain(ui, tip, end,
                     (Stroke){stopped ? 2.5 : 5,
                              colour_faded(stopped ? COLOUR_ACCENT : COLOUR_DANGER, left)});
    }
}

/* Strips, because one shape over the whole screen would cost a software renderer a frame. */
void hit_mark_draw_flush(const HitMark *mark, Ui *ui, double brightness)
{
    const double weight = mark->kind == HIT_STOPPED ? 0 : mark->kind == HIT_BITE ? 1 : 1.8;
    const double opacity = FLUSH_OPACITY * brightness * weight * left_of(mark, ui, FLUSH_S);
    const Vec2 size = ui->canvas.size;
    for (int i = 0; opacity > 0 && i < FLUSH_STRIPS; i++) {
        const double in = i * FLUSH_STRIP;
        const double share = 1 - (double)i / FLUSH_STRIPS;
        const Rect edges[] = {{0, in, size.x, FLUSH_STRIP},
                              {0, size.y - in - FLUSH_STRIP, size.x, FLUSH_STRIP},
                              {in, 0, FLUSH_STRIP, size.y},
                              {size.x - in - FLUSH_STRIP, 0, FLUSH_STRIP, size.y}};
        for (size_t edge = 0; edge < COUNT_OF(edges); edge++) {
            canvas_fill(&ui->canvas, edges[edge], 0,
                        colour_faded(COLOUR_DANGER, opacity * share * share));
        }
    }
}

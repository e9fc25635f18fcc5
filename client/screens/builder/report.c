/* The builder's panel of live figures and warnings. */
#include <ctype.h>
#include <string.h>

#include "client/screens/builder/builder_screen.h"

#define ROW 20.0
#define PUSH_ROW 27.0
#define SECTION_GAP 8.0
#define BADGE 15.0

/* The values that fill a bar. */
#define BRISK_ACCELERATION 50.0 /* m/s^2 */
#define BRISK_TURN 180.0        /* deg/s */

typedef struct {
    int push;
    const char *label;
} PushLabel;

static const PushLabel MOVES[DIRECTION_COUNT] = {
    {PUSH_MOVE + MINUS_Z, "Forward"}, {PUSH_MOVE + PLUS_Z, "Back"}, {PUSH_MOVE + MINUS_X, "Left"},
    {PUSH_MOVE + PLUS_X, "Right"},    {PUSH_MOVE + PLUS_Y, "Up"},   {PUSH_MOVE + MINUS_Y, "Down"},
};

static const PushLabel TURNS[DIRECTION_COUNT] = {
    {PUSH_TURN + PLUS_X, "Pitch up"},  {PUSH_TURN + MINUS_X, "Pitch down"},
    {PUSH_TURN + PLUS_Y, "Yaw left"},  {PUSH_TURN + MINUS_Y, "Yaw right"},
    {PUSH_TURN + PLUS_Z, "Roll left"}, {PUSH_TURN + MINUS_Z, "Roll right"},
};

/* Draws the name, and returns the row for the value. */
static Rect named_row(Canvas *canvas, Rect *area, const char *name)
{
    const Rect row = rect_cut_top(area, ROW, 0);
    text_in(canvas, row, (TextStyle){13, .colour = COLOUR_MUTED}, "%s", name);
    return row;
}

static TextStyle value_style(bool sound)
{
    return (TextStyle){13, sound ? COLOUR_TEXT : COLOUR_WARNING, ALIGN_RIGHT,
                       .weight = WEIGHT_BOLD};
}

/* To a decimetre, and never "-0.0". */
static double tenths(double metres)
{
    return scalar_round(metres * 10) / 10 + 0.0;
}

/* The bar is the heaviest class's limit, with a notch at each of the others'. In a match it is
 * that match's limit. */
static void draw_class(const Appraisal *appraisal, bool in_match, Ui *ui, Rect *area)
{
    Canvas *canvas = &ui->canvas;
    const uint32_t cost = appraisal->report.cost;
    const bool fits = cost <= appraisal->cost_limit;
    const char *name = in_match ? "this" : fits ? CLASS_NAMES[appraisal->ship_class] : "no";
    const Rect row = rect_cut_top(area, ROW, 3);
    text_in(canvas, row,
            (TextStyle){15, fits ? COLOUR_TEXT : COLOUR_WARNING, .weight = WEIGHT_BOLD}, "%c%s %s",
            toupper(name[0]), name + 1, in_match ? "match" : "class");
    if (cost == appraisal->cost_limit) {
        text_in(canvas, row, value_style(true), "no room left");
    } else {
        text_in(canvas, row, value_style(fits), fits ? "room for %u more" : "%u too costly",
                fits ? appraisal->cost_limit - cost : cost - appraisal->cost_limit);
    }

    const Rect bar = rect_cut_top(area, 5, 5);
    const double most =
        in_match ? scalar_max(appraisal->cost_limit, 1) : CLASS_LIMITS[CLASS_COUNT - 1];
    ui_bar(ui, bar, cost / most, fits ? COLOUR_ACCENT : COLOUR_WARNING);
    for (ShipClass lighter = 0; !in_match && lighter < CLASS_COUNT - 1; lighter++) {
        const Vec2 notch = {bar.x + bar.width * CLASS_LIMITS[lighter] / most, rect_centre(bar).y};
        canvas_fill(canvas, rect_around(notch, 2, 9), 0, COLOUR_TEXT);
    }
    text_in(canvas, named_row(canvas, area, "Cost"), value_style(fits), "%u of %u", cost,
            appraisal->cost_limit);
}

static void draw_figures(const BuilderScreen *builder, Canvas *canvas, Rect *area)
{
    const Appraisal *appraisal = &builder->appraisal;
    const ShipReport *report = &appraisal->report;
    const unsigned parts = builder->document.editor.design.part_count;
    const Vec3 centre = report->mass.centre;
    const Vec3 off_line = vec3_reject(vec3_sub(report->thrust_centre, centre), VEC3_FORWARD);
    const TextStyle plain = value_style(true);

    text_in(canvas, named_row(canvas, area, "Parts"), value_style(parts <= appraisal->part_limit),
            "%u of %u", parts, appraisal->part_limit);
    text_in(canvas, named_row(canvas, area, "Mass"), plain, "%.1f t, %.1f t of it fuel",
            report->mass.mass / 1e3, report->fuel / 1e3);
    text_in(canvas, named_row(canvas, area, "Centre of mass"), plain, "%.1f, %.1f, %.1f m",
            tenths(centre.x), tenths(centre.y), tenths(centre.z));
    text_in(canvas, named_row(canvas, area, "Line of thrust"), plain,
            report->thrust > 0 ? "%.2f m off centre" : "none", vec3_length(off_line));
    text_in(canvas, named_row(canvas, area, "Burn time"), plain, "%.0f s, or %.0f s boosting",
            report->burn_time_s, appraisal->boost_time_s);
    rect_cut_top(area, SECTION_GAP, 0);
}

static void draw_weapons(BuilderScreen *builder, Ui *ui, Rect *area)
{
    const ShipReport *report = &builder->appraisal.report;
    Canvas *canvas = &ui->canvas;
    builder->hovers_fire_groups =
        ui_hovers(ui, (Rect){area->x, area->y, area->width, (1 + FIRE_GROUP_COUNT) * ROW});
    ui_caption(ui, rect_cut_top(area, ROW, 0), "FIRE GROUPS");
    for (int group = 0; group < FIRE_GROUP_COUNT; group++) {
        char held[FIRE_GROUP_TEXT_SIZE];
        report_fire_group(report, &STANDARD_CATALOGUE, group, held);
        Rect row = rect_cut_top(area, ROW, 0);
        builder_draw_fire_badge(canvas, rect_centre(rect_cut_left(&row, BADGE, GAP)), BADGE,
                                (unsigned)group + 1);
        text_in(canvas, row, (TextStyle){13, COLOUR_TEXT, .weight = WEIGHT_BOLD}, "%s", held);
    }
    if (report->missiles + report->point_defences > 0) {
        Rect row = rect_cut_top(area, ROW, 0);
        Rect left = rect_cut_left(&row, row.width * 0.4, 2 * MARGIN);
        text_in(canvas, named_row(canvas, &left, "Missiles"), value_style(true), "%u",
                report->missiles);
        text_in(canvas, named_row(canvas, &row, "Point defence"), value_style(true), "%u",
                report->point_defences);
    }
    rect_cut_top(area, SECTION_GAP, 0);
}

static void draw_push(BuilderScreen *builder, Ui *ui, Rect cell, PushLabel entry)
{
    const ShipReport *report = &builder->appraisal.report;
    const bool turn = entry.push >= PUSH_TURN;
    const double value = turn ? report->turn_rate[entry.push - PUSH_TURN] / DEGREE
                              : report->acceleration[entry.push];
    const bool veers = value > 0 && !report->clean[entry.push];
    if (ui_hovers(ui, cell)) {
        builder->hovered_push = entry.push;
    }
    const bool chosen = builder->shows_forces && builder->chosen_push == entry.push;
    if (ui_tile(ui, cell, chosen)) {
        builder->shows_forces = !chosen;
        builder->chosen_push = entry.push;
    }
    const Rect label = {cell.x + GAP, cell.y + 2, cell.width - 2 * GAP, cell.height - 9};
    text_in(&ui->canvas, label, (TextStyle){SIZE_CAPTION, .colour = COLOUR_MUTED}, "%s",
            entry.label);
    text_in(&ui->canvas, label, value_style(value > 0 && !veers), "%s%.*f", veers ? "~" : "",
            turn ? 0 : 1, value);
    ui_bar(ui, (Rect){label.x, label.y + label.height, label.width, 3},
           value / (turn ? BRISK_TURN : BRISK_ACCELERATION),
           veers ? COLOUR_WARNING : COLOUR_ACCENT);
}

static void draw_pushes(BuilderScreen *builder, Ui *ui, Rect *area, const char *caption,
                        const char *unit, const PushLabel *entries)
{
    const Rect heading = rect_cut_top(area, ROW, 0);
    ui_caption(ui, heading, caption);
    text_in(&ui->canvas, heading, (TextStyle){SIZE_CAPTION, COLOUR_MUTED, .align = ALIGN_RIGHT},
            "%s", unit);
    for (int i = 0; i < DIRECTION_COUNT; i += 2) {
        Rect row = rect_cut_top(area, PUSH_ROW, 4);
        draw_push(builder, ui, rect_cut_left(&row, row.width / 2 - 2, 4), entries[i]);
        draw_push(builder, ui, row, entries[i + 1]);
    }
    rect_cut_top(area, SECTION_GAP - 4, 0);
}

/* The key to the marks on the ship, if it has any. */
static void explain_blockages(const ShipReport *report, Canvas *canvas, Rect row)
{
    if (memchr(report->faults, FAULT_BLOCKED, sizeof report->faults) != NULL) {
        const Vec2 end = {row.x + row.width, rect_centre(row).y};
        const double width =
            text_at(canvas, end, (TextStyle){SIZE_CAPTION, COLOUR_MUTED, .align = ALIGN_RIGHT},
                    "in the way");
        builder_draw_blockage(canvas, vec2(end.x - width - 36, end.y),
                              vec2(end.x - width - 12, end.y));
    }
}

static void draw_warnings(const ShipReport *report, Ui *ui, Rect area)
{
    const Rect heading = rect_cut_top(&area, ROW, 0);
    ui_caption(ui, heading, "WARNINGS");
    explain_blockages(report, &ui->canvas, heading);
    if (report->warning_count == 0) {
        text_paragraph(&ui->canvas, area, (TextStyle){13, .colour = COLOUR_GOOD},
                       "None: ready to fly");
    }
    for (uint32_t i = 0; i < report->warning_count; i++) {
        const TextStyle style = {13, .colour = COLOUR_WARNING};
        const Rect text = {area.x + MARGIN, area.y, area.width - MARGIN, 0};
        const double height =
            text_paragraph(&ui->canvas, text, (TextStyle){.size = style.size}, report->warnings[i]);
        if (height + (i + 1 < report->warning_count ? ROW : 0) > area.height) {
            text_in(&ui->canvas, rect_cut_top(&area, ROW, 0), style, "and %u more",
                    report->warning_count - i);
            return;
        }
        canvas_triangle(&ui->canvas, vec2(area.x + 5, area.y + 9), vec2(0, -1), 9, COLOUR_WARNING);
        text_paragraph(&ui->canvas, text, style, report->warnings[i]);
        rect_cut_top(&area, height, 0);
    }
}

void builder_draw_report(BuilderScreen *builder, Ui *ui)
{
    const Vec2 size = ui->canvas.size;
    const double top = BUILDER_TOOLBAR_HEIGHT + GAP;
    const Rect panel = {size.x - BUILDER_REPORT_WIDTH - GAP, top, BUILDER_REPORT_WIDTH,
                        size.y - top - GAP};
    ui_panel(ui, panel);
    Rect area = rect_inset(panel, 12);
    builder->hovered_push = NO_PUSH;
    draw_class(&builder->appraisal, builder->refit.open, ui, &area);
    draw_figures(builder, &ui->canvas, &area);
    draw_weapons(builder, ui, &area);
    draw_pushes(builder, ui, &area, "ACCELERATION", "m/s²", MOVES);
    draw_pushes(builder, ui, &area, "TURN RATE", "°/s", TURNS);
    draw_warnings(&builder->appraisal.report, ui, area);
}

/* The builder's panel of live figures and warnings: its class, and what its sections share. */
#include "client/screens/builder/report.h"

#include <ctype.h>

#include "client/ui/labels.h"

#define PADDING 12.0
#define CHANGE_GAP 6.0
#define EXPLANATION_WIDTH 230.0

/* A ship begun from a bare core is better in every way, which is no news. */
static bool has_baseline(const BuilderScreen *builder)
{
    return builder->baseline.part_count > 1;
}

const Appraisal *report_baseline(const BuilderScreen *builder)
{
    return has_baseline(builder) ? &builder->baseline : &builder->appraisal;
}

/* The change is between the figures as they are written, so that it adds up. */
double report_draw_reading(Canvas *canvas, Rect row, const Reading *reading, double before)
{
    const double scale = pow(10, reading->decimals);
    const double value = scalar_round(reading->value * scale) / scale;
    const double change = value - scalar_round(before * scale) / scale;
    const Vec2 end = {row.x + row.width, rect_centre(row).y};
    const TextStyle style = {13, reading->poor ? COLOUR_WARNING : COLOUR_TEXT, ALIGN_RIGHT,
                             .weight = WEIGHT_BOLD};
    if (isnan(value)) {
        return text_at(canvas, end, style, "none");
    }
    double width = text_at(canvas, end, style, "%.*f%s", reading->decimals, value, reading->unit);
    if (change != 0 && !isnan(change)) {
        const double gain = change * (int)reading->merit;
        const Colour colour = gain > 0 ? COLOUR_GOOD : gain < 0 ? COLOUR_DANGER : COLOUR_MUTED;
        width += CHANGE_GAP;
        width += text_at(canvas, vec2(end.x - width, end.y),
                         (TextStyle){11, colour, .align = ALIGN_RIGHT}, "%+.*f", reading->decimals,
                         change);
    }
    return width;
}

void report_draw_heading(Ui *ui, Rect *area, const char *caption, const char *unit)
{
    const Rect row = rect_cut_top(area, REPORT_ROW, 0);
    ui_caption(ui, row, caption);
    text_in(&ui->canvas, row, (TextStyle){SIZE_CAPTION, COLOUR_MUTED, .align = ALIGN_RIGHT}, "%s",
            unit);
}

void report_explain(Ui *ui, Rect row, const char *meaning)
{
    if (!ui_hovers(ui, row)) {
        return;
    }
    TextStyle style = {.size = 13};
    const Rect text = {
        row.x - PADDING - EXPLANATION_WIDTH - 2 * GAP, row.y, EXPLANATION_WIDTH,
        text_paragraph(&ui->canvas, (Rect){.width = EXPLANATION_WIDTH}, style, meaning)};
    const Rect plate = ui_claim_room(ui, rect_inset(text, -GAP));
    style.colour = COLOUR_TEXT;
    canvas_fill(&ui->canvas, plate, CORNER, COLOUR_DIALOG);
    text_paragraph(&ui->canvas, rect_inset(plate, GAP), style, meaning);
}

/* The bar is the heaviest class's limit, with a notch at each of the others'. In a match it is
 * that match's limit. */
static void draw_cost_bar(const Appraisal *appraisal, bool in_match, Ui *ui, Rect bar)
{
    const uint32_t cost = appraisal->report.cost;
    const double most =
        in_match ? scalar_max(appraisal->cost_limit, 1) : CLASS_LIMITS[CLASS_COUNT - 1];
    ui_bar(ui, bar, cost / most, cost <= appraisal->cost_limit ? COLOUR_ACCENT : COLOUR_WARNING);
    for (ShipClass lighter = 0; !in_match && lighter < CLASS_COUNT - 1; lighter++) {
        const Vec2 notch = {bar.x + bar.width * CLASS_LIMITS[lighter] / most, rect_centre(bar).y};
        canvas_fill(&ui->canvas, rect_around(notch, 2, 9), 0, COLOUR_TEXT);
    }
}

static void draw_class(const Appraisal *appraisal, bool in_match, Ui *ui, Rect *area)
{
    const uint32_t cost = appraisal->report.cost;
    const bool fits = cost <= appraisal->cost_limit;
    const char *name =
        appraisal->ship_class < CLASS_COUNT ? CLASS_NAMES[appraisal->ship_class] : "no";
    const char *where = in_match ? " here" : "";
    const Rect row = rect_cut_top(area, REPORT_ROW, 4);
    TextStyle style = {15, fits ? COLOUR_TEXT : COLOUR_WARNING, .weight = WEIGHT_BOLD};
    text_in(&ui->canvas, row, style, "%c%s class", toupper(name[0]), name + 1);
    style.size = 13;
    style.align = ALIGN_RIGHT;
    if (cost == appraisal->cost_limit) {
        text_in(&ui->canvas, row, style, "no room left%s", where);
    } else {
        text_in(&ui->canvas, row, style, fits ? "room for %u more%s" : "%u too costly%s",
                fits ? appraisal->cost_limit - cost : cost - appraisal->cost_limit, where);
    }
    draw_cost_bar(appraisal, in_match, ui, rect_cut_top(area, 5, 5));
}

/* What the changes beside the figures are measured from, and a button that moves that on. */
static void draw_comparison(BuilderScreen *builder, Ui *ui, Rect *area)
{
    Rect row = rect_cut_top(area, REPORT_ROW, 2);
    const char *since = !has_baseline(builder)       ? "A new ship"
                        : builder->baseline_is_moved ? "+/- since marked"
                                                     : "+/- since opened";
    text_in(&ui->canvas, rect_cut_left(&row, row.width / 2, 0),
            (TextStyle){SIZE_CAPTION, .colour = COLOUR_MUTED}, "%s", since);
    report_explain(ui, row,
                   "Marks the ship as it is now. Each figure then shows how it changes: "
                   "green for better, and red for worse.");
    if (ui_tile(ui, row, false)) {
        builder->baseline = builder->appraisal;
        builder->baseline_is_moved = true;
    }
    text_in(&ui->canvas, row, (TextStyle){SIZE_CAPTION, COLOUR_TEXT, .align = ALIGN_CENTRE},
            "Compare from now");
}

void builder_draw_report(BuilderScreen *builder, Ui *ui)
{
    const Vec2 size = ui->canvas.size;
    const double top = BUILDER_TOOLBAR_HEIGHT + GAP;
    const Rect panel = {size.x - BUILDER_REPORT_WIDTH - GAP, top, BUILDER_REPORT_WIDTH,
                        size.y - top - GAP};
    ui_panel(ui, panel);
    Rect area = rect_inset(panel, PADDING);
    draw_class(&builder->appraisal, builder->refit.open, ui, &area);
    draw_comparison(builder, ui, &area);
    report_draw_figures(builder, ui, &area);
    report_draw_weapons(builder, ui, &area);
    report_draw_pushes(builder, ui, &area);
    report_draw_warnings(builder, ui, area);
}

/* The report's warnings, in a list that scrolls. A click on one selects its parts. */
#include <stdio.h>

#include "client/screens/builder/report.h"
#include "client/screens/builder/tools.h"

#define INDENT 16.0
#define SCROLL_BAR 4.0

static Rect text_place(Rect row)
{
    return (Rect){row.x + INDENT, row.y, row.width - INDENT, 0};
}

static double row_height(Canvas *canvas, Rect area, const ShipWarning *warning)
{
    return text_paragraph(canvas, text_place(area), (TextStyle){.size = 13}, warning->text);
}

/* The furthest that the list scrolls: from this one on, they all fit. */
static uint32_t last_page_start(const ShipReport *report, Canvas *canvas, Rect area)
{
    uint32_t start = report->warning_count;
    for (; start > 0; start--) {
        area.height -= row_height(canvas, area, &report->warnings[start - 1]);
        if (area.height < 0) {
            break;
        }
    }
    return start;
}

/* Selects them all. Each click turns the camera to the next of them. */
static void show_parts(BuilderScreen *builder, const PartSet *parts)
{
    uint16_t next = part_set_next(parts, builder->next_warned_part);
    next = next != NO_PART ? next : part_set_next(parts, 0);
    builder->next_warned_part = next + 1U;
    builder_select_part(builder, next);
    builder_select(builder, parts);
}

/* One that has parts to show is marked with a ring. */
static void draw_warning(BuilderScreen *builder, Ui *ui, Rect row, const ShipWarning *warning)
{
    const Vec2 mark = {row.x + 7, row.y + REPORT_ROW / 2};
    if (part_set_next(&warning->parts, 0) == NO_PART) {
        canvas_triangle(&ui->canvas, mark, vec2(0, -1), 9, COLOUR_WARNING);
    } else {
        if (ui_hovers(ui, row) && ui_tile(ui, row, false)) {
            show_parts(builder, &warning->parts);
        }
        canvas_ring(&ui->canvas, mark, 5, 1.2, COLOUR_WARNING);
        canvas_disc(&ui->canvas, mark, 2, COLOUR_WARNING);
        report_explain(ui, row, "Click to select these parts, and to look at each in turn.");
    }
    text_paragraph(&ui->canvas, text_place(row), (TextStyle){13, .colour = COLOUR_WARNING},
                   warning->text);
}

/* By the wheel, or by pressing on the bar. */
static uint32_t scroll(const Ui *ui, Rect area, Rect bar, uint32_t first, uint32_t last)
{
    double place = first;
    if (ui_hovers(ui, rect_inset(bar, -GAP / 2)) && input_held(ui->input, ACTION_CLICK)) {
        place = floor((ui->input->pointer.y - bar.y) / bar.height * (last + 1));
    } else if (ui_hovers(ui, area)) {
        place -= ui->input->wheel > 0 ? ceil(ui->input->wheel) : floor(ui->input->wheel);
    }
    return (uint32_t)scalar_clamp(place, 0, last);
}

static void draw_scroll_bar(Canvas *canvas, Rect bar, uint32_t first, uint32_t end, uint32_t count)
{
    const double step = bar.height / count;
    canvas_fill(canvas, bar, 2, COLOUR_RULE);
    canvas_fill(canvas, (Rect){bar.x, bar.y + first * step, bar.width, (end - first) * step}, 2,
                COLOUR_MUTED);
}

void report_draw_warnings(BuilderScreen *builder, Ui *ui, Rect area)
{
    const ShipReport *report = &builder->appraisal.report;
    char count[16];
    snprintf(count, sizeof count, "%u", report->warning_count);
    report_draw_heading(ui, &area, "WARNINGS", report->warning_count > 0 ? count : "");
    if (report->warning_count == 0) {
        text_paragraph(&ui->canvas, area, (TextStyle){13, .colour = COLOUR_GOOD},
                       "None: ready to fly");
        return;
    }
    const Rect bar = {area.x + area.width + GAP / 2, area.y, SCROLL_BAR, area.height};
    const uint32_t last = last_page_start(report, &ui->canvas, area);
    builder->first_warning = scroll(ui, area, bar, builder->first_warning, last);

    uint32_t end = builder->first_warning;
    for (; end < report->warning_count; end++) {
        const double height = row_height(&ui->canvas, area, &report->warnings[end]);
        if (height > area.height) {
            break;
        }
        draw_warning(builder, ui, rect_cut_top(&area, height, 0), &report->warnings[end]);
    }
    if (last > 0) {
        draw_scroll_bar(&ui->canvas, bar, builder->first_warning, end, report->warning_count);
    }
}

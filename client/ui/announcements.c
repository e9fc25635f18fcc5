#include "client/ui/announcements.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "client/ui/labels.h"

#define LOWEST_SETTLED 0.6 /* of the screen's height */

/* Screen units. */
#define SPACING 2.0
#define SIDE_COLUMN 280.0 /* of instruments, with its margins */
#define NARROWEST_COLUMN 150.0

double ui_middle_width(const Ui *ui)
{
    return ui->canvas.size.x - 2 * SIDE_COLUMN;
}

Rect ui_settle(Ui *ui, Rect wanted)
{
    Rect best = wanted;
    double highest =
        footprints_spare(&ui->panels, wanted) ? wanted.y : LOWEST_SETTLED * ui->canvas.size.y;
    for (uint32_t i = 0; i < ui->panels.count; i++) {
        const Rect above = ui->panels.rects[i];
        const Rect rect = {wanted.x, above.y + above.height + SPACING, wanted.width, wanted.height};
        if (rect.y > wanted.y && rect.y < highest && footprints_spare(&ui->panels, rect)) {
            highest = rect.y;
            best = rect;
        }
    }
    footprints_add(&ui->panels, best);
    return best;
}

Rect ui_announce(Ui *ui, Vec2 point, TextStyle style, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (text[0] == '\0') {
        return rect_around(point, 0, 0);
    }
    Canvas *canvas = &ui->canvas;
    const double fit = ui_middle_width(ui) / text_width(canvas, style, text, strlen(text));
    style.size = scalar_min(style.size, scalar_max(floor(style.size * fit), SIZE_CAPTION));
    const double width = text_width(canvas, style, text, strlen(text));
    point.x += width * (1 - (int)style.align) / 2;
    const Rect plate =
        ui_settle(ui, rect_inset(rect_around(point, width, style.size), -TEXT_PLATE_MARGIN));
    style.align = ALIGN_CENTRE;
    style.plate = true;
    text_at(canvas, rect_centre(plate), style, "%s", text);
    return plate;
}

Rect ui_spare_column(const Ui *ui, Rect column)
{
    const double right = column.x + column.width;
    for (uint32_t i = 0; i < ui->panels.count; i++) {
        const Rect panel = ui->panels.rects[i];
        const double beside = panel.x + panel.width + GAP;
        if (panel.y >= column.y + column.height || beside <= column.x) {
            continue;
        }
        if (right - beside >= NARROWEST_COLUMN) {
            column = (Rect){beside, column.y, right - beside, column.height};
        } else {
            column.height = panel.y - column.y;
        }
    }
    return column;
}

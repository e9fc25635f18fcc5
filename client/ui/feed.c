#include "client/ui/feed.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "client/ui/announcements.h"

#define SHOWN_S 4.0
#define SHOWN_PER_BYTE_S 0.05 /* long messages take longer to read */
#define FADE_S 0.6
#define TOGETHER_S 0.25

static FeedLine format_line(const Ui *ui, Colour colour, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

static FeedLine format_line(const Ui *ui, Colour colour, const char *format, va_list arguments)
{
    FeedLine line = {.colour = colour, .posted_s = ui->time_s};
    vsnprintf(line.text, sizeof line.text, format, arguments);
    return line;
}

FeedLine feed_line(const Ui *ui, Colour colour, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const FeedLine line = format_line(ui, colour, format, arguments);
    va_end(arguments);
    return line;
}

void feed_add(Feed *feed, FeedLine line)
{
    FeedLine *place = feed->lines;
    const FeedLine *end = feed->lines + FEED_LINES;
    while (line.reads_on && place < end && place->reads_on &&
           line.posted_s - place->posted_s < TOGETHER_S && strcmp(line.text, place->text) != 0) {
        place++;
    }
    if (place == end) {
        return;
    }
    if (strcmp(line.text, place->text) != 0) {
        memmove(place + 1, place, (size_t)(end - place - 1) * sizeof(FeedLine));
    }
    *place = line;
}

void feed_post(Feed *feed, const Ui *ui, Colour colour, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    feed_add(feed, format_line(ui, colour, format, arguments));
    va_end(arguments);
}

/* 0 or less once it has gone. */
static double opacity_of(const FeedLine *line, const Ui *ui)
{
    const double shown_s = SHOWN_S + SHOWN_PER_BYTE_S * (double)strlen(line->text);
    return line->text[0] != '\0' ? (line->posted_s + shown_s - ui->time_s) / FADE_S : 0;
}

void feed_draw(const Feed *feed, Ui *ui, Rect area, Align align)
{
    Canvas *canvas = &ui->canvas;
    const double bottom = area.y + area.height;
    for (const FeedLine *line = feed->lines; line < feed->lines + FEED_LINES; line++) {
        const double opacity = opacity_of(line, ui);
        if (opacity <= 0) {
            continue;
        }
        TextStyle style = {SIZE_BODY, .align = align};
        const double width =
            scalar_min(text_width(canvas, style, line->text, strlen(line->text)), area.width);
        const Rect plate = {area.x + (area.width - width) * (int)align / 2 - TEXT_PLATE_MARGIN,
                            area.y, width + 2 * TEXT_PLATE_MARGIN,
                            text_paragraph(canvas, area, style, line->text)};
        if (line > feed->lines && plate.y + plate.height > bottom) {
            break;
        }
        canvas_fill(canvas, plate, TEXT_PLATE_MARGIN, colour_faded(COLOUR_TEXT_PLATE, opacity));
        footprints_add(&ui->panels, plate);
        style.colour = colour_faded(line->colour, opacity);
        area.y += text_paragraph(canvas, area, style, line->text) + 2;
    }
}

void feed_draw_plated(const Feed *feed, Ui *ui, Rect area)
{
    Canvas *canvas = &ui->canvas;
    for (const FeedLine *line = feed->lines; line < feed->lines + FEED_LINES; line++) {
        const double opacity = opacity_of(line, ui);
        if (opacity <= 0) {
            continue;
        }
        TextStyle style = {SIZE_BODY, .align = ALIGN_CENTRE};
        const double width = text_width(canvas, style, line->text, strlen(line->text));
        area.height = text_paragraph(canvas, area, style, line->text);
        const Rect plate =
            ui_settle(ui, rect_around(rect_centre(area), scalar_min(width, area.width) + 2 * MARGIN,
                                      area.height + GAP));
        area.y = plate.y + GAP / 2;
        canvas_fill(canvas, plate, CORNER, colour_faded(COLOUR_DIALOG, opacity));
        canvas_outline(canvas, plate, CORNER, 1, colour_faded(COLOUR_MUTED, opacity));
        style.colour = colour_faded(line->colour, opacity);
        text_paragraph(canvas, area, style, line->text);
        area.y += plate.height + GAP / 2;
    }
}

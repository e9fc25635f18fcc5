#include "client/ui/feed.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define SHOWN_S 4.0
#define SHOWN_PER_BYTE_S 0.05 /* long messages take longer to read */
#define FADE_S 0.6

void feed_post(Feed *feed, const Ui *ui, Colour colour, const char *format, ...)
{
    FeedLine line = {.colour = colour, .posted_s = ui->time_s};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    if (strcmp(line.text, feed->lines[0].text) != 0) {
        memmove(feed->lines + 1, feed->lines, (FEED_LINES - 1) * sizeof(FeedLine));
    }
    feed->lines[0] = line;
}

void feed_draw(const Feed *feed, Ui *ui, Rect area, Align align)
{
    for (const FeedLine *line = feed->lines; line < feed->lines + FEED_LINES; line++) {
        const double left_s =
            line->posted_s + SHOWN_S + SHOWN_PER_BYTE_S * (double)strlen(line->text) - ui->time_s;
        if (left_s > 0) {
            const TextStyle style = {SIZE_BODY, colour_faded(line->colour, left_s / FADE_S), align,
                                     .shadow = true};
            area.y += text_paragraph(&ui->canvas, area, style, line->text) + 2;
        }
    }
}

#include "client/ui/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/utf8.h"

#define CAPITAL_HEIGHT 0.73 /* of the size */
#define LINE_HEIGHT 1.4
#define ELLIPSIS "…"
#define REPLACEMENT_CHARACTER 0xfffd

enum {
    LINE_SIZE = 1024
};

/* Moves *at past one character. */
static Glyph next_glyph(Canvas *canvas, TextStyle style, const char *text, size_t length,
                        size_t *at)
{
    uint32_t character = 0;
    const size_t bytes = utf8_decode(text + *at, length - *at, &character);
    *at += bytes > 0 ? bytes : 1;
    const int pixel_size = (int)scalar_max(scalar_round(style.size * canvas->scale), 1);
    Glyph glyph = font_glyph(&canvas->font, bytes > 0 ? character : REPLACEMENT_CHARACTER,
                             style.weight, pixel_size);
    glyph.advance += style.tracking * canvas->scale;
    return glyph;
}

double text_width(Canvas *canvas, TextStyle style, const char *text, size_t length)
{
    double pixels = 0;
    for (size_t at = 0; at < length;) {
        pixels += next_glyph(canvas, style, text, length, &at).advance;
    }
    return pixels / canvas->scale;
}

/* How many bytes fit in a width. It is at least one character's. */
static size_t fitting_length(Canvas *canvas, TextStyle style, const char *text, double width)
{
    const size_t length = strlen(text);
    double room = width * canvas->scale + 0.01;
    size_t fitting = 0;
    for (size_t at = 0; at < length; fitting = at) {
        room -= next_glyph(canvas, style, text, length, &at).advance;
        if (room < 0 && fitting > 0) {
            break;
        }
    }
    return fitting;
}

static void draw_run(Canvas *canvas, Vec2 pen, TextStyle style, const char *text, size_t length)
{
    for (size_t at = 0; at < length && style.colour.opacity > 0;) {
        const Glyph glyph = next_glyph(canvas, style, text, length, &at);
        canvas_glyph(canvas, pen, &glyph, style.colour);
        pen.x += glyph.advance;
    }
}

static double draw_line(Canvas *canvas, Vec2 point, TextStyle style, const char *text,
                        size_t length)
{
    const double width = text_width(canvas, style, text, length);
    const Vec2 start = {point.x - width * (int)style.align / 2,
                        point.y + style.size * CAPITAL_HEIGHT / 2};
    const Vec2 pen = vec2_scale(start, canvas->scale);
    if (style.plate && length > 0) {
        const Rect plate = {start.x, point.y - style.size / 2, width, style.size};
        canvas_fill(canvas, rect_inset(plate, -TEXT_PLATE_MARGIN), TEXT_PLATE_MARGIN,
                    colour_faded(COLOUR_TEXT_PLATE, style.colour.opacity));
    }
    if (style.shadow) {
        TextStyle shadow = style;
        shadow.colour = (Colour){0, 0, 0, 0.7 * style.colour.opacity};
        draw_run(canvas, vec2(pen.x + 1, pen.y + 1), shadow, text, length);
    }
    draw_run(canvas, pen, style, text, length);
    return width;
}

double text_at(Canvas *canvas, Vec2 point, TextStyle style, const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    return draw_line(canvas, point, style, line, strlen(line));
}

static double anchor_x(Rect rect, Align align)
{
    return rect.x + rect.width * (int)align / 2;
}

void text_in(Canvas *canvas, Rect rect, TextStyle style, const char *format, ...)
{
    char line[LINE_SIZE + sizeof ELLIPSIS];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, LINE_SIZE, format, arguments);
    va_end(arguments);
    if (fitting_length(canvas, style, line, rect.width) < strlen(line)) {
        const size_t kept = fitting_length(canvas, style, line, rect.width - style.size);
        memcpy(line + kept, ELLIPSIS, sizeof ELLIPSIS);
    }
    draw_line(canvas, vec2(anchor_x(rect, style.align), rect_centre(rect).y), style, line,
              strlen(line));
}

size_t text_wrap(Canvas *canvas, TextStyle style, const char *text, double width)
{
    const size_t length = fitting_length(canvas, style, text, width);
    size_t word_end = length;
    while (text[length] != '\0' && word_end > 0 && text[word_end] != ' ') {
        word_end--;
    }
    return word_end > 0 ? word_end : length;
}

double text_paragraph(Canvas *canvas, Rect rect, TextStyle style, const char *text)
{
    const double line_height = style.size * LINE_HEIGHT;
    double height = 0;
    while (*text != '\0') {
        const size_t length = text_wrap(canvas, style, text, rect.width);
        draw_line(canvas, vec2(anchor_x(rect, style.align), rect.y + height + line_height / 2),
                  style, text, length);
        height += line_height;
        text += length + strspn(text + length, " ");
    }
    return height;
}

#include "client/ui/labels.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define PADDING ((Vec2){7, 5}) /* round the letters: their plate, and a little more */
#define TOUCHING 1e-6          /* an overlap of no more than rounding */

static const double STAND_OFFS[] = {0, 14, 30, 50}; /* from a label to its subject */

static bool overlap(Rect a, Rect b)
{
    return a.x + TOUCHING < b.x + b.width && b.x + TOUCHING < a.x + a.width &&
           a.y + TOUCHING < b.y + b.height && b.y + TOUCHING < a.y + a.height;
}

bool footprints_spare(const Footprints *taken, Rect rect)
{
    for (uint32_t i = 0; i < taken->count; i++) {
        if (overlap(taken->rects[i], rect)) {
            return false;
        }
    }
    return true;
}

bool ui_has_room(const Ui *ui, Vec2 centre, double size)
{
    return footprints_spare(&ui->taken, rect_around(centre, size, size));
}

bool ui_take_room(Ui *ui, Rect rect)
{
    const bool clear = ui->taken.count < MOST_FOOTPRINTS && footprints_spare(&ui->taken, rect);
    if (clear) {
        footprints_add(&ui->taken, rect);
    }
    return clear;
}

/* The nearest clear place is, on each axis, either where it was wanted or against a side of
 * something. Stop 0 is the first, and each rectangle gives two more. */
static Vec2 stop(const Ui *ui, Rect wanted, uint32_t index)
{
    Vec2 corner = {wanted.x, wanted.y};
    if (index > 0) {
        const Rect other = ui->taken.rects[(index - 1) / 2];
        corner = index % 2 == 0 ? vec2(other.x - wanted.width, other.y - wanted.height)
                                : vec2(other.x + other.width, other.y + other.height);
    }
    return vec2(scalar_max(scalar_min(corner.x, ui->canvas.size.x - wanted.width), 0),
                scalar_max(scalar_min(corner.y, ui->canvas.size.y - wanted.height), 0));
}

Rect ui_claim_room(Ui *ui, Rect wanted)
{
    Rect best = wanted;
    double least = INFINITY;
    for (uint32_t across = 0; across <= 2 * ui->taken.count; across++) {
        const double x = stop(ui, wanted, across).x;
        for (uint32_t down = 0; down <= 2 * ui->taken.count && fabs(x - wanted.x) < least; down++) {
            const Rect rect = {x, stop(ui, wanted, down).y, wanted.width, wanted.height};
            const double distance = vec2_length(vec2(rect.x - wanted.x, rect.y - wanted.y));
            if (distance < least && footprints_spare(&ui->taken, rect)) {
                least = distance;
                best = rect;
            }
        }
    }
    footprints_add(&ui->taken, best);
    return best;
}

void ui_label(Ui *ui, Vec2 point, TextStyle style, const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (text[0] == '\0') {
        return;
    }
    const double width = text_width(&ui->canvas, style, text, strlen(text));
    point.x += style.align == ALIGN_LEFT ? width / 2 : style.align == ALIGN_RIGHT ? -width / 2 : 0;
    style.align = ALIGN_CENTRE;
    const Rect wanted = rect_around(point, width + 2 * PADDING.x, style.size + 2 * PADDING.y);
    text_at(&ui->canvas, rect_centre(ui_claim_room(ui, wanted)), style, "%s", text);
}

static Rect place_beside(Rect subject, Beside side, Vec2 size)
{
    static const Vec2 WAYS[BESIDE_COUNT] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}};
    const Vec2 centre = rect_centre(subject);
    return rect_around(vec2(centre.x + WAYS[side].x * (subject.width + size.x) / 2,
                            centre.y + WAYS[side].y * (subject.height + size.y) / 2),
                       size.x, size.y);
}

static bool is_on_screen(const Ui *ui, Rect rect)
{
    return rect.x >= 0 && rect.y >= 0 && rect.x + rect.width <= ui->canvas.size.x &&
           rect.y + rect.height <= ui->canvas.size.y;
}

Rect ui_label_beside(Ui *ui, Rect subject, Beside side, TextStyle style, const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const Vec2 size = {text_width(&ui->canvas, style, text, strlen(text)) + 2 * PADDING.x,
                       style.size + 2 * PADDING.y};
    style.align = ALIGN_CENTRE;
    for (size_t i = 0; i < COUNT_OF(STAND_OFFS) * BESIDE_COUNT && text[0] != '\0'; i++) {
        /* With the exclusive or, the opposite side is tried second. */
        const Rect rect = place_beside(rect_inset(subject, -STAND_OFFS[i / BESIDE_COUNT]),
                                       (Beside)(side ^ i % BESIDE_COUNT), size);
        if (is_on_screen(ui, rect) && ui_take_room(ui, rect)) {
            text_at(&ui->canvas, rect_centre(rect), style, "%s", text);
            return rect_union(subject, rect);
        }
    }
    return subject;
}

/* Lines and paragraphs of UTF-8 on the canvas. */
#pragma once

#include "client/ui/canvas.h"

#define TEXT_PLATE_MARGIN 4.0

/* Dark enough for red on it to have a contrast of 4.5 to 1, with white behind it. */
#define COLOUR_TEXT_PLATE ((Colour){0.03, 0.04, 0.07, 0.9})

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
} Align;

typedef struct {
    double size;
    Colour colour;
    Align align;
    Weight weight;
    double tracking; /* extra room between letters */
    bool shadow;     /* to be read over the sky */
    bool plate;      /* a dark one behind it, to be read over anything */
} TextStyle;

/* The point is halfway up the capitals. Returns the width. */
double text_at(Canvas *canvas, Vec2 point, TextStyle style, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Centred from top to bottom, and cut short with an ellipsis if it is too wide. */
void text_in(Canvas *canvas, Rect rect, TextStyle style, const char *format, ...) PRINTF_LIKE(4, 5);

/* Wrapped to the rectangle's width, from its top. With no opacity it only measures. Returns the
 * height. */
double text_paragraph(Canvas *canvas, Rect rect, TextStyle style, const char *text);

/* The bytes of the first line that wrapping to a width gives. Skip the spaces after them. */
size_t text_wrap(Canvas *canvas, TextStyle style, const char *text, double width);

/* Of the first `length` bytes. */
double text_width(Canvas *canvas, TextStyle style, const char *text, size_t length);

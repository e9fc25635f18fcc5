/* Flat drawing over the picture, gathered into one draw call. Lengths are screen units: the window
 * is at least 1280 by 720 of them, whatever its pixels, until the interface is zoomed. */
#pragma once

#include "client/render/colour.h"
#include "client/render/gpu.h"
#include "client/ui/font.h"
#include "client/view/screen.h"
#include "shared/base/memory.h"
#include "shared/ship/catalogue.h"

/* As canvas.vert reads it. */
typedef struct {
    float centre[2], half_size[2];
    float axis[2], corner_radius, stroke;
    float picture[4];
    float tint[4];
    float kind;
} CanvasShape;

typedef struct {
    Font font;
    QuadStream stream;
    LIST_OF(CanvasShape) shapes;
    Vec2 size;
    double scale; /* pixels per unit */
} Canvas;

/* Pixels per unit in a window of this size. */
double canvas_scale_for(Vec2 pixels);

void canvas_init(Canvas *canvas);
void canvas_free(Canvas *canvas);

void canvas_begin(Canvas *canvas, Vec2 pixels);

/* Only these two use OpenGL. Attach the canvas to each new context. */
void canvas_attach(Canvas *canvas);
void canvas_finish(Canvas *canvas, Gpu *gpu);

void canvas_fill(Canvas *canvas, Rect rect, double corner_radius, Colour colour);
void canvas_outline(Canvas *canvas, Rect rect, double corner_radius, double width, Colour colour);
void canvas_disc(Canvas *canvas, Vec2 centre, double radius, Colour colour);
void canvas_ring(Canvas *canvas, Vec2 centre, double radius, double width, Colour colour);
void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, double width, Colour colour);
void canvas_triangle(Canvas *canvas, Vec2 centre, Vec2 direction, double size, Colour colour);
void canvas_arrow(Canvas *canvas, Vec2 from, Vec2 to, double width, Colour colour);
void canvas_diamond(Canvas *canvas, Vec2 centre, double size, double width, Colour colour);
void canvas_tick(Canvas *canvas, Vec2 centre, double size, Colour colour);
void canvas_part_icon(Canvas *canvas, Rect rect, PartShape shape);
void canvas_portrait(Canvas *canvas, Rect rect, int tile); /* from portraits_request */

/* For text.c. The pen is in pixels. */
void canvas_glyph(Canvas *canvas, Vec2 pen, const Glyph *glyph, Colour colour);

/* What marks over the world are drawn with. Each stroke has a dark edge, to be read against a
 * bright planet, and breaks off where it would cross what is in the interface's `taken`. */
#pragma once

#include "client/ui/labels.h"
#include "client/view/camera.h"

#define STROKE_EDGE 1.0 /* on each side */

typedef struct {
    double width;
    Colour colour;
} Stroke;

void stroke_line(Ui *ui, Vec2 from, Vec2 to, Stroke stroke);
void stroke_path(Ui *ui, const Vec2 *points, size_t count, Stroke stroke);

/* With no edge, for one piece of a long curve: each piece's edge would nick the last. */
void stroke_plain(Ui *ui, Vec2 from, Vec2 to, Stroke stroke);

/* About a direction, in radians from the right toward the bottom. */
void stroke_arc(Ui *ui, Vec2 centre, double radius, double middle, double sweep, Stroke stroke);
void stroke_ring(Ui *ui, Vec2 centre, double radius, Stroke stroke);

/* These are whole wherever they are, so take their room first. */
void mark_triangle(Canvas *canvas, Vec2 centre, Vec2 direction, double size, Colour colour);
void mark_dot(Canvas *canvas, Vec2 centre, double radius, Colour colour);

/* Takes a square for an arrow toward something out of view, on the ellipse of screen_orbit or just
 * off it. False if that way is crowded. */
bool mark_take_edge(Ui *ui, const Camera *camera, Vec2 way, double orbit, double size, Rect *room);

/* The side of such an arrow that is toward the middle of the screen. */
Beside mark_inner_side(Vec2 way);

static inline TextStyle mark_label_style(Colour colour)
{
    return (TextStyle){SIZE_CAPTION, colour, ALIGN_CENTRE, WEIGHT_BOLD, .plate = true};
}

/* Places on the screen, from its top left corner, with y downward. */
#pragma once

#include <stdbool.h>

#include "shared/math/scalar.h"

typedef struct {
    double x, y;
} Vec2;

typedef struct {
    double x, y, width, height;
} Rect;

static inline Vec2 vec2(double x, double y)
{
    return (Vec2){x, y};
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b)
{
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec2_scale(Vec2 v, double factor)
{
    return (Vec2){v.x * factor, v.y * factor};
}

/* a + b * factor */
static inline Vec2 vec2_add_scaled(Vec2 a, Vec2 b, double factor)
{
    return (Vec2){a.x + b.x * factor, a.y + b.y * factor};
}

static inline double vec2_length(Vec2 v)
{
    return sqrt(v.x * v.x + v.y * v.y);
}

/* Zero points down. */
static inline Vec2 vec2_direction(Vec2 v)
{
    const double length = vec2_length(v);
    return length > 1e-9 ? vec2_scale(v, 1 / length) : vec2(0, 1);
}

static inline Rect rect_around(Vec2 centre, double width, double height)
{
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline Vec2 rect_centre(Rect rect)
{
    return (Vec2){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline Rect rect_inset(Rect rect, double margin)
{
    return rect_around(rect_centre(rect), rect.width - 2 * margin, rect.height - 2 * margin);
}

static inline bool rect_contains(Rect rect, Vec2 point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

/* The least that holds both. */
static inline Rect rect_union(Rect a, Rect b)
{
    const Vec2 corner = {scalar_min(a.x, b.x), scalar_min(a.y, b.y)};
    return (Rect){corner.x, corner.y, scalar_max(a.x + a.width, b.x + b.width) - corner.x,
                  scalar_max(a.y + a.height, b.y + b.height) - corner.y};
}

/* Layout by cutting: each returns a strip, and takes it and a gap out of the area. */
static inline Rect rect_cut_top(Rect *area, double height, double gap)
{
    const Rect strip = {area->x, area->y, area->width, height};
    area->y += height + gap;
    area->height -= height + gap;
    return strip;
}

static inline Rect rect_cut_left(Rect *area, double width, double gap)
{
    const Rect strip = {area->x, area->y, width, area->height};
    area->x += width + gap;
    area->width -= width + gap;
    return strip;
}

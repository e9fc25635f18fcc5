/* Colours as the screen shows them. Light, which adds and may pass 1, is a Vec3. */
#pragma once

#include <stdint.h>

#include "shared/math/vec3.h"

typedef struct {
    double red, green, blue, opacity;
} Colour;

/* 0xRRGGBB */
static inline Colour colour_from_hex(uint32_t hex)
{
    return (Colour){(hex >> 16 & 255) / 255.0, (hex >> 8 & 255) / 255.0, (hex & 255) / 255.0, 1};
}

static inline Colour colour_faded(Colour colour, double share)
{
    colour.opacity *= scalar_clamp(share, 0, 1);
    return colour;
}

/* The renderer's gamma is 2. */
static inline Vec3 colour_light(Colour c)
{
    return vec3(c.red * c.red, c.green * c.green, c.blue * c.blue);
}

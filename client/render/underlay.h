/* A smaller picture in which low quality shades the ground when that fills most of the view, since
 * a software renderer's time goes by the pixel. */
#pragma once

#include "client/render/gpu.h"
#include "client/render/stage.h"

/* Zeroed is empty. */
typedef struct {
    int width, height;
    GLuint framebuffer;
    GLuint colour, depth;
} Underlay;

bool underlay_is_needed(const Gpu *gpu, const Stage *stage);

/* Clears it and directs drawing into it. Its picture is left on UNIT_SOURCE. */
void underlay_begin(Underlay *underlay, Vec2 window_size);

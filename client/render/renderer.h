/* Draws a stage with OpenGL 3.3. */
#pragma once

#include "client/render/film.h"
#include "client/render/ground.h"
#include "client/render/portraits.h"
#include "client/render/sky.h"
#include "client/render/underlay.h"

typedef struct {
    Gpu gpu;
    ModelStore models;
    QuadStream glows;
    Backdrop sky;
    Discs discs;
    Ground ground;
    Underlay underlay;
    Film film;
    GLuint frame_uniforms;
    GLuint shadow_framebuffer;
    GLuint silhouettes;
    GLuint portrait_framebuffer; /* 0 until the first is painted */
    unsigned close_up_wait;      /* frames until it is painted again */
} Renderer;

/* Needs a current context. Also leaves a picture of each part, side by side in the order of
 * PartType, on UNIT_ICONS. */
bool renderer_init(Renderer *renderer, Quality quality, Error *error);
void renderer_free(Renderer *renderer);

/* Paints those that are waiting, on UNIT_PORTRAITS. */
void renderer_paint_portraits(Renderer *renderer, Portraits *portraits);

/* Fills the window, whose size is that of the stage's camera. */
void renderer_draw(Renderer *renderer, const Stage *stage);

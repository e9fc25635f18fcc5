/* Draws a stage with OpenGL 3.3. */
#pragma once

#include "client/render/film.h"
#include "client/render/ground.h"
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
} Renderer;

/* Needs a current context. Also leaves a picture of each part, side by side in the order of
 * PartType, on UNIT_ICONS. */
bool renderer_init(Renderer *renderer, Quality quality, Error *error);
void renderer_free(Renderer *renderer);

/* Fills the window, whose size is that of the stage's camera. */
void renderer_draw(Renderer *renderer, const Stage *stage);

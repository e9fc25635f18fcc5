#include "client/render/underlay.h"

#define UNDERLAY_SCALE 0.55
#define MOST_FULL_COVER 0.5 /* of the view; up to this, the ground is shaded in every pixel */

bool underlay_is_needed(const Gpu *gpu, const Stage *stage)
{
    return gpu->quality == QUALITY_LOW && stage_ground_cover(stage) > MOST_FULL_COVER;
}

static void resize(Underlay *underlay, int width, int height)
{
    glDeleteFramebuffers(1, &underlay->framebuffer);
    glDeleteTextures(1, &underlay->colour);
    glDeleteTextures(1, &underlay->depth);
    *underlay = (Underlay){.width = width, .height = height};
    underlay->depth = gpu_create_texture(UNIT_SOURCE, GL_DEPTH_COMPONENT24, width, height);
    underlay->colour = gpu_create_texture(UNIT_SOURCE, GL_RGBA8, width, height);
    glGenFramebuffers(1, &underlay->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, underlay->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, underlay->depth, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, underlay->colour,
                           0);
}

void underlay_begin(Underlay *underlay, Vec2 window_size)
{
    const int width = (int)ceil(window_size.x * UNDERLAY_SCALE);
    const int height = (int)ceil(window_size.y * UNDERLAY_SCALE);
    if (underlay->width != width || underlay->height != height) {
        resize(underlay, width, height);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, underlay->framebuffer);
    glViewport(0, 0, width, height);
    glDepthMask(GL_TRUE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    gpu_bind_texture(UNIT_SOURCE, GL_TEXTURE_2D, underlay->colour);
}

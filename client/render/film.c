#include "client/render/film.h"

#include "shared/base/memory.h"

#define LIGHT_FORMAT GL_RGBA16F

static int halved(int size, int level)
{
    return size >> level > 0 ? size >> level : 1;
}

static void attach_samples(const Film *film, GLuint buffer, GLenum format, GLenum attachment,
                           int samples)
{
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, film->width, film->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

static void resize(Film *film, int samples, int width, int height)
{
    glDeleteFramebuffers(1, &film->framebuffer);
    glDeleteRenderbuffers(COUNT_OF(film->samples), film->samples);
    glDeleteTextures(FILM_LEVELS, film->levels);
    *film = (Film){.width = width, .height = height};

    glGenFramebuffers(1, &film->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, film->framebuffer);
    glGenRenderbuffers(COUNT_OF(film->samples), film->samples);
    attach_samples(film, film->samples[0], LIGHT_FORMAT, GL_COLOR_ATTACHMENT0, samples);
    attach_samples(film, film->samples[1], GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT, samples);
    for (int level = 0; level < FILM_LEVELS; level++) {
        film->levels[level] = gpu_create_texture(UNIT_SOURCE, LIGHT_FORMAT, halved(width, level),
                                                 halved(height, level));
    }
}

void film_expose(Film *film, const Gpu *gpu, int width, int height)
{
    if (film->width != width || film->height != height) {
        resize(film, QUALITIES[gpu->quality].samples, width, height);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, film->framebuffer);
}

static void filter(const Film *film, Gpu *gpu, int from, int to)
{
    gpu_bind_texture(UNIT_SOURCE, GL_TEXTURE_2D, film->levels[from]);
    gpu_target_texture(gpu, film->levels[to], halved(film->width, to), halved(film->height, to));
    gpu_fill_target(gpu);
}

void film_develop(const Film *film, Gpu *gpu)
{
    gpu_target_texture(gpu, film->levels[0], film->width, film->height);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, film->framebuffer);
    glBlitFramebuffer(0, 0, film->width, film->height, 0, 0, film->width, film->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);

    gpu_use(gpu, PROGRAM_BLOOM_DOWN, BLEND_NONE, DEPTH_IGNORE);
    for (int level = 1; level < FILM_LEVELS; level++) {
        filter(film, gpu, level - 1, level);
    }
    gpu_use(gpu, PROGRAM_BLOOM_UP, BLEND_OVER, DEPTH_IGNORE);
    for (int level = FILM_LEVELS - 1; level > 1; level--) {
        filter(film, gpu, level, level - 1);
    }

    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, film->width, film->height);
    gpu_use(gpu, PROGRAM_DEVELOP, BLEND_NONE, DEPTH_IGNORE);
    gpu_bind_texture(UNIT_SOURCE, GL_TEXTURE_2D, film->levels[0]);
    gpu_bind_texture(UNIT_BLOOM, GL_TEXTURE_2D, film->levels[1]);
    gpu_fill_target(gpu);
}

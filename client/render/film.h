/* The multisampled HDR picture that a frame is drawn on, and its development: bloom, then tone
 * mapping to the screen. */
#pragma once

#include "client/render/gpu.h"

enum {
    FILM_LEVELS = 7 /* the picture, then its halvings */
};

/* Zeroed is empty. */
typedef struct {
    int width, height;
    GLuint framebuffer;
    GLuint samples[2]; /* colour and depth */
    GLuint levels[FILM_LEVELS];
} Film;

/* Directs drawing onto the film, resized if need be. */
void film_expose(Film *film, const Gpu *gpu, int width, int height);

void film_develop(const Film *film, Gpu *gpu);

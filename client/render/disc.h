/* Discs and bands, drawn by instancing. Shaders bend them into the visible side of a
 * sphere, its air, a shadow on it, or a ring round it. */
#pragma once

#include "client/render/gpu.h"
#include "client/render/stage.h"

/* A shape is a level of detail. FIRST_BAND more is that level's band: one ring of quads, with the
 * same rim. */
enum {
    FIRST_BAND = DISC_LEVELS
};

typedef struct {
    GLuint array;
    GLuint instance_buffer;
    uint32_t first_index[2 * DISC_LEVELS + 1];
} Discs;

Discs discs_create(void);

/* One draw call, or none for no instances. Each is a run of vec4s, from attribute 1 on. */
void discs_draw(const Discs *discs, Gpu *gpu, uint32_t shape, const void *instances,
                size_t instance_size, uint32_t count);

/* All the models in one pair of buffers, drawn by instancing. */
#pragma once

#include "client/render/gpu.h"
#include "client/render/stage.h"

typedef struct {
    GLuint array;
    GLuint instance_buffer;
    uint32_t first_index[MODEL_COUNT + 1];
} ModelStore;

ModelStore model_store_create(Quality quality);

/* One draw call, or none for no instances. */
void model_store_draw(const ModelStore *store, Gpu *gpu, Model model, const Instance *instances,
                      uint32_t count);

/* A unit sphere seen from within, for shaders that need no instance. */
void model_store_draw_inside(const ModelStore *store, Gpu *gpu, Model model);

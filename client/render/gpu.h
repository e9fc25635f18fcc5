/* The OpenGL chores that every pass shares. Objects that last as long as the window are released
 * with its context. */
#pragma once

#include <glad/gl.h>
#include <stddef.h>

#include "client/render/floats.h"
#include "client/render/quality.h"
#include "shared/base/error.h"

/* Each sampler in the shaders has a unit of its own, found by its name. */
typedef enum {
    UNIT_SOURCE,
    UNIT_BLOOM,
    UNIT_NEBULA,
    UNIT_GROUND,
    UNIT_RELIEF,
    UNIT_SHADOW_MAP,
    UNIT_GLYPHS,
    UNIT_ICONS,
    UNIT_COUNT
} TextureUnit;

typedef enum {
    PROGRAM_PART,
    PROGRAM_ROCK,
    PROGRAM_GHOST,
    PROGRAM_DEPTH,
    PROGRAM_GLOW,
    PROGRAM_SKY,
    PROGRAM_NEBULA_BAKE,
    PROGRAM_PLANET,
    PROGRAM_PLANET_BAKE,
    PROGRAM_BLOOM_DOWN,
    PROGRAM_BLOOM_UP,
    PROGRAM_DEVELOP,
    PROGRAM_CANVAS,
    PROGRAM_COUNT
} Program;

typedef enum {
    BLEND_NONE,
    BLEND_OVER,   /* with premultiplied alpha; an alpha of 0 adds light */
    BLEND_SCREEN, /* adds colours that are already tone mapped, without clipping */
} Blend;

typedef enum {
    DEPTH_IGNORE,
    DEPTH_TEST,
    DEPTH_WRITE, /* and test */
} DepthUse;

typedef struct {
    Quality quality;
    GLuint programs[PROGRAM_COUNT];
    GLuint program; /* the one in use */
    GLuint empty_array;
    GLuint scratch_framebuffer;
    unsigned draw_calls;
} Gpu;

/* Instanced quads whose attributes are all floats. */
typedef struct {
    GLuint array, buffer;
    size_t instance_size;
} QuadStream;

/* Compiles every program. Needs a current context. */
bool gpu_init(Gpu *gpu, Quality quality, Error *error);

void gpu_use(Gpu *gpu, Program program, Blend blend, DepthUse depth);

/* Uniforms of the program in use. */
GLint gpu_uniform(const Gpu *gpu, const char *name);
void gpu_set_vec3(const Gpu *gpu, const char *name, Vec3 value);

void gpu_bind_texture(TextureUnit unit, GLenum target, GLuint texture);

/* Filtered linearly and clamped at its edges; left bound to the unit. */
GLuint gpu_create_texture(TextureUnit unit, GLenum format, int width, int height);

/* Directs drawing into a texture. */
void gpu_target_texture(const Gpu *gpu, GLuint texture, int width, int height);

void gpu_fill_target(Gpu *gpu);

/* Makes a cube map for each output of the program in use, and paints their faces with it. */
void gpu_bake_cube_maps(Gpu *gpu, int size, GLuint *maps, int count);

/* Describes the bound buffer as consecutive attributes of so many floats each, ended by a 0. */
void gpu_describe_attributes(GLuint first, const int *sizes, size_t stride, bool per_instance);

QuadStream quad_stream_create(const int *attribute_sizes, size_t instance_size);
void quad_stream_draw(Gpu *gpu, const QuadStream *stream, const void *instances, size_t count);

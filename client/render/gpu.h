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
    UNIT_COARSE_GRAIN,
    UNIT_FINE_GRAIN,
    UNIT_SHADE_MAPS,
    UNIT_SILHOUETTES,
    UNIT_SHADOW_MAP,
    UNIT_GLYPHS,
    UNIT_ICONS,
    UNIT_PORTRAITS,
    UNIT_COUNT
} TextureUnit;

typedef enum {
    PROGRAM_PART,
    PROGRAM_GHOST,
    PROGRAM_DEPTH,
    PROGRAM_GLOW,
    PROGRAM_SKY,
    PROGRAM_NEBULA_BAKE,
    PROGRAM_ROCK,
    PROGRAM_FAR_ROCK,
    PROGRAM_PLANET,
    PROGRAM_GROUND_BAKE,
    PROGRAM_GROUND_ENLARGED,
    PROGRAM_AIR,
    PROGRAM_RING,
    PROGRAM_SILHOUETTE,
    PROGRAM_SHADOW,
    PROGRAM_BLOOM_DOWN,
    PROGRAM_BLOOM_UP,
    PROGRAM_DEVELOP,
    PROGRAM_CANVAS,
    PROGRAM_CANVAS_BOXES,
    PROGRAM_COUNT
} Program;

typedef enum {
    BLEND_NONE,
    BLEND_OVER,   /* with premultiplied alpha; an alpha of 0 adds light */
    BLEND_SCREEN, /* adds colours that are already tone mapped, without clipping */
    BLEND_SCALE,  /* multiplies what is there by the colour plus one less the alpha */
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

/* Until the next gpu_use: GL_BACK or GL_FRONT. */
void gpu_cull(GLenum hidden_side);

/* Uniforms of the program in use. */
GLint gpu_uniform(const Gpu *gpu, const char *name);
void gpu_set_vec3(const Gpu *gpu, const char *name, Vec3 value);

void gpu_bind_texture(TextureUnit unit, GLenum target, GLuint texture);

/* Filtered linearly and clamped at its edges; left bound to the unit. */
GLuint gpu_create_texture(TextureUnit unit, GLenum format, int width, int height);

/* A square of RGBA bytes that repeats, with mipmaps; left bound to the unit. */
void gpu_create_tile(const Gpu *gpu, TextureUnit unit, int side, const void *texels);

/* Directs drawing into a texture. */
void gpu_target_texture(const Gpu *gpu, GLuint texture, int width, int height);

void gpu_fill_target(Gpu *gpu);

/* Makes a cube map, and paints its faces with the program in use. */
GLuint gpu_bake_cube_map(Gpu *gpu, int size);

/* Left bound. */
GLuint gpu_create_buffer(GLenum target, const void *data, size_t size);

/* Triangles, by a run of the bound array's indices. */
void gpu_draw_indexed(Gpu *gpu, uint32_t first, uint32_t end, uint32_t instance_count);

/* Describes the bound buffer as consecutive attributes of so many floats each, ended by a 0. */
void gpu_describe_attributes(GLuint first, const int *sizes, size_t stride, bool per_instance);

QuadStream quad_stream_create(const int *attribute_sizes, size_t instance_size);
void quad_stream_draw(Gpu *gpu, const QuadStream *stream, const void *instances, size_t count);

#include "client/render/gpu.h"

#include <stdio.h>

#include "client/assets/assets.h"
#include "shared/base/memory.h"

static const struct {
    const char *vertex, *fragment;
    const char *variant; /* a macro to define, or NULL */
} SOURCES[PROGRAM_COUNT] = {
    [PROGRAM_PART] = {"model.vert", .fragment = "part.frag"},
    [PROGRAM_GHOST] = {"model.vert", .fragment = "ghost.frag"},
    [PROGRAM_DEPTH] = {"model.vert", .fragment = "depth.frag"},
    [PROGRAM_GLOW] = {"glow.vert", .fragment = "glow.frag"},
    [PROGRAM_SKY] = {"sky.vert", .fragment = "sky.frag"},
    [PROGRAM_NEBULA_BAKE] = {"screen.vert", .fragment = "nebula_bake.frag"},
    [PROGRAM_ROCK] = {"ground.vert", .fragment = "ground.frag"},
    [PROGRAM_PLANET] = {"ground.vert", .fragment = "ground.frag", .variant = "PLANET"},
    [PROGRAM_FAR_ROCK] = {"ground.vert", .fragment = "ground.frag", .variant = "FAR_ROCK"},
    [PROGRAM_GROUND_BAKE] = {"screen.vert", .fragment = "ground_bake.frag"},
    [PROGRAM_GROUND_ENLARGED] = {"ground.vert", .fragment = "enlarge.frag"},
    [PROGRAM_AIR] = {"air.vert", .fragment = "air.frag"},
    [PROGRAM_RING] = {"ring.vert", .fragment = "ring.frag"},
    [PROGRAM_SILHOUETTE] = {"model.vert", .fragment = "silhouette.frag"},
    [PROGRAM_SHADOW] = {"shadow.vert", .fragment = "shadow.frag"},
    [PROGRAM_BLOOM_DOWN] = {"screen.vert", .fragment = "bloom_down.frag"},
    [PROGRAM_BLOOM_UP] = {"screen.vert", .fragment = "bloom_up.frag"},
    [PROGRAM_DEVELOP] = {"screen.vert", .fragment = "develop.frag"},
    [PROGRAM_CANVAS] = {"canvas.vert", .fragment = "canvas.frag"},
    [PROGRAM_CANVAS_BOXES] = {"canvas.vert", .fragment = "canvas.frag", .variant = "ONLY_BOXES"},
};

static const char *const SAMPLER_NAMES[UNIT_COUNT] = {
    [UNIT_SOURCE] = "source",
    [UNIT_BLOOM] = "bloom",
    [UNIT_NEBULA] = "nebula",
    [UNIT_GROUND] = "ground",
    [UNIT_COARSE_GRAIN] = "coarse_grain",
    [UNIT_FINE_GRAIN] = "fine_grain",
    [UNIT_SHADE_MAPS] = "shade_maps",
    [UNIT_SILHOUETTES] = "silhouettes",
    [UNIT_SHADOW_MAP] = "shadow_map",
    [UNIT_GLYPHS] = "glyphs",
    [UNIT_ICONS] = "icons",
    [UNIT_PORTRAITS] = "portraits",
};

/* For each face in OpenGL's order, the directions of its s and t axes and of its middle. */
static const float CUBE_FACES[6][9] = {
    {0, 0, -1, 0, -1, 0, 1, 0, 0}, {0, 0, 1, 0, -1, 0, -1, 0, 0}, {1, 0, 0, 0, 0, 1, 0, 1, 0},
    {1, 0, 0, 0, 0, -1, 0, -1, 0}, {1, 0, 0, 0, -1, 0, 0, 0, 1},  {-1, 0, 0, 0, -1, 0, 0, 0, -1},
};

static bool attach_shader(GLuint program, GLenum kind, const char *name, const char *preamble,
                          Error *error)
{
    const char *texts[] = {preamble, asset_text("common.glsl"),
                           kind == GL_FRAGMENT_SHADER ? asset_text("surface.glsl") : "",
                           "#line 1\n", asset_text(name)};
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, COUNT_OF(texts), texts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);

    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    char log[256] = "";
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glDeleteShader(shader);
    return compiled || error_set(error, "the graphics driver refused the shader %s: %s", name, log);
}

static bool build_program(Gpu *gpu, Program which, Error *error)
{
    char preamble[64];
    snprintf(preamble, sizeof preamble, "#version 330 core\n#define QUALITY %d\n#define %s\n",
             (int)gpu->quality, SOURCES[which].variant != NULL ? SOURCES[which].variant : "PLAIN");
    const GLuint program = glCreateProgram();
    if (!attach_shader(program, GL_VERTEX_SHADER, SOURCES[which].vertex, preamble, error) ||
        !attach_shader(program, GL_FRAGMENT_SHADER, SOURCES[which].fragment, preamble, error)) {
        return false;
    }
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[256] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        return error_set(error, "the graphics driver could not link the shader %s: %s",
                         SOURCES[which].fragment, log);
    }
    glUseProgram(program);
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        glUniform1i(glGetUniformLocation(program, SAMPLER_NAMES[unit]), unit);
    }
    gpu->programs[which] = program;
    return true;
}

bool gpu_init(Gpu *gpu, Quality quality, Error *error)
{
    *gpu = (Gpu){.quality = quality};
    for (int program = 0; program < PROGRAM_COUNT; program++) {
        if (!build_program(gpu, (Program)program, error)) {
            return false;
        }
    }
    glGenVertexArrays(1, &gpu->empty_array);
    glGenFramebuffers(1, &gpu->scratch_framebuffer);
    if (quality != QUALITY_LOW) { /* in software, it doubles the cost of a lookup */
        glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    }
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glDepthFunc(GL_LEQUAL);
    return true;
}

static void enable_if(GLenum capability, bool wanted)
{
    (wanted ? glEnable : glDisable)(capability);
}

void gpu_use(Gpu *gpu, Program program, Blend blend, DepthUse depth)
{
    gpu->program = gpu->programs[program];
    glUseProgram(gpu->program);
    enable_if(GL_BLEND, blend != BLEND_NONE);
    glBlendFunc(blend == BLEND_SCALE ? GL_DST_COLOR : GL_ONE,
                blend == BLEND_SCREEN ? GL_ONE_MINUS_SRC_COLOR : GL_ONE_MINUS_SRC_ALPHA);
    enable_if(GL_DEPTH_TEST, depth != DEPTH_IGNORE);
    glDepthMask(depth == DEPTH_WRITE);
    glDisable(GL_CULL_FACE);
}

void gpu_cull(GLenum hidden_side)
{
    glEnable(GL_CULL_FACE);
    glCullFace(hidden_side);
}

GLint gpu_uniform(const Gpu *gpu, const char *name)
{
    return glGetUniformLocation(gpu->program, name);
}

void gpu_set_vec3(const Gpu *gpu, const char *name, Vec3 value)
{
    glUniform3f(gpu_uniform(gpu, name), (float)value.x, (float)value.y, (float)value.z);
}

void gpu_bind_texture(TextureUnit unit, GLenum target, GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
}

/* For all but tiles. OpenGL's default would blend each edge with the opposite one. */
static void set_sampling(GLenum target, GLint minifying_filter)
{
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, minifying_filter);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_R, GL_CLAMP_TO_EDGE);
}

GLuint gpu_create_texture(TextureUnit unit, GLenum format, int width, int height)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    gpu_bind_texture(unit, GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0,
                 format == GL_DEPTH_COMPONENT24 ? GL_DEPTH_COMPONENT : GL_RGBA, GL_FLOAT, NULL);
    set_sampling(GL_TEXTURE_2D, GL_LINEAR);
    return texture;
}

/* In software, blending two mipmaps doubles the cost of a lookup. */
static GLint mipmap_filter(const Gpu *gpu)
{
    return gpu->quality == QUALITY_LOW ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR;
}

void gpu_create_tile(const Gpu *gpu, TextureUnit unit, int side, const void *texels)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    gpu_bind_texture(unit, GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, mipmap_filter(gpu));
    glGenerateMipmap(GL_TEXTURE_2D);
}

void gpu_target_texture(const Gpu *gpu, GLuint texture, int width, int height)
{
    glBindFramebuffer(GL_FRAMEBUFFER, gpu->scratch_framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    glViewport(0, 0, width, height);
}

void gpu_fill_target(Gpu *gpu)
{
    glBindVertexArray(gpu->empty_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    gpu->draw_calls++;
}

/* Without seamless filtering a lookup stays within one face. Its outermost texels are then painted
 * for the cube's very edge, not half a texel in, so that two faces agree where they meet. */
static void aim_at_face(const Gpu *gpu, GLenum face, int size)
{
    const float stretch =
        glIsEnabled(GL_TEXTURE_CUBE_MAP_SEAMLESS) ? 1 : (float)size / (float)(size - 1);
    float axes[9];
    for (int i = 0; i < 9; i++) {
        axes[i] = CUBE_FACES[face][i] * (i < 6 ? stretch : 1);
    }
    glUniformMatrix3fv(gpu_uniform(gpu, "face"), 1, GL_FALSE, axes);
}

GLuint gpu_bake_cube_map(Gpu *gpu, int size)
{
    GLuint map = 0;
    glGenTextures(1, &map);
    gpu_bind_texture(UNIT_SOURCE, GL_TEXTURE_CUBE_MAP, map);
    for (GLenum face = 0; face < 6; face++) {
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA8, size, size, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, NULL);
    }
    set_sampling(GL_TEXTURE_CUBE_MAP, mipmap_filter(gpu));

    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, size, size);
    for (GLenum face = 0; face < 6; face++) {
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                               GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, map, 0);
        aim_at_face(gpu, face, size);
        gpu_fill_target(gpu);
    }
    glDeleteFramebuffers(1, &framebuffer);
    glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
    return map;
}

GLuint gpu_create_buffer(GLenum target, const void *data, size_t size)
{
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, (GLsizeiptr)size, data, GL_STATIC_DRAW);
    return buffer;
}

void gpu_draw_indexed(Gpu *gpu, uint32_t first, uint32_t end, uint32_t instance_count)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers. */
    const void *offset = (const void *)(first * sizeof(uint32_t));
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)(end - first), GL_UNSIGNED_INT, offset,
                            (GLsizei)instance_count);
    gpu->draw_calls++;
}

void gpu_describe_attributes(GLuint first, const int *sizes, size_t stride, bool per_instance)
{
    size_t offset = 0;
    for (GLuint i = 0; sizes[i] != 0; i++) {
        glEnableVertexAttribArray(first + i);
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers. */
        const void *pointer = (const void *)offset;
        glVertexAttribPointer(first + i, sizes[i], GL_FLOAT, GL_FALSE, (GLsizei)stride, pointer);
        glVertexAttribDivisor(first + i, per_instance);
        offset += (size_t)sizes[i] * sizeof(float);
    }
}

QuadStream quad_stream_create(const int *attribute_sizes, size_t instance_size)
{
    QuadStream stream = {.instance_size = instance_size};
    glGenVertexArrays(1, &stream.array);
    glGenBuffers(1, &stream.buffer);
    glBindVertexArray(stream.array);
    glBindBuffer(GL_ARRAY_BUFFER, stream.buffer);
    gpu_describe_attributes(0, attribute_sizes, instance_size, true);
    return stream;
}

void quad_stream_draw(Gpu *gpu, const QuadStream *stream, const void *instances, size_t count)
{
    if (count == 0) {
        return;
    }
    glBindVertexArray(stream->array);
    glBindBuffer(GL_ARRAY_BUFFER, stream->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * stream->instance_size), instances,
                 GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)count);
    gpu->draw_calls++;
}

#include "client/render/disc.h"

#include <assert.h>

#include "shared/math/trig.h"

enum {
    MOST_ATTRIBUTES = 5, /* of an instance */
    RING_GROWTH = 6,     /* more vertices in each ring than in the last */
};

/* Its direction from the middle, and its share of the way to the rim. */
typedef struct {
    float x, y, share;
} DiscVertex;

typedef struct {
    LIST_OF(DiscVertex) vertices;
    LIST_OF(uint32_t) indices;
} DiscMesh;

typedef struct {
    uint32_t first, count; /* vertices */
} Circle;

static Circle add_circle(DiscMesh *mesh, uint32_t count, double share)
{
    const Circle circle = {mesh->vertices.count, count};
    for (uint32_t i = 0; i < count; i++) {
        const SinCos angle = trig_sincos(2 * PI * i / count);
        LIST_APPEND(mesh->vertices, (DiscVertex){(float)angle.cos, (float)angle.sin, (float)share});
    }
    return circle;
}

/* Walks round both circles, each triangle taking a step on the one that is behind. */
static void stitch(DiscMesh *mesh, Circle inner, Circle outer)
{
    assert(inner.count > 0 && outer.count > 0);
    uint32_t in = inner.count == 1; /* a point has no steps */
    uint32_t out = 0;
    while (in < inner.count || out < outer.count) {
        LIST_APPEND(mesh->indices, inner.first + in % inner.count);
        LIST_APPEND(mesh->indices, outer.first + out % outer.count);
        if ((2 * out + 1) * inner.count <= (2 * in + 1) * outer.count) {
            LIST_APPEND(mesh->indices, outer.first + ++out % outer.count);
        } else {
            LIST_APPEND(mesh->indices, inner.first + ++in % inner.count);
        }
    }
}

/* Only the rim is finely divided. Within it the triangles are few and fat, since a software
 * renderer shades a block of 16 pixels once for each triangle that touches it. */
static void add_disc(DiscMesh *mesh, DiscLevel level)
{
    Circle inner = add_circle(mesh, 1, 0);
    for (uint32_t ring = 1; ring <= level.rings; ring++) {
        const uint32_t count = ring == level.rings ? level.sides : RING_GROWTH * ring;
        const Circle outer = add_circle(mesh, count, (double)ring / level.rings);
        stitch(mesh, inner, outer);
        inner = outer;
    }
}

static void add_band(DiscMesh *mesh, DiscLevel level)
{
    const Circle inner = add_circle(mesh, level.sides, 0);
    stitch(mesh, inner, add_circle(mesh, level.sides, 1));
}

Discs discs_create(void)
{
    Discs discs = {0};
    DiscMesh mesh = {0};
    for (int shape = 0; shape < 2 * DISC_LEVELS; shape++) {
        (shape < FIRST_BAND ? add_disc : add_band)(&mesh, DISC_LEVEL_FIGURES[shape % DISC_LEVELS]);
        discs.first_index[shape + 1] = mesh.indices.count;
    }
    glGenVertexArrays(1, &discs.array);
    glBindVertexArray(discs.array);
    gpu_create_buffer(GL_ELEMENT_ARRAY_BUFFER, mesh.indices.items,
                      mesh.indices.count * sizeof(uint32_t));
    gpu_create_buffer(GL_ARRAY_BUFFER, mesh.vertices.items,
                      mesh.vertices.count * sizeof(DiscVertex));
    gpu_describe_attributes(0, (int[]){3, 0}, sizeof(DiscVertex), false);
    glGenBuffers(1, &discs.instance_buffer);
    free(mesh.vertices.items);
    free(mesh.indices.items);
    return discs;
}

void discs_draw(const Discs *discs, Gpu *gpu, uint32_t shape, const void *instances,
                size_t instance_size, uint32_t count)
{
    if (count == 0) {
        return;
    }
    glBindVertexArray(discs->array);
    glBindBuffer(GL_ARRAY_BUFFER, discs->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * instance_size), instances, GL_STREAM_DRAW);
    int sizes[MOST_ATTRIBUTES + 1] = {0};
    for (GLuint i = 0; i < MOST_ATTRIBUTES; i++) {
        sizes[i] = i < instance_size / sizeof(float[4]) ? 4 : 0;
        glDisableVertexAttribArray(1 + i);
    }
    gpu_describe_attributes(1, sizes, instance_size, true);
    gpu_draw_indexed(gpu, discs->first_index[shape], discs->first_index[shape + 1], count);
}

#include "client/render/model_store.h"

enum {
    SHELL_DIVISIONS = 8,
    GLOBE_DIVISIONS = 14,
    FIRST_INSTANCE_ATTRIBUTE = 4,
};

static void add_model(Mesh *mesh, uint32_t model)
{
    if (model < SHAPE_COUNT) {
        part_mesh_add(mesh, (PartShape)model);
    } else if (model == MODEL_FAR_PART) {
        far_part_mesh_add(mesh);
    } else if (model == MODEL_MISSILE) {
        missile_mesh_add(mesh);
    } else if (model < MODEL_SHELL) {
        const uint32_t rock = model - MODEL_FIRST_ROCK;
        rock_mesh_add(mesh, rock % ROCK_SHAPES, rock / ROCK_SHAPES);
    } else {
        mesh_add_sphere(mesh, model == MODEL_SHELL ? SHELL_DIVISIONS : GLOBE_DIVISIONS,
                        &(Material){0});
    }
}

static GLuint create_buffer(GLenum target, const void *data, size_t size)
{
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, (GLsizeiptr)size, data, GL_STATIC_DRAW);
    return buffer;
}

ModelStore model_store_create(Quality quality)
{
    ModelStore store = {0};
    Mesh mesh = {.round_sides = QUALITIES[quality].round_sides};
    for (uint32_t model = 0; model < MODEL_COUNT; model++) {
        add_model(&mesh, model);
        store.first_index[model + 1] = mesh.indices.count;
    }
    glGenVertexArrays(1, &store.array);
    glBindVertexArray(store.array);
    create_buffer(GL_ELEMENT_ARRAY_BUFFER, mesh.indices.items,
                  mesh.indices.count * sizeof(uint32_t));
    create_buffer(GL_ARRAY_BUFFER, mesh.vertices.items, mesh.vertices.count * sizeof(Vertex));
    gpu_describe_attributes(0, (int[]){3, 3, 4, 3, 0}, sizeof(Vertex), false);
    store.instance_buffer = create_buffer(GL_ARRAY_BUFFER, &(Instance){0}, sizeof(Instance));
    gpu_describe_attributes(FIRST_INSTANCE_ATTRIBUTE, (int[]){4, 4, 4, 4, 4, 3, 0},
                            sizeof(Instance), true);
    mesh_free(&mesh);
    return store;
}

static void draw(const ModelStore *store, Gpu *gpu, Model model, uint32_t count, GLenum hidden_side)
{
    const uint32_t first = store->first_index[model];
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers. */
    const void *offset = (const void *)(first * sizeof(uint32_t));
    glEnable(GL_CULL_FACE);
    glCullFace(hidden_side);
    glBindVertexArray(store->array);
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)(store->first_index[model + 1] - first),
                            GL_UNSIGNED_INT, offset, (GLsizei)count);
    gpu->draw_calls++;
}

void model_store_draw(const ModelStore *store, Gpu *gpu, Model model, const Instance *instances,
                      uint32_t count)
{
    if (count > 0) {
        glBindBuffer(GL_ARRAY_BUFFER, store->instance_buffer);
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof(Instance)), instances,
                     GL_STREAM_DRAW);
        draw(store, gpu, model, count, GL_BACK);
    }
}

void model_store_draw_inside(const ModelStore *store, Gpu *gpu, Model model)
{
    draw(store, gpu, model, 1, GL_FRONT);
}

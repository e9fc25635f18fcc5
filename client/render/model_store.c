#include "client/render/model_store.h"

enum {
    SHELL_DIVISIONS = 8,
    FIRST_INSTANCE_ATTRIBUTE = 4,
};

static void add_model(Mesh *mesh, uint32_t model)
{
    if (model < SHAPE_COUNT) {
        part_mesh_add(mesh, (PartShape)model);
    } else if (model < MODEL_MISSILE) {
        far_part_mesh_add(mesh, (Model)model);
    } else if (model == MODEL_MISSILE) {
        missile_mesh_add(mesh);
    } else {
        mesh_add_sphere(mesh, SHELL_DIVISIONS, &(Material){0});
    }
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
    gpu_create_buffer(GL_ELEMENT_ARRAY_BUFFER, mesh.indices.items,
                      mesh.indices.count * sizeof(uint32_t));
    gpu_create_buffer(GL_ARRAY_BUFFER, mesh.vertices.items, mesh.vertices.count * sizeof(Vertex));
    gpu_describe_attributes(0, (int[]){3, 3, 4, 3, 0}, sizeof(Vertex), false);
    store.instance_buffer = gpu_create_buffer(GL_ARRAY_BUFFER, &(Instance){0}, sizeof(Instance));
    gpu_describe_attributes(FIRST_INSTANCE_ATTRIBUTE, (int[]){4, 4, 4, 4, 4, 3, 3, 0},
                            sizeof(Instance), true);
    mesh_free(&mesh);
    return store;
}

static void draw(const ModelStore *store, Gpu *gpu, Model model, uint32_t count, GLenum hidden_side)
{
    gpu_cull(hidden_side);
    glBindVertexArray(store->array);
    gpu_draw_indexed(gpu, store->first_index[model], store->first_index[model + 1], count);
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

#include "client/render/planets.h"

#include "shared/math/random.h"

#define AIR_DEPTH 0.07     /* radii */
#define SHELL_MARGIN 1.04  /* makes the coarse shell enclose its sphere */
#define NEAR_RANGE 12000.0 /* m; the arena's own planets are within it */
#define FAR_MAP_SIZE 32    /* texels */

typedef struct {
    Vec3 sea, lowland, highland, air;
    float climate[4]; /* sea level, cloud cover, ice cover, cratering */
    double sea_glow;
} Biome;

static const Biome BIOMES[] = {
    /* temperate */
    {{0.008, 0.04, 0.13},
     {0.04, 0.13, 0.03},
     {0.3, 0.22, 0.11},
     {0.16, 0.42, 1},
     {0.51F, 0.42F, 0.3F, 0},
     0},
    /* desert */
    {{0.1, 0.04, 0.02},
     {0.33, 0.11, 0.04},
     {0.55, 0.33, 0.15},
     {0.75, 0.38, 0.2},
     {0, 0.25F, 0.2F, 0.5F},
     0},
    /* frozen */
    {{0.02, 0.12, 0.2},
     {0.2, 0.33, 0.42},
     {0.55, 0.6, 0.65},
     {0.3, 0.6, 0.85},
     {0.43F, 0.3F, 0.45F, 0.3F},
     0},
    /* volcanic */
    {{0.12, 0.012, 0.001},
     {0.012, 0.009, 0.009},
     {0.07, 0.05, 0.045},
     {0.55, 0.14, 0.05},
     {0.41F, 0, 0, 0.4F},
     9},
    /* islands */
    {{0.005, 0.09, 0.11},
     {0.17, 0.05, 0.16},
     {0.36, 0.25, 0.2},
     {0.15, 0.65, 0.7},
     {0.55F, 0.38F, 0.15F, 0},
     0},
};

static const Biome MOON = {
    .lowland = {0.11, 0.11, 0.12}, .highland = {0.33, 0.32, 0.3}, .climate = {0, 0, 0, 1}};

static const Biome *biome_of(const Globe *globe)
{
    return globe->moon ? &MOON : &BIOMES[globe->look % COUNT_OF(BIOMES)];
}

Vec3 globe_albedo(const Globe *globe)
{
    const Biome *biome = biome_of(globe);
    return vec3_lerp(biome->highland, biome->air, 0.4);
}

static bool is_near(const Stage *stage, const Globe *globe)
{
    return vec3_distance(globe->position, stage->camera.position) < NEAR_RANGE;
}

static void paint(PlanetMaps *slot, Gpu *gpu, const Stage *stage, const Globe *globe, int size)
{
    const Biome *biome = biome_of(globe);
    Random random = {globe->look};
    glDeleteTextures(COUNT_OF(slot->maps), slot->maps);
    *slot = (PlanetMaps){.look = globe->look, .moon = globe->moon, .size = size};

    gpu_use(gpu, PROGRAM_PLANET_BAKE, BLEND_NONE, DEPTH_IGNORE);
    gpu_set_vec3(gpu, "seed", random_in_ball(&random, 40));
    gpu_set_vec3(gpu, "to_star", stage_star_direction(stage));
    gpu_set_vec3(gpu, "sea", biome->sea);
    gpu_set_vec3(gpu, "lowland", biome->lowland);
    gpu_set_vec3(gpu, "highland", biome->highland);
    glUniform4fv(gpu_uniform(gpu, "climate"), 1, biome->climate);
    gpu_bake_cube_maps(gpu, size, slot->maps, COUNT_OF(slot->maps));
}

void planets_paint(Planets *planets, Gpu *gpu, const Stage *stage)
{
    for (uint32_t i = 0; i < stage->globes.count; i++) {
        const Globe *globe = &stage->globes.items[i];
        PlanetMaps *slot = &planets->slots[globe->look % PLANET_MAP_SLOTS];
        const int size =
            is_near(stage, globe) ? QUALITIES[gpu->quality].planet_map_size : FAR_MAP_SIZE;
        if (slot->look != globe->look || slot->moon != globe->moon || slot->size < size) {
            paint(slot, gpu, stage, globe, size);
        }
    }
}

static void draw_colour(const PlanetMaps *slot, Gpu *gpu, const ModelStore *models,
                        const Stage *stage, const Globe *globe)
{
    const Biome *biome = biome_of(globe);
    const Vec3 centre =
        vec3_scale(vec3_sub(globe->position, stage->camera.position), 1 / globe->radius);
    const double shell = (1 + AIR_DEPTH) * SHELL_MARGIN;
    float model[16];
    store_mat4(model, mat4_trs(centre, QUAT_IDENTITY, vec3(shell, shell, shell)));

    glUniformMatrix4fv(gpu_uniform(gpu, "model"), 1, GL_FALSE, model);
    gpu_set_vec3(gpu, "centre", centre);
    gpu_set_vec3(gpu, "to_star",
                 vec3_normalize_or(vec3_sub(stage->star_position, globe->position), VEC3_UP));
    gpu_set_vec3(gpu, "air", biome->air);
    glUniform1f(gpu_uniform(gpu, "air_depth"), (float)AIR_DEPTH);
    glUniform1f(gpu_uniform(gpu, "sea_glow"), (float)biome->sea_glow);
    gpu_bind_texture(UNIT_GROUND, GL_TEXTURE_CUBE_MAP, slot->maps[0]);
    gpu_bind_texture(UNIT_RELIEF, GL_TEXTURE_CUBE_MAP, slot->maps[1]);
    model_store_draw_inside(models, gpu, MODEL_SHELL);
}

static void draw_depth(Gpu *gpu, const ModelStore *models, const Stage *stage, const Globe *globe)
{
    const Prop sphere = {globe->position, QUAT_IDENTITY, .scale = globe->radius};
    const Instance instance = prop_instance(&sphere, stage->camera.position);
    gpu_use(gpu, PROGRAM_DEPTH, BLEND_NONE, DEPTH_WRITE);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    model_store_draw(models, gpu, MODEL_GLOBE, &instance, 1);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void planets_draw(const Planets *planets, Gpu *gpu, const ModelStore *models, const Stage *stage)
{
    for (uint32_t i = 0; i < stage->globes.count; i++) {
        const Globe *globe = &stage->globes.items[i];
        if (!camera_sees(&stage->camera, globe->position, globe->radius * (1 + AIR_DEPTH))) {
            continue;
        }
        gpu_use(gpu, PROGRAM_PLANET, BLEND_OVER, DEPTH_IGNORE);
        draw_colour(&planets->slots[globe->look % PLANET_MAP_SLOTS], gpu, models, stage, globe);
        if (is_near(stage, globe)) {
            draw_depth(gpu, models, stage, globe);
        }
    }
}

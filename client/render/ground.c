#include "client/render/ground.h"

#include "client/render/biomes.h"
#include "client/render/grain.h"
#include "shared/math/random.h"

#define AIR_DEPTH 0.08         /* radii */
#define RING_CLEAR_RANGE 400.0 /* m; nearer dust is not drawn, so that it hides no fight */
#define NEAR_RANGE 12000.0     /* m; the arena's own planets are within it */
#define FAR_MAP_SIZE 32        /* texels */

enum {
    SHADED_PLANETS = 2 /* an arena has no more */
};

/* As ring.vert reads it. */
typedef struct {
    float planet[3], planet_radius;
    float inner, outer, row, unused;
} RingInstance;

static void upload_grain(const Gpu *gpu, TextureUnit unit, Grain grain)
{
    GrainTexel *texels = grain_create(grain);
    gpu_create_tile(gpu, unit, GRAIN_SIDE, texels);
    free(texels);
}

static void prepare(Ground *ground, const Gpu *gpu)
{
    upload_grain(gpu, UNIT_COARSE_GRAIN, GRAIN_COARSE);
    upload_grain(gpu, UNIT_FINE_GRAIN, GRAIN_FINE);
    ground->shade_maps = memory_allocate(SHADED_PLANETS, sizeof(ShadeMap));
    ground->shade_texture =
        gpu_create_texture(UNIT_SHADE_MAPS, GL_R8, SHADE_MAP_SIDE, SHADE_MAP_SIDE * SHADED_PLANETS);
}

void ground_free(Ground *ground)
{
    free(ground->shade_maps);
}

static void paint_shade(Ground *ground, const Stage *stage)
{
    for (uint32_t rank = 0; rank < SHADED_PLANETS && rank < stage->globes.count; rank++) {
        ShadeMap *map = &ground->shade_maps[rank];
        shade_map_paint(map, stage, &stage->globes.items[stage->globes.count - 1 - rank]);
        gpu_bind_texture(UNIT_SHADE_MAPS, GL_TEXTURE_2D, ground->shade_texture);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, (GLint)rank * SHADE_MAP_SIDE, SHADE_MAP_SIDE,
                        SHADE_MAP_SIDE, GL_RED, GL_UNSIGNED_BYTE, map->hidden);
    }
}

/* The maps lie one above the other in the texture. Planets that have none get a strength of 0. */
static void use_shade(const Ground *ground, const Gpu *gpu, uint32_t rank)
{
    const ShadeMap *map = &ground->shade_maps[rank % SHADED_PLANETS];
    gpu_set_vec3(gpu, "shade_across", map->across);
    gpu_set_vec3(gpu, "shade_along", vec3_scale(map->along, 1.0 / SHADED_PLANETS));
    gpu_set_vec3(gpu, "shade_middle",
                 vec3(0.5, (rank + 0.5) / SHADED_PLANETS, rank < SHADED_PLANETS));
}

static void paint(GroundMap *map, Gpu *gpu, const Biome *biome, GroundMap wanted)
{
    if (map->look == wanted.look && map->moon == wanted.moon && map->size >= wanted.size) {
        return;
    }
    glDeleteTextures(1, &map->texture);
    *map = wanted;
    gpu_use(gpu, PROGRAM_GROUND_BAKE, BLEND_NONE, DEPTH_IGNORE);
    gpu_set_vec3(gpu, "seed", random_in_ball(&(Random){wanted.look}, 40));
    glUniform4fv(gpu_uniform(gpu, "terrain"), 1, biome->terrain);
    glUniform1i(gpu_uniform(gpu, "breaks"), biome->breaks);
    map->texture = gpu_bake_cube_map(gpu, wanted.size);
}

void ground_paint(Ground *ground, Gpu *gpu, const Stage *stage)
{
    const int finest = QUALITIES[gpu->quality].planet_map_size;
    uint32_t rocks = 0;
    for (int level = 0; level < DISC_LEVELS; level++) {
        rocks += stage->rocks[level].count;
    }
    if (rocks > 0) {
        paint(&ground->rock, gpu, &ROCK_BIOME, (GroundMap){.size = finest / 2});
    }
    for (uint32_t i = 0; i < stage->globes.count; i++) {
        const Globe *globe = &stage->globes.items[i];
        const Biome biome = globe_biome(globe);
        const bool nearby = vec3_distance(globe->position, stage->camera.position) < NEAR_RANGE;
        paint(&ground->planets[globe->look % PLANET_MAP_SLOTS], gpu, &biome,
              (GroundMap){globe->look, globe->moon, .size = nearby ? finest : FAR_MAP_SIZE});
    }
    if (ground->shade_maps == NULL && rocks + stage->globes.count > 0) {
        prepare(ground, gpu);
    }
    paint_shade(ground, stage);
}

static void use_ground(const Gpu *gpu, const Biome *biome, const GroundMap *map)
{
    gpu_set_vec3(gpu, "lowland", biome->lowland);
    gpu_set_vec3(gpu, "midland", biome->midland);
    gpu_set_vec3(gpu, "highland", biome->highland);
    gpu_set_vec3(gpu, "air", biome->air);
    glUniform1f(gpu_uniform(gpu, "cratering"), (float)biome->cratering);
    gpu_bind_texture(UNIT_GROUND, GL_TEXTURE_CUBE_MAP, map->texture);
}

static bool is_seen(const Stage *stage, const Globe *globe)
{
    return vec3_distance(globe->position, stage->camera.position) > globe->radius &&
           frustum_reaches(&stage->frustum, globe->position, globe->radius * (1 + AIR_DEPTH));
}

/* With the program in use: the ground's on a disc, or the air's on a band. Both get the same level,
 * so they meet without a gap. */
static void draw_globe(Gpu *gpu, const Discs *discs, const Stage *stage, const Globe *globe,
                       uint32_t first_shape)
{
    const Orb sphere = {globe->position, globe->radius};
    GroundInstance instance = {.turn = {0, 0, 0, 1}, .paint = {1, 1, 1}};
    store_orb(instance.sphere, sphere, stage->camera.position);
    gpu_set_vec3(gpu, "to_star", stage_star_direction_at(stage, globe->position));
    discs_draw(discs, gpu, first_shape + stage_disc_level(stage, sphere), &instance,
               sizeof instance, 1);
}

static void draw_rocks(const Ground *ground, Gpu *gpu, Program program, const Discs *discs,
                       const Stage *stage, uint32_t level)
{
    if (stage->rocks[level].count > 0) {
        gpu_use(gpu, program, BLEND_NONE, DEPTH_WRITE);
        use_ground(gpu, &ROCK_BIOME, &ground->rock);
        gpu_set_vec3(gpu, "to_star", stage->to_star);
        discs_draw(discs, gpu, level, stage->rocks[level].items, sizeof(GroundInstance),
                   stage->rocks[level].count);
    }
}

/* Large rocks first, so that what they hide is never shaded. Planets from back to front, since the
 * distant ones all have the same depth. */
void ground_draw(const Ground *ground, Gpu *gpu, bool enlarged, const Discs *discs,
                 const Stage *stage)
{
    for (uint32_t level = DISC_LEVELS; level-- > 0;) {
        const Program shading = level < FIRST_NEAR_LEVEL ? PROGRAM_FAR_ROCK : PROGRAM_ROCK;
        draw_rocks(ground, gpu, enlarged ? PROGRAM_GROUND_ENLARGED : shading, discs, stage, level);
    }
    gpu_use(gpu, enlarged ? PROGRAM_GROUND_ENLARGED : PROGRAM_PLANET, BLEND_NONE, DEPTH_WRITE);
    for (uint32_t i = 0; i < stage->globes.count; i++) {
        const Globe *globe = &stage->globes.items[i];
        if (is_seen(stage, globe)) {
            const Biome biome = globe_biome(globe);
            use_ground(gpu, &biome, &ground->planets[globe->look % PLANET_MAP_SLOTS]);
            use_shade(ground, gpu, stage->globes.count - 1 - i);
            draw_globe(gpu, discs, stage, globe, 0);
        }
    }
}

static void draw_ring(Gpu *gpu, const Discs *discs, const Stage *stage)
{
    const DustRing *ring = &stage->ring;
    RingInstance instance = {.planet_radius = (float)ring->planet.radius,
                             .inner = (float)ring->inner,
                             .outer = (float)ring->outer,
                             .row = (float)(ring->look % GRAIN_SIDE) / GRAIN_SIDE};
    store_vec3(instance.planet, vec3_sub(ring->planet.centre, stage->camera.position));
    gpu_use(gpu, PROGRAM_RING, BLEND_OVER, DEPTH_TEST);
    glUniform1f(gpu_uniform(gpu, "clear_range"), (float)RING_CLEAR_RANGE);
    glEnable(GL_CLIP_DISTANCE0);
    discs_draw(discs, gpu, FIRST_BAND + RING_DISC_LEVEL, &instance, sizeof instance,
               ring->outer > 0);
    glDisable(GL_CLIP_DISTANCE0);
}

void ground_draw_veils(Gpu *gpu, const Discs *discs, const Stage *stage, Blend adding)
{
    gpu_use(gpu, PROGRAM_AIR, adding, DEPTH_TEST);
    glUniform1f(gpu_uniform(gpu, "air_depth"), (float)AIR_DEPTH);
    for (uint32_t i = 0; i < stage->globes.count; i++) {
        const Globe *globe = &stage->globes.items[i];
        if (!globe->moon && is_seen(stage, globe)) {
            gpu_set_vec3(gpu, "air", globe_biome(globe).air);
            draw_globe(gpu, discs, stage, globe, FIRST_BAND);
        }
    }
    draw_ring(gpu, discs, stage);
}

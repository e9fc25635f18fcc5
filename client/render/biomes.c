#include "client/render/biomes.h"

#include "shared/math/random.h"

#define COLOUR_VARIETY 0.16 /* the share by which a soil's red, green or blue may differ */
#define TERRAIN_VARIETY 0.3

/* clang-format off */
static const Biome BIOMES[] = {
    /* steppe */
    {{0.08, 0.11, 0.044}, {0.18, 0.15, 0.08}, {0.32, 0.3, 0.26}, {0.16, 0.42, 1},
     {0.06F, 0.16F, 0.25F, 0.25F}, 1.3, 0},
    /* rust */
    {{0.11, 0.068, 0.052}, {0.25, 0.12, 0.064}, {0.35, 0.25, 0.16}, {0.7, 0.42, 0.3},
     {0.07F, 0.12F, 0.55F, 0.15F}, 1.8, 0},
    /* frost */
    {{0.12, 0.12, 0.12}, {0.22, 0.25, 0.28}, {0.35, 0.38, 0.42}, {0.3, 0.6, 0.85},
     {0.06F, 0.18F, 0.35F, 0.3F}, 1.4, 0},
    /* sand */
    {{0.17, 0.1, 0.056}, {0.3, 0.21, 0.1}, {0.37, 0.32, 0.22}, {0.35, 0.55, 0.75},
     {0.1F, 0.12F, 0.3F, 0}, 1.2, 0},
    /* heath */
    {{0.14, 0.1, 0.11}, {0.23, 0.17, 0.16}, {0.35, 0.3, 0.24}, {0.45, 0.35, 0.85},
     {0.07F, 0.16F, 0.45F, 0.1F}, 1.6, 0},
};

static const Biome MOON = {
    {0.12, 0.12, 0.125}, {0.21, 0.205, 0.2}, {0.35, 0.345, 0.33}, {0, 0, 0},
    {0.06F, 0.02F, 0.95F, 0}, 2.3, 0};

const Biome ROCK_BIOME = {
    {0.6, 0.6, 0.62}, {1, 1, 1}, {1.45, 1.42, 1.35}, {0, 0, 0},
    {0.13F, 0.22F, 0.35F, 0}, 1.7, 34};
/* clang-format on */

static Vec3 varied(Vec3 albedo, Vec3 change)
{
    return vec3(albedo.x * (1 + change.x), albedo.y * (1 + change.y), albedo.z * (1 + change.z));
}

Biome globe_biome(const Globe *globe)
{
    Biome biome = globe->moon ? MOON : BIOMES[globe->look % COUNT_OF(BIOMES)];
    Random random = {globe->look};
    const double variety = globe->moon ? COLOUR_VARIETY / 4 : COLOUR_VARIETY;
    biome.lowland = varied(biome.lowland, random_in_ball(&random, variety));
    biome.midland = varied(biome.midland, random_in_ball(&random, variety));
    for (size_t i = 0; i < COUNT_OF(biome.terrain); i++) {
        biome.terrain[i] *= (float)(1 + random_between(&random, -TERRAIN_VARIETY, TERRAIN_VARIETY));
    }
    return biome;
}

Vec3 globe_albedo(const Globe *globe)
{
    const Biome biome = globe_biome(globe);
    return vec3_lerp(biome.midland, biome.air, 0.15);
}

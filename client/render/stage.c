#include "client/render/stage.h"

#include "shared/math/random.h"

#define ROCK_BOUND 1.25          /* radii: no lump reaches farther */
#define SMALLEST_ROCK_PIXELS 0.4 /* of radius */
#define PENUMBRA 0.06            /* planet radii */
#define SEED_RANGE 251           /* small enough for the shaders' hash to stay exact */

/* The radius in pixels above which each finer level is used. */
static const double ROCK_LEVEL_PIXELS[ROCK_LEVELS - 1] = {3, 10, 30, 110};

void stage_begin(Stage *stage, Camera camera, Quality quality)
{
    stage->camera = camera;
    stage->detail = QUALITIES[quality].detail;
    stage->star_radius = 0;
    stage->fill_light = VEC3_ZERO;
    stage->shadowed_radius = 0;
    stage->globes.count = 0;
    stage->glows.count = 0;
    for (int model = 0; model < MODEL_COUNT; model++) {
        stage->solids[model].count = 0;
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        stage->ghosts[shape].count = 0;
    }
}

void stage_free(Stage *stage)
{
    free(stage->globes.items);
    free(stage->glows.items);
    for (int model = 0; model < MODEL_COUNT; model++) {
        free(stage->solids[model].items);
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        free(stage->ghosts[shape].items);
    }
}

/* Kept farthest first, the order in which they are painted. */
void stage_add_globe(Stage *stage, Globe globe)
{
    const Vec3 eye = stage->camera.position;
    uint32_t slot = LIST_APPEND(stage->globes, globe);
    Globe *globes = stage->globes.items;
    for (; slot > 0 &&
           vec3_distance(globes[slot - 1].position, eye) < vec3_distance(globe.position, eye);
         slot--) {
        globes[slot] = globes[slot - 1];
    }
    globes[slot] = globe;
}

Instance prop_instance(const Prop *prop, Vec3 eye)
{
    Instance instance = {.seed = (float)(prop->seed % SEED_RANGE),
                         .damage = (float)prop->damage,
                         .throttle = (float)prop->throttle,
                         .sun_share = (float)(1 - prop->shade)};
    const Vec3 scale = vec3(prop->scale, prop->scale, prop->scale);
    store_mat4(instance.model, mat4_trs(vec3_sub(prop->position, eye), prop->orientation, scale));
    store_vec3(instance.paint, prop->paint);
    return instance;
}

void stage_add_solid(Stage *stage, Model model, const Prop *prop)
{
    LIST_APPEND(stage->solids[model], prop_instance(prop, stage->camera.position));
}

void stage_add_ghost(Stage *stage, PartShape shape, const Prop *prop)
{
    LIST_APPEND(stage->ghosts[shape], prop_instance(prop, stage->camera.position));
}

void stage_add_asteroid(Stage *stage, Vec3 position, Quat orientation, double radius,
                        uint32_t identity)
{
    const double pixels = camera_apparent_size(&stage->camera, position, radius);
    if (pixels < SMALLEST_ROCK_PIXELS ||
        !camera_sees(&stage->camera, position, radius * ROCK_BOUND)) {
        return;
    }
    uint32_t level = 0;
    while (level < ROCK_LEVELS - 1 && pixels * stage->detail > ROCK_LEVEL_PIXELS[level]) {
        level++;
    }
    Random random = {identity};
    const uint32_t shape = random_below(&random, ROCK_SHAPES);
    const Vec3 albedo =
        vec3_lerp(vec3(0.15, 0.15, 0.16), vec3(0.26, 0.18, 0.12), random_between(&random, 0, 1));
    const Prop rock = {position, orientation, radius,
                       albedo,   identity,    .shade = stage_shade_at(stage, position)};
    stage_add_solid(stage, (Model)(MODEL_FIRST_ROCK + level * ROCK_SHAPES + shape), &rock);
}

void glow_list_add(GlowList *list, const Camera *camera, Glow glow)
{
    const double reach =
        vec3_distance(glow.head, glow.tail) / 2 + scalar_max(glow.head_radius, glow.tail_radius);
    if (!camera_sees(camera, vec3_lerp(glow.head, glow.tail, 0.5), reach)) {
        return;
    }
    GlowInstance instance = {.head_radius = (float)glow.head_radius,
                             .tail_radius = (float)glow.tail_radius,
                             .tail_share = (float)glow.tail_share,
                             .billow = (float)glow.billow};
    store_vec3(instance.head, vec3_sub(glow.head, camera->position));
    store_vec3(instance.tail, vec3_sub(glow.tail, camera->position));
    store_vec3(instance.light, glow.light);
    LIST_APPEND(*list, instance);
}

void stage_add_glow(Stage *stage, Glow glow)
{
    glow_list_add(&stage->glows, &stage->camera, glow);
}

void stage_add_spot(Stage *stage, Vec3 position, double radius, Vec3 light)
{
    stage_add_glow(stage, (Glow){position, position, radius, radius, light, 1, 0});
}

double stage_shade_at(const Stage *stage, Vec3 position)
{
    const Vec3 to_star = vec3_normalize_or(vec3_sub(stage->star_position, position), VEC3_UP);
    double shade = 0;
    for (uint32_t i = 0; i < stage->globes.count; i++) {
        const Globe *globe = &stage->globes.items[i];
        const Vec3 offset = vec3_sub(globe->position, position);
        /* A planet that looks smaller than the star casts no shadow to speak of. */
        if (vec3_dot(offset, to_star) > 0 && vec3_length(offset) < globe->radius * 30) {
            const double miss = vec3_length(vec3_reject(offset, to_star)) / globe->radius;
            shade = scalar_max(shade, scalar_clamp((1 - miss) / PENUMBRA + 0.5, 0, 1));
        }
    }
    return shade;
}

Vec3 stage_star_direction(const Stage *stage)
{
    return vec3_normalize_or(vec3_sub(stage->star_position, stage->camera.position), VEC3_UP);
}

#include "client/render/sky.h"

#include "shared/math/random.h"

#define SKY_DISTANCE 1000.0 /* m; any will do, for the sky moves with the camera */
#define GALACTIC_POLE ((Vec3){0.48, 0.8, 0.36})
#define LEAST_STAR_RADIUS 0.012 /* rad */
#define MOST_STAR_RADIUS 0.1    /* rad; any larger, and its glow would hide everything */

static DistantStar random_star(Random *random)
{
    Vec3 direction = random_direction(random);
    if (random_below(random, 3) == 0) { /* these crowd toward the galactic band */
        direction = vec3_lerp(direction, vec3_reject(direction, GALACTIC_POLE), 0.8);
    }
    const double warmth = random_between(random, 0, 1);
    const double rank = random_between(random, 0.004, 1);
    const Vec3 tint = vec3_lerp(vec3(0.6, 0.75, 1), vec3(1, 0.78, 0.55), warmth * warmth);
    return (DistantStar){vec3_normalize_or(direction, VEC3_UP), vec3_scale(tint, 0.1 + 0.07 / rank),
                         0.002 + 0.00012 / sqrt(rank)};
}

Backdrop sky_create(Gpu *gpu)
{
    const QualityFigures *quality = &QUALITIES[gpu->quality];
    Backdrop sky = {0};
    Random random = {1};
    for (int i = 0; i < quality->star_count; i++) {
        LIST_APPEND(sky.stars, random_star(&random));
    }
    gpu_use(gpu, PROGRAM_NEBULA_BAKE, BLEND_NONE, DEPTH_IGNORE);
    gpu_set_vec3(gpu, "galactic_pole", GALACTIC_POLE);
    sky.nebula = gpu_bake_cube_map(gpu, quality->sky_map_size);
    return sky;
}

void sky_free(Backdrop *sky)
{
    free(sky->stars.items);
    free(sky->glows.items);
}

void sky_draw_nebula(const Backdrop *sky, Gpu *gpu, const ModelStore *models)
{
    gpu_use(gpu, PROGRAM_SKY, BLEND_NONE, DEPTH_TEST);
    gpu_bind_texture(UNIT_NEBULA, GL_TEXTURE_CUBE_MAP, sky->nebula);
    model_store_draw_inside(models, gpu, MODEL_SHELL);
}

/* A spot in a direction, drawn out by a streak. Angles are in radians. */
static void add_light(Backdrop *sky, const Stage *stage, Vec3 direction, Vec3 streak, double radius,
                      Vec3 light)
{
    const Vec3 head = vec3_add_scaled(stage->camera.position, direction, SKY_DISTANCE);
    const Vec3 tail = vec3_add_scaled(head, streak, SKY_DISTANCE);
    const double size = radius * SKY_DISTANCE;
    glow_list_add(&sky->glows, &stage->frustum,
                  (Glow){head, tail, size, size, light, .tail_share = 0});
}

static double star_angular_radius(const Stage *stage)
{
    const double distance = vec3_distance(stage->occluders.star, stage->camera.position);
    return scalar_clamp(stage->star_radius / distance, LEAST_STAR_RADIUS, MOST_STAR_RADIUS);
}

const GlowList *sky_stars(Backdrop *sky, const Stage *stage)
{
    /* Most are outside the cone through the picture's corners, which is quick to tell. */
    const Vec2 slopes = camera_slopes(&stage->camera);
    const double least_cosine = 1 / vec3_length(vec3(slopes.x, slopes.y, 1)) - LEAST_STAR_RADIUS;
    sky->glows.count = 0;
    for (uint32_t i = 0; i < sky->stars.count; i++) {
        const DistantStar *star = &sky->stars.items[i];
        if (vec3_dot(star->direction, stage->frustum.forward) > least_cosine) {
            add_light(sky, stage, star->direction, VEC3_ZERO, star->radius, star->light);
        }
    }
    if (stage->star_radius > 0) {
        const double radius = star_angular_radius(stage);
        const Vec3 direction = stage->to_star;
        add_light(sky, stage, direction, VEC3_ZERO, radius * 1.5, vec3(400, 340, 240));
        add_light(sky, stage, direction, VEC3_ZERO, radius * 4, vec3(5, 3, 1.2));
    }
    return &sky->glows;
}

const GlowList *sky_glare(Backdrop *sky, const Stage *stage)
{
    const Camera *camera = &stage->camera;
    const double strength = 1 - stage_shade_at(stage, camera->position);
    const Vec3 direction = stage->to_star;
    sky->glows.count = 0;
    if (stage->star_radius == 0 || strength == 0) {
        return &sky->glows;
    }
    add_light(sky, stage, direction, VEC3_ZERO, 0.3, vec3_scale(vec3(0.4, 0.24, 0.12), strength));

    const Vec2 spikes[] = {{0.45, 0},      {-0.45, 0},    {0.07, 0.12},
                           {-0.07, -0.12}, {-0.07, 0.12}, {0.07, -0.12}};
    for (size_t i = 0; i < COUNT_OF(spikes); i++) {
        const Vec3 streak = quat_rotate(camera->orientation, vec3(spikes[i].x, spikes[i].y, 0));
        add_light(sky, stage, direction, streak, 0.008, vec3_scale(vec3(1, 0.85, 0.7), strength));
    }
    return &sky->glows;
}

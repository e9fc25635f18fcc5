#include "client/render/stage.h"

#include "shared/math/random.h"

#define SMALLEST_ROCK_PIXELS 0.12 /* of radius */
#define SPECK_PIXELS 1.3 /* of radius; a smaller rock would flicker, so it is a spot of light */
#define SPECK_SPREAD 2.2 /* radii */
#define SPECK_LIGHT 5.0  /* times its albedo, when full */
#define SEED_RANGE 251   /* small enough for the shaders' hash to stay exact */

/* A polygon of n sides is within pi^2 / 2n^2 radii of its circle: under a pixel, in each of these.
 */
const DiscLevel DISC_LEVEL_FIGURES[DISC_LEVELS] = {
    {7, 1, 4},    {12, 2, 12},  {18, 4, 28},    {28, 5, 70},
    {40, 7, 150}, {56, 8, 300}, {96, 10, 1500}, {192, 24, INFINITY},
};

void stage_begin(Stage *stage, Camera camera, Quality quality)
{
    stage->camera = camera;
    stage->frustum = camera_frustum(&camera);
    stage->detail = QUALITIES[quality].detail;
    stage_place_star(stage, VEC3_ZERO, 0);
    stage->fill_light = VEC3_ZERO;
    stage->shadowed_radius = 0;
    stage->globes.count = 0;
    stage->ring = (DustRing){0};
    stage->shadows.count = 0;
    stage->outline_count = 0;
    stage->glows.count = 0;
    for (int level = 0; level < DISC_LEVELS; level++) {
        stage->rocks[level].count = 0;
    }
    for (int model = 0; model < MODEL_COUNT; model++) {
        stage->outlines[model].count = 0;
        stage->solids[model].count = 0;
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        stage->ghosts[shape].count = 0;
    }
}

void stage_free(Stage *stage)
{
    free(stage->globes.items);
    free(stage->shadows.items);
    free(stage->glows.items);
    for (int level = 0; level < DISC_LEVELS; level++) {
        free(stage->rocks[level].items);
    }
    for (int model = 0; model < MODEL_COUNT; model++) {
        free(stage->outlines[model].items);
        free(stage->solids[model].items);
    }
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        free(stage->ghosts[shape].items);
    }
}

void stage_place_star(Stage *stage, Vec3 position, double radius)
{
    occluders_clear(&stage->occluders, position, stage->camera.position);
    stage->star_radius = radius;
    stage->to_star = stage_star_direction_at(stage, stage->camera.position);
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
    occluders_add(&stage->occluders, (Orb){globe.position, globe.radius});
}

void stage_add_boulder(Stage *stage, Orb boulder)
{
    occluders_add(&stage->occluders, boulder);
}

double stage_shade_at(const Stage *stage, Vec3 position)
{
    double depth = 0;
    occluders_deepest(&stage->occluders, (Orb){position, 0}, &depth);
    return scalar_clamp(depth + 0.5, 0, 1);
}

static bool meets_ground(const Stage *stage, Vec3 ray)
{
    for (uint32_t i = 0; i < stage->occluders.count; i++) {
        const Orb *sphere = &stage->occluders.items[i];
        const Vec3 offset = vec3_sub(sphere->centre, stage->camera.position);
        const double along = vec3_dot(offset, ray);
        if (along > 0 &&
            vec3_length_squared(offset) - along * along < sphere->radius * sphere->radius) {
            return true;
        }
    }
    return false;
}

double stage_ground_cover(const Stage *stage)
{
    enum {
        ACROSS = 12
    };
    const Vec2 cell = vec2_scale(stage->camera.size, 1.0 / ACROSS);
    int covered = 0;
    for (int y = 0; y < ACROSS; y++) {
        for (int x = 0; x < ACROSS; x++) {
            const Vec2 pixel = vec2((x + 0.5) * cell.x, (y + 0.5) * cell.y);
            covered += meets_ground(stage, camera_ray(&stage->camera, pixel));
        }
    }
    return (double)covered / (ACROSS * ACROSS);
}

void store_orb(float stored[4], Orb sphere, Vec3 eye)
{
    store_vec3(stored, vec3_sub(sphere.centre, eye));
    stored[3] = (float)sphere.radius;
}

uint32_t stage_disc_level(const Stage *stage, Orb sphere)
{
    const double pixels = camera_apparent_size(&stage->camera, sphere.centre, sphere.radius);
    uint32_t level = 0;
    while (pixels * stage->detail > DISC_LEVEL_FIGURES[level].most_pixels) {
        level++;
    }
    return level;
}

float instance_seed(uint32_t seed)
{
    return (float)(seed % SEED_RANGE);
}

Instance prop_instance(const Prop *prop, Vec3 eye)
{
    Instance instance = {.seed = instance_seed(prop->seed),
                         .damage = (float)prop->damage,
                         .throttle = (float)prop->throttle,
                         .sun_share = (float)(1 - prop->shade)};
    const Vec3 scale = vec3(prop->scale, prop->scale, prop->scale);
    store_mat4(instance.model, mat4_trs(vec3_sub(prop->position, eye), prop->orientation, scale));
    store_vec3(instance.paint, prop->paint);
    store_vec3(instance.rim, prop->rim);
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

/* As bright as the share of it that is lit. */
static void add_speck(Stage *stage, Orb rock, Vec3 albedo)
{
    const Vec3 to_eye = vec3_normalize_or(vec3_sub(stage->camera.position, rock.centre), VEC3_UP);
    const double phase = 0.6 + 0.4 * vec3_dot(to_eye, stage->to_star);
    const double lit = 1 - 0.9 * stage_shade_at(stage, rock.centre);
    stage_add_spot(stage, rock.centre, rock.radius * SPECK_SPREAD,
                   vec3_scale(albedo, SPECK_LIGHT * phase * lit));
}

void stage_add_asteroid(Stage *stage, const Motion *motion, double spun_s, double radius,
                        uint32_t identity)
{
    const Vec3 position = motion->position;
    const Orb rock = {position, radius};
    const double lumps = scalar_min(ROCK_LUMPS * radius, MOST_ROCK_LUMP);
    if (!frustum_reaches(&stage->frustum, position, radius + lumps)) {
        return;
    }
    const double pixels = camera_apparent_size(&stage->camera, position, radius);
    if (pixels < SMALLEST_ROCK_PIXELS ||
        vec3_distance(position, stage->camera.position) <= radius) {
        return;
    }
    Random random = {identity};
    const Vec3 albedo =
        vec3_lerp(vec3(0.17, 0.17, 0.185), vec3(0.27, 0.19, 0.13), random_between(&random, 0, 1));
    if (pixels < SPECK_PIXELS) {
        add_speck(stage, rock, albedo);
        return;
    }
    const Quat turn = quat_conjugate(
        quat_mul(quat_from_angular_velocity(motion->spin, spun_s), motion->orientation));
    GroundInstance instance = {.turn = {(float)turn.x, (float)turn.y, (float)turn.z, (float)turn.w},
                               .lumps = (float)lumps};
    double depth = 0;
    store_orb(instance.sphere, rock, stage->camera.position);
    store_orb(instance.occluder, occluders_deepest(&stage->occluders, rock, &depth),
              stage->camera.position);
    store_vec3(instance.paint, albedo);
    const uint32_t level = stage_disc_level(stage, rock);
    LIST_APPEND(stage->rocks[level], instance);
}

void glow_list_add(GlowList *list, const Frustum *frustum, Glow glow)
{
    const double reach =
        vec3_distance(glow.head, glow.tail) / 2 + scalar_max(glow.head_radius, glow.tail_radius);
    if (!frustum_reaches(frustum, vec3_lerp(glow.head, glow.tail, 0.5), reach)) {
        return;
    }
    GlowInstance instance = {.head_radius = (float)glow.head_radius,
                             .tail_radius = (float)glow.tail_radius,
                             .tail_share = (float)glow.tail_share,
                             .billow = (float)glow.billow};
    store_vec3(instance.head, vec3_sub(glow.head, frustum->eye));
    store_vec3(instance.tail, vec3_sub(glow.tail, frustum->eye));
    store_vec3(instance.light, glow.light);
    LIST_APPEND(*list, instance);
}

void stage_add_glow(Stage *stage, Glow glow)
{
    glow_list_add(&stage->glows, &stage->frustum, glow);
}

void stage_add_spot(Stage *stage, Vec3 position, double radius, Vec3 light)
{
    stage_add_glow(stage, (Glow){position, position, radius, radius, light, 1, 0});
}

Vec3 stage_star_direction_at(const Stage *stage, Vec3 position)
{
    return vec3_normalize_or(vec3_sub(stage->occluders.star, position), VEC3_UP);
}

#include "client/render/craft.h"

#include <string.h>

#include "client/render/palette.h"
#include "shared/math/random.h"
#include "shared/math/trig.h"

#define PAINT_ALBEDO 0.7
#define FINE_PART_PIXELS 9.0 /* a part that spans fewer is drawn with its far model */
#define DOT_PART_PIXELS 1.5  /* and with fewer than these, which way it faces cannot be seen */
#define LONGEST_PLUME 16.0   /* m, at full throttle */
#define HOTTEST_THROTTLE 1.5 /* a boost's flame changes no more beyond this */
#define BOOSTED_PLUME 1.7    /* times as long, by then */
#define LEAST_THROTTLE 0.02

#define FLAME_LIGHT ((Vec3){0.12, 0.42, 1.7})
#define BOOSTED_FLAME_LIGHT ((Vec3){1, 0.45, 2.4})
#define CORE_LIGHT ((Vec3){2.6, 4, 6})
#define FAR_CORE_SHARE 0.4 /* of that light, since the core is narrower and shorter */

/* A flame fades out between these radii, as shares of the picture's height, so that none blinds. */
#define FLAME_RADII 2.3 /* of its nozzle */
#define WIDEST_FULL_FLAME 0.14
#define WIDEST_FLAME 0.3

/* A ship's rim light comes up as its radius shrinks between these shares of the picture's height.
 */
#define RIM_FROM 0.11
#define RIM_FULL 0.035
#define RIM_WHITE ((Vec3){0.1, 0.1, 0.1})
#define RIM_COLOURED 0.55

static const uint32_t PAINTS[PAINT_COUNT] = {
    [PAINT_WHITE] = 0xe9ecf0, [PAINT_GREY] = 0x858c96,   [PAINT_BLACK] = 0x383c45,
    [PAINT_RED] = 0xd8382f,   [PAINT_ORANGE] = 0xf5822a, [PAINT_YELLOW] = 0xf5cb3a,
    [PAINT_GREEN] = 0x49ad5a, [PAINT_BLUE] = 0x3470dd,   [PAINT_PURPLE] = 0x8f55d6,
};

Colour paint_colour(Paint paint, Colour team)
{
    return paint == PAINT_TEAM ? team : colour_from_hex(PAINTS[paint]);
}

Colour team_colour(uint32_t seat)
{
    return palette()->pilots[seat % PILOT_COLOUR_COUNT];
}

Colour livery_colour(Team team, uint32_t named)
{
    return palette()->repaints_teams && team <= COUNT_OF(palette()->teams)
               ? palette()->teams[team - 1]
               : colour_from_hex(named);
}

Colour pilot_colour(const ModeBriefing *mode, Team team, uint32_t seat)
{
    return team == TEAM_NONE || team > mode->team_count
               ? team_colour(seat)
               : livery_colour(team, mode->teams[team].colour);
}

/* Mirror twins share a seed, and so their plating. */
static uint32_t seed_of(Cell at)
{
    return (uint32_t)random_scramble((uint64_t)(abs(at.x) + at.y * 4099 + at.z * 16777259LL));
}

static Vec3 albedo_of(Paint paint, Colour team)
{
    return vec3_scale(colour_light(paint_colour(paint, team)), PAINT_ALBEDO);
}

Prop part_prop(Part part, Colour team)
{
    return (Prop){
        .position = cell_centre(part.at),
        .orientation = quat_from_mat3(orientation_matrix(part.orientation)),
        .scale = CELL_SIZE / 2,
        .paint = albedo_of(part.paint, team),
        .seed = seed_of(part.at),
    };
}

double airframe_part_condition(const Airframe *airframe, uint16_t part)
{
    return (double)airframe->health.items[part] / airframe_figures(airframe, part)->health;
}

Vec3 craft_point(const CraftLook *craft, Vec3 point)
{
    return vec3_add(craft->origin, quat_rotate(craft->orientation, point));
}

/* The share of its light that a flame keeps. */
static double flame_share(const Camera *camera, Vec3 mouth, Vec3 back, double length, double radius)
{
    const double along = scalar_clamp(vec3_dot(vec3_sub(camera->position, mouth), back), 0, length);
    const double size =
        camera_apparent_size(camera, vec3_add_scaled(mouth, back, along), radius) / camera->size.y;
    return scalar_clamp((WIDEST_FLAME - size) / (WIDEST_FLAME - WIDEST_FULL_FLAME), 0, 1);
}

/* Wreckage, which has no throttles, stays dark, so that it is not taken for a ship. */
static Vec3 rim_light(const CraftLook *craft, const Camera *camera, Vec3 centre)
{
    const double size =
        camera_apparent_size(camera, centre, craft->airframe->radius) / camera->size.y;
    const double share = (size - RIM_FROM) / (RIM_FULL - RIM_FROM);
    return vec3_scale(vec3_add_scaled(RIM_WHITE, colour_light(craft->team), RIM_COLOURED),
                      craft->throttles != NULL ? scalar_clamp(share, 0, 1) : 0);
}

/* What all the parts of a craft have in common in this frame. A big battle has 50,000 of them. */
typedef struct {
    const CraftLook *look;
    Mat3 turn;
    Vec3 origin; /* m from the camera */
    double part_pixels;
    Instance instance;
    float paints[PAINT_COUNT][3];
} StagedCraft;

/* A white-hot core inside a longer blue flame, which a boost stretches and turns violet. From afar
 * the two are one. */
static void add_plume(Stage *stage, const StagedCraft *hull, const Thruster *thruster, double asked,
                      double time_s)
{
    const Airframe *airframe = hull->look->airframe;
    const Part part = airframe->blueprint->parts[thruster->part];
    const Nozzle nozzle = NOZZLES[airframe_figures(airframe, thruster->part)->shape];
    const double throttle = scalar_min(asked, 1);
    const double boost = scalar_clamp((asked - 1) / (HOTTEST_THROTTLE - 1), 0, 1);
    const double radius = nozzle.radius * CELL_SIZE / 2;
    const Vec3 back = vec3_negate(
        mat3_apply(hull->turn, direction_vector(orientation_forward(part.orientation))));
    const Vec3 centre = vec3_add(hull->look->origin, mat3_apply(hull->turn, cell_centre(part.at)));
    const Vec3 mouth = vec3_add_scaled(centre, back, CELL_SIZE / 2 * nozzle.z + 0.1);
    Vec3 flame = vec3_lerp(FLAME_LIGHT, BOOSTED_FLAME_LIGHT, boost);
    double length = LONGEST_PLUME * radius * throttle * scalar_lerp(1, BOOSTED_PLUME, boost);
    double power = sqrt(throttle);
    if (hull->part_pixels < DOT_PART_PIXELS) {
        flame = vec3_add_scaled(flame, CORE_LIGHT, FAR_CORE_SHARE);
    } else {
        const double flicker = 1 + 0.06 * trig_bhaskara_sin(time_s * 53 + seed_of(part.at) % 64) +
                               0.04 * trig_bhaskara_sin(time_s * 127);
        length *= flicker;
        power *= flame_share(&stage->camera, mouth, back, length, radius * FLAME_RADII);
        if (power == 0) {
            return;
        }
        stage_add_glow(stage, (Glow){mouth, vec3_add_scaled(mouth, back, length * 0.55),
                                     radius * 1.2, radius * 0.4,
                                     vec3_scale(CORE_LIGHT, power * flicker), .tail_share = 0.2});
    }
    stage_add_glow(stage, (Glow){mouth, vec3_add_scaled(mouth, back, length), radius * FLAME_RADII,
                                 radius * 1.1, vec3_scale(flame, power), .tail_share = 0.1});
}

/* Most parts in a big battle are dots, which differ only in place, paint and glow. */
static void add_part(Stage *stage, const StagedCraft *hull, const Block *block, double throttle)
{
    const Airframe *airframe = hull->look->airframe;
    const Part *part = &airframe->blueprint->parts[block->part];
    const PartShape shape = airframe_figures(airframe, block->part)->shape;
    const bool fine = hull->part_pixels * stage->detail > FINE_PART_PIXELS;
    InstanceList *list = &stage->solids[fine ? (Model)shape : far_model(shape)];
    const uint32_t index = LIST_APPEND(*list, hull->instance);
    Instance *instance = &list->items[index];
    store_vec3(&instance->model[12], vec3_add(hull->origin, mat3_apply(hull->turn, block->centre)));
    memcpy(instance->paint, hull->paints[part->paint], sizeof instance->paint);
    instance->throttle = (float)scalar_min(throttle, 1);
    if (hull->part_pixels < DOT_PART_PIXELS) {
        return;
    }
    const Mat3 axes = orientation_matrix(part->orientation);
    for (size_t i = 0; i < 3; i++) {
        store_vec3(&instance->model[4 * i],
                   vec3_scale(mat3_apply(hull->turn, axes.column[i]), CELL_SIZE / 2));
    }
    instance->seed = instance_seed(seed_of(part->at));
    instance->damage = (float)(1 - airframe_part_condition(airframe, block->part));
}

static void prepare(StagedCraft *hull, const Stage *stage, const CraftLook *craft, Vec3 centre)
{
    hull->look = craft;
    hull->turn = quat_to_mat3(craft->orientation);
    hull->origin = vec3_sub(craft->origin, stage->camera.position);
    hull->part_pixels = camera_apparent_size(&stage->camera, centre, CELL_SIZE);
    const Prop common = {.orientation = craft->orientation,
                         .scale = CELL_SIZE / 2,
                         .shade = stage_shade_at(stage, centre),
                         .rim = rim_light(craft, &stage->camera, centre)};
    hull->instance = prop_instance(&common, VEC3_ZERO);
    for (int paint = 0; paint < PAINT_COUNT; paint++) {
        store_vec3(hull->paints[paint], albedo_of((Paint)paint, craft->team));
    }
}

void stage_add_craft(Stage *stage, const CraftLook *craft, double time_s)
{
    const Airframe *airframe = craft->airframe;
    const Vec3 centre = craft_point(craft, airframe->mass.centre);
    if (!frustum_reaches(&stage->frustum, centre,
                         airframe->radius + LONGEST_PLUME * BOOSTED_PLUME)) {
        return;
    }
    StagedCraft hull;
    prepare(&hull, stage, craft, centre);
    uint32_t next = 0; /* blocks and thrusters are both in blueprint order */
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        const Block *block = &airframe->blocks.items[i];
        double throttle = 0;
        if (craft->throttles != NULL && next < airframe->thrusters.count &&
            airframe->thrusters.items[next].part == block->part) {
            throttle = craft->throttles[next++];
        }
        add_part(stage, &hull, block, throttle);
        if (throttle > LEAST_THROTTLE) {
            add_plume(stage, &hull, &airframe->thrusters.items[next - 1], throttle, time_s);
        }
    }
}

void stage_shadow_craft(Stage *stage, const CraftLook *craft)
{
    stage->shadowed_centre = craft_point(craft, craft->airframe->mass.centre);
    stage->shadowed_radius = craft->airframe->radius + CELL_SIZE / 4;
}

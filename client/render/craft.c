#include "client/render/craft.h"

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

Prop part_prop(Part part, Colour team)
{
    /* Mirror twins share a seed, and so their plating. */
    const uint64_t place = (uint64_t)(abs(part.at.x) + part.at.y * 4099 + part.at.z * 16777259LL);
    return (Prop){
        .position = cell_centre(part.at),
        .orientation = quat_from_mat3(orientation_matrix(part.orientation)),
        .scale = CELL_SIZE / 2,
        .paint = vec3_scale(colour_light(paint_colour(part.paint, team)), PAINT_ALBEDO),
        .seed = (uint32_t)random_scramble(place),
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

/* A white-hot core inside a longer blue flame, which a boost stretches and turns violet. */
static void add_plume(Stage *stage, const Prop *thruster, Nozzle nozzle, double boost,
                      double time_s)
{
    const double radius = nozzle.radius * thruster->scale;
    const Vec3 back = quat_rotate(thruster->orientation, vec3(0, 0, 1));
    const Vec3 mouth = vec3_add_scaled(thruster->position, back, thruster->scale * nozzle.z + 0.1);
    const double flicker = 1 + 0.06 * trig_bhaskara_sin(time_s * 53 + thruster->seed % 64) +
                           0.04 * trig_bhaskara_sin(time_s * 127);
    const double length = LONGEST_PLUME * radius * thruster->throttle * flicker *
                          scalar_lerp(1, BOOSTED_PLUME, boost);
    const Vec3 flame = vec3_lerp(vec3(0.12, 0.42, 1.7), vec3(1, 0.45, 2.4), boost);
    const double power = sqrt(thruster->throttle) *
                         flame_share(&stage->camera, mouth, back, length, radius * FLAME_RADII);
    if (power == 0) {
        return;
    }

    stage_add_glow(stage, (Glow){mouth, vec3_add_scaled(mouth, back, length), radius * FLAME_RADII,
                                 radius * 1.1, vec3_scale(flame, power), .tail_share = 0.1});
    stage_add_glow(stage, (Glow){mouth, vec3_add_scaled(mouth, back, length * 0.55), radius * 1.2,
                                 radius * 0.4, vec3_scale(vec3(2.6, 4, 6), power * flicker),
                                 .tail_share = 0.2});
}

/* Most parts in a big battle are dots. They differ from their craft's `common` instance only in
 * place and paint. */
static void add_dot(Stage *stage, const CraftLook *craft, const Instance *common,
                    const Block *block)
{
    const Paint paint = craft->airframe->blueprint->parts[block->part].paint;
    InstanceList *list =
        &stage->solids[far_model(airframe_figures(craft->airframe, block->part)->shape)];
    const uint32_t index = LIST_APPEND(*list, *common);
    Instance *dot = &list->items[index];
    store_vec3(&dot->model[12],
               vec3_sub(craft_point(craft, block->centre), stage->camera.position));
    store_vec3(dot->paint,
               vec3_scale(colour_light(paint_colour(paint, craft->team)), PAINT_ALBEDO));
}

void stage_add_craft(Stage *stage, const CraftLook *craft, double time_s)
{
    const Airframe *airframe = craft->airframe;
    const Vec3 centre = craft_point(craft, airframe->mass.centre);
    if (!camera_sees(&stage->camera, centre, airframe->radius + LONGEST_PLUME * BOOSTED_PLUME)) {
        return;
    }
    const double pixels = camera_apparent_size(&stage->camera, centre, CELL_SIZE);
    const bool fine = pixels * stage->detail > FINE_PART_PIXELS;
    const double shade = stage_shade_at(stage, centre);
    const Vec3 rim = rim_light(craft, &stage->camera, centre);
    const Instance common = prop_instance(
        &(Prop){
            .orientation = craft->orientation, .scale = CELL_SIZE / 2, .shade = shade, .rim = rim},
        VEC3_ZERO);

    uint32_t thruster = 0; /* blocks and thrusters are both in blueprint order */
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        const uint16_t index = airframe->blocks.items[i].part;
        double throttle = 0;
        if (craft->throttles != NULL && thruster < airframe->thrusters.count &&
            airframe->thrusters.items[thruster].part == index) {
            throttle = craft->throttles[thruster++];
        }
        if (pixels < DOT_PART_PIXELS && throttle <= LEAST_THROTTLE) {
            add_dot(stage, craft, &common, &airframe->blocks.items[i]);
            continue;
        }
        Prop prop = part_prop(airframe->blueprint->parts[index], craft->team);
        prop.position = craft_point(craft, prop.position);
        prop.orientation = quat_mul(craft->orientation, prop.orientation);
        prop.shade = shade;
        prop.rim = rim;
        prop.damage = 1 - airframe_part_condition(airframe, index);
        prop.throttle = scalar_min(throttle, 1);
        const PartShape shape = airframe_figures(airframe, index)->shape;
        stage_add_solid(stage, fine ? (Model)shape : far_model(shape), &prop);
        if (prop.throttle > LEAST_THROTTLE) {
            add_plume(stage, &prop, NOZZLES[shape],
                      scalar_clamp((throttle - 1) / (HOTTEST_THROTTLE - 1), 0, 1), time_s);
        }
    }
}

void stage_shadow_craft(Stage *stage, const CraftLook *craft)
{
    stage->shadowed_centre = craft_point(craft, craft->airframe->mass.centre);
    stage->shadowed_radius = craft->airframe->radius + CELL_SIZE / 4;
}

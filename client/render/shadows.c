#include "client/render/shadows.h"

#define SHADOW_RANGE 700.0 /* m, over which a ship's shadow fades away */
#define MARK_RANGE 110.0   /* m of height, over which the mark below a ship fades away */
#define MARK_RADII 1.7     /* of the ship's, on the ground */
#define MARK_SPREAD 0.45   /* m more radius for each of height */
#define MARK_DARKNESS 0.55
#define OUTLINE_RANGE 45.0 /* m of height, as MARK_RANGE for the outline in the mark */
#define OUTLINE_DARKNESS 0.75
#define DUSK 0.3         /* the sine of the star's height at which its light begins to show */
#define MOST_STRETCH 8.0 /* of a shadow by a low star, as far as culling goes */
#define LEAST_PIXELS 1.5 /* of radius */
#define FINE_PIXELS 40.0 /* of radius, below which an outline is made of boxes */
#define TILE_MARGIN 1.04 /* leaves the edge of each tile clear */
#define TILE_HALF (0.5 / ATLAS_TILES_ACROSS)

typedef struct {
    Orb receiver;
    Orb disc; /* round what casts it */
    Vec3 to_light;
} Projection;

/* Where the middle of the disc lands, or comes nearest to doing. Returns the ground's normal. */
static Vec3 landing_normal(const Projection *cast)
{
    const Vec3 offset = vec3_sub(cast->disc.centre, cast->receiver.centre);
    const Vec3 across =
        vec3_limit(vec3_scale(vec3_reject(offset, cast->to_light), 1 / cast->receiver.radius), 1);
    return vec3_add_scaled(across, cast->to_light,
                           sqrt(scalar_max(1 - vec3_length_squared(across), 0)));
}

static Vec3 landing_place(const Projection *cast)
{
    return vec3_add_scaled(cast->receiver.centre, landing_normal(cast), cast->receiver.radius);
}

/* Its radius on the screen, or 0 if it is out of view. */
static double pixels_of(const Stage *stage, const Projection *cast)
{
    const Vec3 place = landing_place(cast);
    const double slant = vec3_dot(landing_normal(cast), cast->to_light);
    const double reach = 2 * cast->disc.radius / scalar_max(slant, 1 / MOST_STRETCH);
    return frustum_reaches(&stage->frustum, place, reach)
               ? camera_apparent_size(&stage->camera, place, cast->disc.radius)
               : 0;
}

static ShadowInstance *add_shadow(Stage *stage, const Projection *cast)
{
    ShadowInstance shadow = {.sun_share = 1};
    store_orb(shadow.receiver, cast->receiver, stage->camera.position);
    store_orb(shadow.caster, cast->disc, stage->camera.position);
    store_vec3(shadow.to_light, cast->to_light);
    const uint32_t index = LIST_APPEND(stage->shadows, shadow);
    return &stage->shadows.items[index];
}

/* m from the disc to the ground along the light; infinite if it passes by. */
static double throw_of(const Projection *cast)
{
    const Vec3 offset = vec3_sub(cast->disc.centre, cast->receiver.centre);
    const double along = vec3_dot(offset, cast->to_light);
    const double reach = cast->receiver.radius + cast->disc.radius;
    const bool lands = (along > 0) & (vec3_length_squared(offset) - along * along < reach * reach);
    return lands ? vec3_distance(cast->disc.centre, landing_place(cast)) : INFINITY;
}

/* As axes_along in common.glsl, by which the shadow looks its outline up. */
static Quat view_along(Vec3 z)
{
    const double side = (float)z.z < 0 ? -1 : 1;
    const double a = -1 / (side + z.z);
    const double b = z.x * z.y * a;
    return quat_look_at(vec3_negate(z), vec3(b, side + z.y * z.y * a, -z.y));
}

/* Gives the shadow the next tile of the atlas, and puts the craft's parts in it, in clip space. */
static void add_outline(Stage *stage, ShadowInstance *shadow, const CraftLook *craft,
                        const Projection *cast)
{
    const Airframe *airframe = craft->airframe;
    const uint32_t row = stage->outline_count / ATLAS_TILES_ACROSS;
    const uint32_t column = stage->outline_count++ % ATLAS_TILES_ACROSS;
    const Vec3 middle = vec3((2 * column + 1) * TILE_HALF, (2 * row + 1) * TILE_HALF, 0.5);
    const double scale = TILE_HALF / (airframe->radius * TILE_MARGIN); /* of the atlas, per m */
    store_vec3(shadow->outline, vec3(middle.x, middle.y, cast->disc.radius * scale));
    shadow->outline[3] = (float)TILE_HALF;

    const Quat turn = quat_mul(quat_conjugate(view_along(cast->to_light)), craft->orientation);
    const bool fine = pixels_of(stage, cast) > FINE_PIXELS;
    for (uint32_t i = 0; i < airframe->blocks.count; i++) {
        const uint16_t index = airframe->blocks.items[i].part;
        Prop prop = part_prop(airframe->blueprint->parts[index], craft->team);
        const Vec3 arm = quat_rotate(turn, vec3_sub(prop.position, airframe->mass.centre));
        prop.position = vec3_scale(vec3_add_scaled(middle, arm, scale), 2);
        prop.orientation = quat_mul(turn, prop.orientation);
        prop.scale *= 2 * scale;
        const PartShape shape = airframe_figures(airframe, index)->shape;
        const Model model = fine ? (Model)shape : far_model(shape);
        LIST_APPEND(stage->outlines[model], prop_instance(&prop, vec3(1, 1, 1)));
    }
}

static bool has_a_tile(const Stage *stage)
{
    return stage->outline_count < ATLAS_TILES_ACROSS * ATLAS_TILES_ACROSS;
}

static bool is_worth_a_tile(const Stage *stage, const Projection *cast)
{
    return has_a_tile(stage) && pixels_of(stage, cast) > LEAST_PIXELS;
}

static void cast_by_star(Stage *stage, const CraftLook *craft, Orb hull)
{
    Projection first = {.disc = hull, .to_light = stage->to_star};
    double least = SHADOW_RANGE;
    const OccluderSet receivers = occluders_in_line(&stage->occluders, hull);
    FOR_EACH_OCCLUDER (i, receivers) {
        const Projection cast = {stage->occluders.items[i], hull, first.to_light};
        const double range = throw_of(&cast);
        if (range < least) {
            least = range;
            first = cast;
        }
    }
    const double sun_share = least < SHADOW_RANGE ? 1 - stage_shade_at(stage, hull.centre) : 0;
    if (sun_share > 0 && is_worth_a_tile(stage, &first)) {
        ShadowInstance *shadow = add_shadow(stage, &first);
        shadow->hides_star = (float)(sun_share * (1 - least / SHADOW_RANGE));
        add_outline(stage, shadow, craft, &first);
    }
}

static void mark_below(Stage *stage, const CraftLook *craft, Orb hull)
{
    Projection cast = {0};
    double height = MARK_RANGE;
    for (uint32_t i = 0; i < stage->occluders.count; i++) {
        const Orb *ground = &stage->occluders.items[i];
        const double squared = vec3_length_squared(vec3_sub(hull.centre, ground->centre));
        if (squared < (ground->radius + height) * (ground->radius + height)) {
            height = scalar_max(sqrt(squared) - ground->radius, 0);
            cast.receiver = *ground;
        }
    }
    if (height == MARK_RANGE) {
        return;
    }
    cast.disc = (Orb){hull.centre, MARK_RADII * hull.radius + MARK_SPREAD * height};
    cast.to_light = vec3_normalize_or(vec3_sub(hull.centre, cast.receiver.centre), VEC3_UP);
    if (!is_worth_a_tile(stage, &cast)) {
        return;
    }
    const double nearness = 1 - height / MARK_RANGE;
    ShadowInstance *mark = add_shadow(stage, &cast);
    const double star_height = vec3_dot(cast.to_light, stage->to_star);
    const double shade = star_height > 0 ? stage_shade_at(stage, landing_place(&cast)) : 0;
    mark->sun_share = (float)(1 - shade);
    mark->darkening = (float)(MARK_DARKNESS * nearness * nearness);
    const double night = scalar_clamp(1 - star_height * (1 - shade) / DUSK, 0, 1);
    mark->lamp = (float)(nearness * night);
    if (night > 0 && height < OUTLINE_RANGE) {
        mark->hides_night = (float)(OUTLINE_DARKNESS * night * (1 - height / OUTLINE_RANGE));
        add_outline(stage, mark, craft, &cast);
    }
}

void stage_cast_craft_shadows(Stage *stage, const CraftLook *craft)
{
    const Orb hull = {craft_point(craft, craft->airframe->mass.centre), craft->airframe->radius};
    if (has_a_tile(stage)) {
        cast_by_star(stage, craft, hull);
        mark_below(stage, craft, hull);
    }
}

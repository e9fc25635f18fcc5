#include "client/render/canopy.h"

#define DEPTH 1.45 /* m: beyond the near plane, and nearer than the hull */
#define METAL ((Vec3){0.07, 0.08, 0.1})
#define TRIM_GLOW 1.2
#define TRIM_WIDTH 0.007

/* A glow is gone where its edge is as near as the first, and whole from the second. */
#define GLARE_GONE 1.0   /* m */
#define GLARE_WHOLE 20.0 /* m */

/* On the right half of the picture, which runs from -1 to 1 with y upward. The width is in half
 * heights of the picture. */
typedef struct {
    Vec2 from, to;
    double width;
    bool trimmed; /* with a lit line on its inner side */
} Strut;

static const Strut STRUTS[] = {
    {{0, -0.9}, {0.36, -0.9}, 0.1, true},       /* the sill */
    {{0, -1.06}, {1.12, -1.06}, 0.24, false},   /* the dashboard under it */
    {{0.35, -0.905}, {0.56, -0.6}, 0.07, true}, /* a pillar */
    {{0.555, -0.62}, {0.62, 0.5}, 0.045, true},   {{0.622, 0.48}, {0.4, 1.12}, 0.045, true},
    {{0.555, -0.61}, {1.12, -0.78}, 0.06, false}, /* the rails of the side window */
    {{0.615, 0.49}, {1.12, 0.66}, 0.035, false},
};

/* The ends are from the camera. One of the bar's faces is toward it. */
static void add_bar(Stage *stage, Vec3 from, Vec3 to, Vec2 section, Prop prop)
{
    const Vec3 middle = vec3_lerp(from, to, 0.5);
    const Quat along = quat_look_at(vec3_normalize_or(vec3_sub(to, from), VEC3_UP),
                                    quat_rotate(prop.orientation, VEC3_FORWARD));
    Instance instance = prop_instance(&prop, VEC3_ZERO);
    store_mat4(
        instance.model,
        mat4_trs(middle, along, vec3(section.x / 2, section.y / 2, vec3_distance(from, to) / 2)));
    LIST_APPEND(stage->solids[MODEL_FAR_PART], instance);
}

/* By the square of the distance, which makes up for the share of the picture that each covers. */
static void dim_near_glows(GlowList *glows)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < glows->count; i++) {
        GlowInstance glow = glows->items[i];
        const Vec3 head = load_vec3(glow.head);
        const Vec3 run = vec3_sub(load_vec3(glow.tail), head);
        const double along =
            scalar_clamp(-vec3_dot(head, run) / scalar_max(vec3_length_squared(run), 1e-9), 0, 1);
        const double distance = vec3_length(vec3_add_scaled(head, run, along)) - glow.head_radius;
        const double share = scalar_min((distance - GLARE_GONE) / (GLARE_WHOLE - GLARE_GONE), 1);
        if (share > 0) {
            store_vec3(glow.light, vec3_scale(load_vec3(glow.light), share * share));
            glows->items[kept++] = glow;
        }
    }
    glows->count = kept;
}

void stage_add_canopy(Stage *stage, Quat orientation, Vec2 slopes, Colour trim)
{
    dim_near_glows(&stage->glows);
    const double shade = stage_shade_at(stage, stage->camera.position);
    const Prop metal = {.orientation = orientation, .paint = METAL, .shade = shade};
    const Prop lit = {.orientation = orientation, .rim = vec3_scale(colour_light(trim), TRIM_GLOW)};
    const double unit = slopes.y * DEPTH;
    for (const Strut *strut = STRUTS; strut < STRUTS + COUNT_OF(STRUTS); strut++) {
        for (int side = -1; side <= 1; side += 2) {
            const Vec3 scale = vec3(side * slopes.x * DEPTH, unit, -DEPTH);
            const Vec3 from = vec3(strut->from.x * scale.x, strut->from.y * scale.y, scale.z);
            const Vec3 to = vec3(strut->to.x * scale.x, strut->to.y * scale.y, scale.z);
            const double width = strut->width * unit;
            add_bar(stage, quat_rotate(orientation, from), quat_rotate(orientation, to),
                    vec2(width, 0.03 * unit), metal);
            if (strut->trimmed) {
                const Vec3 along = vec3_normalize_or(vec3_sub(to, from), VEC3_UP);
                const Vec3 shift =
                    vec3(-side * along.y * width / 2, side * along.x * width / 2, 0.04 * unit);
                add_bar(stage, quat_rotate(orientation, vec3_add(from, shift)),
                        quat_rotate(orientation, vec3_add(to, shift)),
                        vec2(TRIM_WIDTH * unit, TRIM_WIDTH * unit), lit);
            }
        }
    }
}

#include "client/render/portraits.h"

#include "client/render/craft.h"
#include "shared/math/random.h"
#include "shared/math/trig.h"
#include "shared/ship/clusters.h"

#define YAW (140 * DEGREE)
#define PITCH (-26 * DEGREE)
#define FIELD_OF_VIEW (22 * DEGREE)
#define PART_RADIUS CELL_SIZE /* m: a little more than a cube's corner, for barrels */

/* Never 0, which marks an empty tile. The name makes no difference to a picture. */
static uint64_t key_of(const Design *design, double turn)
{
    uint64_t key = (uint64_t)(int64_t)(turn / DEGREE);
    for (uint16_t i = 0; i < design->part_count; i++) {
        const Part part = design->parts[i];
        key = random_scramble(key ^ cell_key(part.at));
        key =
            random_scramble(key ^ (uint64_t)(part.type << 16 | part.orientation << 8 | part.paint));
    }
    return key | 1;
}

int portraits_request(Portraits *portraits, const Design *design, double turn)
{
    const uint64_t key = key_of(design, turn);
    int oldest = 0;
    for (int tile = 0; tile < PORTRAIT_COUNT; tile++) {
        if (portraits->keys[tile] == key) {
            portraits->seen[tile] = ++portraits->requests;
            return tile;
        }
        oldest = portraits->seen[tile] < portraits->seen[oldest] ? tile : oldest;
    }
    if (portraits->sitting_count == MOST_SITTINGS) {
        return NO_PORTRAIT;
    }
    portraits->sittings[portraits->sitting_count++] = (Sitting){oldest, *design, turn};
    portraits->keys[oldest] = key;
    portraits->seen[oldest] = ++portraits->requests;
    return oldest;
}

Camera portrait_camera(const Vec3 *centres, uint32_t count, Quat view)
{
    const Quat to_view = quat_conjugate(view);
    Vec3 least = vec3(INFINITY, INFINITY, 0);
    Vec3 most = vec3_negate(least);
    for (uint32_t i = 0; i < count; i++) {
        const Vec3 at = quat_rotate(to_view, centres[i]);
        least = vec3(scalar_min(least.x, at.x), scalar_min(least.y, at.y), 0);
        most = vec3(scalar_max(most.x, at.x), scalar_max(most.y, at.y), 0);
    }
    const Vec2 size = {PORTRAIT_WIDTH, PORTRAIT_HEIGHT};
    const double focal_length = camera_create(VEC3_ZERO, view, FIELD_OF_VIEW, size).focal_length;
    Vec3 eye = vec3_lerp(least, most, 0.5);
    eye.z = -INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        const Vec3 at = quat_rotate(to_view, centres[i]);
        const double reach = scalar_max((fabs(at.x - eye.x) + PART_RADIUS) / (size.x / 2),
                                        (fabs(at.y - eye.y) + PART_RADIUS) / (size.y / 2));
        eye.z = scalar_max(eye.z, at.z + reach * focal_length);
    }
    return camera_create(quat_rotate(view, eye), view, FIELD_OF_VIEW, size);
}

/* Loose parts do not count: one far off would leave the ship a speck. */
static Camera frame_design(const Design *design, Quat view)
{
    uint16_t attached[DESIGN_MAX_PARTS];
    Blueprint *blueprint = blueprint_create(design, &STANDARD_CATALOGUE);
    const uint16_t count = clusters_reach(blueprint, NULL, blueprint->core, attached);
    blueprint_release(blueprint);
    Vec3 centres[DESIGN_MAX_PARTS] = {{0, 0, 0}};
    for (uint16_t i = 0; i < count; i++) {
        centres[i] = cell_centre(design->parts[attached[i]].at);
    }
    return portrait_camera(centres, count, view);
}

Stage sitting_stage(const Sitting *sitting)
{
    const Design *design = &sitting->design;
    Stage stage = {.camera = frame_design(design, quat_from_euler(YAW + sitting->turn, PITCH, 0))};
    for (uint16_t i = 0; i < design->part_count; i++) {
        const Prop prop = part_prop(design->parts[i], team_colour(0));
        stage_add_solid(&stage, (Model)STANDARD_CATALOGUE.parts[design->parts[i].type].shape,
                        &prop);
    }
    return stage;
}

Stage close_up_stage(const CloseUp *close_up)
{
    Stage stage = {.camera = close_up->camera};
    for (uint32_t i = 0; i < close_up->count; i++) {
        stage_add_solid(&stage, close_up->models[i], &close_up->props[i]);
    }
    return stage;
}

#include "client/render/shade_map.h"

#include <string.h>

#define PLANET_TEXELS (SHADE_MAP_SIDE / 2.0 - 2) /* of radius, which leaves a margin */
#define LEAST_EDGE 1.5                           /* texels; a sharper one would show them */

static int texel_within(double place)
{
    return (int)scalar_clamp(place, 0, SHADE_MAP_SIDE - 1);
}

/* Half of the chord that a row cuts from a circle, `off` from its centre; negative if it misses. */
static double half_chord(double radius, double off)
{
    return radius > fabs(off) ? sqrt(radius * radius - off * off) : -1;
}

/* In texels. Only the penumbra needs working out: within it all is hidden, and beyond it nothing.
 */
static void stamp(ShadeMap *map, Vec2 centre, double radius, double edge)
{
    const double reach = radius + edge / 2;
    if (scalar_max(fabs(centre.x - SHADE_MAP_SIDE / 2.0), fabs(centre.y - SHADE_MAP_SIDE / 2.0)) >
        SHADE_MAP_SIDE / 2.0 + reach) {
        return;
    }
    for (int y = texel_within(centre.y - reach); y <= texel_within(centre.y + reach); y++) {
        const double down = y + 0.5 - centre.y;
        const double outer = half_chord(reach, down);
        const double umbra = half_chord(radius - edge / 2, down);
        const int last = texel_within(centre.x + outer);
        uint8_t *row = map->hidden[y];
        for (int x = texel_within(centre.x - outer); x <= last; x++) {
            const double across = x + 0.5 - centre.x;
            if (fabs(across) < umbra) {
                const int end = texel_within(centre.x + umbra - 0.5);
                memset(&row[x], UINT8_MAX, (size_t)(end - x) + 1);
                x = end;
            } else if (row[x] != UINT8_MAX) {
                const double inside = radius - vec2_length(vec2(across, down));
                row[x] = (uint8_t)scalar_max(row[x], 255 * scalar_clamp(inside / edge + 0.5, 0, 1));
            }
        }
    }
}

void shade_map_paint(ShadeMap *map, const Stage *stage, const Globe *globe)
{
    const Vec3 to_star = stage_star_direction_at(stage, globe->position);
    const Vec3 across = vec3_perpendicular(to_star);
    const Vec3 along = vec3_cross(to_star, across);
    const double scale = PLANET_TEXELS / globe->radius; /* texels a metre */
    map->across = vec3_scale(across, PLANET_TEXELS / SHADE_MAP_SIDE);
    map->along = vec3_scale(along, PLANET_TEXELS / SHADE_MAP_SIDE);
    memset(map->hidden, 0, sizeof map->hidden);
    for (uint32_t i = 0; i < stage->occluders.count; i++) {
        const Orb *caster = &stage->occluders.items[i];
        const Vec3 offset = vec3_sub(caster->centre, globe->position);
        const double behind = vec3_dot(offset, to_star);
        const Vec2 centre = {SHADE_MAP_SIDE / 2.0 + scale * vec3_dot(offset, across),
                             SHADE_MAP_SIDE / 2.0 + scale * vec3_dot(offset, along)};
        if (shadow_reaches(*caster, behind) && isfinite(centre.x + centre.y)) {
            stamp(map, centre, scale * caster->radius,
                  scalar_max(scale * shadow_penumbra(behind), LEAST_EDGE));
        }
    }
}

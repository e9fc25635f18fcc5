#include "client/flight/running_lights.h"

#define RADIUS 0.55       /* m */
#define LEAST_SIZE 0.0048 /* of the picture's height, for the radius of a far one */
#define WHITE_LIGHT ((Vec3){1.2, 1.2, 1.2})
#define COLOURED_LIGHT 6.0

/* In design axes: the wing tips, and the top. */
static const Vec3 OUTWARD[] = {{-1, 0, 0}, {1, 0, 0}, {0, 1, 0}};

/* Among equals, the one that is furthest aft. */
static Vec3 outermost_block(const Airframe *airframe, Vec3 outward)
{
    const Vec3 way = vec3_add(outward, vec3(0, 0, 1e-4));
    Vec3 best = airframe->blocks.items[0].centre;
    for (uint32_t i = 1; i < airframe->blocks.count; i++) {
        const Vec3 centre = airframe->blocks.items[i].centre;
        best = vec3_dot(centre, way) > vec3_dot(best, way) ? centre : best;
    }
    return best;
}

void running_lights_stage(Stage *stage, const CraftLook *ship)
{
    const Camera *camera = &stage->camera;
    const Vec3 centre = craft_point(ship, ship->airframe->mass.centre);
    const double farthest_glow =
        LEAST_SIZE * camera->size.y / camera_apparent_size(camera, centre, 1);
    if (!frustum_reaches(&stage->frustum, centre,
                         ship->airframe->radius + CELL_SIZE + farthest_glow)) {
        return;
    }
    const Vec3 light = vec3_add_scaled(WHITE_LIGHT, colour_light(ship->team), COLOURED_LIGHT);
    for (size_t i = 0; i < COUNT_OF(OUTWARD); i++) {
        const Vec3 lamp =
            craft_point(ship, vec3_add_scaled(outermost_block(ship->airframe, OUTWARD[i]),
                                              OUTWARD[i], CELL_SIZE / 2));
        const double least = LEAST_SIZE * camera->size.y / camera_apparent_size(camera, lamp, 1);
        stage_add_spot(stage, lamp, scalar_max(RADIUS, least), light);
    }
}

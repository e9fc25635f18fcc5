#include "client/hud/see_through.h"

#define PART_RADIUS (0.6 * CELL_SIZE) /* of a ball that hides about as much as a part does */
#define FADE_ANGLE                                                                    \
    (0.5 * DEGREE)     /* beyond the ship's own radius, so that its mark is clear too \
                        */
#define LEAST_PART 2.0 /* screen units */

static Vec3 block_position(const SceneCraft *ship, uint32_t block)
{
    const Airframe *airframe = ship->airframe;
    return vec3_add(
        ship->centre.position,
        quat_rotate(ship->centre.orientation,
                    vec3_sub(airframe->blocks.items[block].centre, airframe->mass.centre)));
}

double see_through_share(const HudView *view, const SceneCraft *ship)
{
    const SceneCraft *own = view->scene->own_ship;
    const Vec3 eye = view->camera->position;
    const double range = vec3_distance(ship->centre.position, eye);
    const Vec3 way = vec3_normalize_or(vec3_sub(ship->centre.position, eye), VEC3_FORWARD);
    double clearance = INFINITY; /* radians, from the line of sight to the nearest part */
    for (uint32_t i = 0; own != NULL && i < own->airframe->blocks.count; i++) {
        const Vec3 part = vec3_sub(block_position(own, i), eye);
        const double depth = vec3_dot(part, way);
        if (depth > 0 && depth < range) {
            clearance =
                scalar_min(clearance, (vec3_length(vec3_reject(part, way)) - PART_RADIUS) / depth);
        }
    }
    return scalar_clamp(1 - clearance / (ship->airframe->radius / range + FADE_ANGLE), 0, 1);
}

void see_through_draw(Canvas *canvas, const Camera *camera, const SceneCraft *ship, Rect window,
                      Colour colour)
{
    canvas_fill(canvas, window, CORNER, colour_faded(COLOUR_TEXT_PLATE, colour.opacity));
    for (uint32_t i = 0; i < ship->airframe->blocks.count; i++) {
        const Vec3 part = block_position(ship, i);
        Vec2 at;
        if (camera_project(camera, part, &at)) {
            const double size =
                scalar_max(camera_apparent_size(camera, part, CELL_SIZE), LEAST_PART);
            canvas_fill(canvas, rect_around(at, size, size), 0, colour);
        }
    }
}

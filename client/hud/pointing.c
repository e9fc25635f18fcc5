#include "client/hud/pointing.h"

#include <stdio.h>

#include "shared/physics/sweep.h"

#define EDGE_MARGIN 30.0
#define SINKAGE 1.0 /* m under the ground, to which a point is still seen */
#define LOWER_HALF 0.8

bool project_in_view(const Camera *camera, Vec3 point, Vec2 *at)
{
    const Rect screen = rect_inset((Rect){0, 0, camera->size.x, camera->size.y}, EDGE_MARGIN);
    return camera_project(camera, point, at) && rect_contains(screen, *at);
}

bool is_behind_planet(const Scene *scene, const Camera *camera, Vec3 point)
{
    for (uint32_t i = 0; i < scene->planet_count; i++) {
        const Planet *planet = &scene->planets[i];
        if (sweep_spheres(vec3_sub(camera->position, planet->position),
                          vec3_sub(point, camera->position), planet->radius - SINKAGE, 1,
                          &(Overlap){0})) {
            return true;
        }
    }
    return false;
}

bool project_near_view(const Camera *camera, Vec3 point, Vec2 *at)
{
    return camera_project(camera, point, at) &&
           rect_contains(rect_inset((Rect){0, 0, camera->size.x, camera->size.y}, -camera->size.x),
                         *at);
}

Vec2 screen_bearing(const Camera *camera, Vec3 point)
{
    const Vec3 local = camera_to_local(camera, point);
    return vec2_direction(vec2(local.x, -local.y));
}

Vec2 screen_orbit(const Camera *camera, Vec2 way, double share)
{
    way.y *= way.y > 0 ? LOWER_HALF : 1;
    return vec2(camera->size.x * (0.5 + way.x * share), camera->size.y * (0.5 + way.y * share));
}

RangeText range_text(double range)
{
    RangeText result;
    if (range < 1000) {
        snprintf(result.text, sizeof result.text, "%.0f m", range);
    } else {
        snprintf(result.text, sizeof result.text, "%.1f km", range / 1000);
    }
    return result;
}

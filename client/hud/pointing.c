#include "client/hud/pointing.h"

#include <stdio.h>

#define EDGE_MARGIN 30.0

bool project_in_view(const Camera *camera, Vec3 point, Vec2 *at)
{
    const Rect screen = rect_inset((Rect){0, 0, camera->size.x, camera->size.y}, EDGE_MARGIN);
    return camera_project(camera, point, at) && rect_contains(screen, *at);
}

Vec2 screen_bearing(const Camera *camera, Vec3 point)
{
    const Vec3 local = camera_to_local(camera, point);
    return vec2_direction(vec2(local.x, -local.y));
}

Vec2 screen_orbit(const Camera *camera, Vec2 way, double share)
{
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

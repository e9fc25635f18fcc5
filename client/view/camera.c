#include "client/view/camera.h"

#include "shared/math/trig.h"

#define NEAREST_PROJECTED 0.05 /* m */

Camera camera_create(Vec3 position, Quat orientation, double field_of_view, Vec2 size)
{
    const SinCos half = trig_sincos(field_of_view / 2);
    return (Camera){position, orientation, size, size.y / 2 * half.cos / half.sin};
}

double camera_field_of_view(const Camera *camera)
{
    return 2 * trig_atan2(camera->size.y / 2, camera->focal_length);
}

Vec3 camera_to_local(const Camera *camera, Vec3 point)
{
    return quat_unrotate(camera->orientation, vec3_sub(point, camera->position));
}

bool camera_project(const Camera *camera, Vec3 point, Vec2 *on_screen)
{
    const Vec3 local = camera_to_local(camera, point);
    if (-local.z < NEAREST_PROJECTED) {
        return false;
    }
    *on_screen = vec2_add_scaled(vec2_scale(camera->size, 0.5), vec2(local.x, -local.y),
                                 camera->focal_length / -local.z);
    return true;
}

Vec3 camera_ray(const Camera *camera, Vec2 on_screen)
{
    const Vec2 offset = vec2_add_scaled(on_screen, camera->size, -0.5);
    const Vec3 local = vec3(offset.x, -offset.y, -camera->focal_length);
    return quat_rotate(camera->orientation, vec3_normalize_or(local, VEC3_FORWARD));
}

Frustum camera_frustum(const Camera *camera)
{
    const Mat3 axes = quat_to_mat3(camera->orientation);
    const Vec2 slopes = camera_slopes(camera);
    const Vec2 cosines = {1 / sqrt(1 + slopes.x * slopes.x), 1 / sqrt(1 + slopes.y * slopes.y)};
    return (Frustum){camera->position,
                     vec3_negate(axes.column[2]),
                     vec3_scale(axes.column[0], cosines.x),
                     vec3_scale(axes.column[1], cosines.y),
                     {slopes.x * cosines.x, slopes.y * cosines.y}};
}

bool camera_sees(const Camera *camera, Vec3 centre, double radius)
{
    const Frustum frustum = camera_frustum(camera);
    return frustum_reaches(&frustum, centre, radius);
}

double camera_apparent_size(const Camera *camera, Vec3 place, double length)
{
    const double distance = vec3_distance(place, camera->position);
    return length * camera->focal_length / scalar_max(distance, NEAREST_PROJECTED);
}

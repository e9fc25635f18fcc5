/* A pinhole camera that looks along its own -Z. */
#pragma once

#include "client/view/screen.h"
#include "shared/math/quat.h"

#define STANDARD_FIELD_OF_VIEW (62 * DEGREE)

typedef struct {
    Vec3 position;
    Quat orientation;
    Vec2 size;           /* of the picture, in screen units */
    double focal_length; /* in the same units */
} Camera;

/* The field of view is vertical, in radians. */
Camera camera_create(Vec3 position, Quat orientation, double field_of_view, Vec2 size);
double camera_field_of_view(const Camera *camera);

/* Half of the picture's width and height, each over the depth. */
static inline Vec2 camera_slopes(const Camera *camera)
{
    return vec2_scale(camera->size, 0.5 / camera->focal_length);
}

/* A point in the camera's own axes. */
Vec3 camera_to_local(const Camera *camera, Vec3 point);

/* False if the point is not in front of the camera. It may land outside the picture. */
bool camera_project(const Camera *camera, Vec3 point, Vec2 *on_screen);

/* The unit vector from the camera through a point of the picture. */
Vec3 camera_ray(const Camera *camera, Vec2 on_screen);

/* The pyramid that a camera sees, ready for testing many things against. */
typedef struct {
    Vec3 eye;
    Vec3 forward;
    Vec3 right, up; /* each as long as the cosine of half the field of view that way */
    Vec2 sines;     /* of those two angles */
} Frustum;

Frustum camera_frustum(const Camera *camera);

/* False only if no part of the sphere is in the picture. */
static inline bool frustum_reaches(const Frustum *frustum, Vec3 centre, double radius)
{
    const Vec3 offset = vec3_sub(centre, frustum->eye);
    const double depth = vec3_dot(offset, frustum->forward);
    const double beside = fabs(vec3_dot(offset, frustum->right)) - depth * frustum->sines.x;
    const double above = fabs(vec3_dot(offset, frustum->up)) - depth * frustum->sines.y;
    return scalar_max(beside, above) < radius;
}

/* The same, for one sphere. */
bool camera_sees(const Camera *camera, Vec3 centre, double radius);

/* How many screen units a length at a place spans. */
double camera_apparent_size(const Camera *camera, Vec3 place, double length);

/* The share of the way to a goal that smoothing covers in a frame, whatever the frame rate. */
static inline double easing_share(double frame_s, double time_constant_s)
{
    /* 1 - exp(-x), with the exponential's series in the denominator so that it cannot overshoot. */
    const double x = frame_s / time_constant_s;
    return 1 - 1 / (1 + x * (1 + x / 2 * (1 + x / 3 * (1 + x / 4))));
}

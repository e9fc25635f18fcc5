#include "client/view/orbit_camera.h"

#define FIELD_OF_VIEW (42 * DEGREE)
#define TURN_RATE (0.35 * DEGREE) /* per screen unit */
#define ZOOM_PER_NOTCH 0.15
#define NEAREST 5.0     /* m */
#define FARTHEST 9000.0 /* m: the whole grid fits */
#define FRAMING_RADII 2.4
#define FRAMING_MARGIN 13.0 /* m, to leave room for building round a small ship */
#define EASING_S 0.045

OrbitCamera orbit_camera_create(void)
{
    return (OrbitCamera){.distance = 30, .yaw = 140 * DEGREE, .pitch = -27 * DEGREE};
}

void orbit_camera_frame(OrbitCamera *orbit, Vec3 centre, double radius)
{
    orbit->focus = centre;
    orbit->distance = scalar_min(radius * FRAMING_RADII + FRAMING_MARGIN, FARTHEST);
}

void orbit_camera_turn(OrbitCamera *orbit, Vec2 drag)
{
    orbit->yaw -= drag.x * TURN_RATE;
    orbit->pitch = scalar_clamp(orbit->pitch - drag.y * TURN_RATE, -PI / 2, PI / 2);
}

void orbit_camera_pan(OrbitCamera *orbit, Vec2 drag, Vec2 size)
{
    const Camera camera = orbit_camera_view(orbit, size);
    const Vec3 across = quat_rotate(camera.orientation, vec3(-drag.x, drag.y, 0));
    orbit->focus = vec3_add_scaled(orbit->focus, across, orbit->distance / camera.focal_length);
}

void orbit_camera_zoom(OrbitCamera *orbit, Vec3 toward, double notches)
{
    /* Scaling the eye and the focus about the point leaves the direction to it unchanged. */
    const double step = 1 + ZOOM_PER_NOTCH * fabs(notches);
    const double wanted = notches > 0 ? orbit->distance / step : orbit->distance * step;
    const double distance = scalar_clamp(wanted, NEAREST, FARTHEST);
    orbit->focus = vec3_lerp(toward, orbit->focus, distance / orbit->distance);
    orbit->distance = distance;
}

void orbit_camera_follow(OrbitCamera *orbit, const OrbitCamera *goal, double frame_s)
{
    const double share = easing_share(frame_s, EASING_S);
    orbit->focus = vec3_lerp(orbit->focus, goal->focus, share);
    orbit->distance = scalar_lerp(orbit->distance, goal->distance, share);
    orbit->yaw = goal->yaw;
    orbit->pitch = goal->pitch;
}

Camera orbit_camera_view(const OrbitCamera *orbit, Vec2 size)
{
    const Quat orientation = quat_from_euler(orbit->yaw, orbit->pitch, 0);
    const Vec3 back = quat_rotate(orientation, vec3(0, 0, orbit->distance));
    return camera_create(vec3_add(orbit->focus, back), orientation, FIELD_OF_VIEW, size);
}

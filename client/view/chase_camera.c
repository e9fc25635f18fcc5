#include "client/view/chase_camera.h"

#define RADII_BEHIND 3.3
#define RADII_ABOVE 1.15
#define LEAST_REACH 5.0 /* m */
#define ZOOM_PER_NOTCH 0.12
#define LEAST_ZOOM 0.6
#define MOST_ZOOM 4.0
#define LAG_PER_ACCELERATION 0.07 /* m per m/s^2 */
#define MOST_LAG 0.05             /* of the boom's length */

/* Time constants. */
#define HEADING_S 0.06
#define SETTLE_S 0.12
#define LAG_S 0.35
#define BOOM_S 0.8

Vec3 chase_usual_boom(double radius)
{
    return vec3_scale(vec3(0, RADII_ABOVE, RADII_BEHIND), scalar_max(radius, LEAST_REACH));
}

ChaseCamera chase_camera_create(const ChaseSubject *subject)
{
    return (ChaseCamera){.heading = subject->heading,
                         .zoom = 1,
                         .boom = subject->boom,
                         .subject = subject->position};
}

void chase_camera_follow(ChaseCamera *chase, const ChaseSubject *subject, double frame_s)
{
    const Vec3 lag = vec3_limit(vec3_scale(subject->acceleration, -LAG_PER_ACCELERATION),
                                MOST_LAG * vec3_length(chase->boom));
    chase->subject = subject->position;
    chase->heading = quat_slerp(chase->heading, subject->heading, easing_share(frame_s, HEADING_S));
    chase->lag = vec3_lerp(chase->lag, lag, easing_share(frame_s, LAG_S));
    chase->boom = vec3_lerp(chase->boom, subject->boom, easing_share(frame_s, BOOM_S));
}

void chase_camera_swing(ChaseCamera *chase, Vec2 turn)
{
    const double yaw = chase->swing.x - turn.x;
    chase->swing.x = yaw - 2 * PI * scalar_round(yaw / (2 * PI)); /* to settle the short way */
    chase->swing.y = scalar_clamp(chase->swing.y - turn.y, -PI / 2, PI / 2);
}

void chase_camera_settle(ChaseCamera *chase, double frame_s)
{
    chase->swing = vec2_scale(chase->swing, 1 - easing_share(frame_s, SETTLE_S));
}

void chase_camera_zoom(ChaseCamera *chase, double notches)
{
    chase->zoom = scalar_clamp(chase->zoom * (1 - ZOOM_PER_NOTCH * notches), LEAST_ZOOM, MOST_ZOOM);
}

Camera chase_camera_view(const ChaseCamera *chase, Vec2 size)
{
    const Quat orientation =
        quat_mul(chase->heading, quat_from_euler(chase->swing.x, chase->swing.y, 0));
    const Vec3 boom = vec3_scale(chase->boom, chase->zoom);
    const Vec3 position =
        vec3_add(vec3_add(chase->subject, chase->lag), quat_rotate(orientation, boom));
    return camera_create(position, orientation, STANDARD_FIELD_OF_VIEW, size);
}

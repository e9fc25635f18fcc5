#include "client/flight/shake.h"

/* Kicks, in m. */
#define STOPPED_KICK 0.08
#define BITE_KICK 0.28
#define HEAVY_KICK 0.6 /* of a cannon's shot, or the loss of a part */
#define NEAR_MISS_KICK 0.16
#define RECOIL_KICK 0.3 /* of the own cannon */
#define KICK_PER_IMPACT_SPEED 0.03
#define BLAST_KICK 0.7    /* at the camera, falling to none at BLAST_REACH */
#define BLAST_REACH 220.0 /* m */
#define MOST_OFFSET 0.8   /* m: less than any camera's clearance from the ground */

/* A jolt is a damped spring. */
#define JOLT_DECAY_S 0.11
#define JOLT_RATE 42.0                 /* rad/s */
#define ROLL_PER_OFFSET (1.6 * DEGREE) /* for each m sideways */

#define FULL_THRUST 45.0    /* m/s^2 */
#define RUMBLE_OFFSET 0.03  /* m, at full thrust */
#define SURGE_WIDENING 0.06 /* the share of the focal length that full thrust ahead takes off */
#define THRUST_EASING_S 0.3

static double strength_of(const Jolt *jolt)
{
    return vec3_length(jolt->kick) * exp(-jolt->age_s / JOLT_DECAY_S);
}

static void add_jolt(Shake *shake, Vec3 way, double size)
{
    Jolt *weakest = &shake->jolts[0];
    for (Jolt *jolt = shake->jolts; jolt < shake->jolts + MOST_JOLTS; jolt++) {
        weakest = strength_of(jolt) < strength_of(weakest) ? jolt : weakest;
    }
    if (size > strength_of(weakest)) {
        *weakest = (Jolt){vec3_scale(way, size), 0};
    }
}

static double kick_of(const ClientEvent *event, SeatId own, double range)
{
    const bool felt = event->victim == own;
    switch (event->type) {
    case CLIENT_EVENT_SHOT:
        return event->seat == own && event->gun_type == PART_CANNON ? RECOIL_KICK : 0;
    case CLIENT_EVENT_HIT:
        return !felt                            ? 0
               : event->stopped                 ? STOPPED_KICK
               : event->gun_type == PART_CANNON ? HEAVY_KICK
                                                : BITE_KICK;
    case CLIENT_EVENT_PART_LOST:
        return felt ? HEAVY_KICK : 0;
    case CLIENT_EVENT_IMPACT:
        return felt ? KICK_PER_IMPACT_SPEED * event->speed : 0;
    case CLIENT_EVENT_NEAR_MISS:
        return NEAR_MISS_KICK;
    case CLIENT_EVENT_BLAST:
    case CLIENT_EVENT_DEATH:
        return BLAST_KICK * (1 - range / BLAST_REACH);
    default:
        return 0;
    }
}

void shake_take_event(Shake *shake, const Camera *camera, const ClientEvent *event, SeatId own)
{
    if (own == NO_SEAT) {
        return;
    }
    /* Away from it, and mostly across the view, since a kick along that can hardly be seen. */
    const Vec3 place = camera_to_local(camera, event->position);
    const Vec3 across = vec3_normalize_or(vec3(-place.x, -place.y / 4, 0), VEC3_UP);
    const Vec3 way = vec3_normalize_or(vec3(across.x, across.y, 0.5), VEC3_UP);
    add_jolt(shake, quat_rotate(camera->orientation, way),
             scalar_min(kick_of(event, own, vec3_length(place)), MOST_OFFSET));
}

void shake_advance(Shake *shake, Vec3 thrust, double frame_s)
{
    const double share = easing_share(frame_s, THRUST_EASING_S);
    shake->rumble =
        scalar_lerp(shake->rumble, scalar_min(vec3_length(thrust) / FULL_THRUST, 1), share);
    shake->surge = scalar_lerp(
        shake->surge, scalar_clamp(vec3_dot(thrust, VEC3_FORWARD) / FULL_THRUST, 0, 1), share);
    shake->time_s += frame_s;
    for (Jolt *jolt = shake->jolts; jolt < shake->jolts + MOST_JOLTS; jolt++) {
        jolt->age_s += frame_s;
    }
}

/* Sines whose rates share no beat, in the camera's axes. Squared, so that a cruise is calm. */
static Vec3 rumble_offset(const Shake *shake)
{
    const double t = shake->time_s;
    return vec3_scale(vec3(sin(61 * t) + sin(97 * t) / 2, sin(73 * t) + sin(113 * t) / 2, 0),
                      RUMBLE_OFFSET * shake->rumble * shake->rumble);
}

Camera shake_apply(const Shake *shake, Camera camera, double strength)
{
    Vec3 offset = quat_rotate(camera.orientation, rumble_offset(shake));
    for (const Jolt *jolt = shake->jolts; jolt < shake->jolts + MOST_JOLTS; jolt++) {
        offset = vec3_add_scaled(offset, jolt->kick,
                                 exp(-jolt->age_s / JOLT_DECAY_S) * cos(JOLT_RATE * jolt->age_s));
    }
    offset = vec3_scale(vec3_limit(offset, MOST_OFFSET), strength);
    const double roll = ROLL_PER_OFFSET * quat_unrotate(camera.orientation, offset).x;
    camera.position = vec3_add(camera.position, offset);
    camera.orientation = quat_mul(camera.orientation, quat_from_axis_angle(VEC3_FORWARD, roll));
    camera.focal_length *= 1 - SURGE_WIDENING * shake->surge * strength;
    return camera;
}

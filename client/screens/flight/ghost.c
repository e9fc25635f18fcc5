#include "client/screens/flight/ghost.h"

#include "client/render/craft.h"
#include "shared/physics/kepler.h"

#define GHOST_TINT ((Vec3){0.25, 0.7, 1})
#define BEACON_SPREAD 0.004 /* radius per m of range, so that it is seen from afar */
#define CLEARANCE 1.0       /* ship's radii: any nearer, and it would hide the pilot's own */
#define LONGEST_LATE_S 0.5  /* that a pose is traced back over */

enum {
    FIRST_INTERVAL_TICKS = 6
};

static Motion coasted(Motion motion, double span_s)
{
    motion.position = vec3_add_scaled(motion.position, motion.velocity, span_s);
    motion.orientation = quat_normalize(
        quat_mul(quat_from_angular_velocity(motion.spin, span_s), motion.orientation));
    return motion;
}

/* That long after the scene's instant. Its orbits are those of the last whole tick. */
static Motion course_frame(const Scene *scene, double span_s)
{
    return coasted(pair_frame(scene->orbits),
                   (scene->tick - floor(scene->tick)) * TICK_SECONDS + span_s);
}

/* A frame seldom falls on a pose's tick, so the ship is traced back to it. */
static GhostPose pose_before(const Scene *scene, double late_s)
{
    const Motion frame = course_frame(scene, -late_s);
    const Motion ship = coasted(scene->own_ship->centre, -late_s);
    return (GhostPose){quat_unrotate(frame.orientation, vec3_sub(ship.position, frame.position)),
                       quat_mul(quat_conjugate(frame.orientation), ship.orientation)};
}

void ghost_track_follow(GhostTrack *track, const Scene *scene, double clock_ticks)
{
    track->interval_ticks = track->count > 0 ? track->interval_ticks : FIRST_INTERVAL_TICKS;
    clock_ticks = scalar_min(clock_ticks, UINT32_MAX);
    while ((double)track->count * track->interval_ticks <= clock_ticks &&
           (scene->own_ship != NULL || track->count > 0)) {
        if (track->count == MOST_POSES) {
            track->count /= 2;
            track->interval_ticks *= 2;
            for (size_t i = 0; i < track->count; i++) {
                track->poses[i] = track->poses[2 * i];
            }
        }
        const double late_s =
            (clock_ticks - (double)track->count * track->interval_ticks) * TICK_SECONDS;
        track->poses[track->count] = scene->own_ship != NULL
                                         ? pose_before(scene, scalar_min(late_s, LONGEST_LATE_S))
                                         : track->poses[track->count - 1];
        track->count++;
    }
}

bool ghost_track_pose(const GhostTrack *track, const Scene *scene, double clock_ticks,
                      GhostPose *pose)
{
    if (track->count < 2 || clock_ticks < 0 ||
        clock_ticks >= (track->count - 1.0) * track->interval_ticks) {
        return false;
    }
    const double place = clock_ticks / track->interval_ticks;
    const GhostPose *from = &track->poses[(uint32_t)scalar_min(place, track->count - 2)];
    const double share = place - (double)(from - track->poses);
    const Motion frame = course_frame(scene, 0);
    pose->position =
        motion_at_offset(frame, vec3_lerp(from[0].position, from[1].position, share)).position;
    pose->orientation =
        quat_mul(frame.orientation, quat_slerp(from[0].orientation, from[1].orientation, share));
    return true;
}

void ghost_stage(Stage *stage, const Scene *scene, GhostPose pose)
{
    const Airframe *airframe = scene->own_ship->airframe;
    const double room = CLEARANCE * airframe->radius;
    const double range = vec3_distance(pose.position, stage->camera.position);
    if (!frustum_reaches(&stage->frustum, pose.position, airframe->radius) || range < 2 * room ||
        vec3_distance(pose.position, scene->own_ship->centre.position) < room) {
        return;
    }
    for (uint16_t i = 0; i < airframe->blueprint->part_count; i++) {
        Prop prop = part_prop(airframe->blueprint->parts[i], (Colour){0});
        prop.position =
            vec3_add(pose.position,
                     quat_rotate(pose.orientation, vec3_sub(prop.position, airframe->mass.centre)));
        prop.orientation = quat_mul(pose.orientation, prop.orientation);
        prop.paint = GHOST_TINT;
        stage_add_ghost(stage, airframe_figures(airframe, i)->shape, &prop);
    }
    stage_add_spot(stage, pose.position, BEACON_SPREAD * range, vec3_scale(GHOST_TINT, 5));
}

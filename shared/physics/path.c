#include "shared/physics/path.h"

#include "shared/physics/contact.h"
#include "shared/physics/gravity.h"
#include "shared/physics/rotation.h"

Motion path_motion_at(const Paths *paths, BodyId body, double time_s)
{
    const Bodies *bodies = paths->bodies;
    const Path *path = &paths->of[body];
    Motion motion = {path_position_at(paths, body, time_s), path_velocity(paths, body),
                     bodies->orientation[body], path->halted ? VEC3_ZERO : bodies->spin[body]};
    if (body_is(bodies, body, BODY_HULL) && !path->halted && time_s > path->start_s) {
        const Hull *hull = body_hull(bodies, body);
        const Eigen *principal = &hull->airframe->mass.principal;
        motion.orientation = rotation_advance(motion.orientation, hull->angular_momentum, principal,
                                              time_s - path->start_s);
        motion.spin = rotation_spin(motion.orientation, hull->angular_momentum, principal);
    }
    return motion;
}

Box path_box(const Paths *paths, BodyId body)
{
    const Vec3 start = paths->bodies->position[body];
    const Box chord =
        box_including((Box){start, start}, path_position_at(paths, body, TICK_SECONDS));
    const double radius = paths->bodies->radius[body];
    return box_widened(chord, radius + sphere_skin(radius));
}

void path_advance(Paths *paths, BodyId body, double time_s)
{
    Bodies *bodies = paths->bodies;
    if (body_is(bodies, body, BODY_HULL)) {
        bodies->orientation[body] = path_motion_at(paths, body, time_s).orientation;
        body_refresh_spin(bodies, body);
    } else if (vec3_length_squared(bodies->spin[body]) > 0) {
        const Quat turn =
            quat_from_angular_velocity(bodies->spin[body], time_s - paths->of[body].start_s);
        bodies->orientation[body] = quat_normalize(quat_mul(turn, bodies->orientation[body]));
    }
    bodies->position[body] = path_position_at(paths, body, time_s);
    paths->of[body].start_s = time_s;
}

void path_restart(Paths *paths, BodyId body, double time_s)
{
    Path *path = &paths->of[body];
    const double flown_s = time_s - path->start_s;
    path_advance(paths, body, time_s);
    /* A chord's velocity is the true one at its middle, which is now later by half the time flown.
     */
    paths->bodies->velocity[body] =
        half_kick(paths->bodies->velocity[body], path->acceleration, flown_s);
    path->version++;
}

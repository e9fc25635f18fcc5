#include "shared/physics/path.h"

#include <assert.h>

#include "shared/physics/rotation.h"

static Quat hull_orientation_at(const Paths *paths, BodyId body, double time_s)
{
    const Hull *hull = body_hull(paths->bodies, body);
    const Path *path = &paths->of[body];
    const Quat start = paths->bodies->orientation[body];
    return path->halted || time_s <= path->start_s
               ? start
               : rotation_advance(start, hull->angular_momentum, &hull->airframe->mass.principal,
                                  time_s - path->start_s);
}

Motion path_motion_at(const Paths *paths, BodyId body, double time_s)
{
    const Bodies *bodies = paths->bodies;
    const Path *path = &paths->of[body];
    Motion motion = {path_position_at(paths, body, time_s), path_velocity(paths, body),
                     bodies->orientation[body], path->halted ? VEC3_ZERO : bodies->spin[body]};
    if (body_is(bodies, body, BODY_HULL) && !path->halted && time_s > path->start_s) {
        const Hull *hull = body_hull(bodies, body);
        motion.orientation = hull_orientation_at(paths, body, time_s);
        motion.spin = rotation_spin(motion.orientation, hull->angular_momentum,
                                    &hull->airframe->mass.principal);
    }
    return motion;
}

/* Gives a hull half of the tick's torque. Returns the body's acceleration. */
static Vec3 apply_forces(Bodies *bodies, BodyId body)
{
    if (!body_is(bodies, body, BODY_HULL)) {
        return bodies->gravity[body];
    }
    Hull *hull = body_hull(bodies, body);
    if (vec3_length_squared(hull->thrust.force) + vec3_length_squared(hull->thrust.torque) == 0) {
        return bodies->gravity[body];
    }
    const Quat orientation = bodies->orientation[body];
    hull->angular_momentum = half_kick(hull->angular_momentum,
                                       quat_rotate(orientation, hull->thrust.torque), TICK_SECONDS);
    body_refresh_spin(bodies, body);
    return vec3_add_scaled(bodies->gravity[body], quat_rotate(orientation, hull->thrust.force),
                           1 / bodies->mass[body]);
}

void path_launch(Paths *paths, BodyId body)
{
    Bodies *bodies = paths->bodies;
    const Vec3 acceleration = apply_forces(bodies, body);
    paths->of[body] = (Path){.acceleration = acceleration};
    bodies->velocity[body] = half_kick(bodies->velocity[body], acceleration, TICK_SECONDS);
}

void path_finish(Paths *paths, BodyId body, const GravityField *field)
{
    Bodies *bodies = paths->bodies;
    const double last_chord_s = TICK_SECONDS - paths->of[body].start_s;
    path_advance(paths, body, TICK_SECONDS);
    paths->of[body].halted = false;
    bodies->gravity[body] = gravity_at(field, bodies->position[body]);
    bodies->velocity[body] =
        half_kick(bodies->velocity[body], apply_forces(bodies, body), last_chord_s);
}

void paths_launch_shots(Paths *paths)
{
    Bodies *bodies = paths->bodies;
    FOR_EACH_LIVE_BODY (body, bodies, bodies->first[BODY_SHOT]) {
        paths->of[body] = (Path){.acceleration = bodies->gravity[body]};
        bodies->velocity[body] =
            half_kick(bodies->velocity[body], bodies->gravity[body], TICK_SECONDS);
    }
}

void paths_finish_shots(Paths *paths, const GravityField *field)
{
    Bodies *bodies = paths->bodies;
    FOR_EACH_LIVE_BODY (body, bodies, bodies->first[BODY_SHOT]) {
        if (paths->of[body].version > 0 || vec3_length_squared(bodies->spin[body]) > 0) {
            path_finish(paths, body, field);
            continue;
        }
        const Vec3 position =
            vec3_add_scaled(bodies->position[body], bodies->velocity[body], TICK_SECONDS);
        const Vec3 gravity = gravity_at(field, position);
        bodies->position[body] = position;
        bodies->gravity[body] = gravity;
        bodies->velocity[body] = half_kick(bodies->velocity[body], gravity, TICK_SECONDS);
        paths->of[body].start_s = TICK_SECONDS;
    }
}

void path_advance(Paths *paths, BodyId body, double time_s)
{
    Bodies *bodies = paths->bodies;
    if (body_is(bodies, body, BODY_HULL)) {
        bodies->orientation[body] = hull_orientation_at(paths, body, time_s);
        body_refresh_spin(bodies, body);
    } else if (!body_is(bodies, body, BODY_SHOT) || vec3_length_squared(bodies->spin[body]) > 0) {
        bodies->orientation[body] = rotation_of_sphere(
            bodies->orientation[body], bodies->spin[body], time_s - paths->of[body].start_s);
    }
    bodies->position[body] = path_position_at(paths, body, time_s);
    paths->of[body].start_s = time_s;
}

void path_restart(Paths *paths, BodyId body, double time_s)
{
    Path *path = &paths->of[body];
    const double flown_s = time_s - path->start_s;
    assert(flown_s >= 0);
    path_advance(paths, body, time_s);
    /* A chord has the true velocity of its middle, which is now later by half the time flown. */
    paths->bodies->velocity[body] =
        half_kick(paths->bodies->velocity[body], path->acceleration, flown_s);
    path->version++;
}

void path_halt(Paths *paths, BodyId body)
{
    const Bodies *bodies = paths->bodies;
    Path *path = &paths->of[body];
    const BodyId planets = body_is(bodies, body, BODY_PLANET) ? 0 : bodies->first[BODY_ASTEROID];
    double lowest = 1; /* height, in the planet's radii */
    path->carrier = NO_BODY;
    for (BodyId planet = 0; planet < planets; planet++) {
        const double distance =
            vec3_distance(bodies->position[body], path_position_at(paths, planet, path->start_s));
        const double height = (distance - bodies->radius[body]) / bodies->radius[planet] - 1;
        if (height < lowest) {
            lowest = height;
            path->carrier = planet;
        }
    }
    path->halted = true;
}

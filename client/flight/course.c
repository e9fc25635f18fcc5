#include "client/flight/course.h"

#include "shared/physics/sweep.h"

/* A planet takes longer to steer round than a rock. */
#define PLANET_WARNING_S 5.0
#define BODY_WARNING_S 2.5
#define HARMLESS_SPEED 10.0 /* m/s; slower is a landing, or a nudge */

static void warn(Course *course, const char *hazard, Vec3 position, double impact_s)
{
    if (course->hazard == NULL || impact_s < course->impact_s) {
        course->hazard = hazard;
        course->hazard_position = position;
        course->impact_s = impact_s;
    }
}

/* When the ship, flying straight, would first touch it; infinite for not within the span. */
static double time_to_meet(Motion own, Motion other, double reach, double span_s)
{
    Overlap overlap;
    return sweep_spheres(vec3_sub(other.position, own.position),
                         vec3_sub(other.velocity, own.velocity), reach, span_s, &overlap)
               ? scalar_max(overlap.enter_s, 0)
               : INFINITY;
}

static void follow_gravity(Course *course, const Scene *scene)
{
    Motion own = scene->own_ship->centre;
    for (bool clear = true; clear && course->count < COURSE_POINTS;) {
        const double time_s = course->count * COURSE_STEP_S;
        course->points[course->count++] = own.position;
        own.velocity =
            half_kick(own.velocity, gravity_at(scene->gravity, own.position), COURSE_STEP_S);
        for (const Planet *planet = scene->planets; planet < scene->planets + scene->planet_count;
             planet++) {
            const Motion there = {vec3_add_scaled(planet->position, planet->velocity, time_s),
                                  .velocity = planet->velocity};
            const double impact_s =
                time_s + time_to_meet(own, there, planet->radius, COURSE_STEP_S);
            clear &= impact_s == INFINITY;
            if (impact_s < PLANET_WARNING_S && !scene->landed &&
                vec3_distance(scene->own_ship->centre.velocity, there.velocity) > HARMLESS_SPEED) {
                warn(course, "Planet", own.position, impact_s);
            }
        }
        own.position = vec3_add_scaled(own.position, own.velocity, COURSE_STEP_S);
        own.velocity =
            half_kick(own.velocity, gravity_at(scene->gravity, own.position), COURSE_STEP_S);
    }
}

/* Near things fall alike, so gravity hardly changes whether they meet. */
static void watch_body(Course *course, const SceneCraft *own, const char *kind, Motion other,
                       double radius)
{
    const double impact_s =
        time_to_meet(own->centre, other, own->airframe->radius + radius, BODY_WARNING_S);
    if (impact_s > 0 && impact_s < BODY_WARNING_S &&
        vec3_distance(own->centre.velocity, other.velocity) > HARMLESS_SPEED) {
        warn(course, kind, other.position, impact_s);
    }
}

Course course_predict(const Scene *scene)
{
    Course course = {0};
    follow_gravity(&course, scene);
    for (uint32_t i = 0; i < scene->asteroid_count; i++) {
        watch_body(&course, scene->own_ship, "Asteroid", scene->asteroids[i].motion,
                   scene->asteroids[i].radius);
    }
    for (const SceneCraft *craft = scene->crafts; craft < scene->crafts + scene->craft_count;
         craft++) {
        if (craft->is_ship && craft != scene->own_ship) {
            watch_body(&course, scene->own_ship, "Ship", craft->centre, craft->airframe->radius);
        }
    }
    return course;
}

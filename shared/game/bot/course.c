#include "shared/game/bot/course.h"

#include "shared/game/flight.h"
#include "shared/game/steering.h"
#include "shared/physics/kepler.h"

#define BRAKING_SHARE 0.5
#define LEAST_BRAKING 2.0 /* m/s^2 */
#define SETTLING_S 1.5    /* to take up the last of the distance */

Vec3 course_rendezvous(const BotView *view, Vec3 position, Vec3 velocity)
{
    const Vec3 offset = vec3_sub(position, view->motion.position);
    const double distance = vec3_length(offset);
    const Vec3 way = vec3_normalize_or(offset, VEC3_FORWARD);
    const double reach =
        steering_reach(view->airframe, quat_unrotate(view->motion.orientation, vec3_negate(way)));
    const double stoppable = sqrt(2 * scalar_max(BRAKING_SHARE * reach, LEAST_BRAKING) * distance);
    return vec3_add_scaled(
        velocity, way,
        scalar_min(scalar_min(stoppable, distance / SETTLING_S), view->rules->assist_speed));
}

/* What the assist's speeds are measured from. */
static Vec3 rest_of(const BotView *view, const BotCourse *course)
{
    Primary planet;
    if (course->hold == HOLD_OBJECTIVE) {
        return view->objectives[course->hold_value].velocity;
    }
    return primary_at(view->orbits, view->motion.position, &planet)
               ? vec3_scale(planet.velocity,
                            flight_ground_share(primary_height(&planet, view->motion.position)))
               : VEC3_ZERO;
}

Vec3 course_wish(const BotView *view, const BotCourse *course)
{
    if (!course_steers_by_velocity(course)) {
        return VEC3_ZERO;
    }
    const double top_speed =
        view->rules->assist_speed * (course->boost ? view->rules->boost.thrust : 1);
    const Vec3 wish = vec3_scale(vec3_sub(course->velocity, rest_of(view, course)), 1 / top_speed);
    return quat_unrotate(view->motion.orientation, vec3_limit(wish, 1));
}

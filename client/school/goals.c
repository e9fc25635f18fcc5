#include "client/school/goals.h"

#include "client/flight/targeting.h"
#include "shared/game/guidance.h"
#include "shared/math/trig.h"

#define ON_THE_MARK (6 * DEGREE)
#define STILL_SPEED 3.0   /* m/s */
#define SLIDE_LENGTH 40.0 /* m */
#define BOOSTED_SHARE 1.1 /* of the assist's top speed, which only a boost can pass */
#define FATAL_DAMAGE 0.4  /* about what a foe has taken when it goes; only for the bar */
#define ENOUGH_HITS 6.0
#define DRIFT_SPEED 50.0     /* m/s */
#define BRAKED_SPEED 15.0    /* m/s */
#define LIFT_HEIGHT 50.0     /* m */
#define ORBIT_CLEARANCE 60.0 /* m, of its lowest point */
#define ORBIT_RISE 60.0 /* m: more than one press gives, or than a round orbit's height wanders */
#define NEARLY 0.95     /* the most that a bar shows of what is not done */

static const Motion *own_motion(const LessonView *now)
{
    return &now->scene->own_ship->centre;
}

static double speed(const LessonView *now)
{
    return vec3_length(own_motion(now)->velocity);
}

static double height(const LessonView *now)
{
    return primary_height(&now->planet, own_motion(now)->position);
}

static double all_if(bool done, double share)
{
    return done ? 1 : scalar_min(share, NEARLY);
}

double goal_face_beacon(const LessonView *now)
{
    const Motion *own = own_motion(now);
    const Vec3 way = vec3_normalize_or(vec3_sub(now->beacon, own->position), VEC3_ZERO);
    return vec3_dot(quat_rotate(own->orientation, VEC3_FORWARD), way) > trig_cos(ON_THE_MARK);
}

double goal_reach_beacon(const LessonView *now)
{
    const double range = vec3_distance(now->beacon, own_motion(now)->position);
    return all_if(range < RING_RADIUS, 1 - range / now->first_range);
}

double goal_stop(const LessonView *now)
{
    return now->helm->assist && speed(now) < STILL_SPEED;
}

double goal_slide(const LessonView *now)
{
    return now->slid / SLIDE_LENGTH;
}

double goal_boost(const LessonView *now)
{
    return speed(now) / (BOOSTED_SHARE * now->scene->rules->assist_speed);
}

double goal_hit(const LessonView *now)
{
    return all_if(now->kills > 0 || now->hits >= ENOUGH_HITS, now->hits / ENOUGH_HITS);
}

double goal_kill(const LessonView *now)
{
    return all_if(now->kills > 0, now->target_damage / FATAL_DAMAGE);
}

double goal_assist_off(const LessonView *now)
{
    return !now->helm->assist;
}

/* Falling would give the speed too, so it counts only what is along the nose. */
double goal_gather_speed(const LessonView *now)
{
    const Motion *own = own_motion(now);
    const double share =
        vec3_dot(own->velocity, quat_rotate(own->orientation, VEC3_FORWARD)) / DRIFT_SPEED;
    return all_if(share >= 1 && now->helm->pushing, share);
}

double goal_coast(const LessonView *now)
{
    return !now->helm->pushing &&
           vec3_length(scene_craft_thrust(now->scene->own_ship)) < COASTING_THRUST;
}

double goal_brake(const LessonView *now)
{
    return BRAKED_SPEED / scalar_max(speed(now), BRAKED_SPEED);
}

double goal_land(const LessonView *now)
{
    return all_if(now->scene->landed, 1 - height(now) / now->first_height);
}

double goal_rest(const LessonView *now)
{
    return now->scene->landed;
}

double goal_lift_off(const LessonView *now)
{
    return height(now) / LIFT_HEIGHT;
}

double goal_orbit(const LessonView *now)
{
    const Motion *own = own_motion(now);
    const Primary *planet = &now->planet;
    const Apsides apsides = kepler_apsides(planet, own->position, own->velocity);
    const bool lasts = apsides.periapsis > planet->radius + ORBIT_CLEARANCE &&
                       apsides.apoapsis < planet->radius + HIGHEST_ORBIT + ORBIT_CLEARANCE;
    return all_if(lasts && goal_coast(now) >= 1,
                  vec3_distance(own->velocity, planet->velocity) /
                      kepler_circular_speed(planet, planet->radius + height(now)));
}

double goal_raise_orbit(const LessonView *now)
{
    const double share = fabs(height(now) - now->first_height) / ORBIT_RISE;
    return all_if(share >= 1 && goal_orbit(now) >= 1, share);
}

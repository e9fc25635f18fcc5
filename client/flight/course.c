#include "client/flight/course.h"

#include "client/flight/holds.h"
#include "client/flight/targeting.h"
#include "shared/game/belts.h"
#include "shared/game/steering.h"
#include "shared/physics/sweep.h"

#define REACTION_S 1.5      /* from a warning to the pilot's burn */
#define TURNING_S 1.5       /* more, if the strongest engine must first be brought round */
#define HARMLESS_SPEED 10.0 /* m/s; slower is a landing, or a nudge */
#define LEAST_WARNING_S 2.5 /* of a body */
#define MOST_WARNING_S 8.0
#define SWEEP_STEP_S 0.5
#define COASTING_THRUST 1.0 /* m/s^2: a target under more is taken to hold its velocity */
#define FALLING_SHARE 0.3   /* of gravity, by which an objective in orbit may differ from it */

enum {
    PULL_OUT_SAMPLES = 24
};

static void warn(Course *course, Hazard hazard, Vec3 position, double impact_s)
{
    if (course->hazard == HAZARD_NONE || impact_s < course->impact_s) {
        course->hazard = hazard;
        course->hazard_position = position;
        course->impact_s = impact_s;
    }
}

static Vec3 gravity_in(const Scene *scene, Vec3 position)
{
    return scene->gravity != NULL ? gravity_at(scene->gravity, position) : VEC3_ZERO;
}

/* m/s^2 */
static double strongest_push(Airframe *airframe)
{
    return steering_push(airframe, steering_strongest(airframe, MINUS_Z));
}

/* Whether a steady push straight up ends the fall above the ground. It leaves the angular momentum
 * h alone, so the fall ends at the first distance x at which the push has taken away the energy:
 *
 *     push (r - x)  >=  sink^2 / 2 + U(r) - U(x),    where U(x) = h^2 / (2 x^2) - G M / x.
 *
 * A ship that is weaker than gravity on the ground has its last chance well above it. */
static bool can_pull_out(const Primary *planet, double ground, Motion from_planet, double push)
{
    const double distance = vec3_length(from_planet.position);
    const double sink =
        scalar_max(-vec3_dot(from_planet.velocity, from_planet.position) / distance, 0);
    const double swing =
        vec3_length_squared(vec3_cross(from_planet.position, from_planet.velocity)) / 2;
    bool can = false;
    for (int i = 1; i <= PULL_OUT_SAMPLES && distance > ground; i++) {
        const double x = scalar_lerp(distance, ground, (double)i / PULL_OUT_SAMPLES);
        const double gained = planet->strength * (1 / x - 1 / distance) -
                              swing * (1 / (x * x) - 1 / (distance * distance));
        can |= push * (distance - x) >= sink * sink / 2 + gained;
    }
    return can;
}

/* From the planet, if the pilot changes nothing for that long. */
static Motion carried_on(const SceneCraft *ship, const Primary *planet, double span_s)
{
    const Vec3 arm = vec3_sub(ship->centre.position, planet->position);
    const Vec3 velocity = vec3_sub(ship->centre.velocity, planet->velocity);
    const Vec3 acceleration = vec3_add_scaled(
        scene_craft_thrust(ship), inverse_square(arm, planet->radius), -planet->strength);
    return (Motion){.position =
                        vec3_add_scaled(arm, half_kick(velocity, acceleration, span_s), span_s),
                    .velocity = vec3_add_scaled(velocity, acceleration, span_s)};
}

/* The boost is left out, as the pilot's reserve. The assist uses it, and needs no time to react. */
static bool must_pull_up(const Scene *scene, const Trajectory *path, bool assisted)
{
    const SceneCraft *ship = scene->own_ship;
    const Primary *planet = &path->planet;
    const double ground = planet->radius + ship->airframe->radius;
    const double impact_s = trajectory_last(path).time_s;
    const double reaction_s = assisted ? 0 : scalar_min(REACTION_S, impact_s);
    const double turned_s = assisted ? 0 : scalar_min(REACTION_S + TURNING_S, impact_s);
    const Motion soon = carried_on(ship, planet, reaction_s);
    const Vec3 up = vec3_normalize_or(path->points[0].arm, VEC3_UP);
    const double as_it_lies =
        steering_reach(ship->airframe, quat_unrotate(ship->centre.orientation, up));
    const double strongest =
        strongest_push(ship->airframe) * (assisted ? scene->rules->boost.thrust : 1);
    const bool can_hover = strongest > primary_pull(planet, planet->radius);
    const bool low = vec3_length(path->points[0].arm) < ground + ship->airframe->radius;
    const bool harmless = vec3_length(soon.velocity) < HARMLESS_SPEED && (can_hover || low);
    const bool lifting_off = can_hover && vec3_dot(soon.velocity, soon.position) > 0;
    return !harmless && !lifting_off && !can_pull_out(planet, ground, soon, as_it_lies) &&
           !can_pull_out(planet, ground, carried_on(ship, planet, turned_s), strongest);
}

static void watch_ground(Course *course, const Scene *scene, const Helm *helm)
{
    const Trajectory *path = &course->path;
    const Manoeuvre manoeuvre = holds_manoeuvre(helm, scene);
    if (path->end == TRAJECTORY_IMPACT && !scene->landed && manoeuvre != MANOEUVRE_LANDING &&
        must_pull_up(scene, path,
                     manoeuvre != MANOEUVRE_NONE && manoeuvre != MANOEUVRE_FREE &&
                         manoeuvre != MANOEUVRE_BEYOND_IT)) {
        warn(course, HAZARD_GROUND, trajectory_place(path, trajectory_last(path)),
             trajectory_last(path).time_s);
    }
}

/* Gravity, less whatever of it the thrusters bear. Other thrust does not last, so it is left out.
 */
static Vec3 lasting_acceleration(const Scene *scene, const SceneCraft *ship)
{
    const Vec3 gravity = gravity_in(scene, ship->centre.position);
    const double borne = -vec3_dot(scene_craft_thrust(ship), gravity) /
                         scalar_max(vec3_length_squared(gravity), 1e-9);
    return vec3_scale(gravity, 1 - scalar_clamp(borne, 0, 1));
}

/* The own ship, as other bodies come at it. */
typedef struct {
    const Scene *scene;
    Vec3 acceleration; /* m/s^2 */
    double sidestep;   /* m/s^2 that it can count on, sideways */
} Dodger;

/* Long enough to react, and then to move aside by the reach: s = a t^2 / 2. */
static double warning_time(const Dodger *dodger, double reach)
{
    return scalar_clamp(REACTION_S + sqrt(2 * reach / dodger->sidestep), LEAST_WARNING_S,
                        MOST_WARNING_S);
}

/* A craft is NULL for a rock. */
static void watch_body(Course *course, const Dodger *dodger, Motion other, double radius,
                       const SceneCraft *craft)
{
    const SceneCraft *own = dodger->scene->own_ship;
    const double reach = own->airframe->radius + radius;
    Vec3 offset = vec3_sub(other.position, own->centre.position);
    Vec3 velocity = vec3_sub(other.velocity, own->centre.velocity);
    const double speed = vec3_length(velocity);
    const double range = vec3_length(offset);
    if (speed <= HARMLESS_SPEED || range <= reach || range > reach + 2 * speed * MOST_WARNING_S) {
        return;
    }
    const Hazard hazard = craft != NULL                    ? HAZARD_SHIP
                          : radius >= LEAST_BOULDER_RADIUS ? HAZARD_BOULDER
                                                           : HAZARD_ASTEROID;
    const double span_s = hazard == HAZARD_BOULDER ? warning_time(dodger, reach) : LEAST_WARNING_S;
    if (range > reach + 2 * speed * span_s) {
        return;
    }
    const Vec3 acceleration = vec3_sub(craft != NULL ? lasting_acceleration(dodger->scene, craft)
                                                     : gravity_in(dodger->scene, other.position),
                                       dodger->acceleration);
    for (int step = 0; step * SWEEP_STEP_S < span_s; step++) {
        const Vec3 mean = half_kick(velocity, acceleration, SWEEP_STEP_S);
        Overlap overlap;
        if (sweep_spheres(offset, mean, reach, SWEEP_STEP_S, &overlap)) {
            warn(course, hazard, other.position, step * SWEEP_STEP_S + overlap.enter_s);
            return;
        }
        offset = vec3_add_scaled(offset, mean, SWEEP_STEP_S);
        velocity = vec3_add_scaled(velocity, acceleration, SWEEP_STEP_S);
    }
}

static void watch_bodies(Course *course, const Scene *scene)
{
    const SceneCraft *own = scene->own_ship;
    const Dodger dodger = {scene, scene->landed ? VEC3_ZERO : lasting_acceleration(scene, own),
                           scalar_max(strongest_push(own->airframe) / 2, 0.1)};
    for (uint32_t i = 0; i < scene->asteroid_count; i++) {
        watch_body(course, &dodger, scene->asteroids[i].motion, scene->asteroids[i].radius, NULL);
    }
    for (uint32_t i = 0; i < scene->craft_count; i++) {
        const SceneCraft *craft = &scene->crafts[i];
        if (craft->is_ship && craft != own) {
            watch_body(course, &dodger, craft->centre, craft->airframe->radius, craft);
        }
    }
}

static const Objective *goal_of(const Scene *scene, const Helm *helm)
{
    const Objective *task = scene_objective(scene, scene->combat.task.objective);
    const Objective *chosen = scene_objective(scene, helm->objective);
    return chosen != NULL ? chosen : task != NULL && task->kind == OBJECTIVE_GATE ? task : NULL;
}

static Quarry quarry_of_objective(const Scene *scene, const Objective *objective)
{
    const Vec3 gravity = gravity_in(scene, objective->position);
    const bool falls =
        vec3_distance(objective->acceleration, gravity) < FALLING_SHARE * vec3_length(gravity);
    return (Quarry){objective->position, objective->velocity,
                    falls ? QUARRY_ORBITS : QUARRY_STEADY};
}

static Quarry quarry_of_ship(const SceneCraft *ship)
{
    const bool coasts = vec3_length(scene_craft_thrust(ship)) < COASTING_THRUST;
    return (Quarry){ship->centre.position, ship->centre.velocity,
                    coasts ? QUARRY_COASTS : QUARRY_STEADY};
}

Course course_predict(const Scene *scene, const Helm *helm)
{
    Course course = {.goal = goal_of(scene, helm)};
    const SceneCraft *target = scene_enemy(scene, helm->target);
    if (course.goal != NULL || target != NULL) {
        const Quarry quarry =
            course.goal != NULL ? quarry_of_objective(scene, course.goal) : quarry_of_ship(target);
        trajectory_predict(&course.path, scene, &quarry);
    } else {
        trajectory_predict(&course.path, scene, NULL);
    }
    watch_ground(&course, scene, helm);
    watch_bodies(&course, scene);
    return course;
}

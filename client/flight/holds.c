#include "client/flight/holds.h"

#include "client/flight/trajectory.h"
#include "client/view/camera.h"
#include "shared/game/belts.h"
#include "shared/game/guidance.h"
#include "shared/math/trig.h"

#define HEIGHT_GRAIN 10.0  /* m that an ordered height is rounded to */
#define HEIGHT_STEP 50.0   /* m for each press */
#define LANE_MARGIN 25.0   /* m beyond the largest boulder */
#define AT_HEIGHT 40.0     /* m */
#define FALLING_SPEED 20.0 /* m/s */
#define REFUSAL_SHOWN_S 4.0
#define IDLE_S 1.5  /* without aiming or firing, after which the assist may turn the ship */
#define DRIFT_S 1.0 /* in which an idle ship turns to the sight */

/* The view that a hold settles on. It looks down by a share of the angle to the horizon. */
#define FRAMING_S 1.2
#define ORBIT_YAW (-20 * DEGREE) /* which keeps the path off the crosshair */
#define ORBIT_DIP_SHARE 0.85
#define LANDING_DIP_SHARE 0.9
#define LEAST_DIP (12 * DEGREE)
#define HEADING_SPEED 10.0 /* m/s round the planet, from which the view faces that way */

const Objective *scene_shell(const Scene *scene, const Primary *planet)
{
    for (uint32_t i = 0; i < scene->objective_count; i++) {
        const Objective *shell = &scene->objectives[i];
        if (shell->kind == OBJECTIVE_SHELL && primary_height(planet, shell->position) < 0) {
            return shell;
        }
    }
    return NULL;
}

bool holds_among_boulders(const Scene *scene, const Primary *planet, double height)
{
    if (!scene->rules->arena.belts) {
        return false;
    }
    const BeltLayout layout = belts_lay_out(scene->orbits);
    const double radius = planet->radius + height;
    bool among = false;
    for (const Belt *belt = layout.belts; belt < layout.belts + layout.belt_count; belt++) {
        among |= belt->boulders && belt->planet == planet->planet &&
                 fabs(radius - scalar_clamp(radius, belt->inner, belt->outer)) <
                     MOST_BOULDER_RADIUS + LANE_MARGIN;
    }
    return among;
}

static double lasting_height(const Primary *planet, double wanted)
{
    return HEIGHT_GRAIN * floor(guidance_orbit_height(planet, wanted) / HEIGHT_GRAIN + 0.5);
}

static double present_height(const Scene *scene, const Primary *planet)
{
    return lasting_height(planet, primary_height(planet, scene->own_ship->centre.position));
}

/* The middle of a scoring shell; or else the nearest that lasts, and has no boulders. */
static double first_height(const Scene *scene, const Primary *planet)
{
    const Objective *shell = scene_shell(scene, planet);
    if (shell != NULL) {
        return lasting_height(planet, (shell->inner_radius + shell->radius) / 2 - planet->radius);
    }
    const double present = present_height(scene, planet);
    for (int i = 0; i < 2 * HIGHEST_ORBIT / HEIGHT_GRAIN; i++) {
        const int grains = i % 2 == 0 ? -i / 2 : (i + 1) / 2;
        const double height = lasting_height(planet, present + grains * HEIGHT_GRAIN);
        if (!holds_among_boulders(scene, planet, height)) {
            return height;
        }
    }
    return present;
}

/* NULL if it can be done. The planet is NULL if there is none. */
static const char *objection_to(Hold hold, const Helm *helm, const Scene *scene,
                                const Primary *planet)
{
    if (!helm->has_holds) {
        return "This server is too old for the assist to orbit or land";
    }
    if (planet == NULL) {
        return "There is no planet here";
    }
    if ((hold == HOLD_LANDING || scene->landed) &&
        !guidance_can_land(scene->own_ship->airframe, scene->rules, planet)) {
        return scene->landed ? "Your thrusters are too weak to lift the ship"
                             : "Your thrusters are too weak to land here";
    }
    return NULL;
}

static void toggle(Hold hold, Helm *helm, const Scene *scene, const Primary *planet)
{
    helm->refusal = helm->hold != hold ? objection_to(hold, helm, scene, planet) : NULL;
    helm->refusal_left_s = REFUSAL_SHOWN_S;
    if (helm->hold == hold) {
        helm->hold = HOLD_STILL;
    } else if (helm->refusal == NULL) {
        helm_begin_hold(helm, hold, first_height(scene, planet));
    }
}

void holds_rescue(Helm *helm, const Scene *scene)
{
    Primary planet;
    if (helm->has_holds && helm->assist && helm->hold == HOLD_STILL && !helm->pushing &&
        !helm->disabled && scene_primary(scene, scene->own_ship->centre.position, &planet)) {
        helm_begin_hold(helm, HOLD_ORBIT, first_height(scene, &planet));
        helm->rescued = true;
        helm->refusal = "Pulling up into orbit. Thrust to take over";
        helm->refusal_left_s = REFUSAL_SHOWN_S;
    }
}

static Vec3 level_velocity(const Scene *scene, const Primary *planet, Vec3 up)
{
    return vec3_reject(vec3_sub(scene->own_ship->centre.velocity, planet->velocity), up);
}

/* The sight goes round the planet with the ship, so that the horizon stays where it is. Until the
 * pilot looks elsewhere it also settles on that horizon, level. Returns the spin, in rad/s. */
static Vec3 steady_sight(Helm *helm, const Scene *scene, const Primary *planet, double frame_s)
{
    const Vec3 arm = vec3_sub(scene->own_ship->centre.position, planet->position);
    const Vec3 up = vec3_normalize_or(arm, VEC3_UP);
    const double distance = scalar_max(vec3_length(arm), planet->radius);
    const Vec3 level = level_velocity(scene, planet, up);
    const Vec3 spin = vec3_scale(vec3_cross(up, level), 1 / distance);
    helm->sight = quat_normalize(quat_mul(quat_from_angular_velocity(spin, frame_s), helm->sight));
    if (!helm->framing) {
        return spin;
    }
    const bool orbiting = helm->hold == HOLD_ORBIT;
    /* The top of the view tells the heading of a sight that points straight down. */
    const Vec3 facing = vec3_reject(quat_rotate(helm->sight, vec3(0, 0.2, -1)), up);
    const Vec3 onward = quat_rotate(quat_from_axis_angle(up, ORBIT_YAW), level);
    const Vec3 heading = vec3_normalize_or(
        orbiting && vec3_length(level) > HEADING_SPEED ? onward : facing, vec3_perpendicular(up));
    const SinCos dip = trig_sincos(scalar_max(trig_acos(planet->radius / distance) *
                                                  (orbiting ? ORBIT_DIP_SHARE : LANDING_DIP_SHARE),
                                              LEAST_DIP));
    const Quat framed =
        quat_look_at(vec3_add_scaled(vec3_scale(heading, dip.cos), up, -dip.sin), up);
    helm->sight = quat_slerp(helm->sight, framed, easing_share(frame_s, FRAMING_S));
    return spin;
}

/* An aim that moves in every frame would keep the thrusters busy. A steady spin costs nothing. */
static Vec3 drift_wish(const Helm *helm, const Scene *scene, Vec3 spin)
{
    const Quat ship = scene->own_ship->centre.orientation;
    const Vec3 error = quat_to_rotation_vector(quat_mul(quat_conjugate(ship), helm->sight));
    const Vec3 rates = vec3_add_scaled(quat_unrotate(ship, spin), error, 1 / DRIFT_S);
    return vec3_limit(vec3_scale(rates, 1 / scalar_max(scene->rules->assist_turn_rate, DEGREE)), 1);
}

static bool is_too_weak(const Helm *helm, const Scene *scene, const Primary *planet)
{
    const Motion motion = scene->own_ship->centre;
    const double thrust = guidance_best_thrust(scene->own_ship->airframe, scene->rules, planet);
    const Vec3 up = vec3_normalize_or(vec3_sub(motion.position, planet->position), VEC3_UP);
    const double height = primary_height(planet, motion.position);
    const bool falls = helm->hold == HOLD_ORBIT && height < helm->height - AT_HEIGHT &&
                       vec3_dot(vec3_sub(motion.velocity, planet->velocity), up) < -FALLING_SPEED;
    return thrust <= COASTING_THRUST ||
           (falls && thrust < primary_pull(planet, planet->radius + height));
}

Manoeuvre holds_manoeuvre(const Helm *helm, const Scene *scene)
{
    const SceneCraft *ship = scene->own_ship;
    Primary planet;
    if (helm->hold == HOLD_STILL || !scene_primary(scene, ship->centre.position, &planet)) {
        return MANOEUVRE_NONE;
    }
    if (!scene->landed && is_too_weak(helm, scene, &planet)) {
        return MANOEUVRE_BEYOND_IT;
    }
    if (helm->hold == HOLD_LANDING) {
        return scene->landed                                              ? MANOEUVRE_LANDED
               : guidance_can_land(ship->airframe, scene->rules, &planet) ? MANOEUVRE_LANDING
                                                                          : MANOEUVRE_ABORTED;
    }
    if (helm->pushing) {
        return MANOEUVRE_FREE;
    }
    const double rise = helm->height - primary_height(&planet, ship->centre.position);
    if (fabs(rise) > AT_HEIGHT) {
        return rise > 0 ? MANOEUVRE_CLIMBING : MANOEUVRE_DESCENDING;
    }
    const Burn burn = guidance_orbit(ship->airframe, scene->rules, &planet, ship->centre,
                                     helm->height, VEC3_ZERO);
    return vec3_length(burn.acceleration) > COASTING_THRUST ? MANOEUVRE_ROUNDING
                                                            : MANOEUVRE_COASTING;
}

static void choose_height(Helm *helm, const Scene *scene, const Primary *planet, const Input *input)
{
    const int steps =
        (int)input_typed(input, ACTION_RAISE_ORBIT) - (int)input_typed(input, ACTION_LOWER_ORBIT);
    helm->height = helm->pushing ? present_height(scene, planet)
                                 : lasting_height(planet, helm->height + steps * HEIGHT_STEP);
}

void holds_update(Helm *helm, const Scene *scene, const Input *input, double frame_s)
{
    Primary primary;
    const Primary *planet =
        scene_primary(scene, scene->own_ship->centre.position, &primary) ? &primary : NULL;
    helm->refusal_left_s -= frame_s;
    helm->refusal = helm->refusal_left_s > 0 ? helm->refusal : NULL;
    if (input_pressed(input, ACTION_HOLD_ORBIT)) {
        toggle(HOLD_ORBIT, helm, scene, planet);
    } else if (input_pressed(input, ACTION_LAND)) {
        toggle(HOLD_LANDING, helm, scene, planet);
    }
    if (planet == NULL || !helm->has_holds) {
        helm->hold = HOLD_STILL;
    }
    if (planet == NULL || helm->hold == HOLD_STILL) {
        return;
    }
    if (helm->hold == HOLD_ORBIT) {
        choose_height(helm, scene, planet, input);
    }
    const Vec3 spin = steady_sight(helm, scene, planet, frame_s);
    helm->yielding = helm->hold == HOLD_LANDING || helm->framing || helm->idle_s > IDLE_S;
    helm->drift = holds_manoeuvre(helm, scene) == MANOEUVRE_COASTING ? drift_wish(helm, scene, spin)
                                                                     : VEC3_ZERO;
}

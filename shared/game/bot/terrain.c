#include "shared/game/bot/terrain.h"

#include "shared/game/belts.h"
#include "shared/game/bot/talent.h"
#include "shared/game/guidance.h"
#include "shared/game/steering.h"
#include "shared/physics/sweep.h"

#define SAFE_HEIGHT 70.0     /* m above a planet or inside the boundary */
#define SAFE_BRAKING 3.0     /* m/s^2 that can be counted on against gravity, in any attitude */
#define LEAST_HEIGHT 30.0    /* m at which a pull-up should level out */
#define PULL_UP_SHARE 0.75   /* of its best thrust that a pull-up counts on */
#define PULL_UP_DELAY_S 1.0  /* to turn that thrust upward */
#define DODGE_CLEARANCE 12.0 /* m */
#define DODGE_SPEED 50.0     /* m/s at most */
#define DODGE_DELAY_S 0.8    /* on top of the time that a sidestep takes */
#define DODGE_SHARE 0.5      /* of its thrust that a sidestep counts on */
#define DETOUR_S 6.0         /* it plans round a boulder or a planet that is this near */

#define HOME_HEIGHT 300.0 /* m: between the ground and the first boulders */
#define HOME_WIDTH 30.0   /* m off that circle, past which it drifts back */
#define HOMING_S 3.0
#define HOMING_SPEED 70.0 /* m/s at most */
#define COVER_GAP 20.0    /* m from the boulder */

enum {
    PULL_UP_TICKS = TICKS_PER_SECOND,

    /* It keeps to a dodge for this long. One that ended as soon as the way was clear would begin
     * again at once, and others cannot draw a ship whose thrust flickers. */
    DODGE_TICKS = TICKS_PER_SECOND / 2,
};

static bool is_boulder(const Sighting *obstacle)
{
    return obstacle->airframe == NULL && obstacle->radius >= LEAST_BOULDER_RADIUS;
}

static Sighting arena_planet(const BotView *view, uint32_t index)
{
    const Primary planet = primary_of(view->orbits, view->orbits->anchor_first + index);
    return (Sighting){planet.position, planet.velocity, .radius = planet.radius};
}

static bool blocks(const BotView *view, const Sighting *ball, Vec3 to)
{
    Overlap overlap;
    return sweep_spheres(vec3_sub(view->motion.position, ball->position),
                         vec3_sub(to, view->motion.position), ball->radius, 1, &overlap);
}

bool terrain_sight_is_clear(const BotView *view, Vec3 to)
{
    bool clear = true;
    for (uint32_t i = 0; i < view->orbits->anchor_count; i++) {
        const Sighting planet = arena_planet(view, i);
        clear &= !blocks(view, &planet, to);
    }
    for (uint32_t i = 0; i < view->obstacle_count && clear; i++) {
        clear = !is_boulder(&view->obstacles[i]) || !blocks(view, &view->obstacles[i], to);
    }
    return clear;
}

Vec3 terrain_drift(const BotView *view)
{
    Primary planet;
    if (!view->rules->arena.belts || !primary_at(view->orbits, view->motion.position, &planet)) {
        return VEC3_ZERO;
    }
    const Vec3 arm = vec3_sub(view->motion.position, planet.position);
    const double radius = scalar_min(planet.radius + HOME_HEIGHT, planet.reach);
    const Vec3 home = vec3_sub(
        vec3_scale(vec3_normalize_or(vec3_reject(arm, BELT_AXIS), VEC3_RIGHT), radius), arm);
    return vec3_add_scaled(
        belts_flow(&planet, view->motion.position), vec3_normalize_or(home, VEC3_ZERO),
        scalar_clamp((vec3_length(home) - HOME_WIDTH) / HOMING_S, 0, HOMING_SPEED));
}

bool terrain_take_cover(const BotView *view, Vec3 threat, double range, Vec3 *velocity)
{
    double nearest = range;
    for (uint32_t i = 0; i < view->obstacle_count; i++) {
        const Sighting *rock = &view->obstacles[i];
        if (!is_boulder(rock)) {
            continue;
        }
        const Vec3 lee = vec3_add_scaled(
            rock->position, vec3_normalize_or(vec3_sub(rock->position, threat), VEC3_UP),
            rock->radius + view->airframe->radius + COVER_GAP);
        if (vec3_distance(lee, view->motion.position) < nearest) {
            nearest = vec3_distance(lee, view->motion.position);
            *velocity = course_rendezvous(view, lee, rock->velocity);
        }
    }
    return nearest < range;
}

/* How near it would pass a ball at some velocity of its own, if both went straight. */
typedef struct {
    double after_s;
    Vec3 aside;       /* the way to go to pass farther off */
    double shortfall; /* m nearer than is safe */
} Passing;

/* False for nearly all, without a root or a division: by Pythagoras, the line passes at the square
 * root of |offset|^2 - (offset . relative)^2 / |relative|^2. */
static inline bool may_pass_within(Vec3 offset, Vec3 relative, double reach)
{
    const double along = vec3_dot(offset, relative);
    const double speed_squared = vec3_length_squared(relative);
    const double spare = vec3_length_squared(offset) - 1.01 * reach * reach;
    return ((along < 0) & (spare * speed_squared <= along * along)) | (speed_squared < 1);
}

static inline Passing passing(const BotView *view, const Sighting *ball, Vec3 velocity,
                              double clearance)
{
    const Vec3 offset = vec3_sub(view->motion.position, ball->position);
    const Vec3 relative = vec3_sub(velocity, ball->velocity);
    const double reach = ball->radius + view->airframe->radius + clearance;
    if (!may_pass_within(offset, relative, reach)) {
        return (Passing){0};
    }
    const double speed = sqrt(scalar_max(vec3_length_squared(relative), 1));
    const double nearest_s = -vec3_dot(offset, relative) / (speed * speed);
    const Vec3 miss = vec3_add_scaled(offset, relative, nearest_s);
    Passing it = {.shortfall = nearest_s > 0 ? reach - vec3_length(miss) : 0};
    if (it.shortfall > 0) {
        it.after_s = nearest_s - sqrt(reach * reach - vec3_length_squared(miss)) / speed;
        it.aside =
            vec3_normalize_or(miss, vec3_perpendicular(vec3_normalize_or(relative, VEC3_UP)));
    }
    return it;
}

/* Turns a planned velocity onto the nearest tangent, if it leads into the ball. */
static Vec3 detour(const BotView *view, const Sighting *ball, Vec3 velocity, double clearance)
{
    const Passing pass = passing(view, ball, velocity, clearance);
    if (pass.shortfall <= 0 || pass.after_s > DETOUR_S) {
        return velocity;
    }
    const Vec3 offset = vec3_sub(ball->position, view->motion.position);
    const Vec3 toward = vec3_normalize_or(offset, VEC3_UP);
    const double sine =
        scalar_min((ball->radius + view->airframe->radius + clearance) / vec3_length(offset), 1);
    const Vec3 across = vec3_normalize_or(vec3_reject(pass.aside, toward), pass.aside);
    const Vec3 tangent = vec3_add_scaled(vec3_scale(across, sine), toward, sqrt(1 - sine * sine));
    return vec3_add_scaled(ball->velocity, tangent, vec3_distance(velocity, ball->velocity));
}

/* Of the things that it is about to hit as it is going now, it dodges the soonest. */
static void watch(const BotView *view, const Sighting *ball, double *soonest_s, BotDodge *dodge)
{
    const Passing pass = passing(view, ball, view->motion.velocity, DODGE_CLEARANCE);
    if (pass.shortfall <= 0 || pass.after_s >= *soonest_s) {
        return;
    }
    const double thrust =
        steering_reach(view->airframe, quat_unrotate(view->motion.orientation, pass.aside));
    const double sidestep_s = sqrt(2 * pass.shortfall / scalar_max(DODGE_SHARE * thrust, 1));
    if (pass.after_s < sidestep_s + DODGE_DELAY_S) {
        const Vec3 back =
            vec3_normalize_or(vec3_sub(view->motion.position, ball->position), VEC3_UP);
        const Vec3 way = vec3_add_scaled(pass.aside, back, is_boulder(ball) ? 0.5 : 0);
        /* Twice the mean speed that it needs, since it starts with none. */
        const double speed =
            scalar_min(2 * pass.shortfall / scalar_max(pass.after_s, TICK_SECONDS), DODGE_SPEED);
        *soonest_s = pass.after_s;
        *dodge = (BotDodge){vec3_add_scaled(view->motion.velocity, way, speed),
                            .boost = pass.after_s < sidestep_s, .ticks_left = DODGE_TICKS};
    }
}

static BotDodge find_dodge(const BotView *view)
{
    BotDodge dodge = {0};
    double soonest_s = HUGE_VAL;
    for (uint32_t i = 0; i < view->enemy_count; i++) {
        watch(view, &view->enemies[i], &soonest_s, &dodge);
    }
    for (uint32_t i = 0; i < view->obstacle_count; i++) {
        watch(view, &view->obstacles[i], &soonest_s, &dodge);
    }
    return dodge;
}

/* Limits the speed toward a surface to what can be braked in the height that is left. */
static Vec3 keep_off(Vec3 velocity, Vec3 down, double height, Vec3 surface_velocity)
{
    const double spare = height - SAFE_HEIGHT;
    const double allowed = copysign(sqrt(2 * SAFE_BRAKING * fabs(spare)), spare);
    const double excess = vec3_dot(vec3_sub(velocity, surface_velocity), down) - allowed;
    return vec3_add_scaled(velocity, down, -scalar_max(excess, 0));
}

static Vec3 plan_round(const BotView *view, Vec3 velocity)
{
    const Vec3 position = view->motion.position;
    for (uint32_t i = 0; i < view->obstacle_count; i++) {
        if (is_boulder(&view->obstacles[i])) {
            velocity = detour(view, &view->obstacles[i], velocity, 2 * DODGE_CLEARANCE);
        }
    }
    for (uint32_t i = 0; i < view->orbits->anchor_count; i++) {
        const Sighting planet = arena_planet(view, i);
        const Vec3 offset = vec3_sub(planet.position, position);
        velocity = keep_off(detour(view, &planet, velocity, SAFE_HEIGHT),
                            vec3_normalize_or(offset, VEC3_UP), vec3_length(offset) - planet.radius,
                            planet.velocity);
    }
    const double boundary = view->rules->physics.boundary_radius;
    return boundary > 0 ? keep_off(velocity, vec3_normalize_or(position, VEC3_UP),
                                   boundary - vec3_length(position), VEC3_ZERO)
                        : velocity;
}

/* Whether only its best thrust, begun now, would stop its fall. Its speed round the planet bears
 * some of its weight. */
static bool must_pull_up(const BotView *view, const Primary *planet)
{
    const Vec3 arm = vec3_sub(view->motion.position, planet->position);
    const Vec3 up = vec3_normalize_or(arm, VEC3_UP);
    const Vec3 velocity = vec3_sub(view->motion.velocity, planet->velocity);
    const double load = primary_pull(planet, planet->radius + LEAST_HEIGHT) -
                        vec3_length_squared(vec3_reject(velocity, up)) / vec3_length(arm);
    const double sink = scalar_max(-vec3_dot(velocity, up), 0);
    const double braking = scalar_max(
        PULL_UP_SHARE * guidance_best_thrust(view->airframe, view->rules, planet) - load, 1);
    return sink * (PULL_UP_DELAY_S + sink / (2 * braking)) >
           vec3_length(arm) - planet->radius - view->airframe->radius - LEAST_HEIGHT;
}

BotCourse terrain_keep_clear(BotPilot *bot, const BotView *view, BotCourse course)
{
    Primary planet;
    bot_count_down(bot, &bot->pull_up_ticks);
    bot_count_down(bot, &bot->dodge.ticks_left);
    if (primary_at(view->orbits, view->motion.position, &planet) && must_pull_up(view, &planet)) {
        bot->pull_up_ticks = PULL_UP_TICKS;
    }
    const bool held = !course_steers_by_velocity(&course);
    if (bot->pull_up_ticks > 0) {
        return held ? course : course_held(view, HOLD_ORBIT, 0);
    }
    if (bot->dodge.ticks_left == 0) {
        bot->dodge = find_dodge(view);
    }
    if (bot->dodge.ticks_left > 0) {
        return (BotCourse){bot->dodge.velocity, .boost = bot->dodge.boost};
    }
    course.velocity = held ? course.velocity : plan_round(view, course.velocity);
    return course;
}

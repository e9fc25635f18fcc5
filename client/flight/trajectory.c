#include "client/flight/trajectory.h"

#include <string.h>

#include "shared/game/system.h"
#include "shared/math/trig.h"
#include "shared/physics/sweep.h"

#define STEP_ANGLE (2 * PI / 128) /* rad round a planet */
#define SHORTEST_STEP_S 0.05
#define LONGEST_STEP_S 4.0
#define PROBE_RADIUS 1.0 /* m: keeps two probes in one place from dividing by zero */

enum {
    PROBES = 2, /* the ship, then the quarry */
    ELLIPSE_SUBSTEPS = 4,
};

/* The whole system, with the ship and the quarry as planets of no mass. Its frame is the inertial
 * one that the arena has at this instant. */
typedef struct {
    Planet bodies[SYSTEM_MAX_PLANETS + PROBES];
    uint32_t planet_count;
    uint32_t anchor_first, anchor_count;
    double gravitational_constant;
    double time_s;

    bool has_quarry;
    QuarryFlight flight;
    Primary quarry_planet;
} Forecast;

bool scene_primary(const Scene *scene, Vec3 position, Primary *primary)
{
    if (scene->orbits == NULL || !primary_at(scene->orbits, position, primary) ||
        primary->planet >= scene->planet_count) {
        return false;
    }
    primary->position = scene->planets[primary->planet].position;
    primary->velocity = scene->planets[primary->planet].velocity;
    return true;
}

static Planet relative_to(Planet body, Planet origin)
{
    return planet_in_frame(body, (ArenaFrame){origin.position, origin.velocity});
}

static Planet ship_from(const Forecast *forecast, uint32_t body)
{
    return relative_to(forecast->bodies[forecast->planet_count], forecast->bodies[body]);
}

static Orbits orbits_of(Forecast *forecast)
{
    return (Orbits){forecast->bodies, forecast->planet_count + PROBES,
                    forecast->gravitational_constant, forecast->anchor_first,
                    forecast->anchor_count};
}

static Forecast forecast_of(const Scene *scene, const Quarry *quarry)
{
    const Motion *own = &scene->own_ship->centre;
    const Orbits *orbits = scene->orbits;
    Forecast forecast = {.planet_count = scene->planet_count,
                         .gravitational_constant = orbits->gravitational_constant};
    if (orbits->anchor_first + orbits->anchor_count <= scene->planet_count) {
        forecast.anchor_first = orbits->anchor_first;
        forecast.anchor_count = orbits->anchor_count;
    }
    memcpy(forecast.bodies, scene->planets, scene->planet_count * sizeof *scene->planets);
    Planet *probes = &forecast.bodies[scene->planet_count];
    probes[0] = probes[1] = (Planet){own->position, own->velocity, 0, PROBE_RADIUS};
    if (quarry != NULL && scene_primary(scene, quarry->position, &forecast.quarry_planet)) {
        probes[1] = (Planet){quarry->position, quarry->velocity, 0, PROBE_RADIUS};
        forecast.has_quarry = true;
        forecast.flight = quarry->flight;
    }
    return forecast;
}

/* Short enough that neither its speed nor a fall takes the ship far round any planet. */
static double choose_step(const Forecast *forecast)
{
    double step_s = LONGEST_STEP_S;
    for (uint32_t i = 0; i < forecast->planet_count; i++) {
        const Planet ship = ship_from(forecast, i);
        const double distance = vec3_length(ship.position);
        const double round_speed =
            sqrt(forecast->gravitational_constant * forecast->bodies[i].mass / distance);
        step_s = scalar_min(
            STEP_ANGLE * distance / scalar_max(vec3_length(ship.velocity), round_speed), step_s);
    }
    return scalar_max(step_s, SHORTEST_STEP_S);
}

static void scale_velocities(Orbits *orbits, double factor)
{
    for (uint32_t i = 0; i < orbits->count; i++) {
        orbits->planets[i].velocity = vec3_scale(orbits->planets[i].velocity, factor);
    }
}

/* The game's own integrator steps one tick. With velocities k times as high and gravity k^2 times
 * as strong, bodies follow the same paths k times as fast, so that tick stands for k of them. */
static void step_bodies(Forecast *forecast, double step_s)
{
    const double ticks = step_s / TICK_SECONDS;
    Orbits orbits = orbits_of(forecast);
    orbits.gravitational_constant *= ticks * ticks;
    scale_velocities(&orbits, ticks);
    orbits_step(&orbits);
    scale_velocities(&orbits, 1 / ticks);
}

/* Of a body that is measured from a planet, and feels nothing else. */
static Planet step_alone(Planet body, double strength, double radius, double step_s)
{
    const double span_s = step_s / ELLIPSE_SUBSTEPS;
    for (int i = 0; i < ELLIPSE_SUBSTEPS; i++) {
        body.position = vec3_add_scaled(body.position, body.velocity, span_s / 2);
        body.velocity = vec3_add_scaled(body.velocity, inverse_square(body.position, radius),
                                        -strength * span_s);
        body.position = vec3_add_scaled(body.position, body.velocity, span_s / 2);
    }
    return body;
}

static void advance(Forecast *forecast, double step_s)
{
    const Primary *home = &forecast->quarry_planet;
    Planet *quarry = &forecast->bodies[forecast->planet_count + 1];
    const Planet *planet = &forecast->bodies[home->planet];
    Planet local = relative_to(*quarry, *planet);
    forecast->has_quarry &= vec3_length(local.position) >= home->radius;
    step_bodies(forecast, step_s);
    forecast->time_s += step_s;
    if (forecast->has_quarry && forecast->flight != QUARRY_COASTS) {
        local = step_alone(local, forecast->flight == QUARRY_ORBITS ? home->strength : 0,
                           home->radius, step_s);
        quarry->position = vec3_add(planet->position, local.position);
        quarry->velocity = vec3_add(planet->velocity, local.velocity);
    }
}

/* One step of the forecast, along which things are taken to move in straight lines. */
typedef struct {
    const Forecast *from, *to;
} Leg;

static TrajectoryPoint point_along(Leg leg, uint32_t planet, double share)
{
    return (TrajectoryPoint){
        vec3_lerp(ship_from(leg.from, planet).position, ship_from(leg.to, planet).position, share),
        scalar_lerp(leg.from->time_s, leg.to->time_s, share)};
}

/* Returns the planet that is hit, or their count; and the share of the leg that is flown. */
static uint32_t find_impact(Leg leg, double *share)
{
    for (uint32_t i = 0; i < leg.from->planet_count; i++) {
        const Vec3 start = ship_from(leg.from, i).position;
        Overlap overlap;
        if (sweep_spheres(start, vec3_sub(ship_from(leg.to, i).position, start),
                          leg.from->bodies[i].radius, 1, &overlap)) {
            *share = overlap.enter_s;
            return i;
        }
    }
    *share = 1;
    return leg.from->planet_count;
}

static double climb_of(Planet ship)
{
    return vec3_dot(ship.velocity, vec3_normalize_or(ship.position, VEC3_UP));
}

/* Where the climb changes sign. It is taken to fall off evenly to there. */
static void note_apsis(Trajectory *path, Leg leg)
{
    const uint32_t planet = path->planet.planet;
    const Planet start = ship_from(leg.from, planet);
    const double before = climb_of(start);
    const double after = climb_of(ship_from(leg.to, planet));
    if ((before > 0) == (after > 0)) {
        return;
    }
    Apsis apsis = {true, point_along(leg, planet, before / (before - after)), 0};
    apsis.height = vec3_length(start.position) - path->planet.radius +
                   before * (apsis.point.time_s - leg.from->time_s) / 2;
    Apsis *kept = before > 0 ? &path->highest : &path->lowest;
    if (!kept->exists || (apsis.height > kept->height) == (before > 0)) {
        *kept = apsis;
    }
}

static void note_approach(Trajectory *path, Leg leg, double flown)
{
    const uint32_t quarry = leg.from->planet_count + 1;
    const Planet start = ship_from(leg.from, quarry);
    const Planet end = ship_from(leg.to, quarry);
    const Vec3 way = vec3_sub(end.position, start.position);
    const double share = scalar_clamp(
        -vec3_dot(start.position, way) / scalar_max(vec3_length_squared(way), 1e-9), 0, flown);
    const Vec3 offset = vec3_negate(vec3_add_scaled(start.position, way, share));
    if (!path->approach.exists || vec3_length(offset) < vec3_length(path->approach.offset)) {
        path->approach =
            (ClosestApproach){true, point_along(leg, path->planet.planet, share), offset,
                              vec3_length(vec3_lerp(start.velocity, end.velocity, share))};
    }
}

static bool is_outside(Forecast *forecast, double boundary)
{
    const Orbits orbits = orbits_of(forecast);
    return boundary > 0 && vec3_distance(forecast->bodies[forecast->planet_count].position,
                                         orbits_arena_frame(&orbits).position) > boundary;
}

/* Returns the planet that is hit, or their count. */
static uint32_t follow(Trajectory *path, const Scene *scene, Primary planet, const Quarry *quarry)
{
    Forecast now = forecast_of(scene, quarry);
    *path = (Trajectory){.planet = planet, .count = 1};
    path->points[0].arm = ship_from(&now, planet.planet).position;
    uint32_t hit = now.planet_count;
    double turned = 0;
    while (path->end == TRAJECTORY_OPEN && path->count < TRAJECTORY_POINTS &&
           !is_outside(&now, scene->rules->physics.boundary_radius)) {
        const Forecast before = now;
        const Leg leg = {&before, &now};
        advance(&now, choose_step(&now));
        double flown;
        hit = find_impact(leg, &flown);
        const TrajectoryPoint point = point_along(leg, planet.planet, flown);
        if (!vec3_is_finite(point.arm)) {
            break;
        }
        turned += trig_angle_between(trajectory_last(path).arm, point.arm);
        path->points[path->count++] = point;
        if (now.has_quarry) {
            note_approach(path, leg, flown);
        }
        if (hit < now.planet_count) {
            path->end = TRAJECTORY_IMPACT;
        } else {
            note_apsis(path, leg);
            path->end = turned >= 2 * PI ? TRAJECTORY_CLOSED : TRAJECTORY_OPEN;
        }
    }
    return hit;
}

/* An orbit that a tide is changing may end a turn with no apsis, or beyond the one that it has. */
static void include_ends(Trajectory *path)
{
    const TrajectoryPoint ends[] = {path->points[0], trajectory_last(path)};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        const Apsis end = {true, ends[i], vec3_length(ends[i].arm) - path->planet.radius};
        if (!path->lowest.exists || end.height < path->lowest.height) {
            path->lowest = end;
        }
        if (!path->highest.exists || end.height > path->highest.height) {
            path->highest = end;
        }
    }
}

void trajectory_predict(Trajectory *path, const Scene *scene, const Quarry *quarry)
{
    Primary planet;
    if (scene->planet_count > SYSTEM_MAX_PLANETS ||
        !scene_primary(scene, scene->own_ship->centre.position, &planet)) {
        *path = (Trajectory){.count = 0};
        return;
    }
    const uint32_t hit = follow(path, scene, planet, quarry);
    if (path->end == TRAJECTORY_CLOSED) {
        include_ends(path);
    } else if (path->end == TRAJECTORY_IMPACT && hit != planet.planet &&
               scene_primary(scene, scene->planets[hit].position, &planet)) {
        /* Again from the other planet, so that the path ends on it where it is now. */
        follow(path, scene, planet, quarry);
        path->lowest.exists = path->highest.exists = false;
    }
}

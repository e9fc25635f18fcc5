#include "protocol/files/scenario_frame.h"

#include <string.h>

#include "shared/game/state.h"

/* A boundary stands still, and the assist brakes to the arena: with either, a drift is real. */
static bool has_absolute_rest(const Scenario *scenario)
{
    bool assisted = false;
    for (SeatId seat = 0; seat < scenario->world->def.seat_count; seat++) {
        assisted |= scenario->inputs[seat].assist;
    }
    return assisted || scenario->world->physics.rules.boundary_radius > 0;
}

/* The speed along an axis that over half of the first `count` bodies have, by Boyer and Moore's
 * vote, or else `otherwise`. */
static double majority_speed(const Vec3 *velocities, uint32_t count, int axis, double otherwise)
{
    double favourite = 0;
    uint32_t lead = 0;
    for (uint32_t i = 0; i < count; i++) {
        const double speed = vec3_component(velocities[i], axis);
        favourite = lead == 0 ? speed : favourite;
        lead = speed == favourite ? lead + 1 : lead - 1;
    }
    uint32_t votes = 0;
    for (uint32_t i = 0; i < count; i++) {
        votes += vec3_component(velocities[i], axis) == favourite;
    }
    return 2 * votes > count ? favourite : otherwise;
}

/* The most that can be taken from every body and turn none round. */
static double least_speed(const Vec3 *velocities, uint32_t count, int axis)
{
    double least = HUGE_VAL;
    double greatest = -HUGE_VAL;
    for (uint32_t i = 0; i < count; i++) {
        least = scalar_min(least, vec3_component(velocities[i], axis));
        greatest = scalar_max(greatest, vec3_component(velocities[i], axis));
    }
    return count > 0 ? scalar_clamp(0, least, greatest) : 0;
}

/* That of most bodies, or of most planets, or of the slowest. Planets at rest are left at rest, so
 * that they stay exactly where the file put them. */
static double drift_along(const Scenario *scenario, int axis)
{
    const Vec3 *velocities = scenario->world->physics.bodies.velocity;
    const uint32_t planet_count = scenario->world->def.planet_count;
    const double of_planets = majority_speed(velocities, planet_count, axis,
                                             least_speed(velocities, scenario->body_count, axis));
    return majority_speed(velocities, planet_count, axis, HUGE_VAL) == 0
               ? 0
               : majority_speed(velocities, scenario->body_count, axis, of_planets);
}

ScenarioFrame scenario_frame_enter(Scenario *scenario)
{
    const Vec3 velocity =
        vec3(drift_along(scenario, 0), drift_along(scenario, 1), drift_along(scenario, 2));
    if (has_absolute_rest(scenario) || vec3_length_squared(velocity) == 0) {
        return (ScenarioFrame){0};
    }
    Physics *physics = &scenario->world->physics;
    FOR_EACH_LIVE_BODY (body, &physics->bodies, 0) {
        physics->bodies.velocity[body] = vec3_sub(physics->bodies.velocity[body], velocity);
    }
    for (BodyId planet = 0; planet < physics->orbits.count; planet++) {
        physics->orbits.planets[planet].velocity = physics->bodies.velocity[planet];
    }
    return (ScenarioFrame){velocity,
                           memory_allocate(physics->bodies.first[BODY_SHOT], sizeof(uint64_t))};
}

void scenario_frame_free(ScenarioFrame *frame)
{
    free(frame->last_tick);
}

void scenario_frame_step(ScenarioFrame *frame, Scenario *scenario)
{
    const Bodies *bodies = &scenario->world->physics.bodies;
    for (BodyId body = 0; frame->last_tick != NULL && body < bodies->first[BODY_SHOT]; body++) {
        if (bodies->alive[body]) {
            frame->last_tick[body] = scenario->world->tick + 1;
        }
    }
    scenario_step(scenario);
}

Motion scenario_frame_motion(const ScenarioFrame *frame, const World *world, BodyId body)
{
    Motion motion = body_motion(&world->physics.bodies, body);
    if (frame->last_tick != NULL) {
        const uint64_t tick =
            world->physics.bodies.alive[body] ? world->tick : frame->last_tick[body];
        motion.position =
            vec3_add_scaled(motion.position, frame->velocity, (double)tick / TICKS_PER_SECOND);
        motion.velocity = vec3_add(motion.velocity, frame->velocity);
    }
    return motion;
}

uint64_t scenario_frame_hash(const ScenarioFrame *frame, const World *world)
{
    uint64_t hash = world_hash(world);
    for (int axis = 0; frame->last_tick != NULL && axis < 3; axis++) {
        const double speed = vec3_component(frame->velocity, axis);
        uint64_t bits;
        memcpy(&bits, &speed, sizeof bits);
        hash = random_scramble(hash ^ bits);
    }
    return hash;
}

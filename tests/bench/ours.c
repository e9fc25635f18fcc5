/* Through world_step, as a live match. */
#include "shared/game/world.h"
#include "tests/bench/engine.h"

static Vec3 vector_of(const double v[3])
{
    return vec3(v[0], v[1], v[2]);
}

static void *create(const Stuff *stuff)
{
    World *world = world_create(
        &(WorldDef){.rules.physics = {BENCH_RESTITUTION, BENCH_FRICTION, stuff->boundary},
                    .asteroid_count = stuff->count});
    for (BodyId body = 0; body < stuff->count; body++) {
        const Sphere *sphere = &stuff->spheres[body];
        const Motion motion = {vector_of(sphere->position), vector_of(sphere->velocity),
                               QUAT_IDENTITY, vector_of(sphere->spin)};
        physics_place_sphere(&world->physics, body, motion, sphere->mass, sphere->radius);
    }
    return world;
}

static uint32_t step(void *context)
{
    World *world = context;
    const uint64_t before = world->physics.impact_count;
    world_step(world, &(TickInputs){0});
    return (uint32_t)(world->physics.impact_count - before);
}

static void velocity(void *world, uint32_t index, double result[3])
{
    for (int axis = 0; axis < 3; axis++) {
        result[axis] = vec3_component(((World *)world)->physics.bodies.velocity[index], axis);
    }
}

static void destroy(void *world)
{
    world_destroy(world);
}

const Engine OUR_ENGINE = {"Dogfight", {"world_step"}, create, step, velocity, destroy};

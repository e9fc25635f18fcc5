/* How soon a newcomer to a match under way knows what is in it. */
#include "tests/net/measures.h"

#define NEAR_RANGE 500.0 /* m */

typedef struct {
    Guest *guest;
    double start_s;
    bool *drawn; /* per body: it has been in a scene */
    Joining result;
} Arrival;

static void note_scene(Arrival *arrival, const Scene *scene, const Bodies *bodies)
{
    for (uint32_t i = 0; i < scene->asteroid_count; i++) {
        arrival->drawn[bodies->first[BODY_ASTEROID] + scene->asteroids[i].id] = true;
    }
    for (uint32_t i = 0; i < scene->craft_count; i++) {
        arrival->drawn[bodies->first[BODY_HULL] + scene->crafts[i].id] = true;
    }
}

/* Whether every asteroid, ship and fragment within range has been drawn. One that has appeared
 * since the client's newest snapshot is not held against it. */
static bool knows_all(const Arrival *arrival, const World *world, Vec3 centre, double range)
{
    const Bodies *bodies = &world->physics.bodies;
    for (BodyId body = bodies->first[BODY_ASTEROID]; body < bodies->first[BODY_SHOT]; body++) {
        const bool newborn = body_is(bodies, body, BODY_HULL) &&
                             world->tick - world_craft(world, body)->born_tick < WARNING_TICKS;
        if (bodies->alive[body] && !arrival->drawn[body] && !newborn &&
            vec3_distance(bodies->position[body], centre) < range) {
            return false;
        }
    }
    return true;
}

static void look_round(void *context)
{
    Arrival *arrival = context;
    const World *world = rig_world(arrival->guest->rig);
    const Scene *scene = client_scene(arrival->guest->client);
    if (scene == NULL) {
        return;
    }
    note_scene(arrival, scene, &world->physics.bodies);
    const double elapsed_s = arrival->guest->rig->now_s - arrival->start_s;
    if (arrival->result.flying_s > elapsed_s && scene->own_ship != NULL &&
        knows_all(arrival, world, scene->own_ship->centre.position, NEAR_RANGE)) {
        arrival->result.flying_s = elapsed_s;
    }
    if (arrival->result.everything_s > elapsed_s &&
        knows_all(arrival, world, VEC3_ZERO, INFINITY)) {
        arrival->result.everything_s = elapsed_s;
        arrival->guest->after_frame = (Hook){0};
    }
}

Joining measure_joining(const Trial *trial)
{
    Rig *rig = rig_create(&trial->rig);
    rig_run(rig, 15);
    const uint32_t body_count = rig_world(rig)->physics.bodies.count;
    Arrival arrivals[JOINERS];
    for (size_t i = 0; i < JOINERS; i++) {
        arrivals[i] = (Arrival){rig_add_pilot(rig, POOR_LINK),
                                rig->now_s,
                                memory_allocate(body_count, sizeof(bool)),
                                {INFINITY, INFINITY}};
        arrivals[i].guest->after_frame = (Hook){look_round, &arrivals[i]};
        rig_run(rig, 0.5);
    }
    Joining slowest = {0};
    for (size_t i = 0; i < JOINERS; i++) {
        const Joining *result = &arrivals[i].result;
        while (result->everything_s == INFINITY &&
               rig->now_s < arrivals[i].start_s + trial->duration_s) {
            rig_run(rig, 0.5);
        }
        arrivals[i].guest->after_frame = (Hook){0};
        slowest.flying_s = scalar_max(slowest.flying_s, result->flying_s);
        slowest.everything_s = scalar_max(slowest.everything_s, result->everything_s);
        free(arrivals[i].drawn);
    }
    rig_destroy(rig);
    return slowest;
}

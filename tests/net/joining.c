/* How soon a newcomer to a match under way knows what is in it, and gets in through a flood. */
#include "tests/net/measures.h"

#define NEAR_RANGE 500.0 /* m */

typedef struct {
    Guest *guest;
    double start_s;
    uint64_t start_tick;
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

/* Whether every asteroid, ship and fragment within range has been drawn, but for ships and
 * fragments born since a tick. */
static bool knows_all(const Arrival *arrival, const World *world, Vec3 centre, double range,
                      uint64_t born_before)
{
    const Bodies *bodies = &world->physics.bodies;
    for (BodyId body = bodies->first[BODY_ASTEROID]; body < bodies->first[BODY_SHOT]; body++) {
        const bool too_new =
            body_is(bodies, body, BODY_HULL) && world_craft(world, body)->born_tick >= born_before;
        if (bodies->alive[body] && !arrival->drawn[body] && !too_new &&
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
        knows_all(arrival, world, scene->own_ship->centre.position, NEAR_RANGE,
                  world->tick - WARNING_TICKS)) {
        arrival->result.flying_s = elapsed_s;
    }
    if (arrival->result.everything_s > elapsed_s &&
        knows_all(arrival, world, VEC3_ZERO, INFINITY, arrival->start_tick)) {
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
                                rig_world(rig)->tick,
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

#define FLOODED_PATIENCE_S 5.0

typedef struct {
    Flood flood;
    double start_s;
    Samples ticks_s;
} FloodMeter;

static void flood_and_start_timing(void *context)
{
    FloodMeter *meter = context;
    flood_advance(&meter->flood);
    meter->start_s = cpu_seconds();
}

static void stop_timing(void *context)
{
    FloodMeter *meter = context;
    LIST_APPEND(meter->ticks_s, cpu_seconds() - meter->start_s);
}

Flooded measure_flood(const Trial *trial, FloodKind kind, double per_second)
{
    Rig *rig = rig_create(&trial->rig);
    for (int i = 0; i < 16; i++) {
        rig_add_pilot(rig, POOR_LINK);
    }
    rig_run(rig, 5);
    FloodMeter meter = {0};
    flood_open(&meter.flood, rig, kind, per_second);
    rig->before_tick = (Hook){flood_and_start_timing, &meter};
    rig->after_tick = (Hook){stop_timing, &meter};
    Flooded result = {0};
    for (int i = 0; i < JOINERS; i++) {
        rig_run(rig, trial->duration_s / JOINERS);
        const Client *joiner = rig_add_pilot(rig, POOR_LINK)->client;
        const double start_s = rig->now_s;
        while (client_status(joiner)->joins == 0 && rig->now_s < start_s + FLOODED_PATIENCE_S) {
            rig_run(rig, TICK_SECONDS);
        }
        result.playing_s = scalar_max(
            result.playing_s, client_status(joiner)->joins > 0 ? rig->now_s - start_s : INFINITY);
    }
    result.tick_s = samples_finish(&meter.ticks_s);
    result.dropped = rig_dropped(rig);
    flood_close(&meter.flood);
    rig_destroy(rig);
    return result;
}

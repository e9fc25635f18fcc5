/* A client is always a little behind, so no one look proves it wrong. It has failed to converge
 * when the same thing stays wrong for seconds on end, on a sound link. */
#include <string.h>

#include "server/soak/state.h"

#define CRAFT_TOLERANCE 100.0   /* m; a far ship is sent twice a second */
#define ASTEROID_TOLERANCE 3.0  /* m */
#define OBJECTIVE_TOLERANCE 3.0 /* m */
#define WRONG_ASTEROIDS 0.05    /* the share that may be, having just bounced */

enum {
    PATIENCE_S = 20,
    UNREACHABLE_TICKS = 4 * TICKS_PER_SECOND, /* most of the time that a client tries for */
    PATIENCE_PER_10000_ASTEROIDS_S = 30,      /* a joiner hears of them over that long */
};

static bool is_near(const World *world, const Scene *scene, BodyId body, Vec3 drawn, double range)
{
    const Bodies *bodies = &world->physics.bodies;
    const double ahead_s = (scene->tick - (double)world->tick) * TICK_SECONDS;
    const Vec3 there = vec3_add_scaled(bodies->position[body], bodies->velocity[body], ahead_s);
    return vec3_distance(drawn, there) < range;
}

/* A large ship gets its parts back for a minute on end, and a far client is always a few behind. */
static bool is_being_rebuilt(const World *world, BodyId body)
{
    const SeatId seat = world_seat_of(world, body);
    const Airframe *airframe = &world_craft(world, body)->airframe;
    return seat != NO_SEAT && world->ships[seat].landed &&
           airframe->blocks.count < airframe->health.count;
}

/* NULL if the two agree. The drawn one may be NULL. */
static const char *compare_craft(const World *world, const Scene *scene, BodyId body,
                                 const SceneCraft *drawn)
{
    if (world->physics.bodies.alive[body] != (drawn != NULL)) {
        return drawn != NULL ? "is a ghost" : "is not shown";
    }
    if (drawn == NULL) {
        return NULL;
    }
    if (drawn->generation != world->generation[body] ||
        (drawn->airframe->blocks.count != world_craft(world, body)->airframe.blocks.count &&
         !is_being_rebuilt(world, body))) {
        return "has other parts";
    }
    return is_near(world, scene, body, drawn->centre.position, CRAFT_TOLERANCE)
               ? NULL
               : "is in the wrong place";
}

static bool crafts_converge(const World *world, const Scene *scene, Guest *guest, Error *violation)
{
    const uint32_t count = world->def.seat_count + world->def.fragment_capacity;
    uint32_t *places = memory_allocate(count, sizeof *places); /* in the scene, from 1 */
    for (uint32_t i = 0; i < scene->craft_count; i++) {
        places[scene->crafts[i].id] = i + 1;
    }
    bool holds = true;
    for (uint32_t id = 0; id < count && holds; id++) {
        const char *fault = compare_craft(world, scene, world_ship_body(world, id),
                                          places[id] > 0 ? &scene->crafts[places[id] - 1] : NULL);
        guest->wrong_crafts[id] = fault != NULL ? guest->wrong_crafts[id] + 1 : 0;
        holds = guest->wrong_crafts[id] < PATIENCE_S ||
                error_set(violation, "not converging: craft %u %s", id, fault);
    }
    free(places);
    return holds;
}

/* Protocol 1 has none. */
static bool objectives_agree(const World *world, const Scene *scene, uint32_t protocol)
{
    const double ahead_s = (scene->tick - (double)world->tick) * TICK_SECONDS;
    bool agree = scene->objective_count == (protocol > 1 ? world->objectives.count : 0);
    for (uint32_t i = 0; agree && i < scene->objective_count; i++) {
        const Objective real = objective_after(world->objectives.items[i], ahead_s);
        agree = scene->objectives[i].holder == real.holder &&
                vec3_distance(scene->objectives[i].position, real.position) < OBJECTIVE_TOLERANCE;
    }
    return agree;
}

static const char *compare_the_rest(const Soak *soak, const Scene *scene, const Guest *guest)
{
    const World *world = server_world(soak->server);
    const Roster roster = client_roster(guest->client);
    if (scene->round.number != world->round.number || scene->round.phase != world->round.phase) {
        return "it is in another round";
    }
    /* In a pause players hear at once of who comes and goes, and the world only afterwards. No
     * records are sent, so those that were still to come wait for its end. */
    if (soak_stands_still(soak)) {
        return NULL;
    }
    for (SeatId seat = 0; seat < roster.seat_count; seat++) {
        if (roster.seats[seat].present != world->seats[seat].taken) {
            return "its roster is wrong";
        }
    }
    if (!objectives_agree(world, scene, guest->protocol)) {
        return "its objectives are wrong";
    }
    const Bodies *bodies = &world->physics.bodies;
    uint32_t live = 0; /* a stream has empty slots */
    for (BodyId body = bodies->first[BODY_ASTEROID]; body < bodies->first[BODY_HULL]; body++) {
        live += bodies->alive[body];
    }
    uint32_t right = 0;
    for (uint32_t i = 0; i < scene->asteroid_count; i++) {
        const SceneAsteroid *drawn = &scene->asteroids[i];
        right += is_near(world, scene, bodies->first[BODY_ASTEROID] + drawn->id,
                         drawn->motion.position, ASTEROID_TOLERANCE);
    }
    return right >= (1 - WRONG_ASTEROIDS) * live - 2 ? NULL : "its asteroids are wrong";
}

bool guest_converges(Soak *soak, Guest *guest, Error *violation)
{
    const World *world = server_world(soak->server);
    const ClientStatus *status = guest->client != NULL ? client_status(guest->client) : NULL;
    if (status != NULL && strstr(status->reason_text, "the server sent") != NULL) {
        return error_set(violation, "%s", status->reason_text);
    }
    if (status == NULL || soak->result.ticks - guest->troubled_tick <= TICKS_PER_SECOND) {
        memset(guest->wrong_crafts, 0, world->def.seat_count + world->def.fragment_capacity);
        guest->wrong_elsewhere = 0;
        return true;
    }
    if (status->reason == REASON_UNREACHABLE &&
        soak->result.ticks - guest->troubled_tick > UNREACHABLE_TICKS) {
        return error_set(violation, "not converging: it cannot join");
    }
    const Scene *scene = client_scene(guest->client);
    const char *fault = scene != NULL ? compare_the_rest(soak, scene, guest) : "it is not playing";
    guest->wrong_elsewhere = fault != NULL ? guest->wrong_elsewhere + 1 : 0;
    if (guest->wrong_elsewhere >=
        PATIENCE_S + PATIENCE_PER_10000_ASTEROIDS_S * world->def.asteroid_count / 10000) {
        return error_set(violation, "not converging: %s", fault);
    }
    return scene == NULL || soak_stands_still(soak) ||
           crafts_converge(world, scene, guest, violation);
}

#include "server/core/replication/digest.h"

#include "protocol/snapshot/quantise.h"

/* An asteroid gets a new record when it strays this far from the old one. */
#define MOST_DRIFT 0.25         /* m */
#define MOST_VELOCITY_DRIFT 0.2 /* m/s */

#define FAINTEST_IMPACT 2.0 /* m/s; softer ones are not worth a spark */

static BodyId first_body(const Digest *digest, BodyKind kind)
{
    return digest->world->physics.bodies.first[kind];
}

static AsteroidRecord record_of(const Digest *digest, uint32_t id)
{
    const World *world = digest->world;
    const Bodies *bodies = &world->physics.bodies;
    const BodyId body = first_body(digest, BODY_ASTEROID) + id;
    return asteroid_record(body_motion(bodies, body),
                           bodies->alive[body] ? bodies->radius[body] : 0, world->generation[body],
                           world->tick);
}

Digest *digest_create(const World *world)
{
    const WorldDef *def = &world->def;
    const uint32_t craft_count = def->seat_count + def->fragment_capacity;
    Digest *digest = memory_allocate(1, sizeof *digest);
    digest->world = world;
    digest->population = (Population){def->seat_count, craft_count, def->asteroid_count};
    const Sky sky = sky_from_orbits(&world->physics.orbits, world->tick);
    ephemeris_init(&digest->ephemeris, &sky, def->rules.physics.boundary_radius);

    digest->summaries = memory_allocate(craft_count, sizeof *digest->summaries);
    digest->details = memory_allocate(craft_count, sizeof *digest->details);
    digest->blueprints = memory_allocate(craft_count, sizeof *digest->blueprints);
    coded_init(&digest->coded, craft_count, craft_count * CODINGS_PER_CRAFT);
    LIST_RESERVE(digest->reborn, craft_count);
    LIST_RESERVE(digest->deflected, def->asteroid_count / 16 + 16);
    for (size_t i = 0; i < INCIDENT_TICKS; i++) {
        LIST_RESERVE(digest->incidents[i], def->seat_count + 32);
    }
    digest->asteroids = memory_allocate(def->asteroid_count, sizeof *digest->asteroids);
    for (uint32_t id = 0; id < def->asteroid_count; id++) {
        digest->asteroids[id] = record_of(digest, id);
    }
    return digest;
}

void digest_destroy(Digest *digest)
{
    for (uint32_t slot = 0; slot < digest->population.craft_count; slot++) {
        blueprint_release(digest->blueprints[slot].blueprint);
    }
    for (size_t i = 0; i < INCIDENT_TICKS; i++) {
        free(digest->incidents[i].items);
    }
    ephemeris_free(&digest->ephemeris);
    coded_free(&digest->coded);
    free(digest->summaries);
    free(digest->reborn.items);
    free(digest->details);
    free(digest->blueprints);
    free(digest->asteroids);
    free(digest->deflected.items);
    free(digest);
}

static void check_asteroid(Digest *digest, uint32_t id)
{
    const World *world = digest->world;
    const Bodies *bodies = &world->physics.bodies;
    const BodyId body = first_body(digest, BODY_ASTEROID) + id;
    AsteroidRecord *record = &digest->asteroids[id];
    const Motion reckoned =
        coast_motion(&record->coast, (double)world->tick, &world->physics.gravity);
    const bool holds =
        bodies->alive[body]
            ? record->generation == world->generation[body] &&
                  vec3_distance(reckoned.position, bodies->position[body]) < MOST_DRIFT &&
                  vec3_distance(reckoned.velocity, bodies->velocity[body]) < MOST_VELOCITY_DRIFT
            : record->radius == 0;
    if (!holds) {
        *record = record_of(digest, id);
        LIST_APPEND(digest->deflected, id);
    }
}

/* Looks only at those whose stride ends now, and those that hit something. */
static void digest_asteroids(Digest *digest)
{
    const World *world = digest->world;
    for (uint32_t id = world->tick % STRIDE_TICKS; id < world->def.asteroid_count;
         id += STRIDE_TICKS) {
        coast_advance(&digest->asteroids[id].coast, id, &digest->ephemeris, world->tick);
        check_asteroid(digest, id);
    }
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        const BodyId pair[] = {event->body, event->other};
        for (size_t side = 0; event->type == EVENT_IMPACT && side < COUNT_OF(pair); side++) {
            if (body_is(&world->physics.bodies, pair[side], BODY_ASTEROID)) {
                check_asteroid(digest, pair[side] - first_body(digest, BODY_ASTEROID));
            }
        }
    }
}

static uint32_t craft_of(const Digest *digest, BodyId body)
{
    return body_is(&digest->world->physics.bodies, body, BODY_HULL)
               ? body - first_body(digest, BODY_HULL)
               : NO_CRAFT;
}

/* False for an event that no client is told of in this way. */
static bool incident_from_event(const Digest *digest, const Event *event, Incident *incident)
{
    *incident = (Incident){
        .seat = event->seat, .craft = craft_of(digest, event->other), .part = event->part};
    quantise_vector(event->position, INCIDENT_POSITION_SCALE, incident->position);
    switch (event->type) {
    case EVENT_SHOT_FIRED:
        incident->type = INCIDENT_SHOT;
        incident->gun_type = world_shot(digest->world, event->body)->gun_type;
        quantise_vector(event->velocity, INCIDENT_VELOCITY_SCALE, incident->velocity);
        return true;
    case EVENT_SHOT_HIT:
        incident->type = INCIDENT_HIT;
        return event->seat != NO_SEAT;
    case EVENT_IMPACT:
        incident->type = INCIDENT_IMPACT;
        incident->craft =
            incident->craft != NO_CRAFT ? incident->craft : craft_of(digest, event->body);
        incident->part = NO_PART;
        incident->speed = (uint32_t)quantise(event->speed, 1);
        return incident->craft != NO_CRAFT && event->speed >= FAINTEST_IMPACT;
    case EVENT_PART_LOST:
        incident->type = INCIDENT_PART_LOST;
        incident->craft = craft_of(digest, event->body);
        return true;
    default:
        return false;
    }
}

static void digest_incidents(Digest *digest)
{
    const World *world = digest->world;
    IncidentList *list = &digest->incidents[(world->tick - 1) % INCIDENT_TICKS];
    list->count = 0;
    for (uint32_t i = 0; i < world->events.count && list->count < MAX_INCIDENTS_PER_TICK; i++) {
        Incident incident;
        if (incident_from_event(digest, &world->events.items[i], &incident)) {
            incident.tick = world->tick - 1;
            incident.index = list->count;
            LIST_APPEND(*list, incident);
        }
    }
}

void digest_update(Digest *digest, const PilotInput *pilots)
{
    const uint64_t tick = digest->world->tick;
    if (is_snapshot_tick(tick - 1)) {
        digest->deflected.count = 0;
    }
    digest_asteroids(digest);
    digest_incidents(digest);
    if (is_snapshot_tick(tick)) {
        digest_crafts(digest, pilots);
    }
}

Sky digest_sky(Digest *digest)
{
    const uint64_t tick = digest->world->tick;
    ephemeris_at(&digest->ephemeris, tick);
    return ephemeris_at(&digest->ephemeris, tick > STRIDE_TICKS ? tick - STRIDE_TICKS : 0)->sky;
}

#include "server/core/replication/frame.h"

#include <string.h>

#include "protocol/snapshot/quantise.h"
#include "shared/game/match.h"

/* An asteroid or a planet is told of afresh when it strays this far from its reckoning. */
#define MOST_DRIFT 0.25         /* m */
#define MOST_VELOCITY_DRIFT 0.2 /* m/s */

#define FAINTEST_IMPACT 2.0 /* m/s; softer ones are not worth a spark */

enum {
    MOST_INCIDENTS_PER_SEAT = 64, /* in a tick, so that one seat cannot crowd out the others' */
    STAND_IN_TICKS = TICKS_PER_SECOND / 2,
};

static BodyId first_body(const WorldFrame *frame, BodyKind kind)
{
    return frame->world->physics.bodies.first[kind];
}

static AsteroidRecord record_of(const WorldFrame *frame, uint32_t id)
{
    const World *world = frame->world;
    const Bodies *bodies = &world->physics.bodies;
    const BodyId body = first_body(frame, BODY_ASTEROID) + id;
    return asteroid_record(body_motion(bodies, body),
                           bodies->alive[body] ? bodies->radius[body] : 0, world->generation[body],
                           world->tick);
}

static void place_asteroid(WorldFrame *frame, uint32_t id)
{
    const Bodies *bodies = &frame->world->physics.bodies;
    frame->asteroid_places[id] = place_of(bodies->position[first_body(frame, BODY_ASTEROID) + id]);
}

WorldFrame *frame_create(const World *world, uint32_t epoch)
{
    const WorldDef *def = &world->def;
    const uint32_t craft_count = def->seat_count + def->fragment_capacity;
    WorldFrame *frame = memory_allocate(1, sizeof *frame);
    frame->world = world;
    frame->epoch = epoch;
    frame->tick = world->tick;
    frame->snapshot = LONG_AGO;
    frame->catalogue = def->rules.catalogue;
    frame->population = (Population){def->seat_count, craft_count, def->asteroid_count};
    const Sky sky = sky_from_orbits(&world->physics.orbits, world->tick);
    ephemeris_init(&frame->ephemeris, &sky, def->rules.physics.boundary_radius);

    frame->summaries = memory_allocate(craft_count, sizeof *frame->summaries);
    frame->details = memory_allocate(craft_count, sizeof *frame->details);
    frame->blueprints = memory_allocate(craft_count, sizeof *frame->blueprints);
    frame->craft_places = memory_allocate(craft_count, sizeof *frame->craft_places);
    for (uint32_t id = 0; id < craft_count; id++) {
        frame->craft_places[id] = NOWHERE;
    }
    frame->seats = memory_allocate(def->seat_count, sizeof *frame->seats);
    LIST_RESERVE(frame->trails, SNAPSHOT_INTERVAL * MAX_INCIDENTS_PER_TICK / QUAD);
    LIST_RESERVE(frame->reborn, craft_count);
    LIST_RESERVE(frame->missiles, USUAL_MISSILES_PER_SEAT * def->seat_count);
    LIST_RESERVE(frame->missile_summaries, frame->missiles.capacity);
    LIST_RESERVE(frame->deflected, def->asteroid_count / 16 + 16);
    LIST_RESERVE(frame->refilled, def->asteroid_count / 16 + 16);
    for (size_t i = 0; i < INCIDENT_TICKS; i++) {
        LIST_RESERVE(frame->incidents[i], def->seat_count + 32);
    }
    frame->asteroids = memory_allocate(def->asteroid_count, sizeof *frame->asteroids);
    frame->asteroid_places = memory_allocate(def->asteroid_count, sizeof(Place));
    for (uint32_t id = 0; id < def->asteroid_count; id++) {
        frame->asteroids[id] = record_of(frame, id);
        place_asteroid(frame, id);
    }
    return frame;
}

void frame_destroy(WorldFrame *frame)
{
    for (uint32_t slot = 0; slot < frame->population.craft_count; slot++) {
        blueprint_release(frame->blueprints[slot].blueprint);
    }
    for (size_t i = 0; i < INCIDENT_TICKS; i++) {
        free(frame->incidents[i].items);
    }
    ephemeris_free(&frame->ephemeris);
    free(frame->seats);
    free(frame->trails.items);
    free(frame->asteroid_places);
    free(frame->craft_places);
    free(frame->summaries);
    free(frame->reborn.items);
    free(frame->details);
    free(frame->blueprints);
    free(frame->asteroids);
    free(frame->deflected.items);
    free(frame->refilled.items);
    free(frame->missiles.items);
    free(frame->missile_summaries.items);
    free(frame);
}

static void check_asteroid(WorldFrame *frame, uint32_t id)
{
    const World *world = frame->world;
    const Bodies *bodies = &world->physics.bodies;
    const BodyId body = first_body(frame, BODY_ASTEROID) + id;
    AsteroidRecord *record = &frame->asteroids[id];
    const Motion reckoned =
        coast_motion(&record->coast, (double)world->tick, &world->physics.gravity);
    const bool holds =
        bodies->alive[body]
            ? record->generation == world->generation[body] &&
                  vec3_distance(reckoned.position, bodies->position[body]) < MOST_DRIFT &&
                  vec3_distance(reckoned.velocity, bodies->velocity[body]) < MOST_VELOCITY_DRIFT
            : record->radius == 0;
    place_asteroid(frame, id);
    if (!holds) {
        if (bodies->alive[body] && record->generation != world->generation[body]) {
            LIST_APPEND(frame->refilled, id);
        }
        *record = record_of(frame, id);
        LIST_APPEND(frame->deflected, id);
    }
}

/* Looks only at those whose stride ends now, and those that hit something. */
static void take_asteroids(WorldFrame *frame)
{
    const World *world = frame->world;
    for (uint32_t id = world->tick % STRIDE_TICKS; id < world->def.asteroid_count;
         id += STRIDE_TICKS) {
        coast_advance(&frame->asteroids[id].coast, id, &frame->ephemeris, world->tick);
        check_asteroid(frame, id);
    }
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        const BodyId pair[] = {event->body, event->other};
        for (size_t side = 0; event->type == EVENT_IMPACT && side < COUNT_OF(pair); side++) {
            if (body_is(&world->physics.bodies, pair[side], BODY_ASTEROID)) {
                check_asteroid(frame, pair[side] - first_body(frame, BODY_ASTEROID));
            }
        }
    }
}

/* False for an event that no client is told of in this way. */
static bool incident_from_event(const WorldFrame *frame, const Event *event, Incident *incident)
{
    *incident = (Incident){
        .seat = event->seat, .craft = frame_craft_of(frame, event->other), .part = event->part};
    quantise_vector(event->position, INCIDENT_POSITION_SCALE, incident->position);
    switch (event->type) {
    case EVENT_SHOT_FIRED:
        incident->type = INCIDENT_SHOT;
        incident->gun_type = world_shot(frame->world, event->body)->gun_type;
        quantise_vector(event->velocity, INCIDENT_VELOCITY_SCALE, incident->velocity);
        return true;
    case EVENT_SHOT_HIT:
        incident->type = INCIDENT_HIT;
        incident->gun_type = world_shot(frame->world, event->body)->gun_type;
        incident->stopped = event->stopped;
        return event->seat != NO_SEAT;
    case EVENT_IMPACT:
        incident->type = INCIDENT_IMPACT;
        incident->craft =
            incident->craft != NO_CRAFT ? incident->craft : frame_craft_of(frame, event->body);
        incident->part = NO_PART;
        incident->speed = (uint32_t)quantise(event->speed, 1);
        return incident->craft != NO_CRAFT && event->speed >= FAINTEST_IMPACT;
    case EVENT_PART_LOST:
        incident->type = INCIDENT_PART_LOST;
        incident->craft = frame_craft_of(frame, event->body);
        return true;
    default:
        return false;
    }
}

/* Whose shot it was, or else whose craft. Those of no seat's count as one more seat's. */
static SeatId source_of(const World *world, const Incident *incident)
{
    const bool of_shot = incident->type == INCIDENT_SHOT || incident->type == INCIDENT_HIT;
    const SeatId seat = of_shot ? incident->seat : world->crafts[incident->craft].owner;
    return seat != NO_SEAT ? seat : world->def.seat_count;
}

static void add_incident(IncidentList *list, uint64_t tick, Incident incident)
{
    incident.tick = tick;
    incident.index = list->count;
    LIST_APPEND(*list, incident);
}

/* For clients that know no missiles: now and then, a shot from no muzzle that sets off as the
 * missile is going. */
static void add_stand_ins(const WorldFrame *frame, IncidentList *list)
{
    const uint64_t tick = frame->world->tick;
    for (uint32_t i = 0; i < frame->missiles.count && list->count < MAX_INCIDENTS_PER_TICK; i++) {
        const FrameMissile *missile = &frame->missiles.items[i];
        const MissileRecord *record = &missile->record;
        if (record->fate == MISSILE_FLYING && record->owner != NO_SEAT &&
            (tick + record->serial) % STAND_IN_TICKS == 0) {
            Incident shot = {.type = INCIDENT_SHOT,
                             .seat = record->owner,
                             .craft = record->owner,
                             .part = NO_PART,
                             .gun_type = missile->shot.gun_type};
            quantise_vector(vec3_add_scaled(record->position, record->velocity, -TICK_SECONDS),
                            INCIDENT_POSITION_SCALE, shot.position);
            quantise_vector(record->velocity, INCIDENT_VELOCITY_SCALE, shot.velocity);
            add_incident(list, tick - 1, shot);
        }
    }
}

static void take_incidents(WorldFrame *frame)
{
    const World *world = frame->world;
    IncidentList *list = &frame->incidents[(world->tick - 1) % INCIDENT_TICKS];
    list->count = 0;
    uint8_t taken[MATCH_MAX_SEATS + 1] = {0};
    for (uint32_t i = 0; i < world->events.count && list->count < MAX_INCIDENTS_PER_TICK; i++) {
        Incident incident;
        if (incident_from_event(frame, &world->events.items[i], &incident) &&
            taken[source_of(world, &incident)] < MOST_INCIDENTS_PER_SEAT) {
            taken[source_of(world, &incident)]++;
            add_incident(list, world->tick - 1, incident);
        }
    }
    add_stand_ins(frame, list);
}

static void lay_trail(WorldFrame *frame, const Incident *incident)
{
    const uint32_t lane = frame->trail_count++ % QUAD;
    if (lane == 0) {
        LIST_APPEND(frame->trails, (IncidentTrails){.seat = {0}});
    }
    IncidentTrails *trails = &frame->trails.items[frame->trails.count - 1];
    const uint32_t life_ticks = incident->type == INCIDENT_SHOT
                                    ? frame->catalogue.parts[incident->gun_type].shot_life_ticks
                                    : 0;
    place_quad_set(&trails->start, lane,
                   place_of(vector_from_steps(incident->position, INCIDENT_POSITION_SCALE)));
    place_quad_set(&trails->velocity, lane,
                   place_of(vector_from_steps(incident->velocity, INCIDENT_VELOCITY_SCALE)));
    trails->life_s[lane] = (float)(life_ticks * TICK_SECONDS);
    trails->seat[lane] = (int32_t)incident->seat;
    trails->incidents[lane] = incident;
}

static void lay_trails(WorldFrame *frame)
{
    frame->trails.count = frame->trail_count = 0;
    for (uint64_t age = SNAPSHOT_INTERVAL; age > 0; age--) {
        const IncidentList *list = &frame->incidents[(frame->tick - age) % INCIDENT_TICKS];
        for (uint32_t i = 0; i < list->count; i++) {
            lay_trail(frame, &list->items[i]);
        }
    }
}

static void take_seats(WorldFrame *frame)
{
    const World *world = frame->world;
    for (SeatId id = 0; id < world->def.seat_count; id++) {
        SeatSummary *seat = &frame->seats[id];
        const uint64_t respawn_tick = world->seats[id].respawn_tick;
        seat->has_ship = world_has_ship(world, id);
        seat->respawn_ticks = !seat->has_ship && respawn_tick > world->tick
                                  ? (uint32_t)(respawn_tick - world->tick)
                                  : 0;
        seat->task = world->seats[id].task.objective;
        if (seat->has_ship) {
            seat->position = world->physics.bodies.position[world_ship_body(world, id)];
            seat->velocity = world->physics.bodies.velocity[world_ship_body(world, id)];
            seat->flight = world_flight_state(world, id);
            seat->combat = world_combat_status(world, id);
        }
    }
    frame->objectives.count = world->objectives.count;
    memcpy(frame->objectives.items, world->objectives.items,
           world->objectives.count * sizeof(Objective));
}

void frame_update(WorldFrame *frame, const PilotInput *pilots)
{
    const uint64_t tick = frame->tick = frame->world->tick;
    if (is_snapshot_tick(tick - 1)) {
        frame->deflected.count = frame->refilled.count = 0;
    }
    take_asteroids(frame);
    frame_take_missiles(frame);
    take_incidents(frame);
    if (is_snapshot_tick(tick)) {
        frame->snapshot++;
        frame_take_crafts(frame, pilots);
        take_seats(frame);
        lay_trails(frame);
    }
}

Sky frame_sky(WorldFrame *frame)
{
    const uint64_t tick = frame->world->tick;
    ephemeris_at(&frame->ephemeris, tick);
    const Instant *early =
        ephemeris_at(&frame->ephemeris, tick > STRIDE_TICKS ? tick - STRIDE_TICKS : 0);
    return sky_from_orbits(&early->orbits, early->tick);
}

bool frame_planets_hold(WorldFrame *frame)
{
    const Orbits *real = &frame->world->physics.orbits;
    const Orbits *reckoned = &ephemeris_at(&frame->ephemeris, frame->world->tick)->orbits;
    for (uint32_t i = 0; i < real->count; i++) {
        if (vec3_distance(real->planets[i].position, reckoned->planets[i].position) > MOST_DRIFT) {
            return false;
        }
    }
    return true;
}

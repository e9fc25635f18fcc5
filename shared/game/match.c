#include "shared/game/match.h"

#include "shared/game/asteroids.h"
#include "shared/game/landing.h"
#include "shared/game/modes/mode.h"
#include "shared/game/referee.h"
#include "shared/game/seating.h"
#include "shared/game/shots.h"
#include "shared/game/system.h"

enum {
    FRAGMENTS_AT_LEAST = 64,
    FRAGMENTS_PER_SEAT = 2,
    SHOTS_IN_ALL = 1 << 17,    /* so past 341 seats, each has fewer than it could fire */
    LEAST_SHOTS_PER_SEAT = 48, /* six guns keep that many in the air */
};

static uint32_t shots_per_seat(uint32_t seat_count)
{
    return (uint32_t)scalar_clamp((double)SHOTS_IN_ALL / seat_count, LEAST_SHOTS_PER_SEAT,
                                  MOST_SHOTS_PER_SEAT);
}

/* The stations take turns. */
static uint32_t next_station(const World *world, const StarSystem *system)
{
    const uint32_t first = random_below(&(Random){~world->def.seed}, SYSTEM_STATIONS);
    uint32_t station = (first + world->round.number % SYSTEM_STATIONS) % SYSTEM_STATIONS;
    while (world_mode(world)->needs_moon && system->stations[station].kind != STATION_MOON) {
        station = (station + 1) % SYSTEM_STATIONS;
    }
    return station;
}

/* Empties the arena and moves it to the next station. The planets are as given. */
static void open_round(World *world, StarSystem *system)
{
    Rules *rules = &world->def.rules;
    rules->round = world->next_round_rules;
    const uint32_t station = next_station(world, system);
    rules->physics.boundary_radius = system->stations[station].arena_radius;
    const Orbits orbits = system_orbits(system, station);
    physics_clear(&world->physics, rules->physics);
    world->missiles.count = 0;
    physics_set_orbits(&world->physics, &orbits);
    asteroids_scatter(world);
    referee_open_round(world);
}

static WorldDef world_def_of(const MatchDef *def, const StarSystem *system)
{
    return (WorldDef){
        .rules = def->rules,
        .seed = def->seed,
        .start_tick = def->start_tick,
        .planet_count = system->planet_count,
        .asteroid_count = def->asteroid_count,
        .seat_count = def->seat_count,
        .fragment_capacity = FRAGMENTS_AT_LEAST + FRAGMENTS_PER_SEAT * def->seat_count,
        .shot_capacity = shots_per_seat(def->seat_count) * def->seat_count,
    };
}

World *match_create(const MatchDef *def)
{
    StarSystem system;
    system_generate(def->seed, &def->rules.arena, &system);
    const WorldDef world_def = world_def_of(def, &system);
    World *world = world_create(&world_def);
    for (uint32_t i = 0; i < world->def.seat_count + world->def.fragment_capacity; i++) {
        airframe_reserve(&world->crafts[i].airframe);
    }
    open_round(world, &system);
    return world;
}

bool match_is_playable(const World *world)
{
    const Orbits *orbits = &world->physics.orbits;
    bool playable =
        orbits->anchor_count == 2 || (orbits->anchor_count == 1 && !world_mode(world)->needs_moon);
    for (uint32_t i = 0; i < orbits->count; i++) {
        playable &= orbits->planets[i].mass > 0 && orbits->planets[i].radius > 0;
    }
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        const StageProgress *progress = &world->seats[seat].progress;
        playable &= progress->stage == 0 || progress->stage < world->objectives.count ||
                    (progress->stage == world->objectives.count && progress->time_ticks > 0);
    }
    return playable;
}

bool match_could_have(const WorldDef *def)
{
    StarSystem system;
    system_generate(def->seed, &def->rules.arena, &system);
    const WorldDef usual = world_def_of(&(MatchDef){.seat_count = def->seat_count}, &system);
    return def->rules.match && def->seat_count > 0 && def->seat_count <= MATCH_MAX_SEATS &&
           def->asteroid_count <= MATCH_MAX_ASTEROIDS && def->planet_count == usual.planet_count &&
           def->fragment_capacity == usual.fragment_capacity &&
           def->shot_capacity == usual.shot_capacity;
}

void match_open_next_round(World *world)
{
    /* The seed gives the stations; their planets have moved on since. */
    StarSystem system;
    system_generate(world->def.seed, &world->def.rules.arena, &system);
    for (uint32_t i = 0; i < system.planet_count; i++) {
        system.planets[i] = world->physics.orbits.planets[i];
    }
    seating_close_round(world);
    open_round(world, &system);
    seating_open_round(world);
}

void match_prepare(World *world, const TickInputs *inputs)
{
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        world->seats[seat].standby = inputs->pilots[seat].standby;
    }
    world->held = false;
    if (referee_round_is_over(world)) {
        match_open_next_round(world);
    }
    for (uint32_t i = 0; i < inputs->request_count; i++) {
        const Request *request = &inputs->requests[i];
        if (request->type == REQUEST_END_ROUND) {
            referee_end_round(world);
        } else if (request->type == REQUEST_ROUND_RULES) {
            world->next_round_rules = request->round_rules;
        } else if (request->type == REQUEST_SHIP_LIMITS) {
            world->def.rules.max_parts = request->max_parts;
            world->def.rules.max_cost = request->max_cost;
        } else if (request->type == REQUEST_HOLD) {
            world->held = true;
        } else {
            seating_apply(world, request);
        }
    }
    if (world->round.phase == ROUND_FIGHT && world_mode(world)->prepare_step != NULL) {
        world_mode(world)->prepare_step(world, inputs);
    }
}

uint32_t match_cost_limit(const World *world)
{
    const double salvage = referee_round_is_over(world) ? 0 : world->round.salvage;
    return (uint32_t)scalar_min(world->def.rules.max_cost + salvage, UINT32_MAX);
}

static void expire_fragments(World *world)
{
    Bodies *bodies = &world->physics.bodies;
    for (BodyId body = world_first_fragment(world); body < bodies->first[BODY_SHOT]; body++) {
        if (world->tick - world_craft(world, body)->born_tick >=
            world->def.rules.fragment_life_ticks) {
            bodies->alive[body] = false;
        }
    }
}

void match_update(World *world)
{
    referee_update(world);
    asteroids_replace_lost(world);
    expire_fragments(world);
    landing_service(world);
    seating_respawn(world);
}

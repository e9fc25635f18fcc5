#include "shared/game/match.h"

#include <assert.h>

#include "shared/game/asteroids.h"
#include "shared/game/craft.h"
#include "shared/game/landing.h"
#include "shared/game/spawn.h"
#include "shared/game/system.h"

enum {
    FRAGMENTS_AT_LEAST = 64,
    FRAGMENTS_PER_SEAT = 2,
    SHOTS_AT_LEAST = 512,
    SHOTS_PER_SEAT = 32, /* two guns, never pausing */
};

World *match_create(const MatchDef *def)
{
    StarSystem system;
    system_generate(def->seed, &system);
    const uint32_t station = random_below(&(Random){~def->seed}, SYSTEM_STATIONS);
    WorldDef world_def = {
        .rules = def->rules,
        .seed = def->seed,
        .start_tick = def->start_tick,
        .planet_count = system.planet_count,
        .asteroid_count = def->asteroid_count,
        .seat_count = def->seat_count,
        .fragment_capacity = FRAGMENTS_AT_LEAST + FRAGMENTS_PER_SEAT * def->seat_count,
        .shot_capacity = SHOTS_AT_LEAST + SHOTS_PER_SEAT * def->seat_count,
    };
    world_def.rules.physics.boundary_radius = system.stations[station].arena_radius;
    World *world = world_create(&world_def);
    const Orbits orbits = system_orbits(&system, station);
    physics_set_orbits(&world->physics, &orbits);
    asteroids_scatter(world);
    return world;
}

static void launch(World *world, SeatId seat)
{
    Blueprint *blueprint = world->seats[seat].blueprint;
    Airframe *airframe = &world->crafts[seat].airframe;
    airframe_build(airframe, &world->def.rules.catalogue, blueprint, NULL, 1); /* for its size */
    craft_launch_ship(world, seat, blueprint, spawn_choose(world, airframe->radius));
}

static void set_design(World *world, Seat *seat, const Design *design)
{
    blueprint_release(seat->blueprint);
    seat->blueprint = blueprint_create(design, &world->def.rules.catalogue);
}

/* Whoever takes the seat next must not be credited with what this pilot did. */
static void vacate(World *world, SeatId seat)
{
    blueprint_release(world->seats[seat].blueprint);
    world->seats[seat] = (Seat){0};
    world->physics.bodies.alive[world_ship_body(world, seat)] = false;
    for (SeatId other = 0; other < world->def.seat_count; other++) {
        if (world->ships[other].last_attacker == seat) {
            world->ships[other].last_attacker = NO_SEAT;
        }
    }
    for (uint32_t i = 0; i < world->def.shot_capacity; i++) {
        if (world->shots[i].owner == seat) {
            world->shots[i].owner = NO_SEAT;
        }
    }
}

void match_apply_requests(World *world, const TickInputs *inputs)
{
    for (uint32_t i = 0; i < inputs->request_count; i++) {
        const Request *request = &inputs->requests[i];
        assert(request->seat < world->def.seat_count);
        Seat *seat = &world->seats[request->seat];
        if (request->type == REQUEST_JOIN && !seat->taken) {
            seat->taken = true;
            set_design(world, seat, request->design);
            launch(world, request->seat);
        } else if (request->type == REQUEST_DESIGN && seat->taken) {
            set_design(world, seat, request->design);
        } else if (request->type == REQUEST_LEAVE) {
            vacate(world, request->seat);
        }
    }
}

static void score_deaths(World *world)
{
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->type == EVENT_DEATH) {
            world->seats[event->victim].deaths++;
            world->seats[event->victim].respawn_tick =
                world->tick + 1 + world->def.rules.respawn_ticks;
            if (event->seat != NO_SEAT) {
                world->seats[event->seat].kills++;
            }
        }
    }
}

static void respawn(World *world)
{
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        if (world->seats[seat].taken && !world_has_ship(world, seat) &&
            world->tick + 1 >= world->seats[seat].respawn_tick) {
            launch(world, seat);
        }
    }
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
    score_deaths(world);
    asteroids_replace_lost(world);
    expire_fragments(world);
    landing_service(world);
    respawn(world);
}

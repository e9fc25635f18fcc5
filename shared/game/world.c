#include "shared/game/world.h"

#include "shared/game/damage.h"
#include "shared/game/flight.h"
#include "shared/game/guns.h"
#include "shared/game/landing.h"
#include "shared/game/match.h"

World *world_create(const WorldDef *def)
{
    const uint32_t counts[BODY_KIND_COUNT] = {
        [BODY_PLANET] = def->planet_count,
        [BODY_ASTEROID] = def->asteroid_count,
        [BODY_HULL] = def->seat_count + def->fragment_capacity,
        [BODY_SHOT] = def->shot_capacity,
    };
    World *world = memory_allocate(1, sizeof *world);
    world->def = *def;
    world->tick = def->start_tick;
    world->random = (Random){def->seed};
    world->round.winner = NO_SEAT;
    world->next_round_rules = def->rules.round;
    physics_init(&world->physics, def->rules.physics, counts);
    world->generation =
        memory_allocate(world->physics.bodies.first[BODY_SHOT], sizeof *world->generation);
    world->seats = memory_allocate(def->seat_count, sizeof *world->seats);
    world->ships = memory_allocate(def->seat_count, sizeof *world->ships);
    world->crafts = memory_allocate(counts[BODY_HULL], sizeof *world->crafts);
    world->shots = memory_allocate(def->shot_capacity, sizeof *world->shots);
    for (BodyId planet = 0; planet < def->planet_count; planet++) {
        world_note_birth(world, planet);
    }
    return world;
}

void world_destroy(World *world)
{
    if (world == NULL) {
        return;
    }
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        blueprint_release(world->seats[seat].blueprint);
        free(world->ships[seat].throttles.items);
    }
    for (uint32_t i = 0; i < world->def.seat_count + world->def.fragment_capacity; i++) {
        airframe_free(&world->crafts[i].airframe);
    }
    physics_free(&world->physics);
    free(world->generation);
    free(world->seats);
    free(world->ships);
    free(world->crafts);
    free(world->shots);
    free(world->events.items);
    free(world);
}

Event *world_add_event(World *world, EventType type)
{
    LIST_APPEND(world->events, (Event){.type = type,
                                       .body = NO_BODY,
                                       .other = NO_BODY,
                                       .part = NO_PART,
                                       .seat = NO_SEAT,
                                       .victim = NO_SEAT});
    return &world->events.items[world->events.count - 1];
}

void world_step(World *world, const TickInputs *inputs)
{
    world->events.count = 0;
    match_prepare(world, inputs);
    guns_fire(world, inputs);
    flight_fire_thrusters(world, inputs);
    physics_step(&world->physics);
    landing_detect(world);
    damage_apply(world, inputs);
    if (world->def.rules.match) {
        match_update(world);
    }
    world->tick++;
}

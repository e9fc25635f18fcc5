#include "shared/game/solo.h"

#include <string.h>

#include "shared/game/craft.h"

enum {
    SOLO_SHOTS = 16, /* they are only wanted for their events */
};

FlightState world_flight_state(const World *world, SeatId seat)
{
    FlightState state = {
        .grid = world_grid_motion(world, world_ship_body(world, seat)),
        .fuel_share = world->crafts[seat].airframe.fuel_share,
        .landed = world->ships[seat].landed,
    };
    memcpy(state.reload, world->ships[seat].reload, sizeof state.reload);
    return state;
}

World *solo_create(const Rules *rules, uint32_t planet_count)
{
    WorldDef def = {.rules = *rules,
                    .planet_count = planet_count,
                    .seat_count = 1,
                    .shot_capacity = SOLO_SHOTS};
    def.rules.damage = false;
    def.rules.match = false;
    return world_create(&def);
}

void solo_set_ship(World *world, Blueprint *blueprint, const uint16_t *health)
{
    airframe_build(&world->crafts[0].airframe, &world->def.rules.catalogue, blueprint, health, 1);
    craft_reset_throttles(world, 0);
}

void solo_rewind(World *world, uint64_t tick, const Orbits *orbits, const FlightState *state)
{
    Bodies *bodies = &world->physics.bodies;
    world->tick = tick;
    physics_set_orbits(&world->physics, orbits);
    for (BodyId shot = bodies->first[BODY_SHOT]; shot < bodies->count; shot++) {
        bodies->alive[shot] = false;
    }
    airframe_set_fuel(&world->crafts[0].airframe, state->fuel_share);
    craft_place(world, world_ship_body(world, 0), state->grid);
    world->ships[0].landed = state->landed;
    memcpy(world->ships[0].reload, state->reload, sizeof state->reload);
}

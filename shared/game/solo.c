#include "shared/game/solo.h"

#include <string.h>

#include "shared/game/craft.h"
#include "shared/game/credit.h"
#include "shared/game/shots.h"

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
                    .shot_capacity = MOST_SHOTS_PER_SEAT};
    def.rules.damage = false;
    def.rules.match = false;
    World *world = world_create(&def);
    physics_set_owner(&world->physics, world_ship_body(world, 0), 1); /* as in a match */
    world->ships[0].credit = CREDIT_NONE;
    return world;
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
    memset(&bodies->alive[bodies->first[BODY_SHOT]], false, world->def.shot_capacity);
    airframe_set_fuel(&world->crafts[0].airframe, state->fuel_share);
    craft_place(world, world_ship_body(world, 0), state->grid);
    world->ships[0].landed = state->landed;
    memcpy(world->ships[0].reload, state->reload, sizeof state->reload);
}

/* A world of one ship and the planets, for a client to predict its own flight with world_step.
 * The ship is in seat 0 and takes no damage. Its shots appear as events, and hit only planets. */
#pragma once

#include "shared/game/world.h"

/* All that a ship's next step depends on, beside its parts and its input. */
typedef struct {
    Motion grid; /* as from world_grid_motion */
    double fuel_share;
    Reloads reload;
    bool landed;
} FlightState;

/* Of a seat that has a ship, in any world. */
FlightState world_flight_state(const World *world, SeatId seat);

World *solo_create(const Rules *rules, uint32_t planet_count);

/* Which parts the ship has, as for airframe_build. Follow it with solo_rewind. */
void solo_set_ship(World *world, Blueprint *blueprint, const uint16_t *health);

/* Puts the world at a tick, with the planets and the ship as they were then. Leaves no shots. */
void solo_rewind(World *world, uint64_t tick, const Orbits *orbits, const FlightState *state);

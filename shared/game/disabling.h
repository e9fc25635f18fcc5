/* A ship that can no longer steer or fight is out of the fight, though its core is whole. */
#pragma once

#include "shared/game/world.h"

/* A set of these. */
typedef uint8_t Abilities;

enum {
    ABLE_TO_THRUST = 1, /* it has a thruster and a tank */
    ABLE_TO_STEER = 2,
    ABLE_TO_SHOOT = 4,  /* with a gun, which never runs out */
    ABLE_TO_ATTACK = 8, /* with that or a launcher */
};

/* Take them before a ship's parts change, and hand them in afterwards. Only what it had can be
 * lost, so a design that never could steer or shoot flies on. */
Abilities disabling_abilities(World *world, SeatId seat);
void disabling_note_change(World *world, SeatId seat, Abilities before);

/* Once a step, for a seat that has a ship. True when the ship's time has run out. */
bool disabling_update(World *world, SeatId seat);

/* Whether a seat has a ship that is more than a wreck, under rules that disable none too. */
static inline bool disabling_is_flying(const World *world, SeatId seat)
{
    const Airframe *airframe = &world->crafts[seat].airframe;
    return world_has_ship(world, seat) && world->ships[seat].disablement == NOT_DISABLED &&
           airframe->thrusters.count > 0 && airframe_fuel(airframe) > 0;
}

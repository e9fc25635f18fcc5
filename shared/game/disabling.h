/* A ship that can no longer steer or fight is out of the fight, though its core is whole. */
#pragma once

#include "shared/game/world.h"

typedef struct {
    bool steers;
    bool armed;
} Abilities;

/* Take them before a ship's parts change, and hand them in afterwards. Only what it had can be
 * lost, so a design that never could steer or shoot flies on. */
Abilities disabling_abilities(World *world, SeatId seat);
void disabling_note_change(World *world, SeatId seat, Abilities before);

/* Once a step, for a seat that has a ship. True when the ship's time has run out. */
bool disabling_update(World *world, SeatId seat);

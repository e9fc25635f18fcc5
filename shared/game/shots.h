/* The pool of shots that all weapons fire from. */
#pragma once

#include "shared/game/world.h"

#define SHOT_RADIUS 0.25 /* m */

enum {
    /* The 25 guns that the usual budget buys keep 375 in the air under the classic rules. */
    MOST_SHOTS_PER_SEAT = 384,

    MAX_SHOT_CAPACITY = 1000000,
};

/* Within one step: no slot before this is free, so the shots keep to as little memory as they can.
 */
typedef struct {
    BodyId next;
} ShotSlots;

/* Ends the shots that have flown their time. */
ShotSlots shots_retire(World *world);

/* Fires along a unit vector in design axes. Returns the shot, or NO_BODY if there is no room: in a
 * match each seat has an equal share of the shots, so none can use up another's. */
BodyId shots_fire(World *world, ShotSlots *slots, SeatId seat, const Gun *gun, Vec3 direction);

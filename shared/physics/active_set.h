/* The bodies that take part in a tick's collisions: planets, hulls, shots, and the few asteroids
 * that something comes near. The other asteroids coast, and cost the collisions nothing.
 *
 * Who takes part, and in what order, follows from the bodies alone and not from the corridors'
 * history. So even a tick that runs out of budget comes out the same in a restored world. */
#pragma once

#include "shared/physics/corridors.h"

typedef struct {
    Paths *paths;
    Corridors corridors;
    LIST_OF(BodyId) members;
    uint32_t planet_count; /* they come first */
    uint32_t *place;       /* by body: where a member is among them */
    bool *coasting;        /* by body: a live asteroid that is no member, and has no Path yet */
    bool everyone;         /* nothing coasts any more in this tick */
    LIST_OF(BodyId) woken; /* about to be members */
    Chord waker;
} ActiveSet;

void active_set_init(ActiveSet *active, Paths *paths, double boundary_radius);
void active_set_free(ActiveSet *active);

/* At the start of a tick, when all live bodies but the asteroids have been launched. All but the
 * planets are within `confinement` metres of the origin, so a planet far outside that, and near no
 * other, has no part to play. */
void active_set_gather(ActiveSet *active, double confinement);

/* After a member's path changed: appends and launches the asteroids that it now comes near. */
void active_set_wake_near(ActiveSet *active, BodyId member);

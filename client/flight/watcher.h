/* The camera of a spectator or a replay: it follows a ship, or flies free. */
#pragma once

#include "client/core/client.h"
#include "client/input/input.h"
#include "client/view/chase_camera.h"

typedef struct {
    SeatId followed; /* or NO_SEAT, until there is a ship */
    bool free;
    double field_of_view; /* rad, that its picture will be shown in */
    ChaseCamera chase;
    ChaseSubject subject;
    Vec3 position; /* m */
    Quat orientation;
    Vec3 velocity; /* m/s, of what it follows */
} Watcher;

Watcher watcher_create(void);

/* Starts behind that seat's ship, whenever it has one. */
void watcher_follow(Watcher *watcher, SeatId seat);

/* `look` is the radians, right and down, that the user turns it by. The input may be NULL. It waits
 * for a pilot who is between lives, and moves on from one who has left. */
Camera watcher_update(Watcher *watcher, const Scene *scene, Roster roster, const Input *input,
                      Vec2 look, double frame_s, Vec2 size);

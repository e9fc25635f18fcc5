/* What may be in a bot's scene: picked now and then, with room for things to move meanwhile. */
#pragma once

#include "client/core/replica.h"

enum {
    NEARBY_SHIPS = 6
};

/* Zeroed is empty. */
typedef struct {
    SeatId ships[NEARBY_SHIPS + 1]; /* nearest first; the last is room for sorting */
    uint32_t ship_count;
    LIST_OF(uint32_t) asteroids;
    Vec3 centre; /* where and when they were picked */
    double tick;
} Nearby;

/* Picks again, if it is time to. */
void nearby_update(Nearby *nearby, const Replica *replica, Vec3 centre, double tick);

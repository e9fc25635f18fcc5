/* Where the server's ships were over the last few seconds, to judge what clients drew. */
#pragma once

#include "shared/game/world.h"

enum {
    TRUTH_TICKS = 256
};

typedef struct {
    uint64_t tick;
    uint32_t life; /* its generation; 0 while there is no ship */
    Motion grid;
} ShipTruth;

typedef struct {
    uint32_t seat_count;
    ShipTruth *ships;      /* TRUTH_TICKS for each seat */
    uint64_t *struck_tick; /* per seat: when something last touched its ship */
} Truth;

Truth truth_create(const World *world);
void truth_free(Truth *truth);

/* After every step. */
void truth_record(Truth *truth, const World *world);

/* False unless that life of the seat's ship spans the instant, and the server has passed it. */
bool truth_at(const Truth *truth, SeatId seat, uint32_t life, double tick, Motion *grid);

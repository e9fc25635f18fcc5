/* The bits of a `scores` message: some seats' scores and stages, in about two bytes each. Those of
 * `tallies` have their kills, deaths and assists too, in about four. */
#pragma once

#include "protocol/wire/bits.h"
#include "shared/game/match.h"

enum {
    MAX_SCORES_SIZE =
        17 * MATCH_MAX_SEATS + 1 /* bytes, with every figure of 1,024 seats at its longest */
};

typedef struct {
    SeatId seat; /* NO_SEAT before the first, and after the last */
    uint32_t score;
    uint32_t stage;
    uint32_t kills, deaths, assists;
} SeatScore;

/* Seats go in rising order, each as its distance from the one before, and a distance of 0 ends
 * them. A writer gives the next; either side gets it back. */
static inline SeatScore seat_score_code(BitStream *stream, SeatId previous, SeatScore next,
                                        bool tallies)
{
    const uint32_t step =
        bits_number(stream, next.seat != NO_SEAT ? next.seat - previous : 0, 1, MATCH_MAX_SEATS);
    if (step == 0) {
        return (SeatScore){.seat = NO_SEAT};
    }
    next.seat = previous + step;
    next.score = bits_number(stream, next.score, 6, UINT32_MAX);
    next.stage = bits_number(stream, next.stage, 0, UINT32_MAX);
    if (tallies) {
        next.kills = bits_number(stream, next.kills, 2, UINT32_MAX);
        next.deaths = bits_number(stream, next.deaths, 2, UINT32_MAX);
        next.assists = bits_number(stream, next.assists, 2, UINT32_MAX);
    }
    return next;
}

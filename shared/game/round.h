/* Seats, teams, and how far the present round has come. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A pilot's place in the match, and the slot of their ship. */
typedef uint32_t SeatId;
#define NO_SEAT UINT32_MAX

typedef enum {
    TEAM_NONE, /* everyone in a deathmatch; as a wish, whichever team is smaller */
    TEAM_ORANGE,
    TEAM_BLUE,
    TEAM_COUNT
} Team;

/* In lower case, and then NULL. */
extern const char *const TEAM_NAMES[TEAM_COUNT + 1];

static inline bool teams_allied(Team a, Team b)
{
    return a != TEAM_NONE && a == b;
}

typedef enum {
    ROUND_WAITING, /* for a second pilot: free flight, and no score */
    ROUND_WARM_UP, /* counting down, with every ship shielded */
    ROUND_FIGHT,
    ROUND_RESULTS, /* shielded again, until the arena moves on */
    ROUND_PHASE_COUNT
} RoundPhase;

typedef struct {
    uint32_t number; /* from 1; each is fought at another station */
    RoundPhase phase;
    uint64_t end_tick; /* of the phase; 0 if no clock ends it */
    uint32_t team_kills[TEAM_COUNT];

    /* In the results: at most one of these, and neither after a draw. */
    SeatId winner;
    Team winning_team;
} Round;

static inline bool round_is_truce(const Round *round)
{
    return round->phase == ROUND_WARM_UP || round->phase == ROUND_RESULTS;
}

/* Seats, teams, and how far the present round has come. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A pilot's place in the match, and the slot of their ship. */
typedef uint32_t SeatId;
#define NO_SEAT UINT32_MAX

/* A later server may have more teams than these, and its briefing names them. */
typedef enum {
    TEAM_NONE, /* everyone in a deathmatch; as a wish, whichever team is smallest */
    TEAM_ORANGE,
    TEAM_BLUE,
    TEAM_COUNT = 9 /* six more have a livery, for modes that want them */
} Team;

enum {
    MAX_TEAMS = 64, /* with TEAM_NONE */
    BRIEFING_WORD_SIZE = 32,
    BRIEFING_GOAL_SIZE = 160,
};

typedef struct {
    char name[BRIEFING_WORD_SIZE]; /* in lower case */
    uint32_t colour;               /* 0xRRGGBB */
} TeamLivery;

extern const TeamLivery TEAMS[TEAM_COUNT];

/* A mode as pilots are told of it: all that a client needs to show one that it does not know. */
typedef struct {
    char name[BRIEFING_WORD_SIZE];
    char goal[BRIEFING_GOAL_SIZE];
    char unit[BRIEFING_WORD_SIZE];  /* of the score: "kills" */
    char stage[BRIEFING_WORD_SIZE]; /* what it counts stages in: "wave"; empty if it has none */
    bool cooperative;               /* all pilots are in the first team */
    bool timed;                     /* pilots are ranked by their times */
    uint32_t team_count;
    TeamLivery teams[MAX_TEAMS]; /* by Team, so from 1 to team_count */
} ModeBriefing;

static inline bool teams_allied(Team a, Team b)
{
    return a != TEAM_NONE && a == b;
}

typedef enum {
    ROUND_WAITING, /* for a second pilot, or for all to be ready: free flight, and no score */
    ROUND_WARM_UP, /* counting down, with every ship shielded */
    ROUND_FIGHT,
    ROUND_RESULTS, /* shielded again, until the arena moves on */
    ROUND_PHASE_COUNT
} RoundPhase;

typedef struct {
    uint32_t number; /* from 1; each is fought at another station */
    RoundPhase phase;
    uint64_t end_tick; /* of the phase; 0 if no clock ends it */
    uint32_t team_scores[MAX_TEAMS];

    /* In the results: at most one of these, and neither after a draw. */
    SeatId winner;
    Team winning_team;

    /* A mode's own, and all empty in one that has no use for them. */
    uint32_t stage;                  /* that everyone has come to, from 1 */
    char course[BRIEFING_WORD_SIZE]; /* names what a record would be for; empty if none counts */
    char news[BRIEFING_GOAL_SIZE];   /* a line on what is happening now */
    uint32_t salvage;                /* added to the limit on a ship's cost */
} Round;

/* How far one pilot has come, in a mode where each goes through the stages alone. */
typedef struct {
    uint32_t stage;      /* how many they have done */
    uint64_t start_tick; /* at which their clock began; 0 before that */
    uint32_t time_ticks; /* that they took over all of them; 0 until then */
} StageProgress;

/* What a mode wants of one pilot just now. */
typedef struct {
    uint32_t objective; /* its index + 1; 0 for none in particular */
    double share;       /* 0 to 1, of the way to scoring by it */
} Task;

static inline bool round_was_won_by(const Round *round, SeatId seat, Team team)
{
    return round->winner == seat || teams_allied(round->winning_team, team);
}

static inline bool round_is_truce(const Round *round)
{
    return round->phase == ROUND_WARM_UP || round->phase == ROUND_RESULTS;
}

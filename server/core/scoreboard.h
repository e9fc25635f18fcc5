/* Sends the scores and stages that change while nothing else of their seats does. In a mode that
 * pays by the second that is most of them, all the time, and a seat's whole news for each would
 * cost more than the objectives are allowed. In a crowd the same goes for kills, deaths and
 * assists. */
#pragma once

#include "server/core/roster.h"

typedef struct {
    uint32_t score;                  /* as of the last step */
    uint32_t stage;                  /* likewise */
    uint32_t kills, deaths, assists; /* likewise */
    bool owed;                       /* to clients that take a list of scores */
    bool owed_as_news;               /* to the others */
} ScoreboardRow;

typedef struct {
    const PlayerRoster *roster;
    const Seats *seats;
    ScoreboardRow *rows; /* per seat */
    uint32_t round_number;
    uint32_t pilot_count; /* as of the last step */
    bool owes_tallies;
    uint64_t next_list_tick;
    SeatId next_as_news; /* where the search goes on, so that all get their turn */
} Scoreboard;

void scoreboard_init(Scoreboard *board, const PlayerRoster *roster);
void scoreboard_free(Scoreboard *board);

/* After seats_follow_step. */
void scoreboard_follow_step(Scoreboard *board);

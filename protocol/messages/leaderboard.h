/* The top of a server's leaderboard, and one player's own place on it. */
#pragma once

#include <stdbool.h>

#include "protocol/messages/terms.h"

enum {
    LEADERBOARD_TOP = 10
};

typedef struct {
    uint32_t rank; /* from 1; 0 for one who is not on the board */
    char name[NAME_SIZE];
    uint32_t rating;  /* 0 until a round has been rated */
    bool provisional; /* too few have been for it to be trusted */
    uint32_t rounds;
    uint32_t wins;
    uint32_t kills;
    uint32_t deaths;
    uint32_t assists;
    uint32_t seconds;
} LeaderboardRow;

typedef struct {
    uint32_t player_count; /* on the whole board */
    uint32_t top_count;
    LeaderboardRow top[LEADERBOARD_TOP];
    LeaderboardRow own;

    /* The server's latest round, if that rated the player; else 0. */
    uint32_t rated_round;
    uint32_t rating_before;
} Leaderboard;

typedef struct {
    char text[CHAT_SIZE];
} RatingText;

/* "1523"; "1523?" while it is provisional; "unrated". */
RatingText leaderboard_rating_text(const LeaderboardRow *row);

/* "Your rating: 1523 (+12), rank 3 of 40", of a board with a rated_round. */
RatingText leaderboard_change_text(const Leaderboard *board);

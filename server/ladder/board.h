/* The whole leaderboard in memory, as it was at one moment. Once it is finished it never changes,
 * so any thread may read it. */
#pragma once

#include <jansson.h>
#include <stdatomic.h>

#include "server/ladder/ladder_round.h"

#define PROVISIONAL_DEVIATION 110.0 /* points; a rating is provisional above this */

enum {
    STANDING_ID_SIZE = 13
};

typedef struct {
    uint8_t key[PUBLIC_KEY_SIZE];
    char id[STANDING_ID_SIZE]; /* random, to stand for the key in public */
    char name[NAME_SIZE];      /* in their last round */
    bool rated;
    int64_t last_seen; /* Unix time */
    Totals totals;
    Rating rating;

    /* From board_finish. */
    uint32_t rank;        /* from 1 */
    uint32_t rated_round; /* this server's latest, if it rated them; else 0 */
    double points_before; /* that round */
    uint64_t likeness;    /* of the name */
} Standing;

typedef struct {
    LIST_OF(Standing) standings; /* by rank */
    Standing **by_key;
    uint32_t edition;
    atomic_uint holders;
} Board;

/* Append its standings, in any order, and then finish it. */
Board *board_create(void);
void board_finish(Board *board, const LadderRound *latest);

/* It is freed when its creator and all who have retained it have released it. */
Board *board_retain(Board *board);
void board_release(Board *board);

/* NULL if the key is not on it. */
const Standing *board_find_key(const Board *board, const uint8_t key[PUBLIC_KEY_SIZE]);

/* By a key or an id in hexadecimal, or by a name that only one player has. */
const Standing *board_find(const Board *board, const char *who, Error *error);

LeaderboardRow standing_row(const Standing *standing);

/* Its context is a Board. */
LeaderboardSource board_for_player;

/* New objects, with no keys in them. Outside scripts rely on their fields: add, but never rename.
 */
json_t *standing_json(const Standing *standing);
json_t *board_json(const Board *board, uint32_t offset, uint32_t limit);

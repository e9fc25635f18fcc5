/* A running server's leaderboard. A thread of its own saves each round, and keeps a Board up to
 * date with the store, whoever writes to that. What cannot be saved is a warning, and is tried
 * again until the stop. Any thread may call, and only the last two calls wait for the disk. */
#pragma once

#include "server/core/server.h"
#include "server/ladder/store.h"

typedef struct Ladder Ladder;

/* It takes over the store. The log is called from either thread. */
Ladder *ladder_create(LadderStore *store, EventLog log);

RoundListener ladder_add_round;

/* Erases the key, and keeps it out of the round of that number, which is the one in play. False if
 * too much is waiting to be saved. */
bool ladder_forget(Ladder *ladder, const uint8_t key[PUBLIC_KEY_SIZE], uint32_t round_number,
                   Error *error);

/* The latest, for the caller to release. NULL if the store has not been read. */
Board *ladder_board(Ladder *ladder, Error *error);

/* After each tick: sends the board to a few of the players who lack the latest. */
void ladder_tell_players(Ladder *ladder, Server *server);

/* Waits a few seconds at most, for all that was asked so far to be saved and on the board. */
bool ladder_flush(Ladder *ladder, Error *error);

/* Gives what is waiting a few seconds to reach the disk. Accepts NULL. */
void ladder_destroy(Ladder *ladder);

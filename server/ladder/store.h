/* Where a leaderboard is kept. Every call may wait for a disk, does all its work or none, and may
 * be tried again after an error. */
#pragma once

#include "server/ladder/board.h"

typedef struct LadderStore LadderStore;

struct LadderStore {
    /* Fills in what the round leaves for it. */
    bool (*add_round)(LadderStore *store, LadderRound *round, Error *error);

    /* Leaves no trace of the key. One that is not there is no error. */
    bool (*forget)(LadderStore *store, const uint8_t key[PUBLIC_KEY_SIZE], Error *error);

    /* Gives an unfinished board; or NULL if nothing has changed since the last. */
    bool (*load)(LadderStore *store, Board **board, Error *error);

    void (*destroy)(LadderStore *store);
};

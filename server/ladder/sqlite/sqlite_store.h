/* leaderboard.db, which several processes may share: each waits a few seconds for the others. The
 * first round makes the file. One that is damaged, another program's or of a later format is an
 * error, and is left as it is. */
#pragma once

#include "server/ladder/store.h"
#include "shared/platform/disk/files.h"

enum {
    LADDER_MOST_PLAYERS = 20000
};

/* Past the most players, those who have hardly played make way. */
LadderStore *sqlite_store_create(const FilePath *data_folder, uint32_t most_players);

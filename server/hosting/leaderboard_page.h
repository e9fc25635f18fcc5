/* /leaderboard, with its `offset` and `limit`. */
#pragma once

#include "server/hosting/http.h"
#include "server/ladder/ladder.h"

/* The ladder is NULL if the server keeps none. */
QueryPage leaderboard_page(Ladder *ladder);

/* Rates a round of any number of pilots, alone or in teams, as one period of Glicko games. */
#pragma once

#include "server/ladder/glicko.h"
#include "shared/game/round.h"

typedef struct {
    Rating rating;
    bool anchored;      /* its rating never moves */
    Team team;          /* TEAM_NONE for a pilot alone */
    double performance; /* the higher beats the lower; in a team, it is the team's */
    double share;       /* 0 to 1, of the fight that they were in; 0 leaves them out */
    uint64_t household; /* those with the same one, unless 0, are not rated against each other */
} Contender;

/* Whether the contender at that index met anyone that they can be rated against. If so, `after` is
 * their new rating. It takes time in proportion to the count. */
bool rating_after_round(const Contender *contenders, uint32_t count, uint32_t index, Rating *after);

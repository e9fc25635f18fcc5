/* Team deathmatch. */
#include "shared/game/modes/mode.h"
#include "shared/game/score.h"

const ModeDef teams_mode = {
    .goal = "Shoot down the other team.",
    .unit = "kills",
    .team_count = 2,
    .keep_score = score_kills,
};

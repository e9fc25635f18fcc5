/* Everyone against everyone. */
#include "shared/game/modes/mode.h"
#include "shared/game/score.h"

const ModeDef deathmatch_mode = {
    .goal = "Shoot down everyone else.",
    .unit = "kills",
    .keep_score = score_kills,
};

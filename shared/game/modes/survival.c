/* Everyone together against waves of raiders. */
#include "shared/game/modes/mode.h"
#include "shared/game/score.h"

const ModeDef survival_mode = {
    .goal = "Beat each wave together, and rebuild your ship with the salvage.",
    .unit = "kills",
    .stage = "wave",
    .team_count = 2,
    .endless = true,
    .solo = true,
    .cooperative = true,
    .keep_score = score_kills,
};

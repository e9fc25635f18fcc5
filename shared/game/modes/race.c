/* Gates round a planet and its moon. */
#include "shared/game/modes/mode.h"
#include "shared/game/score.h"

const ModeDef race_mode = {
    .goal = "Fly through the gates in order. The quickest time wins.",
    .unit = "gates",
    .stage = "gate",
    .endless = true,
    .solo = true,
    .peaceful = true,
    .timed = true,
    .needs_moon = true,
    .keep_score = score_kills,
};

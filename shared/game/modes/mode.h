/* What a mode decides: who is on whose side, what is fought over, and what scores. The referee does
 * the rest: phases, limits, kills, deaths and the winner. docs/extending.md walks through a new
 * one.
 */
#pragma once

#include "shared/game/world.h"

typedef struct {
    const char *goal;    /* one line that tells a pilot what to do */
    const char *unit;    /* of the score, in the plural */
    uint32_t team_count; /* 0 for everyone alone; at most TEAM_COUNT - 1 */

    /* After every step of every phase, and once as a round opens with none: sets world->objectives.
     * NULL if there are none. */
    void (*place_objectives)(World *world);

    /* After every step of the fight, whose events it can read: calls score_award. */
    void (*keep_score)(World *world);
} ModeDef;

#define MODE_DECLARATION(constant, name) extern const ModeDef name##_mode;
EACH_MODE(MODE_DECLARATION)

const ModeDef *mode_def(Mode mode);
ModeBriefing mode_briefing(Mode mode);

/* The mode of that name; for one that this build lacks, deathmatch or teams. */
Mode mode_nearest(const ModeBriefing *briefing);

/* A mode's words and figures, as a player reads them. */
#pragma once

#include "shared/game/round.h"

typedef struct {
    char text[2 * BRIEFING_WORD_SIZE];
} Phrase;

Phrase word_capitalised(const char *word);
Phrase word_in_capitals(const char *word);

/* With a capital; empty for no team. */
Phrase team_title(const ModeBriefing *mode, Team team);

/* "1:07.25" */
Phrase time_text(double ticks);

/* "Wave 7" */
Phrase stage_text(const ModeBriefing *mode, uint32_t stage);

/* The time if there is one, and else the stage. */
Phrase result_text(const ModeBriefing *mode, uint32_t stage, uint32_t time_ticks);

/* Whether it has a time, or a stage, that a later round could better. */
static inline bool mode_keeps_records(const ModeBriefing *mode)
{
    return mode->timed || (mode->cooperative && mode->stage[0] != '\0');
}

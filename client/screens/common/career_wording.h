/* A career's bests, as a player reads them. */
#pragma once

#include "client/hud/wording.h"
#include "client/storage/career.h"

/* "Kills in a round" */
const char *career_best_title(CareerBest best);

/* "12", "41%", "620 m" */
Phrase career_best_text(CareerBest best, uint32_t figure);

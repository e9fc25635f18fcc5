/* Ships drawn as text, a character to a part. deck_plan.c has the legend. */
#pragma once

#include "shared/ship/design.h"

typedef struct {
    const char *title;
    int nose_z;
    bool halved; /* each deck is drawn from the centre line to the right, and mirrored */

    /* Seen from above, nose first, and then NULL. Each has an odd number of decks side by side,
     * from the lowest, with a space between. */
    const char *const *rows;
} DeckPlan;

void deck_plan_build(const DeckPlan *plan, Design *design);

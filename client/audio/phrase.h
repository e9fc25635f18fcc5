/* Plans the composer's next phrase: its key, chords, motif and rhythms. */
#pragma once

#include "client/audio/composer.h"

enum {
    ARPEGGIO_ORDERS = 5
};

void composer_plan_phrase(Composer *composer);

#include "client/screens/common/career_wording.h"

#include <stdio.h>

const char *career_best_title(CareerBest best)
{
    static const char *const TITLES[CAREER_BEST_COUNT] = {
        [BEST_KILLS] = "Kills in a round",       [BEST_STREAK] = "Kills in one life",
        [BEST_ASSISTS] = "Assists in a round",   [BEST_DAMAGE] = "Damage in a round",
        [BEST_ACCURACY] = "Accuracy in a round", [BEST_HIT] = "Longest hit",
    };
    return TITLES[best];
}

Phrase career_best_text(CareerBest best, uint32_t figure)
{
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%u%s", figure,
             best == BEST_ACCURACY ? "%"
             : best == BEST_HIT    ? " m"
                                   : "");
    return phrase;
}

#include "client/storage/match_setup.h"

#include <stdio.h>
#include <string.h>

#include "shared/ship/classes.h"

#define TICKS_PER_MINUTE (60 * TICKS_PER_SECOND)

RoundRules match_setup_round(const MatchSetup *match)
{
    const Mode mode = (Mode)match->mode;
    const ModeLimits own = match->limits[mode];
    RoundRules rules = mode_round_rules(mode);
    if (mode_has_own_limits(mode)) {
        rules.time_limit_ticks =
            own.minutes > 0 ? own.minutes * TICKS_PER_MINUTE : rules.time_limit_ticks;
        rules.score_limit = own.score > 0 ? own.score : rules.score_limit;
    } else if (!mode_def(mode)->endless) {
        rules.time_limit_ticks = match->minutes * TICKS_PER_MINUTE;
        rules.score_limit = match->kills;
    }
    return rules;
}

uint32_t match_setup_ships(const MatchSetup *match)
{
    const ModeDef *mode = mode_def((Mode)match->mode);
    return mode->cooperative ? 1 + match->wingmen : mode->timed ? 1 + match->rivals : match->ships;
}

const char *const LATER_ROUNDS_NAMES[] = {"none", "modes", "classes", NULL};

void match_setup_rotation(const MatchSetup *match, char *text, size_t size)
{
    text[0] = '\0';
    for (int i = 0; i < CLASS_COUNT && match->later_rounds == LATER_ROUNDS_EACH_CLASS; i++) {
        snprintf(text + strlen(text), size - strlen(text), "%s%s", i > 0 ? ", " : "",
                 CLASS_NAMES[(match->ship_class + i) % CLASS_COUNT]);
    }
    MatchSetup later = *match;
    for (int i = 0; i < MODE_COUNT && match->later_rounds == LATER_ROUNDS_EACH_MODE; i++) {
        later.mode = (match->mode + i) % MODE_COUNT;
        const RoundRules round = match_setup_round(&later);
        if (i == 0 || !mode_def(round.mode)->endless) {
            snprintf(text + strlen(text), size - strlen(text), "%s%s time-limit=%u score-limit=%u",
                     i > 0 ? ", " : "", MODE_NAMES[round.mode],
                     round.time_limit_ticks / TICKS_PER_SECOND, round.score_limit);
        }
    }
}

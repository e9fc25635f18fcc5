#include "client/storage/match_setup.h"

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

#include "shared/game/modes/mode.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#define MODE_NAME(constant, name) [constant] = #name,
#define MODE_ADDRESS(constant, name) [constant] = &name##_mode,

const char *const MODE_NAMES[MODE_COUNT + 1] = {EACH_MODE(MODE_NAME)};

const ModeDef *mode_def(Mode mode)
{
    static const ModeDef *const DEFS[MODE_COUNT] = {EACH_MODE(MODE_ADDRESS)};
    assert(mode < MODE_COUNT && DEFS[mode]->team_count < TEAM_COUNT);
    return DEFS[mode];
}

ModeBriefing mode_briefing(Mode mode)
{
    const ModeDef *def = mode_def(mode);
    ModeBriefing briefing = {
        .team_count = def->team_count, .cooperative = def->cooperative, .timed = def->timed};
    snprintf(briefing.name, sizeof briefing.name, "%s", MODE_NAMES[mode]);
    snprintf(briefing.goal, sizeof briefing.goal, "%s", def->goal);
    snprintf(briefing.unit, sizeof briefing.unit, "%s", def->unit);
    snprintf(briefing.stage, sizeof briefing.stage, "%s", def->stage != NULL ? def->stage : "");
    for (uint32_t team = 1; team <= def->team_count; team++) {
        briefing.teams[team] = TEAMS[team];
    }
    return briefing;
}

RoundRules mode_round_rules(Mode mode)
{
    const ModeDef *def = mode_def(mode);
    RoundRules rules = rules_standard().round;
    rules.mode = mode;
    if (def->endless || def->score_limit > 0) {
        rules.score_limit = def->score_limit;
    }
    if (def->endless || def->time_limit_ticks > 0) {
        rules.time_limit_ticks = def->time_limit_ticks;
    }
    return rules;
}

Mode mode_nearest(const ModeBriefing *briefing)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        if (strcmp(MODE_NAMES[mode], briefing->name) == 0) {
            return (Mode)mode;
        }
    }
    return briefing->team_count > 0 ? MODE_TEAMS : MODE_DEATHMATCH;
}

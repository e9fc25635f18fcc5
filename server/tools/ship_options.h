/* What the subcommands that take ships have in common. */
#pragma once

#include "shared/game/rules.h"
#include "shared/ship/design.h"

#define SHIP_HELP "a ship file, or a stock ship: see `dogfight-server ship --list`"
#define RULES_HELP "standard, or classic for the game of version 0.1"

/* Any ship that can be built of its parts is welcome. */
static inline Rules rules_without_limits(RuleSet set)
{
    Rules rules = rules_standard();
    rules.max_parts = DESIGN_MAX_PARTS;
    rules.max_cost = UINT32_MAX;
    rules_adopt(&rules, set);
    return rules;
}

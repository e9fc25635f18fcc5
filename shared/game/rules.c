#include "shared/game/rules.h"

const char *const RULE_SET_NAMES[RULE_SET_COUNT + 1] = {"standard", "classic", NULL};

Rules rules_standard(void)
{
    return (Rules){
        .catalogue = STANDARD_CATALOGUE,
        .physics = {.restitution = 0.5, .friction = 0.6},
        .damage = true,
        .match = true,
        .assist_speed = 100,
        .assist_turn_rate = 100 * DEGREE,
        .max_parts = 256,
        .max_cost = 1500,
        .respawn_ticks = 3 * TICKS_PER_SECOND,
        .shield_ticks = 3 * TICKS_PER_SECOND,
        .fragment_life_ticks = 20 * TICKS_PER_SECOND,
        .round = {.mode = MODE_DEATHMATCH,
                  .warm_up_ticks = 10 * TICKS_PER_SECOND,
                  .time_limit_ticks = 10 * 60 * TICKS_PER_SECOND,
                  .score_limit = 25,
                  .results_ticks = 10 * TICKS_PER_SECOND},
    };
}

/* Whatever changes in the standard rules is put back here. A test holds the result to the rules
 * that a server of that version sent. */
Rules rules_classic(void)
{
    Rules rules = rules_standard();
    rules.catalogue.count = PART_CANNON + 1;
    return rules;
}

void rules_adopt(Rules *rules, RuleSet set)
{
    Rules adopted = set == RULE_SET_CLASSIC ? rules_classic() : rules_standard();
    adopted.max_parts = rules->max_parts;
    adopted.max_cost = rules->max_cost;
    adopted.round = rules->round;
    *rules = adopted;
}

#include "shared/game/rules.h"

const char *const RULE_SET_NAMES[RULE_SET_COUNT + 1] = {"standard", "classic", NULL};

Rules rules_standard(void)
{
    return (Rules){
        .catalogue = STANDARD_CATALOGUE,
        .physics = {.restitution = 0.5, .friction = 0.6},
        .arena = {.star_strength = 3.75e10,
                  .scale = 2,
                  .surface_gravity = 12,
                  .pair_separation = 2600,
                  .belts = true,
                  .shelter_height = 1500,
                  .boil_off = 0.04},
        .damage = true,
        .match = true,
        .assist_speed = 100,
        .assist_turn_rate = 100 * DEGREE,
        .boost = {.thrust = 1.6, .thirst = 2.5},
        .missile = {.dry_mass = 60,
                    .fuel = 15,
                    .thrust = 4500,
                    .exhaust_speed = 2000,
                    .closing_speed = 200,
                    .lock_range = 1000,
                    .lock_cone = 12 * DEGREE,
                    .lock_ticks = 90},
        .mending_pause_ticks = 5 * TICKS_PER_SECOND,
        .disabled_ticks = 5 * TICKS_PER_SECOND,
        .kill_assist_share = 0.25,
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
    rules.catalogue = CLASSIC_CATALOGUE;
    rules.arena = (ArenaRules){.star_strength = 1.25e10, .scale = 1, .surface_gravity = 8};
    rules.boost = (BoostRules){1, 1};
    rules.missile = (MissileRules){0};
    rules.mending_pause_ticks = 0;
    rules.disabled_ticks = 0;
    rules.kill_assist_share = 0;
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

Rules rules_without_limits(RuleSet set)
{
    Rules rules = rules_standard();
    rules.max_parts = DESIGN_MAX_PARTS;
    rules.max_cost = UINT32_MAX;
    rules_adopt(&rules, set);
    return rules;
}

#include "server/core/round_plan.h"

#include <stdio.h>
#include <string.h>

#include "shared/game/modes/mode.h"
#include "shared/ship/classes.h"

bool round_plans_equal(const RoundPlan *a, const RoundPlan *b)
{
    return memcmp(a, b, sizeof *a) == 0; /* every field has four bytes, so there is no padding */
}

const char *class_name_of_limit(uint32_t max_cost)
{
    const ShipClass fits = class_of_cost(max_cost);
    return fits < CLASS_COUNT && CLASS_LIMITS[fits] == max_cost ? CLASS_NAMES[fits] : NULL;
}

void round_plan_describe(const RoundPlan *plan, char text[ROUND_PLAN_TEXT_SIZE])
{
    char ships[32], parts[32] = "", time[32] = "", score[32] = "";
    const char *ship_class = class_name_of_limit(plan->max_cost);
    if (ship_class != NULL) {
        snprintf(ships, sizeof ships, "%s ships", ship_class);
    } else {
        snprintf(ships, sizeof ships, "ships costing up to %u", plan->max_cost);
    }
    if (plan->max_parts != rules_standard().max_parts) {
        snprintf(parts, sizeof parts, ", up to %u parts", plan->max_parts);
    }
    const uint32_t seconds =
        (uint32_t)ceil((double)plan->round.time_limit_ticks / TICKS_PER_SECOND);
    if (seconds > 0) {
        const bool minutes = seconds % 60 == 0;
        snprintf(time, sizeof time, ", %u %s", minutes ? seconds / 60 : seconds,
                 minutes ? "min" : "s");
    }
    if (plan->round.score_limit > 0) {
        snprintf(score, sizeof score, ", first to %u", plan->round.score_limit);
    }
    snprintf(text, ROUND_PLAN_TEXT_SIZE, "%s, %s%s%s%s", MODE_NAMES[plan->round.mode], ships, parts,
             time, score);
}

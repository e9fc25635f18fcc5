/* All that may differ from one round of a match to the next. */
#pragma once

#include "shared/game/rules.h"

enum {
    MAX_ROTATION_ROUNDS = 32,
    ROTATION_TEXT_SIZE = 1000,
    ROUND_PLAN_TEXT_SIZE = 160,
};

typedef struct {
    RoundRules round;
    uint32_t max_parts, max_cost;
    uint32_t bot_max_cost; /* as in a ServerDef */
} RoundPlan;

/* Rounds that are played in turn, over and over. Zeroed is none. */
typedef struct {
    char text[ROTATION_TEXT_SIZE]; /* as the host wrote it */
    uint32_t count;
    RoundPlan rounds[MAX_ROTATION_ROUNDS];
} Rotation;

bool round_plans_equal(const RoundPlan *a, const RoundPlan *b);

/* The name of the class whose limit is just that, or NULL. */
const char *class_name_of_limit(uint32_t max_cost);

/* "teams, light ships, 5 min, first to 25" */
void round_plan_describe(const RoundPlan *plan, char text[ROUND_PLAN_TEXT_SIZE]);

/* A round and its players in JSON, as /status, results.jsonl, the log and `verify` give them. */
#pragma once

#include <jansson.h>

#include "server/core/round_plan.h"
#include "server/core/round_report.h"

/* For json_dumps: a time is a whole number of ticks, which this many digits tell apart. */
#define ROUND_JSON_FLAGS JSON_REAL_PRECISION(9)

/* Each returns a new object. Every field is always there, and null where the mode has no use for
 * it. */
json_t *round_json(const RoundReport *report);
json_t *round_player_json(const RoundReport *report, const PlayerReport *player);

/* A line of results.jsonl. */
json_t *round_result_json(const RoundReport *report, const PlayerList *players);

/* The team's name, or null for none. */
json_t *round_team_json(Team team);

/* A new object of the mode, class and limits; and a new list of them. */
json_t *round_plan_json(const RoundPlan *plan);
json_t *rotation_json(const Rotation *rotation);

/* A round and its players in JSON, as both /status and results.jsonl give them. */
#pragma once

#include <jansson.h>

#include "server/core/round_report.h"

/* For json_dumps: a time is a whole number of ticks, which this many digits tell apart. */
#define ROUND_JSON_FLAGS JSON_REAL_PRECISION(9)

/* Each returns a new object. Every field is always there, and null where the mode has no use for
 * it. */
json_t *round_json(const RoundReport *report);
json_t *round_player_json(const RoundReport *report, const PlayerReport *player);

/* The team's name, or null for none. */
json_t *round_team_json(Team team);

/* The log's lines about people and bots. docs/logs.md lists their fields. */
#pragma once

#include "server/core/roster.h"

/* Its fields are who they are, and then `more`, which it takes over and which may be NULL. */
void player_log(const PlayerRoster *roster, const Player *player, const char *event, json_t *more,
                const char *format, ...) PRINTF_LIKE(5, 6);

/* The last step's deaths, and then the bots that gave up their seats. Call it before anything that
 * follows from them is logged. `scored`: the step was part of a fight, so they are on the board. */
void player_log_step(const PlayerRoster *roster, bool scored);

/* The further fields of one who has just joined, come back or taken a seat. */
json_t *player_arrival_json(const Player *player, const Role *role);

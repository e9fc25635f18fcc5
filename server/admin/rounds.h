/* From the settings that shape a round to the plans that the server plays: the usual one, and a
 * rotation's. A rotation is rounds with commas between them, each in a few words:
 *
 *     teams light 5m, race, deathmatch max-cost=700 score-limit=10
 *
 * A word is a mode, a class, a time limit, or NAME=VALUE for any setting that shapes a round.
 * Whatever a round leaves unsaid is as the settings have it. */
#pragma once

#include "server/admin/settings.h"

bool host_option_shapes_a_round(const Option *option);

/* Fills in the def's round, bot_max_cost and rotation from what was typed. */
bool host_settings_plan_rounds(HostSettings *settings, Error *error);

/* The reverse, for one round. A limit that is the mode's own is taken to be `auto`. */
void host_settings_adopt_plan(HostSettings *settings, const RoundPlan *plan);

/* Gives an option a copy of the value, or else leaves it alone. A class brings its max-cost. */
bool host_settings_assign(HostSettings *settings, const Option *option, const char *value,
                          Error *error);

/* The plan with one setting changed, to a value that host_settings_assign has accepted. */
RoundPlan round_plan_with(const RoundPlan *plan, const char *name, const char *value);

/* For a def that was made some other way, as by the game's menu. */
bool server_def_rotate(ServerDef *def, const char *rotation, Error *error);

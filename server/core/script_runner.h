/* Launches, flies and scores the ships of a script. They are no part of the roster. */
#pragma once

#include "server/core/script.h"
#include "server/core/seats.h"
#include "shared/game/bot_view.h"

/* One life of a scripted ship. */
typedef struct {
    bool due; /* to begin as soon as there is room */
    BotPilot pilot;
    uint32_t damage;         /* that has been scored */
    uint64_t first_hit_tick; /* 0 until it is hit */
    uint64_t last_hit_tick;
} ScriptedLife;

/* Zeroed, but for its seats, runs an empty script. */
typedef struct {
    Seats *seats;
    Script script;
    ScriptScore score;
    bool pilot_is_due;
    ScriptedLife lives[SCRIPT_MAX_SHIPS];
    Lookout lookout;
} ScriptRunner;

void script_runner_free(ScriptRunner *runner);

/* Replaces the last script, its ships and its score. */
void script_runner_start(ScriptRunner *runner, const Script *script);

/* Before the step, once people have their inputs. */
void script_runner_fly(ScriptRunner *runner);

void script_runner_follow_step(ScriptRunner *runner);

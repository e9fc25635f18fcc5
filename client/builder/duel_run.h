/* A series of duels, fought on a thread of its own as `dogfight-server duel` would fight them. */
#pragma once

#include "shared/game/duel_series.h"

enum {
    DUEL_RUN_COUNT = 20
};

typedef struct {
    DuelTally tally;
    int winners[DUEL_RUN_COUNT]; /* of those that have been fought, as in a DuelResult */
    bool running;
} DuelProgress;

typedef struct DuelRun DuelRun;

/* It keeps copies of the designs, which must pass design_check. */
DuelRun *duel_run_start(const Design *own, const Design *opponent, BotSkill skill);

/* Returns at once. The duels that have ended still count. */
void duel_run_stop(DuelRun *run);

/* Stops it, and waits for the one step that it may be in. Accepts NULL. */
void duel_run_destroy(DuelRun *run);

/* Of the first duel. It lasts as long as the run. */
const DuelDef *duel_run_def(const DuelRun *run);

void duel_run_read(DuelRun *run, DuelProgress *progress);

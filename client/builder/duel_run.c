#include "client/builder/duel_run.h"

#include <stdatomic.h>
#include <uv.h>

struct DuelRun {
    /* These never change once the thread has begun. */
    Rules rules;
    Design designs[DUELLISTS];
    DuelDef def;
    uv_thread_t thread;

    atomic_bool stopped;
    uv_mutex_t lock;       /* held only to add a duel or to copy */
    DuelProgress progress; /* only the thread writes it */
};

static void fight_next(DuelRun *run)
{
    DuelProgress *progress = &run->progress;
    Duel duel;
    duel_series_next(&run->def, &progress->tally, &duel);
    while (!duel.over && !atomic_load(&run->stopped)) {
        const TickInputs inputs = duel_think(&duel);
        duel_step(&duel, &inputs);
    }
    uv_mutex_lock(&run->lock);
    if (!atomic_load(&run->stopped)) {
        progress->winners[progress->tally.fought] = duel.result.winner;
        duel_tally_add(&progress->tally, &duel);
    }
    uv_mutex_unlock(&run->lock);
    duel_free(&duel);
}

static void fight_all(void *context)
{
    DuelRun *run = context;
    while (run->progress.tally.fought < DUEL_RUN_COUNT && !atomic_load(&run->stopped)) {
        fight_next(run);
    }
}

DuelRun *duel_run_start(const Design *own, const Design *opponent, BotSkill skill)
{
    DuelRun *run = memory_allocate(1, sizeof *run);
    run->rules = rules_without_limits(RULE_SET_STANDARD);
    run->designs[0] = *own;
    run->designs[1] = *opponent;
    run->def = duel_series_def(&run->rules, &run->designs[0], &run->designs[1]);
    run->def.skills[0] = run->def.skills[1] = skill;
    atomic_init(&run->stopped, false);
    if (uv_mutex_init(&run->lock) != 0 || uv_thread_create(&run->thread, fight_all, run) != 0) {
        abort(); /* as for want of memory */
    }
    return run;
}

void duel_run_stop(DuelRun *run)
{
    atomic_store(&run->stopped, true);
}

void duel_run_destroy(DuelRun *run)
{
    if (run != NULL) {
        duel_run_stop(run);
        uv_thread_join(&run->thread);
        uv_mutex_destroy(&run->lock);
        free(run);
    }
}

const DuelDef *duel_run_def(const DuelRun *run)
{
    return &run->def;
}

void duel_run_read(DuelRun *run, DuelProgress *progress)
{
    uv_mutex_lock(&run->lock);
    *progress = run->progress;
    uv_mutex_unlock(&run->lock);
    progress->running = progress->tally.fought < DUEL_RUN_COUNT && !atomic_load(&run->stopped);
}

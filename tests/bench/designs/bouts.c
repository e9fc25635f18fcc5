#include "tests/bench/designs/bouts.h"

#include <stdatomic.h>
#include <uv.h>

enum {
    MOST_THREADS = 64
};

typedef struct {
    Bouts *bouts;
    const Rules *rules;
    atomic_uint next;
} Queue;

Bout *bouts_add(Bouts *bouts, const Design *first, const Design *second, uint64_t seed,
                uint32_t asteroid_count)
{
    const uint32_t index = LIST_APPEND(
        *bouts,
        (Bout){.def = {NULL, {first, second}, {BOT_NORMAL, BOT_NORMAL}, seed, asteroid_count}});
    return &bouts->items[index];
}

static void work(void *context)
{
    Queue *queue = context;
    for (uint32_t i = queue->next++; i < queue->bouts->count; i = queue->next++) {
        DuelDef def = queue->bouts->items[i].def;
        def.rules = queue->rules;
        queue->bouts->items[i].result = duel_play(&def);
    }
}

void bouts_play(Bouts *bouts)
{
    const Rules rules = rules_standard();
    Queue queue = {.bouts = bouts, .rules = &rules};
    uv_thread_t threads[MOST_THREADS];
    uint32_t started = 0;
    while (started + 1 < uv_available_parallelism() && started < MOST_THREADS &&
           uv_thread_create(&threads[started], work, &queue) == 0) {
        started++;
    }
    work(&queue);
    while (started > 0) {
        uv_thread_join(&threads[--started]);
    }
}

double bouts_share(const Bouts *bouts, uint32_t first, uint32_t count)
{
    double won = 0;
    for (uint32_t i = first; i < first + count; i++) {
        const int winner = bouts->items[i].result.winner;
        won += winner == DUEL_DRAW ? 0.5 : winner == 0;
    }
    return won / count;
}

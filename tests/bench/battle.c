/* A real match, with the bots' thinking left out of the time. */
#include "tests/bench/speed.h"
#include "tests/net/table.h"
#include "tests/support/bot_match.h"

enum {
    WARM_UP_TICKS = 25 * TICKS_PER_SECOND /* until fragments expire as fast as they are made */
};

static BotMatch match;

Spread battle_step_s(uint32_t bots, uint32_t asteroids, int ticks)
{
    bot_match_start(&match, 1, bots, asteroids);
    match.world->def.rules.round.score_limit = 0;
    bot_match_run(&match, WARM_UP_TICKS);
    Samples times_s = {0};
    for (int tick = 0; tick < ticks; tick++) {
        bot_match_think(&match);
        const double start_s = cpu_seconds();
        bot_match_step(&match);
        LIST_APPEND(times_s, cpu_seconds() - start_s);
    }
    bot_match_free(&match);
    return samples_finish(&times_s);
}

void print_battle(void)
{
    const Spread step = battle_step_s(256, 10000, 30 * TICKS_PER_SECOND);
    table_begin("Battle: 256 bots and 10,000 asteroids");
    table_row("The step, at the mean", "under 2 ms", step.mean < 2e-3,
              "%.2f ms, with %u shots and %u deaths in 55 s", 1e3 * step.mean,
              match.event_counts[EVENT_SHOT_FIRED], match.event_counts[EVENT_DEATH]);
    table_row("Its 99th percentile", "under 3 times the mean", step.p99 < 3 * step.mean,
              "%.1f times", step.p99 / step.mean);
}

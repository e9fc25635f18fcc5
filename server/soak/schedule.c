/* The modes take turns, a round each, from one that the seed chooses. The first lap is brief, so
 * that five minutes reach every mode. Later rounds are long enough for a race or a few waves. */
#include "server/soak/state.h"
#include "shared/game/modes/mode.h"

enum {
    BRIEF_TRUCE_TICKS = 3 * TICKS_PER_SECOND,
    BRIEF_FIGHT_TICKS = 40 * TICKS_PER_SECOND,
    LONGEST_FIGHT_TICKS = 10 * 60 * TICKS_PER_SECOND,
};

RoundRules schedule_round(uint64_t seed, uint32_t number)
{
    const uint64_t turn = (seed % MODE_COUNT) + MODE_COUNT - 1 + number - 1;
    RoundRules rules = mode_round_rules((Mode)(turn % MODE_COUNT));
    rules.time_limit_ticks = LONGEST_FIGHT_TICKS;
    if (number <= MODE_COUNT) {
        rules.warm_up_ticks = rules.results_ticks = BRIEF_TRUCE_TICKS;
        rules.time_limit_ticks = BRIEF_FIGHT_TICKS;
    }
    return rules;
}

void schedule_follow_step(Soak *soak)
{
    const World *world = server_world(soak->server);
    soak->result.mode_ticks[world->def.rules.round.mode] += world->round.phase == ROUND_FIGHT;
    if (soak->result.rounds != world->round.number) {
        soak->result.rounds = world->round.number;
        soak->server_def.rules.round = schedule_round(soak->def.seed, world->round.number + 1);
        server_reconfigure(soak->server, &soak->server_def);
    }
}

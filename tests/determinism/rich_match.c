/* Plays one match with every stock ship, shots, missiles, impacts, fragments and respawns, and
 * the opening of each mode. Prints their hashes. */
#include <inttypes.h>
#include <stdio.h>

#include "shared/game/modes/mode.h"
#include "shared/game/state.h"
#include "shared/ship/stock.h"
#include "tests/support/bot_match.h"

/* Each mode's seed gives another arena. */
static uint64_t hash_of_openings(void)
{
    static const int STOCKS[] = {STOCK_KESTREL, STOCK_BASTION};
    static BotMatch match;
    uint64_t hash = 0;
    for (Mode mode = MODE_ORBIT; mode <= MODE_SURVIVAL; mode++) {
        MatchDef def = {rules_standard(), mode, .seat_count = COUNT_OF(STOCKS),
                        .asteroid_count = 100};
        def.rules.round = mode_round_rules(mode);
        bot_match_start_with(&match, def, STOCKS);
        bot_match_run(&match, 12 * TICKS_PER_SECOND);
        hash = random_scramble(hash) ^ world_hash(match.world);
        bot_match_free(&match);
    }
    return hash;
}

int main(void)
{
    BotMatch match;
    int stocks[STOCK_COUNT];
    for (int stock = 0; stock < STOCK_COUNT; stock++) {
        stocks[stock] = stock;
    }
    bot_match_start_in(&match, 11, STOCK_COUNT, 400, stocks);
    bot_match_run(&match, 40 * TICKS_PER_SECOND);
    const uint32_t *counts = match.event_counts;
    printf("%016" PRIx64
           " after %u shots, %u hits, %u impacts, %u lost parts and %u deaths; modes %016" PRIx64
           "\n",
           world_hash(match.world), counts[EVENT_SHOT_FIRED], counts[EVENT_SHOT_HIT],
           counts[EVENT_IMPACT], counts[EVENT_PART_LOST], counts[EVENT_DEATH], hash_of_openings());
    bot_match_free(&match);
    return 0;
}

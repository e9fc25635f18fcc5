/* Plays one match with every stock ship, shots, missiles, impacts, fragments and respawns, and
 * prints its hash. */
#include <inttypes.h>
#include <stdio.h>

#include "shared/game/state.h"
#include "shared/ship/stock.h"
#include "tests/support/bot_match.h"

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
    printf("%016" PRIx64 " after %u shots, %u hits, %u impacts, %u lost parts and %u deaths\n",
           world_hash(match.world), counts[EVENT_SHOT_FIRED], counts[EVENT_SHOT_HIT],
           counts[EVENT_IMPACT], counts[EVENT_PART_LOST], counts[EVENT_DEATH]);
    bot_match_free(&match);
    return 0;
}

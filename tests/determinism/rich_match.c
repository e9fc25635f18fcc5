/* Plays one match with bots, shots, impacts, fragments and respawns, and prints its hash. */
#include <inttypes.h>
#include <stdio.h>

#include "shared/game/state.h"
#include "tests/support/bot_match.h"

int main(void)
{
    BotMatch match;
    bot_match_start(&match, 11, 12, 400);
    bot_match_run(&match, 40 * TICKS_PER_SECOND);
    const uint32_t *counts = match.event_counts;
    printf("%016" PRIx64 " after %u shots, %u hits, %u impacts, %u lost parts and %u deaths\n",
           world_hash(match.world), counts[EVENT_SHOT_FIRED], counts[EVENT_SHOT_HIT],
           counts[EVENT_IMPACT], counts[EVENT_PART_LOST], counts[EVENT_DEATH]);
    bot_match_free(&match);
    return 0;
}

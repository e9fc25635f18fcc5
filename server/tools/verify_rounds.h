/* The result of each round that ends in a replay. Its rules, its winner and the scores of those
 * with seats come from the world that is being simulated. What no world holds comes from the
 * server's record: names, figures of combat, and those who left. */
#pragma once

#include <jansson.h>

#include "protocol/replay/verify.h"

typedef struct {
    ReplayReader *records; /* not the verifier's, whose block an unpacking would replace */
    json_t *rounds;        /* a list, which gains an object as in results.jsonl for each */
    uint32_t unrecorded;   /* rounds that are left out, for want of a record */

    uint32_t next_block;
    Round was;
    uint64_t fight_start_tick; /* 0 if the fight began before the replay, or has not */
} ReplayRounds;

/* Its context is a ReplayRounds, zeroed but for the first two. */
StepWatcher replay_rounds_watch;

/* A match of bots with no server, shared by tests and benchmarks. It needs nothing but shared/. */
#pragma once

#include "shared/game/bot_view.h"
#include "shared/game/match.h"

enum {
    BOT_MATCH_MAX_BOTS = 1024
};

typedef struct {
    World *world;
    uint32_t bot_count;
    BotPilot bots[BOT_MATCH_MAX_BOTS];
    PilotInput inputs[BOT_MATCH_MAX_BOTS];
    Lookout lookout;
    uint32_t event_counts[EVENT_DEATH + 1]; /* so far, by type */
} BotMatch;

/* The bots take the first four stock ships in turn, and join in a first step. */
void bot_match_start(BotMatch *match, uint64_t seed, uint32_t bot_count, uint32_t asteroid_count);

/* The same with a stock ship given for each bot. */
void bot_match_start_in(BotMatch *match, uint64_t seed, uint32_t bot_count, uint32_t asteroid_count,
                        const int *stocks);

/* The same in any match, with a bot in every seat. There is no warm-up. */
void bot_match_start_with(BotMatch *match, MatchDef def, const int *stocks);

/* The two halves of a tick. */
void bot_match_think(BotMatch *match);
void bot_match_step(BotMatch *match);

void bot_match_run(BotMatch *match, int ticks);
void bot_match_free(BotMatch *match);

/* A default match of bots, in which the last few seats fly one design with keys held at random. */
#pragma once

#include "tests/support/bot_match.h"

enum {
    HOSTILE_SEATS = 32,
    HOSTILE_BOTS = 8,
};

typedef struct {
    BotMatch match;
    uint32_t count; /* seats from HOSTILE_BOTS on */
    Random random;
    bool hold_keys; /* leaves their inputs as the caller set them */
    bool rough;     /* now and then throws one at a ship or the ground, or breaks parts off it */
} HostileMatch;

void hostile_match_start(HostileMatch *hostile, uint64_t seed, const Design *design,
                         uint32_t count);

/* Chooses the inputs. bot_match_step does the rest of the tick. */
void hostile_match_think(HostileMatch *hostile);

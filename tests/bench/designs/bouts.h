/* Plays many duels on every core. The results do not depend on how many there are. */
#pragma once

#include "shared/game/duel.h"

typedef struct {
    DuelDef def;
    DuelResult result;
} Bout;

typedef LIST_OF(Bout) Bouts;

/* Between normal bots, under the standard rules. The designs must outlast the playing. */
Bout *bouts_add(Bouts *bouts, const Design *first, const Design *second, uint64_t seed,
                uint32_t asteroid_count);

void bouts_play(Bouts *bouts);

/* The first design's share of a run of them, with a draw as half. */
double bouts_share(const Bouts *bouts, uint32_t first, uint32_t count);

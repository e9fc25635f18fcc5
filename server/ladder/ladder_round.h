/* What a round that has ended adds to the leaderboard. */
#pragma once

#include "server/core/round_report.h"
#include "server/ladder/rating.h"

typedef struct {
    uint64_t rounds;
    uint64_t wins;
    uint64_t kills;
    uint64_t deaths;
    uint64_t assists;
    uint64_t ticks; /* with a seat in a fight */
} Totals;

typedef struct {
    uint8_t key[PUBLIC_KEY_SIZE];
    char name[NAME_SIZE];
    Totals totals;

    /* Set as the round is saved. */
    bool rated;
    double points_before;
} Entry;

typedef struct {
    uint64_t token; /* random: saving a round of the same one again adds nothing */
    uint32_t number;
    int64_t time; /* Unix */

    /* One for each person's key, in the keys' order. Each has the contender of its own index, whose
     * rating is left for the store to fill in; the bots' come after those. */
    LIST_OF(Entry) entries;
    LIST_OF(Contender) contenders;
} LadderRound;

LadderRound ladder_round_create(const RoundReport *report, const PlayerList *players, int64_t time);
void ladder_round_free(LadderRound *round);

/* As if that key had not been in it. */
void ladder_round_remove(LadderRound *round, const uint8_t key[PUBLIC_KEY_SIZE]);

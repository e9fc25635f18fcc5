/* Follows each round to its end, and then tells the log and the host how it went. */
#pragma once

#include "server/core/ledger.h"
#include "server/core/roster.h"
#include "server/core/round_report.h"

typedef struct {
    const PlayerRoster *roster;
    const Ledger *ledger;
    RoundListener *listener; /* may be NULL */
    void *listener_context;
    BotSkill bot_skill;

    /* Of the present round. */
    uint32_t fight_ticks;
    bool attended; /* a connected person has had a seat in the fight */
    char winner[NAME_SIZE];
} RoundResults;

/* After ledger_follow_step, with the round as it `was` before the step. */
void results_follow_step(RoundResults *results, const Round *was);

RoundReport results_report(const RoundResults *results);

/* Replaces the list's items with everyone who has a seat, and then the people who have left one. */
void results_list(const RoundResults *results, PlayerList *players);

/* Makes a round's score follow the player's key: it keeps what a person had when they left a seat,
 * and pays it into the next one that they hold in that round. */
#pragma once

#include "server/core/seats.h"

typedef struct {
    uint8_t public_key[PUBLIC_KEY_SIZE];
    ScoreCard card;
    CombatStats stats;
    Attendance attendance;

    /* For the round's results, should they not come back. */
    char name[NAME_SIZE];
    Address address;
    Team team;
    StageProgress progress;
} LedgerEntry;

typedef struct {
    Seats *seats;
    uint32_t round_number;
    LIST_OF(LedgerEntry) entries; /* the oldest first */
} Ledger;

void ledger_free(Ledger *ledger);

/* Just before the step, once nobody can leave any more. */
void ledger_pay(Ledger *ledger);

/* After seats_follow_step. */
void ledger_follow_step(Ledger *ledger);

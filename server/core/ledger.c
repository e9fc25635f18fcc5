#include "server/core/ledger.h"

#include <string.h>

enum {
    MAX_ENTRIES = 4096 /* the oldest makes way */
};

void ledger_free(Ledger *ledger)
{
    free(ledger->entries.items);
}

static void remove_entry(Ledger *ledger, uint32_t index)
{
    LedgerEntry *entry = &ledger->entries.items[index];
    memmove(entry, entry + 1, (--ledger->entries.count - index) * sizeof *entry);
}

/* Zeroed if the key has none. */
static LedgerEntry withdraw(Ledger *ledger, const uint8_t public_key[PUBLIC_KEY_SIZE])
{
    for (uint32_t i = 0; i < ledger->entries.count; i++) {
        const LedgerEntry entry = ledger->entries.items[i];
        if (memcmp(entry.public_key, public_key, PUBLIC_KEY_SIZE) == 0) {
            remove_entry(ledger, i);
            return entry;
        }
    }
    return (LedgerEntry){0};
}

static bool is_blank(ScoreCard card)
{
    return card.score == 0 && card.kills == 0 && card.deaths == 0 && card.assists == 0;
}

void ledger_pay(Ledger *ledger)
{
    for (SeatId seat = 0; seat < ledger->seats->count; seat++) {
        Occupant *occupant = &ledger->seats->occupants[seat];
        if (occupant->news.present && !occupant->news.bot && !occupant->paid_up) {
            occupant->paid_up = true;
            const LedgerEntry kept = withdraw(ledger, occupant->public_key);
            occupant->news.stats = combat_stats_join(occupant->news.stats, kept.stats);
            occupant->attendance = attendance_join(occupant->attendance, kept.attendance);
            if (!is_blank(kept.card)) {
                seats_request(ledger->seats, (Request){REQUEST_SCORE, seat, .card = kept.card});
            }
        }
    }
}

static void deposit(Ledger *ledger, const Occupant *leaver)
{
    const LedgerEntry earlier = withdraw(ledger, leaver->public_key);
    const ScoreCard had = earlier.card;
    LedgerEntry entry = {.card = {had.score + leaver->news.score, had.kills + leaver->news.kills,
                                  had.deaths + leaver->news.deaths,
                                  had.assists + leaver->news.assists},
                         .stats = combat_stats_join(earlier.stats, leaver->news.stats),
                         .attendance = attendance_join(earlier.attendance, leaver->attendance),
                         .address = leaver->address,
                         .team = leaver->news.team,
                         .progress = leaver->news.progress};
    /* One with nothing to keep is only in the results, and takes nobody's place. */
    if (is_blank(entry.card) &&
        (ledger->seats->world->round.phase < ROUND_FIGHT || ledger->entries.count == MAX_ENTRIES)) {
        return;
    }
    memcpy(entry.name, leaver->news.name, NAME_SIZE);
    memcpy(entry.public_key, leaver->public_key, PUBLIC_KEY_SIZE);
    if (ledger->entries.count == MAX_ENTRIES) {
        remove_entry(ledger, 0);
    }
    LIST_APPEND(ledger->entries, entry);

    /* The key may be back already, or have had a second seat all along. */
    for (SeatId seat = 0; seat < ledger->seats->count; seat++) {
        Occupant *occupant = &ledger->seats->occupants[seat];
        occupant->paid_up &= memcmp(occupant->public_key, entry.public_key, PUBLIC_KEY_SIZE) != 0;
    }
}

void ledger_follow_step(Ledger *ledger)
{
    const Seats *seats = ledger->seats;
    if (ledger->round_number != seats->world->round.number) {
        ledger->round_number = seats->world->round.number;
        ledger->entries.count = 0;
        return;
    }
    for (uint32_t i = 0; i < seats->leavers.count; i++) {
        if (!seats->leavers.items[i].news.bot) {
            deposit(ledger, &seats->leavers.items[i]);
        }
    }
}

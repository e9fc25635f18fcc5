#include "client/screens/flight/logbook.h"

static uint32_t count_honours(const CombatStats *stats)
{
    uint32_t count = 0;
    for (Honour honour = 0; honour < HONOUR_COUNT; honour++) {
        count += combat_stats_has_honour(stats, honour);
    }
    return count;
}

/* The round so far, as if it were a whole career. */
static Career figures_of(const RosterEntry *entry)
{
    const CombatStats *stats = &entry->stats;
    const double accuracy = stats->final ? honour_figure(HONOUR_SHARPSHOOTER, stats, 0) : 0;
    return (Career){.totals = {[TOTAL_HONOURS] = count_honours(stats),
                               [TOTAL_KILLS] = entry->kills,
                               [TOTAL_DEATHS] = entry->deaths,
                               [TOTAL_ASSISTS] = entry->assists,
                               [TOTAL_DAMAGE] = stats->damage,
                               [TOTAL_PARTS] = stats->parts,
                               [TOTAL_SHOTS] = stats->shots,
                               [TOTAL_HITS] = stats->hits},
                    .bests = {[BEST_KILLS] = entry->kills,
                              [BEST_STREAK] = stats->streak,
                              [BEST_ASSISTS] = entry->assists,
                              [BEST_DAMAGE] = stats->damage,
                              [BEST_ACCURACY] = (uint32_t)scalar_round(accuracy),
                              [BEST_HIT] = stats->longest_hit}};
}

/* Only what has risen, since all fall to nothing with each round. */
static Career gain_since(const Career *was, const Career *is)
{
    Career gain = {0};
    for (CareerTotal total = 0; total < CAREER_TOTAL_COUNT; total++) {
        gain.totals[total] =
            is->totals[total] > was->totals[total] ? is->totals[total] - was->totals[total] : 0;
    }
    for (CareerBest best = 0; best < CAREER_BEST_COUNT; best++) {
        gain.bests[best] = is->bests[best] > was->bests[best] ? is->bests[best] : 0;
    }
    return gain;
}

/* A first figure beats nothing, and is kept quietly. */
static uint32_t note_bests(Logbook *logbook, const Career *gain)
{
    uint32_t fresh = 0;
    for (CareerBest best = 0; best < CAREER_BEST_COUNT; best++) {
        const uint32_t before = logbook->to_beat.bests[best];
        fresh |= (uint32_t)(before > 0 && gain->bests[best] > before) << best;
    }
    fresh &= ~logbook->beaten;
    logbook->beaten |= fresh;
    return fresh;
}

uint32_t logbook_follow(Logbook *logbook, RecordBook *book, const Round *round, Roster roster,
                        SeatId own)
{
    if (own >= roster.seat_count || !roster.seats[own].present || roster.seats[own].bot) {
        *logbook = (Logbook){0};
        return 0;
    }
    const RosterEntry *entry = &roster.seats[own];
    const Career figures = figures_of(entry);
    if (!logbook->primed || logbook->seat != own) {
        *logbook = (Logbook){true, own, figures, book->career, .round = round->number};
    } else if (logbook->round != round->number) {
        *logbook = (Logbook){true, own, logbook->seen, book->career, .round = round->number};
    }
    Career gain = gain_since(&logbook->seen, &figures);
    logbook->seen = figures;
    if (logbook->fought && round->phase == ROUND_RESULTS) {
        gain.totals[TOTAL_ROUNDS] = 1;
        gain.totals[TOTAL_WINS] = round_was_won_by(round, own, entry->team);
    }
    logbook->fought = round->phase == ROUND_FIGHT;
    record_book_add(book, &gain, round->phase == ROUND_RESULTS);
    return note_bests(logbook, &gain);
}

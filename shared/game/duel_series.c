#include "shared/game/duel_series.h"

#include <assert.h>

#include "shared/game/match.h"

const char *const DEFEAT_NAMES[DEFEAT_COUNT] = {
    [DEFEAT_NONE] = "none",       [DEFEAT_CORE] = "core", [DEFEAT_STEERING] = "steering",
    [DEFEAT_WEAPONS] = "weapons", [DEFEAT_FUEL] = "fuel", [DEFEAT_CRASH] = "crash",
    [DEFEAT_GAVE_UP] = "gave_up",
};

const char *const DEFEAT_PHRASES[DEFEAT_COUNT] = {
    [DEFEAT_NONE] = "survived",
    [DEFEAT_CORE] = "core shot out",
    [DEFEAT_STEERING] = "could not steer",
    [DEFEAT_WEAPONS] = "disarmed",
    [DEFEAT_FUEL] = "out of fuel",
    [DEFEAT_CRASH] = "crashed",
    [DEFEAT_GAVE_UP] = "gave up",
};

DuelDef duel_series_def(const Rules *rules, const Design *first, const Design *second)
{
    return (DuelDef){rules, {first, second}, {BOT_NORMAL, BOT_NORMAL}, 1, MATCH_DEFAULT_ASTEROIDS};
}

void duel_series_next(const DuelDef *def, const DuelTally *tally, Duel *duel)
{
    DuelDef next = *def;
    next.seed += tally->fought;
    duel_init(duel, &next);
}

static void add_damage(DuellistTally *side, const DuelDamage *damage)
{
    side->defeats[damage->defeat]++;
    for (uint32_t part = 0; part < DESIGN_MAX_PARTS; part++) {
        PartLosses *losses = &side->parts[part];
        const uint32_t tick = damage->ticks[part];
        losses->part = (uint16_t)part;
        losses->first += tick != 0 && tick == damage->first_tick;
        losses->destroyed += tick != 0;
        losses->total_s += tick * TICK_SECONDS;
    }
}

void duel_tally_add(DuelTally *tally, const Duel *duel)
{
    assert(duel->over);
    tally->fought++;
    tally->draws += duel->result.winner == DUEL_DRAW;
    for (int side = 0; side < DUELLISTS; side++) {
        tally->sides[side].wins += duel->result.winner == side;
        add_damage(&tally->sides[side], &duel->damage[side]);
    }
}

static int weakest_first(const void *left, const void *right)
{
    const PartLosses *a = left;
    const PartLosses *b = right;
    return a->first != b->first           ? (a->first < b->first ? 1 : -1)
           : a->destroyed != b->destroyed ? (a->destroyed < b->destroyed ? 1 : -1)
           : a->total_s != b->total_s     ? (a->total_s > b->total_s ? 1 : -1)
                                          : a->part - b->part;
}

uint32_t duel_rank_losses(const DuellistTally *side, PartLosses ranked[DESIGN_MAX_PARTS])
{
    uint32_t count = 0;
    for (uint32_t part = 0; part < DESIGN_MAX_PARTS; part++) {
        if (side->parts[part].destroyed > 0) {
            ranked[count++] = side->parts[part];
        }
    }
    qsort(ranked, count, sizeof *ranked, weakest_first);
    return count;
}

#include "protocol/messages/combat_stats.h"

#include "shared/math/scalar.h"

enum {
    LEAST_STREAK_HONOURED = 2
};

const char *const HONOUR_NAMES[HONOUR_COUNT] = {"heavy_hitter", "sharpshooter", "ace",
                                                "wingman",      "ship_breaker", "long_shot"};

double combat_stats_accuracy(const CombatStats *stats)
{
    /* A shot from just before the fight may land in it. */
    return stats->shots > 0 ? scalar_min((double)stats->hits / stats->shots, 1) : 0;
}

CombatStats combat_stats_join(CombatStats a, CombatStats b)
{
    return (CombatStats){.damage = a.damage + b.damage,
                         .damage_taken = a.damage_taken + b.damage_taken,
                         .shots = a.shots + b.shots,
                         .hits = a.hits + b.hits,
                         .parts = a.parts + b.parts,
                         .streak = (uint32_t)scalar_max(a.streak, b.streak),
                         .longest_hit = (uint32_t)scalar_max(a.longest_hit, b.longest_hit),
                         .final = a.final || b.final,
                         .honours = a.honours | b.honours};
}

double honour_figure(Honour honour, const CombatStats *stats, uint32_t assists)
{
    const double figures[HONOUR_COUNT] = {
        [HONOUR_HEAVY_HITTER] = stats->damage,
        [HONOUR_SHARPSHOOTER] =
            stats->shots >= LEAST_SHOTS_RATED ? 100 * combat_stats_accuracy(stats) : 0,
        [HONOUR_ACE] = stats->streak >= LEAST_STREAK_HONOURED ? stats->streak : 0,
        [HONOUR_WINGMAN] = assists,
        [HONOUR_SHIP_BREAKER] = stats->parts,
        [HONOUR_LONG_SHOT] = stats->longest_hit,
    };
    return figures[honour];
}

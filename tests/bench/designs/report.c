#include "tests/bench/designs/report.h"

#include <stdio.h>
#include <string.h>

#include "tests/net/samples.h"
#include "tests/net/table.h"

#define NOTABLE_SHARE 0.1 /* of a ship's cost */

enum {
    LINE_SIZE = 1024
};

/* The weapons first. */
static const PartType PURCHASES[] = {PART_GUN, PART_CANNON, PART_LAUNCHER, PART_ARMOUR};

static uint32_t count_of(const Design *design, PartType type)
{
    uint32_t count = 0;
    for (uint16_t i = 0; i < design->part_count; i++) {
        count += design->parts[i].type == type;
    }
    return count;
}

static double spent_on(const Design *design, PartType type)
{
    return (double)count_of(design, type) * STANDARD_CATALOGUE.parts[type].cost /
           design_cost(design, &STANDARD_CATALOGUE);
}

/* The weapon that it spends most on, and whether it is armoured. */
static const char *kind_of(const Design *design)
{
    static const char *const KINDS[][2] = {{"guns", "armoured guns"},
                                           {"cannon", "armoured cannon"},
                                           {"missiles", "armoured missiles"}};
    size_t most = 0;
    for (size_t i = 1; i < COUNT_OF(KINDS); i++) {
        most = spent_on(design, PURCHASES[i]) > spent_on(design, PURCHASES[most]) ? i : most;
    }
    return KINDS[most][spent_on(design, PART_ARMOUR) >= NOTABLE_SHARE];
}

static void append(char line[LINE_SIZE], const char *name, double share)
{
    const size_t used = strlen(line);
    snprintf(line + used, LINE_SIZE - used, "%s%.40s %.0f%%", used > 0 ? ", " : "", name,
             100 * share);
}

static double play(Pool *pool, const Design *first, const Design *second)
{
    Bouts bouts = {0};
    for (uint32_t i = 0; i < pool->duels; i++) {
        bouts_add(&bouts, first, second, pool->seed++, pool->asteroid_count);
    }
    bouts_play(&bouts);
    const double share = bouts_share(&bouts, 0, bouts.count);
    free(bouts.items);
    return share;
}

void report_members(const Pool *pool)
{
    puts(
        "\n| Ship | Guns | Cannon | Launchers | Armour | Point defence | Of the mix | Wins against "
        "each, % |\n|---|---|---|---|---|---|---|---|");
    for (uint32_t i = 0; i < pool->count; i++) {
        const Design *design = &pool->members[i].design;
        printf("| %s |", design->name);
        for (size_t k = 0; k < COUNT_OF(PURCHASES); k++) {
            printf(" %u |", count_of(design, PURCHASES[k]));
        }
        printf(" %u | %.0f%% |", count_of(design, PART_POINT_DEFENCE), 100 * pool->mix[i]);
        for (uint32_t other = 0; other < pool->count; other++) {
            printf(" %.0f", 100 * pool->shares[i][other]);
        }
        puts(" |");
    }
}

/* The best of many cycles was partly lucky, so its legs are played afresh. */
void report_cycle(Pool *pool)
{
    const uint32_t count = pool->count;
    const Design *cycle[3] = {NULL};
    double best = 0;
    for (uint32_t i = 0; i < count * count * count; i++) {
        const uint32_t ships[3] = {i % count, i / count % count, i / count / count};
        double weakest = 1;
        for (int leg = 0; leg < 3; leg++) {
            const uint32_t a = ships[leg];
            const uint32_t b = ships[(leg + 1) % 3];
            const bool differ =
                kind_of(&pool->members[a].design) != kind_of(&pool->members[b].design);
            weakest = scalar_min(weakest, differ ? pool->shares[a][b] : 0);
        }
        for (int leg = 0; leg < 3 && weakest > best; leg++) {
            cycle[leg] = &pool->members[ships[leg]].design;
        }
        best = scalar_max(best, weakest);
    }
    char line[LINE_SIZE] = "";
    bool met = best > 0;
    for (int leg = 0; leg < 3 && best > 0; leg++) {
        const double share = play(pool, cycle[leg], cycle[(leg + 1) % 3]);
        char name[LINE_SIZE];
        snprintf(name, sizeof name, "%s (%s)", cycle[leg]->name, kind_of(cycle[leg]));
        append(line, name, share);
        met &= share >= 0.6;
    }
    table_row("A cycle of three kinds, each against the next", "each at least 60%", met, "%s",
              line);
}

void report_challenger(Pool *pool, const Design *challenger)
{
    double share = 0;
    for (uint32_t i = 0; i < pool->count; i++) {
        share +=
            pool->mix[i] > 0 ? pool->mix[i] * play(pool, challenger, &pool->members[i].design) : 0;
    }
    table_row("A fresh search's best against the mix", "at most 60%", share <= 0.6,
              "%.0f%%, with %u guns, %u cannon, %u launchers, %u armour and %u point defence",
              100 * share, count_of(challenger, PART_GUN), count_of(challenger, PART_CANNON),
              count_of(challenger, PART_LAUNCHER), count_of(challenger, PART_ARMOUR),
              count_of(challenger, PART_POINT_DEFENCE));
}

void report_spending(const Pool *pool)
{
    char line[LINE_SIZE] = "";
    bool met = true;
    for (size_t k = 0; k < COUNT_OF(PURCHASES); k++) {
        double most = 0;
        for (uint32_t i = 0; i < pool->count; i++) {
            most = pool->mix[i] > 0
                       ? scalar_max(most, spent_on(&pool->members[i].design, PURCHASES[k]))
                       : most;
        }
        append(line, STANDARD_CATALOGUE.parts[PURCHASES[k]].name, most);
        met &= most >= NOTABLE_SHARE;
    }
    table_row("The most that a ship in the mix spends on each", "at least 10%", met, "%s", line);
}

void report_durations(const DuelResults *results, bool judged)
{
    Samples seconds = {0};
    double draws = 0;
    for (uint32_t i = 0; i < results->count; i++) {
        LIST_APPEND(seconds, results->items[i].seconds);
        draws += results->items[i].winner == DUEL_DRAW ? 1.0 / results->count : 0;
    }
    const double median = samples_finish(&seconds).median;
    table_row("A duel", judged ? "15 to 40 s at the median; under 5% draws" : "",
              !judged || (median >= 15 && median <= 40 && draws < 0.05),
              "%.0f s; %.1f%% of %u are draws", median, 100 * draws, results->count);
}

void report_stock(const Pool *pool)
{
    char line[LINE_SIZE] = "";
    bool met = true;
    for (uint32_t i = 0; i < pool->count; i++) {
        if (!pool->members[i].evolved) {
            append(line, pool->members[i].design.name, pool_share_against_mix(pool, i));
            met &= pool_share_against_mix(pool, i) >= 0.4;
        }
    }
    table_row("Each stock ship against the mix", "at least 40%", met, "%s", line);
}

/* Both fly the same ship, and the stock ships take turns. */
static double share_of_better(Pool *pool, BotSkill better)
{
    Bouts bouts = {0};
    for (uint32_t i = 0; bouts.count < pool->duels; i++) {
        const Member *member = &pool->members[i / DUELLISTS % pool->count];
        if (!member->evolved) {
            DuelDef *def = &bouts_add(&bouts, &member->design, &member->design, pool->seed++,
                                      pool->asteroid_count)
                                ->def;
            def->skills[0] = better;
            def->skills[1] = (BotSkill)(better - 1);
        }
    }
    bouts_play(&bouts);
    const double share = bouts_share(&bouts, 0, bouts.count);
    free(bouts.items);
    return share;
}

void report_skills(Pool *pool)
{
    const double hard = share_of_better(pool, BOT_HARD);
    const double normal = share_of_better(pool, BOT_NORMAL);
    table_row("Hard against normal, and normal against easy", "at least 65%",
              hard >= 0.65 && normal >= 0.65, "%.0f%% and %.0f%%", 100 * hard, 100 * normal);
}

void report_gun_wall(Pool *pool, const Design *gun_wall)
{
    char line[LINE_SIZE] = "";
    bool met = true;
    for (uint32_t i = 0; i < pool->count; i++) {
        if (!pool->members[i].evolved) {
            const double share = play(pool, gun_wall, &pool->members[i].design);
            append(line, pool->members[i].design.name, share);
            met &= share <= 0.45;
        }
    }
    table_row("The gun wall against each stock ship", "at most 45%", met, "%s", line);
}

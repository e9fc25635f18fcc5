#include "tests/bench/designs/genome.h"

#define HEAVY_BUDGET 1500.0

enum {
    MUTATIONS = 3,   /* in a child, on average */
    CROSSINGS = 3,   /* likewise */
    WEAPON_KINDS = 3 /* from GENE_GUNS */
};

static const struct {
    int least, most;
    bool scales; /* its most is for a heavy ship */
} RANGES[GENE_COUNT] = {
    [GENE_NOSE] = {1, 4, false},          [GENE_TAIL] = {1, 4, false},
    [GENE_SPAN] = {1, 3, false},          [GENE_ARMOURED_FRAME] = {0, 1, false},
    [GENE_TANKS] = {1, 8, true},          [GENE_SIDE_SIZE] = {0, 2, false},
    [GENE_LIFT_PAIRS] = {0, 4, true},     [GENE_SLIDE_PAIRS] = {0, 5, true},
    [GENE_MAIN_SIZE] = {0, 2, false},     [GENE_MAINS] = {1, 5, true},
    [GENE_RETROS] = {1, 5, true},         [GENE_ARMOUR] = {0, 56, true},
    [GENE_ARMOUR_AHEAD] = {0, 3, false},  [GENE_DEFENCE] = {0, 4, true},
    [GENE_GUNS] = {0, 4, false},          [GENE_CANNON] = {0, 4, false},
    [GENE_LAUNCHERS] = {0, 4, false},     [GENE_WEAPON_DEPTH] = {0, 3, false},
    [GENE_WEAPON_SPREAD] = {0, 2, false}, [GENE_SKEW] = {0, 6, false},
    [GENE_QUIRK] = {0, 999, false},
};

static int most_of(int gene, uint32_t budget)
{
    const double share = RANGES[gene].scales ? budget / HEAVY_BUDGET : 1;
    return RANGES[gene].least + (int)ceil(share * (RANGES[gene].most - RANGES[gene].least));
}

static int draw(Random *random, int gene, uint32_t budget)
{
    const int choices = most_of(gene, budget) - RANGES[gene].least + 1;
    return RANGES[gene].least + (int)random_below(random, (uint32_t)choices);
}

Genome genome_random(Random *random, uint32_t budget)
{
    Genome genome;
    for (int gene = 0; gene < GENE_COUNT; gene++) {
        genome.of[gene] = draw(random, gene, budget);
    }
    /* Specialists are the corners of the space, which even draws would seldom reach. */
    const uint32_t favourite = random_below(random, WEAPON_KINDS);
    for (uint32_t kind = 0; kind < WEAPON_KINDS; kind++) {
        int *weight = &genome.of[GENE_GUNS + kind];
        *weight = kind == favourite ? 4 : random_below(random, 3) == 0 ? *weight : 0;
    }
    genome.of[GENE_DEFENCE] *= (int)random_below(random, 2);
    return genome;
}

Genome genome_breed(Random *random, uint32_t budget, const Genome *parent, const Genome *mate)
{
    Genome child = *parent;
    for (int gene = 0; gene < GENE_COUNT; gene++) {
        const uint32_t luck = random_below(random, GENE_COUNT);
        if (luck < MUTATIONS) {
            const int most = most_of(gene, budget);
            const int step = 1 + (int)random_below(random, (uint32_t)(most / 4 + 1));
            const int moved = child.of[gene] + (random_below(random, 2) == 0 ? step : -step);
            child.of[gene] = (int)scalar_clamp(moved, RANGES[gene].least, most);
        } else if (luck < MUTATIONS + CROSSINGS) {
            child.of[gene] = mate->of[gene];
        }
    }
    return child;
}

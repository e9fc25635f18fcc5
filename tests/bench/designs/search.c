#include "tests/bench/designs/search.h"

#include "tests/bench/designs/shipwright.h"

#define GOLDEN_STEP 0.6180339887498949 /* spreads any run of opponents evenly over the mix */

enum {
    BROOD = 25, /* designs in a generation */
    PARENTS = 6,
    FIRST_DUELS = 3, /* most designs are plainly bad, and get no more */
    MORE_DUELS = 5,  /* for the present leaders, after each generation */
    FINALISTS = 4,
    FINAL_DUELS = 20,
    DOUBTING_DUELS = 6, /* lost duels that a design starts with, so that luck must be repeated */
};

typedef struct {
    const Member *member;
    double won;
    uint32_t played;
} Candidate;

typedef LIST_OF(Candidate) Ranking;

static double merit(const Candidate *candidate)
{
    return (candidate->won + DOUBTING_DUELS / 3.0) / (candidate->played + DOUBTING_DUELS);
}

static void rank(Ranking *ranking)
{
    for (uint32_t i = 1; i < ranking->count; i++) { /* stable, as qsort need not be */
        const Candidate moving = ranking->items[i];
        uint32_t at = i;
        for (; at > 0 && merit(&moving) > merit(&ranking->items[at - 1]); at--) {
            ranking->items[at] = ranking->items[at - 1];
        }
        ranking->items[at] = moving;
    }
}

static void try_out(Search *search, const Pool *pool, Candidate *candidates, uint32_t count,
                    uint32_t duels)
{
    Bouts bouts = {0};
    for (uint32_t i = 0; i < count * duels; i++) {
        const Candidate *candidate = &candidates[i / duels];
        const double place = fmod((candidate->played + i % duels + 1) * GOLDEN_STEP, 1);
        bouts_add(&bouts, &candidate->member->design, &pool_pick(pool, place)->design,
                  random_next(&search->random), 0);
    }
    bouts_play(&bouts);
    for (uint32_t i = 0; i < count; i++) {
        candidates[i].won += duels * bouts_share(&bouts, i * duels, duels);
        candidates[i].played += duels;
    }
    free(bouts.items);
}

/* The first generations are strangers and the ancestors' children. Later ones come from the
 * leaders, with a stranger now and then. */
static Genome conceive(Search *search, const Ranking *ranking)
{
    Random *random = &search->random;
    const bool early = ranking->count < search->designs / 3 || ranking->count < PARENTS;
    const uint32_t ancestors = search->ancestors.count;
    if (early && ancestors > 0 && random_below(random, 3) > 0) {
        const Genome *parent = &search->ancestors.items[random_below(random, ancestors)];
        const Genome *mate = &search->ancestors.items[random_below(random, ancestors)];
        return genome_breed(random, search->budget, parent, mate);
    }
    if (early || random_below(random, 10) == 0) {
        return genome_random(random, search->budget);
    }
    const uint32_t parent = random_below(random, 1 + random_below(random, PARENTS));
    const uint32_t mate = random_below(random, PARENTS);
    return genome_breed(random, search->budget, &ranking->items[parent].member->genome,
                        &ranking->items[mate].member->genome);
}

Member search_best_reply(Search *search, const Pool *pool)
{
    const uint32_t count = (search->designs + BROOD - 1) / BROOD * BROOD;
    Member *members = memory_allocate(count, sizeof *members);
    Ranking ranking = {0};
    LIST_RESERVE(ranking, count);
    while (ranking.count < count) {
        for (uint32_t i = ranking.count; i < ranking.count + BROOD; i++) {
            do {
                members[i].genome = conceive(search, &ranking);
            } while (!shipwright_build(&members[i].genome, search->budget, &members[i].design));
            members[i].evolved = true;
            ranking.items[i] = (Candidate){.member = &members[i]};
        }
        try_out(search, pool, &ranking.items[ranking.count], BROOD, FIRST_DUELS);
        ranking.count += BROOD;
        rank(&ranking);
        try_out(search, pool, ranking.items, PARENTS, MORE_DUELS);
        rank(&ranking);
    }
    try_out(search, pool, ranking.items, FINALISTS, FINAL_DUELS);
    ranking.count = FINALISTS;
    rank(&ranking);
    for (uint32_t i = 0; i < 2; i++) {
        LIST_APPEND(search->ancestors, ranking.items[i].member->genome);
    }
    const Member best = *ranking.items[0].member;
    free(ranking.items);
    free(members);
    return best;
}

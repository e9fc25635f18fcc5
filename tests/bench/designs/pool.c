#include "tests/bench/designs/pool.h"

#include <assert.h>

#define LEAST_WEIGHT 0.02 /* below which a member is in the mix only by the solver's slack */

enum {
    SOLVER_ROUNDS = 200000,
    SOLVER_PASSES = 3,
};

/* Fictitious play: choose, again and again, the best reply to all the choices so far. In a zero-sum
 * game the tally tends to the equilibrium (Robinson, 1951). */
static void solve_mix(Pool *pool)
{
    double earned[POOL_SIZE] = {0};
    double chosen[POOL_SIZE] = {0};
    for (int round = 0; round < SOLVER_ROUNDS; round++) {
        uint32_t best = 0;
        for (uint32_t i = 1; i < pool->count; i++) {
            best = earned[i] > earned[best] ? i : best;
        }
        chosen[best]++;
        for (uint32_t i = 0; i < pool->count; i++) {
            earned[i] += pool->shares[i][best];
        }
    }
    double total = 0;
    for (uint32_t i = 0; i < pool->count; i++) {
        chosen[i] = chosen[i] >= LEAST_WEIGHT * SOLVER_ROUNDS ? chosen[i] : 0;
        total += chosen[i];
    }
    for (uint32_t i = 0; i < pool->count; i++) {
        pool->mix[i] = chosen[i] / total;
    }
}

static void note_result(Pool *pool, uint32_t a, uint32_t b, double share)
{
    pool->played[b][a] = ++pool->played[a][b];
    pool->shares[a][b] += (share - pool->shares[a][b]) / pool->played[a][b];
    pool->shares[b][a] = 1 - pool->shares[a][b];
}

/* Plays what each pairing is short of. */
static void catch_up(Pool *pool)
{
    Bouts bouts = {0};
    LIST_OF(uint32_t) pairings = {0};
    for (uint32_t pairing = 0; pairing < pool->count * pool->count; pairing++) {
        const uint32_t a = pairing / pool->count;
        const uint32_t b = pairing % pool->count;
        const double weight = sqrt(pool->mix[a] * pool->mix[b]);
        const uint32_t wanted = pool->duels + (uint32_t)(pool->mix_duels * weight);
        for (uint32_t i = pool->played[a][b]; a < b && i < wanted; i++) {
            bouts_add(&bouts, &pool->members[a].design, &pool->members[b].design, pool->seed++,
                      pool->asteroid_count);
            LIST_APPEND(pairings, pairing);
        }
    }
    bouts_play(&bouts);
    for (uint32_t i = 0; i < pairings.count; i++) {
        note_result(pool, pairings.items[i] / pool->count, pairings.items[i] % pool->count,
                    bouts_share(&bouts, i, 1));
        LIST_APPEND(pool->results, bouts.items[i].result);
    }
    free(bouts.items);
    free(pairings.items);
    solve_mix(pool);
}

/* The solver favours whoever was lucky, so those that it picks play more, and it solves again. */
void pool_add(Pool *pool, const Member *member)
{
    assert(pool->count < POOL_SIZE);
    pool->members[pool->count] = *member;
    pool->shares[pool->count][pool->count] = 0.5;
    pool->count++;
    for (int pass = 0; pass < SOLVER_PASSES; pass++) {
        catch_up(pool);
    }
}

double pool_share_against_mix(const Pool *pool, uint32_t member)
{
    double share = 0;
    for (uint32_t i = 0; i < pool->count; i++) {
        share += pool->mix[i] * pool->shares[member][i];
    }
    return share;
}

const Member *pool_pick(const Pool *pool, double place)
{
    uint32_t picked = 0;
    for (uint32_t i = 0; i < pool->count && place >= 0; i++) {
        picked = pool->mix[i] > 0 ? i : picked;
        place -= pool->mix[i];
    }
    return &pool->members[picked];
}

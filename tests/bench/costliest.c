/* Searches for the legal design that costs a default match most, and reports its worst tick.
 *
 *     bench_costliest [TRIALS [SEATS [SHIP_FILE]]]
 *
 * Half of the trials are fresh designs of each awkward kind. The rest change the costliest so far.
 */
#include <stdio.h>
#include <time.h>

#include "protocol/files/ship_file.h"
#include "shared/ship/awkward.h"
#include "tests/support/hostile_match.h"

#define MEAN_TARGET_MS 2.0
#define WORST_TARGET_MS 8.0

enum {
    TRIAL_TICKS = 30 * TICKS_PER_SECOND,
    RUNS = 2, /* each tick counts at its quickest, which leaves out the machine's own hiccups */
};

typedef struct {
    double mean_ms, worst_ms;
    int64_t most_work;
} Cost;

static double cpu_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static Cost cost_of(const Design *design, uint64_t seed, uint32_t seats)
{
    static HostileMatch hostile;
    double ticks_ms[TRIAL_TICKS];
    Cost cost = {0};
    for (int run = 0; run < RUNS; run++) {
        hostile_match_start(&hostile, seed, design, seats);
        hostile.rough = seed % 4 != 0;
        hostile.hold_keys = seed % 2 == 0;
        for (uint32_t i = 0; i < seats; i++) {
            hostile.match.inputs[HOSTILE_BOTS + i] = (PilotInput){.groups = 1, .fire = true};
        }
        for (int tick = 0; tick < TRIAL_TICKS; tick++) {
            const double start_ms = cpu_ms();
            hostile_match_think(&hostile);
            bot_match_step(&hostile.match);
            ticks_ms[tick] = scalar_min(cpu_ms() - start_ms, run > 0 ? ticks_ms[tick] : HUGE_VAL);
            const int64_t work = hostile.match.world->physics.work;
            cost.most_work = work > cost.most_work ? work : cost.most_work;
        }
        bot_match_free(&hostile.match);
    }
    for (int tick = 0; tick < TRIAL_TICKS; tick++) {
        cost.mean_ms += ticks_ms[tick] / TRIAL_TICKS;
        cost.worst_ms = scalar_max(cost.worst_ms, ticks_ms[tick]);
    }
    return cost;
}

/* Moves or changes a few parts, and keeps each change that leaves the design legal. */
static void mutate(Design *design, Random *random, const Rules *rules)
{
    for (int change = 0; change < 16; change++) {
        Part *part = &design->parts[random_below(random, design->part_count)];
        const Part was = *part;
        const Cell beside = design->parts[random_below(random, design->part_count)].at;
        part->at = cell_neighbour(beside, (Direction)random_below(random, DIRECTION_COUNT));
        part->type = change % 2 == 0 ? part->type : (uint8_t)random_below(random, PART_TYPE_COUNT);
        Error error;
        if (!design_check(design, &error) ||
            !design_check_limits(design, &rules->catalogue, rules->max_parts, rules->max_cost,
                                 &error)) {
            *part = was;
        }
    }
}

static void print_row(const char *title, const char *name, Cost cost)
{
    printf("| %s | %s | %.2f | %.2f | %lld |\n", title, name, cost.mean_ms, cost.worst_ms,
           (long long)cost.most_work);
}

int main(int argc, char **argv)
{
    const uint32_t trials = argc > 1 ? (uint32_t)strtoul(argv[1], NULL, 10) : 240;
    const uint32_t seats = argc > 2 ? (uint32_t)strtoul(argv[2], NULL, 10) : 1;
    const Rules rules = rules_standard();
    static Design given, design, dearest, spikiest;
    Error error = {"the seats must be from 1 to 24"};
    if (seats == 0 || seats > HOSTILE_SEATS - HOSTILE_BOTS ||
        (argc > 3 && !ship_file_load(argv[3], &given, &error))) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    Random random = {1};
    Cost by_mean = {0};
    Cost by_worst = {0};
    for (uint32_t trial = 0; trial < trials; trial++) {
        if (argc > 3) {
            design = given;
        } else if (trial <= trials / 2) {
            design_awkward(&design, &random, (AwkwardKind)(trial / 4 % AWKWARD_KIND_COUNT),
                           rules.max_parts, rules.max_cost);
        } else {
            design = trial / 4 % 2 == 0 ? dearest : spikiest;
            mutate(&design, &random, &rules);
        }
        const Cost cost = cost_of(&design, trial, seats);
        if (cost.mean_ms > by_mean.mean_ms) {
            by_mean = cost;
            dearest = design;
        }
        if (cost.worst_ms > by_worst.worst_ms) {
            by_worst = cost;
            spikiest = design;
        }
    }
    puts("| Costliest | Design | Mean tick, ms | Worst tick, ms | Most work "
         "|\n|---|---|---|---|---|");
    print_row("On average", dearest.name, by_mean);
    print_row("In one tick", spikiest.name, by_worst);
    printf("| Target | | %.0f | %.0f | |\n", MEAN_TARGET_MS, WORST_TARGET_MS);
    return by_mean.mean_ms <= MEAN_TARGET_MS && by_worst.worst_ms <= WORST_TARGET_MS ? 0 : 1;
}

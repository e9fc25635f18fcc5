/* Prints the table in docs/physics.md, and fails if an error is over its limit. */
#include <math.h>

#include "shared/base/memory.h"
#include "shared/platform/cli/command.h"
#include "tests/accuracy/measures.h"

static const struct {
    const char *experiment;
    const char *error;
    double (*measure)(void);
    double limit;
} ROWS[] = {
    {"Figure-eight orbit, one period in 3,600 ticks", "distance from the start",
     figure_eight_return, 1e-7},
    {"The same, a third of a period", "distance from the next body's start", figure_eight_third,
     1e-7},
    {"The same, 100 periods", "share of the energy, at worst", figure_eight_energy, 1e-9},
    {"Three-dimensional orbit O9, one period", "distance from the start", spatial_orbit_return,
     1e-4},
    {"Asteroid and ship, ten turns round a moving planet", "share of the radius",
     circular_orbit_radius, 1e-4},
    {"NASA's tumbling brick, 30 s", "rad/s, at worst", nasa_brick_spin, 2e-4},
    {"Intermediate-axis flip", "share of the period", flip_period, 1e-2},
    {"Five free bodies, an hour at 1 rad/s", "share of the energy, at worst", free_body_energy,
     1e-4},
    {"The same", "share of the angular momentum", free_body_angular_momentum, 1e-11},
    {"Rocket equation, burning to empty", "share of the speed", rocket_equation, 1e-3},
    {"10,000 head-on pairs, each body at 1,000 m/s", "pairs that passed through", head_on_passes,
     0},
    {"The same, missing by 0.01% of their size", "pairs that touched", near_miss_hits, 0},
    {"Galperin's 3, 31 and 314 collisions", "miscount", galperin_miscount, 0},
    {"Glancing sphere", "difference from 5/7", five_sevenths, 1e-12},
    {"24 ships and asteroids thrown together", "share of one body's momentum", collision_momentum,
     1e-12},
    {"The same", "share of its angular momentum", collision_angular_momentum, 1e-12},
};

static bool print_row(const char *experiment, const char *error, double measured, double limit)
{
    const bool passed = measured <= limit;
    printf("| %s | %s | %.2g%s | %g |\n", experiment, error, measured, passed ? "" : " **FAILED**",
           limit);
    fflush(stdout);
    return passed;
}

static bool print_system_rows(uint32_t seeds)
{
    Wandering worst = {0};
    for (uint32_t seed = 1; seed <= seeds; seed++) {
        const Wandering wandering = generated_system_wandering(seed, 24);
        worst.separation = fmax(worst.separation, wandering.separation);
        worst.distance = fmax(worst.distance, wandering.distance);
    }
    char experiment[64];
    snprintf(experiment, sizeof experiment, "%u generated systems, 24 hours each", seeds);
    const bool pairs_held =
        print_row(experiment, "share of a pair's separation, at worst", worst.separation, 0.25);
    return print_row("The same", "share of a distance from the star", worst.distance, 0.25) &&
           pairs_held;
}

int main(int argc, char **argv)
{
    uint32_t seeds = 0;
    const Option options[] = {
        {"seeds", "N", "how many generated systems to run", .count = &seeds, .min = 1,
         .fallback = "100"},
    };
    const Command command = {.name = "accuracy",
                             .version = "",
                             .summary = "Compares the physics with known answers.",
                             .options = options,
                             .option_count = COUNT_OF(options)};
    int status = EXIT_SUCCESS;
    if (!command_start(&command, argc, argv, &status)) {
        return status;
    }
    puts("| Experiment | Error | Measured | Limit |\n|---|---|---|---|");
    bool passed = true;
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        passed &= print_row(ROWS[i].experiment, ROWS[i].error, ROWS[i].measure(), ROWS[i].limit);
    }
    passed &= print_system_rows(seeds);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

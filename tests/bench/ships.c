/* Times the breaking of a large ship, its report, and the allocation of a stock ship's thrust. */
#include <stdio.h>
#include <time.h>

#include "shared/game/craft.h"
#include "shared/ship/report.h"
#include "shared/ship/stock.h"
#include "tests/support/designs.h"

enum {
    SAMPLES = 201,
    WISHES = 1000,
};

static double cpu_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static bool print_row(const char *job, double *samples_us, double target_us)
{
    qsort(samples_us, SAMPLES, sizeof *samples_us, ascending);
    const double median = samples_us[SAMPLES / 2];
    const int decimals = median < 10 ? 2 : 0;
    printf("| %s | %.*f | %.*f | under %g%s |\n", job, decimals, median, decimals,
           samples_us[SAMPLES * 9 / 10], target_us, median < target_us ? "" : " **MISSED**");
    return median < target_us;
}

/* Cuts a slice out of a random ship, then solves all twelve pushes of what is left. */
static double time_break_up(Random *random, int thruster_count)
{
    Design design;
    design_grow(&design, random, DESIGN_MAX_PARTS, thruster_count);
    Blueprint *blueprint = blueprint_create(&design, &CLASSIC_CATALOGUE);
    World *world = world_create(
        &(WorldDef){.rules = rules_classic(), .seat_count = 1, .fragment_capacity = 128});
    craft_launch_ship(world, 0, blueprint, (Motion){.orientation = QUAT_IDENTITY});
    Airframe *airframe = &world->crafts[0].airframe;
    for (uint16_t part = 0; part < design.part_count; part++) {
        if (design.parts[part].at.x == 4) {
            airframe->health.items[part] = 0;
        }
    }
    const double start = cpu_microseconds();
    craft_break_up(world, 0);
    for (int push = 0; push < PUSH_COUNT; push++) {
        airframe_agility(airframe, push);
    }
    const double elapsed = cpu_microseconds() - start;
    world_destroy(world);
    blueprint_release(blueprint);
    return elapsed;
}

/* The builder makes one after each edit. */
static double time_report(Random *random, int thruster_count)
{
    Design design;
    ShipReport report;
    design_grow(&design, random, DESIGN_MAX_PARTS, thruster_count);
    const double start = cpu_microseconds();
    ship_report(&design, &STANDARD_CATALOGUE, &report);
    return cpu_microseconds() - start;
}

/* Wishes on all six axes at once, nearly always past the limit: the slowest case. */
static double time_mix(Airframe *airframe, Random *random,
                       void (*mix)(Allocator *, Vec3, Vec3, double *))
{
    Vec3 wishes[WISHES + 1];
    for (int i = 0; i <= WISHES; i++) {
        wishes[i] = random_direction(random);
    }
    double throttles[DESIGN_MAX_PARTS];
    const double start = cpu_microseconds();
    for (int i = 0; i < WISHES; i++) {
        mix(airframe_allocator(airframe), wishes[i], wishes[i + 1], throttles);
    }
    return (cpu_microseconds() - start) / WISHES;
}

int main(void)
{
    Random random = {1};
    Design fighter;
    stock_design(STOCK_FIGHTER, &fighter);
    Airframe airframe = airframe_of(&fighter);
    double break_up[SAMPLES];
    double thruster_heap[SAMPLES];
    double report[SAMPLES];
    double raw[SAMPLES];
    double assisted[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        break_up[i] = time_break_up(&random, 100);
        thruster_heap[i] = time_break_up(&random, 1016);
        report[i] = time_report(&random, 1016);
        raw[i] = time_mix(&airframe, &random, allocator_mix);
        assisted[i] = time_mix(&airframe, &random, allocator_mix_turn_first);
    }
    airframe_free(&airframe);

    puts("| Job | Median, us | 90th percentile, us | Target, us |\n|---|---|---|---|");
    bool met = print_row("Split and rebuild 1,024 parts with 100 thrusters", break_up, 1000);
    met &= print_row("The same with 1,016 thrusters", thruster_heap, 2000);
    met &= print_row("Report on 1,024 parts with 1,016 thrusters", report, 2000);
    met &= print_row("Allocate a fighter's thrust, raw", raw, 2);
    met &= print_row("Allocate a fighter's thrust, assisted", assisted, 2);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}

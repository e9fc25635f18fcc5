/* Spheres alone, in each engine. */
#include <malloc.h>
#include <stdio.h>

#include "shared/math/random.h"
#include "tests/bench/engine.h"
#include "tests/bench/speed.h"
#include "tests/net/table.h"

#define FILL 0.001
#define MEAN_RADIUS_CUBED 312.0 /* of 2 to 10 m */

enum {
    WARM_UP_TICKS = 10,
    AUDITION_TICKS = 10,
    TICKS = 120,
    CROSSFIRE_PAIRS = 2000,
};

static const Engine *const RIVALS[] = {&ODE_ENGINE, &BULLET_ENGINE};

int reflect_at_boundary(const double position[3], double velocity[3], double room)
{
    const Vec3 at = {position[0], position[1], position[2]};
    const double outward = vec3_dot(at, vec3(velocity[0], velocity[1], velocity[2]));
    const bool reflects = vec3_length_squared(at) >= room * room && outward > 0;
    for (int axis = 0; reflects && axis < 3; axis++) {
        velocity[axis] -= 2 * outward * position[axis] / vec3_length_squared(at);
    }
    return reflects;
}

static Sphere sphere_of(Vec3 at, Vec3 v, Vec3 spin, double radius)
{
    return (Sphere){{at.x, at.y, at.z},
                    {v.x, v.y, v.z},
                    {spin.x, spin.y, spin.z},
                    radius,
                    radius * radius * radius};
}

/* Each in a cell of its own, so that none starts overlapped, which engines treat differently. */
static Stuff make_field(uint32_t count)
{
    const double boundary = cbrt(count * MEAN_RADIUS_CUBED / FILL);
    const double cell = 24;
    const size_t across = (size_t)(2 * boundary / cell) + 2;
    uint8_t *taken = memory_allocate(across * across * across / 8 + 1, 1);
    Sphere *spheres = memory_allocate(count, sizeof *spheres);
    Random random = {count};
    for (uint32_t i = 0; i < count;) {
        const Vec3 at = random_in_ball(&random, boundary - 2 * cell);
        const size_t x = (size_t)((at.x + boundary) / cell);
        const size_t y = (size_t)((at.y + boundary) / cell);
        const size_t z = (size_t)((at.z + boundary) / cell);
        const size_t index = (x * across + y) * across + z;
        const Vec3 heading = random_direction(&random);
        const Vec3 velocity = vec3_scale(heading, random_between(&random, 30, 80));
        const Vec3 spin = random_in_ball(&random, 1);
        const Vec3 centre = vec3_sub(vec3_scale(vec3((double)x, (double)y, (double)z), cell),
                                     vec3(boundary, boundary, boundary));
        if ((taken[index / 8] >> index % 8 & 1) == 0) {
            taken[index / 8] |= (uint8_t)(1U << index % 8);
            spheres[i++] = sphere_of(centre, velocity, spin, random_between(&random, 2, 10));
        }
    }
    free(taken);
    return (Stuff){spheres, count, boundary, 0};
}

typedef struct {
    Spread tick_s;
    uint32_t collisions;
    double megabytes;
} Run;

static double heap_megabytes(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1e6;
}

static Run run(const Engine *engine, const Stuff *stuff, int ticks)
{
    const double before = heap_megabytes();
    void *world = engine->create(stuff);
    Run result = {0};
    Samples times_s = {0};
    for (int tick = -WARM_UP_TICKS; tick < ticks; tick++) {
        const double start_s = cpu_seconds();
        result.collisions += engine->step(world);
        if (tick >= 0) {
            LIST_APPEND(times_s, cpu_seconds() - start_s);
        }
    }
    result.megabytes = heap_megabytes() - before;
    result.tick_s = samples_finish(&times_s);
    engine->destroy(world);
    return result;
}

static int best_variant(const Engine *engine, Stuff stuff)
{
    int best = 0;
    double least_s = INFINITY;
    for (stuff.variant = 0; engine->variants[stuff.variant] != NULL; stuff.variant++) {
        const double tick_s = run(engine, &stuff, AUDITION_TICKS).tick_s.median;
        best = tick_s < least_s ? stuff.variant : best;
        least_s = scalar_min(least_s, tick_s);
    }
    return best;
}

static Run print_run(const Engine *engine, Stuff stuff, double ours_s)
{
    stuff.variant = engine->variants[1] != NULL ? best_variant(engine, stuff) : 0;
    const Run result = run(engine, &stuff, TICKS);
    printf("| %u | %s (%s) | %.3f | %.3f | %.0f | %u | %.1f |\n", stuff.count, engine->name,
           engine->variants[stuff.variant], 1e3 * result.tick_s.median, 1e3 * result.tick_s.p99,
           1e9 * result.tick_s.median / stuff.count, result.collisions,
           ours_s > 0 ? result.tick_s.median / ours_s : 1);
    fflush(stdout);
    return result;
}

void print_field(void)
{
    const uint32_t counts[] = {10000, 100000};
    Run ours[2];
    double ratios[2] = {INFINITY, INFINITY};
    puts("\n| Spheres | Engine | Median tick, ms | 99th percentile | ns a body | Collisions | "
         "Times ours |\n"
         "|---|---|---|---|---|---|---|");
    for (int size = 0; size < 2; size++) {
        const Stuff stuff = make_field(counts[size]);
        ours[size] = print_run(&OUR_ENGINE, stuff, 0);
        for (size_t i = 0; i < COUNT_OF(RIVALS); i++) {
            const double ours_s = ours[size].tick_s.median;
            ratios[size] = scalar_min(ratios[size],
                                      print_run(RIVALS[i], stuff, ours_s).tick_s.median / ours_s);
        }
        free((void *)stuff.spheres);
    }
    const double growth = ours[1].tick_s.median / 10 / ours[0].tick_s.median;
    table_begin("Field");
    table_row("Against the faster of ODE and Bullet", "40 times, at both sizes",
              ratios[0] >= 40 && ratios[1] >= 40, "%.0f and %.0f times", ratios[0], ratios[1]);
    table_row("Cost a body, from 10,000 to 100,000", "at most doubles", growth <= 2, "%.2f times",
              growth);
    table_row("Memory of the world of 100,000", "under 40 MB", ours[1].megabytes < 40, "%.1f MB",
              ours[1].megabytes);
}

double field_step_s(uint32_t count)
{
    const Stuff stuff = make_field(count);
    const double tick_s = run(&OUR_ENGINE, &stuff, TICKS).tick_s.median;
    free((void *)stuff.spheres);
    return tick_s;
}

/* A pair that passed through still has the velocities that it started with. */
static uint32_t count_passes(const Engine *engine, const Stuff *stuff)
{
    void *world = engine->create(stuff);
    for (int tick = 0; tick < 6; tick++) {
        engine->step(world);
    }
    uint32_t passed = 0;
    for (uint32_t i = 0; i < stuff->count; i += 2) {
        const double *was = stuff->spheres[i].velocity;
        double is[3];
        engine->velocity(world, i, is);
        passed += vec3_distance(vec3(is[0], is[1], is[2]), vec3(was[0], was[1], was[2])) < 1;
    }
    engine->destroy(world);
    return passed;
}

void print_crossfire(void)
{
    static Sphere spheres[2 * CROSSFIRE_PAIRS];
    Random random = {1};
    for (int pair = 0; pair < CROSSFIRE_PAIRS; pair++) {
        const int row = pair / 50;
        const Vec3 middle = vec3_scale(vec3(pair % 50, row, 0), 300);
        const Vec3 way = random_direction(&random);
        const double half_gap = random_between(&random, 20, 60);
        for (int side = 0; side < 2; side++) {
            spheres[2 * pair + side] =
                sphere_of(vec3_add_scaled(middle, way, side == 0 ? -half_gap : half_gap),
                          vec3_scale(way, side == 0 ? 1000 : -1000), VEC3_ZERO,
                          random_between(&random, 2, 10));
        }
    }
    Stuff stuff = {spheres, COUNT_OF(spheres), 1e6, 0};
    const uint32_t ours = count_passes(&OUR_ENGINE, &stuff);
    const uint32_t ode = count_passes(&ODE_ENGINE, &stuff);
    const uint32_t bullet = count_passes(&BULLET_ENGINE, &stuff);
    stuff.variant = 2;
    table_begin("Crossfire");
    table_row("Of 2,000 head-on pairs, each body at 1,000 m/s, those that pass through", "none",
              ours == 0, "%u; ODE %u, Bullet %u, or %u with its continuous collisions", ours, ode,
              bullet, count_passes(&BULLET_ENGINE, &stuff));
}

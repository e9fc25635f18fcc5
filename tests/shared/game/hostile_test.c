/* What one seat can cost the others is bounded, whatever it builds and presses. Work is counted
 * here, in the units of budget.h; bench_costliest times it. */
#include "shared/game/audit.h"
#include "shared/game/craft.h"
#include "shared/game/shots.h"
#include "shared/game/state.h"
#include "shared/ship/awkward.h"
#include "shared/ship/clusters.h"
#include "shared/ship/report.h"
#include "tests/support/designs.h"
#include "tests/support/hostile_match.h"
#include "tests/support/suite.h"

enum {
    MOST_WORK = 300000,
    MOST_MEAN_WORK = 75000,
};

static HostileMatch hostile;
static Design design;

static void build(AwkwardKind kind, uint64_t seed)
{
    const Rules rules = rules_standard();
    design_awkward(&design, &(Random){seed}, kind, rules.max_parts, rules.max_cost);
    ck_assert(design_check(&design, &(Error){0}) &&
              design_check_limits(&design, &rules.catalogue, rules.max_parts, rules.max_cost,
                                  &(Error){0}));
}

static void build_caged_spinner(void)
{
    Random random = {0};
    Clusters clusters = {0};
    while (clusters.count <= MOST_FRAGMENTS_PER_SEAT) {
        build(AWKWARD_SPINNER, random_next(&random));
        Blueprint *blueprint = blueprint_create(&design, &STANDARD_CATALOGUE);
        clusters_find(blueprint, NULL, &clusters);
        blueprint_release(blueprint);
    }
}

/* As many as the usual budget buys. */
static void build_25_guns(void)
{
    design = (Design){0};
    design_add(&design, PART_CORE, 0, 0, 1, MINUS_Z);
    for (int i = 0; i < 25; i++) {
        design_add(&design, PART_GUN, i % 5 - 2, i / 5 - 2, 0, MINUS_Z);
    }
}

static uint32_t fragments_of(const World *world, SeatId seat)
{
    uint32_t count = 0;
    const Bodies *bodies = &world->physics.bodies;
    for (BodyId body = world_first_fragment(world); body < bodies->first[BODY_SHOT]; body++) {
        count += bodies->alive[body] && world_craft(world, body)->owner == seat;
    }
    return count;
}

static void play_within_bounds(int seconds)
{
    const World *world = hostile.match.world;
    int64_t total = 0;
    int64_t most = 0;
    uint32_t most_fragments = 0;
    Error error;
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        hostile_match_think(&hostile);
        bot_match_step(&hostile.match);
        total += world->physics.work;
        most = world->physics.work > most ? world->physics.work : most;
        most_fragments = (uint32_t)fmax(most_fragments, fragments_of(world, HOSTILE_BOTS));
        if (!world_audit(world, &error)) {
            ck_abort_msg("%s, seed %d: %s", design.name, (int)world->def.seed, error.message);
        }
    }
    const int64_t mean = total / seconds / TICKS_PER_SECOND;
    ck_assert_msg(most < MOST_WORK && mean < MOST_MEAN_WORK,
                  "%s, seed %d: %d at most, and %d at the mean", design.name, (int)world->def.seed,
                  (int)most, (int)mean);
    ck_assert_uint_le(most_fragments, MOST_FRAGMENTS_PER_SEAT);
}

START_TEST(a_spinner_in_a_cage_and_loose_clusters_cost_little)
{
    for (int spins = 0; spins < 2; spins++) {
        build(AWKWARD_LOOSE, 1);
        if (spins) {
            build_caged_spinner();
        }
        hostile_match_start(&hostile, 1, &design, 1);
        hostile.hold_keys = true;
        hostile.match.inputs[HOSTILE_BOTS].groups = (uint16_t)spins;
        play_within_bounds(15);
        bot_match_free(&hostile.match);

        static ShipReport report;
        ship_report(&design, &STANDARD_CATALOGUE, &report);
        assert_contains(report.warnings[1].text, "a match launches only 16 of its");
    }
}

START_TEST(awkward_designs_with_random_keys_and_damage_stay_within_bounds)
{
    for (uint64_t seed = 0; seed < 3ULL * AWKWARD_KIND_COUNT; seed++) {
        build((AwkwardKind)(seed % AWKWARD_KIND_COUNT), seed);
        hostile_match_start(&hostile, seed, &design, 1);
        hostile.rough = true;
        play_within_bounds(15);
        bot_match_free(&hostile.match);
    }
}

START_TEST(a_restored_world_runs_out_of_allowance_alike)
{
    build_caged_spinner();
    hostile_match_start(&hostile, 2, &design, 12);
    hostile.rough = true;
    World *world = hostile.match.world;
    SavedWorld saved = {0};
    bool ran_out = false; /* while the twin ran beside it */
    for (int spell = 0; spell < 10 || (!ran_out && spell < 100); spell++) {
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
            hostile_match_think(&hostile);
            bot_match_step(&hostile.match);
        }
        world_save(world, &saved);
        World *twin = match_restore(&saved, &(Error){0});
        const uint64_t halts = world->physics.halted_count;
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
            bot_match_step(&hostile.match);
            world_step(twin, &(TickInputs){.pilots = hostile.match.inputs});
        }
        ck_assert_uint_eq(world_hash(twin), world_hash(world));
        ran_out |= world->physics.halted_count > halts;
        world_destroy(twin);
    }
    ck_assert(ran_out);
    free(saved.items);
    bot_match_free(&hostile.match);
}

/* Far from everything and side by side, with nothing to hit for as long as a shot flies. */
static void line_up(World *world, uint32_t ship_count)
{
    Bodies *bodies = &world->physics.bodies;
    memset(&bodies->alive[bodies->first[BODY_ASTEROID]], false, world->def.asteroid_count);
    for (SeatId seat = 0; seat < ship_count; seat++) {
        craft_place(world, world_ship_body(world, seat),
                    (Motion){vec3(100.0 * seat - 800, 2000, 700), .orientation = QUAT_IDENTITY});
    }
}

START_TEST(every_shot_flies_its_whole_time_however_many_guns_others_fire)
{
    for (int within_limits = 0; within_limits < 2; within_limits++) {
        build_25_guns();
        if (!within_limits) {
            design_awkward(&design, &(Random){1}, AWKWARD_GUNS, 300, UINT32_MAX);
        }
        hostile_match_start(&hostile, 3, &design, 8);
        World *world = hostile.match.world;
        line_up(world, HOSTILE_BOTS + 8);
        world->def.rules.catalogue.parts[PART_GUN] = CLASSIC_CATALOGUE.parts[PART_GUN]; /* faster */
        uint32_t fired[HOSTILE_SEATS] = {0};
        for (SeatId seat = 0; seat < HOSTILE_SEATS; seat++) {
            hostile.match.inputs[seat].fire = true;
        }
        for (int tick = 0; tick < CLASSIC_CATALOGUE.parts[PART_GUN].shot_life_ticks; tick++) {
            bot_match_step(&hostile.match);
            for (uint32_t i = 0; i < world->events.count; i++) {
                if (world->events.items[i].type == EVENT_SHOT_FIRED) {
                    fired[world->events.items[i].seat]++;
                }
            }
        }
        const Bodies *bodies = &world->physics.bodies;
        uint32_t flying[HOSTILE_SEATS] = {0};
        FOR_EACH_LIVE_BODY (shot, bodies, bodies->first[BODY_SHOT]) {
            flying[world_shot(world, shot)->owner]++;
        }
        ck_assert_mem_eq(flying, fired, sizeof fired);
        ck_assert_uint_eq(fired[0], 30); /* a fighter's two guns, at 7.5 a second */
        ck_assert_uint_eq(fired[HOSTILE_BOTS + 7], within_limits ? 25 * 15 : MOST_SHOTS_PER_SEAT);
        bot_match_free(&hostile.match);
    }
}

START_TEST(one_seat_cannot_clear_away_the_fragments_of_others)
{
    build(AWKWARD_LOOSE, 1);
    hostile_match_start(&hostile, 4, &design, 2);
    const Request again[] = {{REQUEST_LEAVE, .seat = HOSTILE_BOTS},
                             {REQUEST_JOIN, HOSTILE_BOTS, .design = &design}};
    for (int life = 0; life < 20; life++) {
        world_step(hostile.match.world,
                   &(TickInputs){hostile.match.inputs, again, .request_count = 2});
    }
    ck_assert_uint_eq(fragments_of(hostile.match.world, HOSTILE_BOTS + 1), MOST_FRAGMENTS_PER_SEAT);
    bot_match_free(&hostile.match);
}

TEST_MAIN(a_spinner_in_a_cage_and_loose_clusters_cost_little,
          awkward_designs_with_random_keys_and_damage_stay_within_bounds,
          a_restored_world_runs_out_of_allowance_alike,
          every_shot_flies_its_whole_time_however_many_guns_others_fire,
          one_seat_cannot_clear_away_the_fragments_of_others)

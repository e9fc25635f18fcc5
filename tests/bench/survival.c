/* Prints how far bots get in survival, and which ships each wave favours, as in docs/survival.md.
 * Fails if a target is missed. */
#include <stdio.h>

#include "shared/game/modes/mode.h"
#include "shared/game/modes/waves.h"
#include "shared/platform/cli/command.h"
#include "shared/ship/classes.h"
#include "tests/net/rig.h"
#include "tests/net/samples.h"
#include "tests/net/table.h"

enum {
    WING = 4,
    RIVALS = 3,         /* the medium class's stock ships */
    TRIAL_RESERVES = 9, /* so that a trial tells a bad ship from a hopeless one */
};

typedef struct {
    Samples reached, minutes, salvage;
    uint32_t pilot_deaths, pilot_crashes, raider_deaths, raider_crashes, timeouts;
    uint32_t ended_at[WAVES_PER_LAP + 1]; /* the last is for any later wave */
} RunTally;

static Rig *start_match(uint64_t seed, uint32_t pilots, ShipClass size, const Design *design)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.seed = seed;
    def.server.max_players = 1;
    def.server.bots = pilots;
    def.server.bot_designs = design;
    def.server.bot_design_count = design != NULL;
    def.server.rules.max_cost = CLASS_LIMITS[size];
    def.server.rules.round = mode_round_rules(MODE_SURVIVAL);
    def.server.rules.round.warm_up_ticks = 0;
    return rig_create(&def);
}

/* A crash is a death by collision that nobody is credited with. */
static void step(Rig *rig, RunTally *tally)
{
    const World *world = rig_world(rig);
    rig->next_tick_s = server_advance(rig->server, rig->next_tick_s);
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->type == EVENT_DEATH) {
            const bool raider = world->seats[event->victim].raid.is_raider;
            const bool crash = event->cause == DEATH_CRASH && event->seat == NO_SEAT;
            *(raider ? &tally->raider_deaths : &tally->pilot_deaths) += 1;
            *(raider ? &tally->raider_crashes : &tally->pilot_crashes) += crash;
        }
    }
}

static void play_run(RunTally *tally, uint64_t seed, uint32_t pilots, ShipClass size)
{
    Rig *rig = start_match(seed, pilots, size, NULL);
    const World *world = rig_world(rig);
    uint64_t end_tick = 0;
    while (world->round.phase != ROUND_RESULTS) {
        end_tick = world->round.end_tick;
        step(rig, tally);
    }
    const uint32_t wave = world->round.stage;
    tally->timeouts += world->tick == end_tick;
    tally->ended_at[wave <= WAVES_PER_LAP ? wave - 1 : WAVES_PER_LAP]++;
    LIST_APPEND(tally->reached, wave);
    LIST_APPEND(tally->minutes, (double)world->tick * TICK_SECONDS / 60);
    LIST_APPEND(tally->salvage, world->round.salvage);
    rig_destroy(rig);
}

static void measure_runs(uint32_t matches, uint32_t pilots, ShipClass size)
{
    RunTally tally = {0};
    for (uint64_t seed = 1; seed <= matches; seed++) {
        play_run(&tally, seed, pilots, size);
    }
    char text[128];
    snprintf(text, sizeof text, "%u normal, %s", pilots, CLASS_NAMES[size]);
    table_begin(text);
    int length = 0;
    for (int wave = 0; wave <= WAVES_PER_LAP; wave++) {
        length +=
            snprintf(text + length, sizeof text - (size_t)length, " %u", tally.ended_at[wave]);
    }
    const double median = samples_finish(&tally.reached).median;
    table_row("The wave reached", "4 to 8 at the median, for four",
              pilots != WING || (median >= 4 && median <= 8),
              "%.0f, in %.1f minutes, with %.0f salvage; rounds ended at each wave:%s", median,
              samples_finish(&tally.minutes).median, samples_finish(&tally.salvage).median, text);
    table_row("Deaths that are crashes", "under 15%",
              tally.pilot_crashes <= 0.15 * tally.pilot_deaths &&
                  tally.raider_crashes <= 0.15 * tally.raider_deaths,
              "pilots %u of %u, raiders %u of %u", tally.pilot_crashes, tally.pilot_deaths,
              tally.raider_crashes, tally.raider_deaths);
    table_row("Rounds that end on a wave's clock", "at most a tenth",
              10 * tally.timeouts <= matches, "%u of %u", tally.timeouts, matches);
}

/* The ships that a wing loses to one wave, with no salvage. */
static uint32_t play_trial(uint64_t seed, uint32_t wave, const Design *design)
{
    Rig *rig = start_match(seed, WING, CLASS_MEDIUM, design);
    World *world = (World *)rig_world(rig);
    RunTally tally = {0};
    while (world->round.phase != ROUND_FIGHT) {
        step(rig, &tally);
    }
    world->round.stage = wave;
    world->raid.reserves = TRIAL_RESERVES;
    world->round.end_tick = world->tick + 2; /* of the break */
    while (world->round.stage == wave && world->round.phase == ROUND_FIGHT) {
        step(rig, &tally);
    }
    rig_destroy(rig);
    return tally.pilot_deaths;
}

static void measure_answers(uint32_t trials)
{
    bool is_an_answer[RIVALS] = {false};
    printf("\n| Ships lost to | %s | %s | %s |\n|---|---|---|---|\n", STOCK_NAMES[STOCK_FALCON],
           STOCK_NAMES[STOCK_ARCHER], STOCK_NAMES[STOCK_BADGER]);
    for (uint32_t wave = 1; wave <= WAVES_PER_LAP; wave++) {
        uint32_t lost[RIVALS] = {0};
        int best = 0;
        printf("| %u, %s |", wave, wave_of(wave)->name);
        for (int rival = 0; rival < RIVALS; rival++) {
            Design design;
            stock_design(STOCK_FALCON + rival, &design);
            for (uint64_t seed = 1; seed <= trials; seed++) {
                lost[rival] += play_trial(seed, wave, &design);
            }
            best = lost[rival] < lost[best] ? rival : best;
            printf(" %.1f |", (double)lost[rival] / trials);
        }
        printf("\n");
        is_an_answer[best] = true;
        fflush(stdout);
    }
    const int answers = is_an_answer[0] + is_an_answer[1] + is_an_answer[2];
    table_begin("answers");
    table_row("Ships that are the best against some wave", "all three", answers == RIVALS, "%d",
              answers);
}

int main(int argc, char **argv)
{
    uint32_t matches = 20;
    uint32_t trials = 6;
    uint32_t pilots = WING;
    int size = CLASS_HEAVY;
    const Option options[] = {
        {"matches", "N", "whole rounds to play", .count = &matches, .max = 1000},
        {"pilots", "N", "bots in each", .count = &pilots, .min = 1, .max = 64},
        {"class", "NAME", "that they begin in", .choice = &size, .choices = CLASS_NAMES},
        {"trials", "N", "of each wave, for each ship", .count = &trials, .max = 1000},
    };
    const Command command = {.name = "scripts/bench survival",
                             .version = "1",
                             .summary = "Plays survival with bots.",
                             .options = options,
                             .option_count = COUNT_OF(options)};
    int status = EXIT_SUCCESS;
    if (!command_start(&command, argc, argv, &status)) {
        return status;
    }
    if (matches > 0) {
        measure_runs(matches, pilots, (ShipClass)size);
    }
    if (trials > 0) {
        measure_answers(trials);
    }
    return table_exit_status();
}

/* Prints how bots race, as in docs/race.md, and fails if a target is missed. */
#include <stdio.h>

#include "shared/game/modes/mode.h"
#include "shared/game/modes/race_courses.h"
#include "shared/ship/stock.h"
#include "tests/net/samples.h"
#include "tests/net/table.h"
#include "tests/support/bot_match.h"

enum {
    MATCHES = 20,
    MOST_RACERS = 32,
    LATE_STARTS = 12,
    LATE_START_TICKS = 5 * TICKS_PER_SECOND, /* so that they span a gate's orbit */
};

typedef struct {
    int stock;
    BotSkill skill;
    bool keeps_to_chords, ignores_gravity;
    uint32_t wreck_gate; /* it flies as if this were the finish, and is wrecked there; 0 for none */

    /* Its result. */
    double time_s; /* infinite if it did not finish */
    double fuel_used;
    uint32_t wrecks;
} Entrant;

typedef struct {
    uint64_t seed;
    uint32_t course;
    uint32_t asteroid_count;
    uint32_t late_ticks; /* by which the gates are ahead, as for one who joins that late */
    uint32_t count;
    Entrant entrants[MOST_RACERS];
} Heat;

static void fly(BotMatch *match, SeatId seat, Entrant *entrant)
{
    World *world = match->world;
    BotView view = lookout_view(&match->lookout, world, seat);
    const bool doomed = entrant->wreck_gate > 0 && world->seats[seat].deaths == 0;
    view.objective_count = doomed ? entrant->wreck_gate : view.objective_count;
    match->inputs[seat] = bot_fly(&match->bots[seat], &view);
    if (doomed && world->seats[seat].progress.stage == entrant->wreck_gate) {
        match->inputs[seat].self_destruct = true;
        world->ships[seat].self_destruct_ticks = SELF_DESTRUCT_TICKS; /* as if held in good time */
    }
    if (world->seats[seat].progress.time_ticks == 0) {
        entrant->fuel_used = 1 - view.airframe->fuel_share;
        entrant->wrecks = world->seats[seat].deaths;
    }
}

static void run_heat(Heat *heat)
{
    static BotMatch match;
    MatchDef def = {rules_standard(), heat->seed, heat->late_ticks, heat->count,
                    heat->asteroid_count};
    def.rules.round = mode_round_rules(MODE_RACE);
    int stocks[MOST_RACERS];
    for (SeatId seat = 0; seat < heat->count; seat++) {
        stocks[seat] = heat->entrants[seat].stock;
    }
    bot_match_start_with(&match, def, stocks);
    World *world = match.world;
    world->round.number += heat->course; /* all courses have one grid */
    world->fight_tick -= heat->late_ticks;
    for (SeatId seat = 0; seat < heat->count; seat++) {
        match.bots[seat].skill = heat->entrants[seat].skill;
        match.bots[seat].racer.keeps_to_chords = heat->entrants[seat].keeps_to_chords;
        match.bots[seat].racer.ignores_gravity = heat->entrants[seat].ignores_gravity;
    }
    while (world->round.phase == ROUND_FIGHT) {
        for (SeatId seat = 0; seat < heat->count; seat++) {
            if (world_has_ship(world, seat)) {
                fly(&match, seat, &heat->entrants[seat]);
            }
        }
        bot_match_step(&match);
    }
    for (SeatId seat = 0; seat < heat->count; seat++) {
        const uint32_t ticks = world->seats[seat].progress.time_ticks;
        heat->entrants[seat].time_s = ticks > 0 ? ticks * TICK_SECONDS : HUGE_VAL;
    }
    bot_match_free(&match);
}

static const RaceCourse *course_at(uint32_t index)
{
    return race_course_of(index + 1);
}

/* Every stock ship in each match, with the skills and the courses in turn. */
static void measure_field(void)
{
    Samples times_s[RACE_COURSE_COUNT][BOT_SKILL_COUNT] = {0};
    Samples fuel[BOT_SKILL_COUNT] = {0};
    uint32_t finishers = 0;
    uint32_t wrecks = 0;
    for (uint32_t seed = 1; seed <= MATCHES; seed++) {
        Heat heat = {seed, seed % RACE_COURSE_COUNT, MATCH_DEFAULT_ASTEROIDS, .count = STOCK_COUNT};
        for (uint32_t stock = 0; stock < STOCK_COUNT; stock++) {
            heat.entrants[stock] = (Entrant){.stock = (int)stock,
                                             .skill = (BotSkill)((seed + stock) % BOT_SKILL_COUNT)};
        }
        run_heat(&heat);
        for (const Entrant *it = heat.entrants; it < heat.entrants + heat.count; it++) {
            finishers += it->time_s < HUGE_VAL;
            wrecks += it->wrecks;
            LIST_APPEND(times_s[heat.course][it->skill], it->time_s);
            LIST_APPEND(fuel[it->skill], it->fuel_used);
        }
    }
    table_begin("Races");
    table_row("Bots that finish", "nine in ten", finishers >= 0.9 * MATCHES * STOCK_COUNT,
              "%u of %d, with %u wrecks", finishers, MATCHES * STOCK_COUNT, wrecks);
    for (uint32_t course = 0; course < RACE_COURSE_COUNT; course++) {
        const double easy = samples_finish(&times_s[course][BOT_EASY]).median;
        const double normal = samples_finish(&times_s[course][BOT_NORMAL]).median;
        const double hard = samples_finish(&times_s[course][BOT_HARD]).median;
        table_row(course_at(course)->name, "normal takes 1 to 2 minutes; skill tells",
                  normal >= 60 && normal <= 120 && easy > normal && normal > hard,
                  "easy %.0f s, normal %.0f s, hard %.0f s", easy, normal, hard);
    }
    const double normal = samples_finish(&fuel[BOT_NORMAL]).median;
    const double hard = samples_finish(&fuel[BOT_HARD]).median;
    table_row("Fuel used", "hard bots, which boost, use over half", hard > 0.5,
              "easy %.0f%%, normal %.0f%%, hard %.0f%%",
              100 * samples_finish(&fuel[BOT_EASY]).median, 100 * normal, 100 * hard);
}

typedef enum {
    LINE_GRAVITY,
    LINE_STRAIGHT, /* the chords, planned with no gravity, which the ship then cancels */
    LINE_BLIND,    /* any curve, planned likewise */
    LINE_CHORDS,   /* the chords, planned with gravity */
    LINE_COUNT
} LineKind;

typedef struct {
    double time_s[LINE_COUNT], fuel_used[LINE_COUNT]; /* sums */
    uint32_t runs, wins;
} LineTally;

/* Racers do not collide, so one ship flies every line at once, from one place on the grid. A run
 * in which any line is wrecked or does not finish is left out of the times, and is no win. */
static void race_lines(uint32_t seed, LineTally tallies[RACE_COURSE_COUNT], uint32_t *runs)
{
    Heat heat = {seed, seed % RACE_COURSE_COUNT, MATCH_DEFAULT_ASTEROIDS,
                 .count = LINE_COUNT * RACE_GRID_PLACES};
    for (SeatId seat = 0; seat < heat.count; seat++) {
        const LineKind line = (LineKind)(seat / RACE_GRID_PLACES);
        heat.entrants[seat] = (Entrant){
            .stock = (int)((seed * RACE_GRID_PLACES + seat % RACE_GRID_PLACES) % STOCK_COUNT),
            .skill = BOT_NORMAL,
            .keeps_to_chords = line == LINE_STRAIGHT || line == LINE_CHORDS,
            .ignores_gravity = line == LINE_STRAIGHT || line == LINE_BLIND};
    }
    run_heat(&heat);
    LineTally *tally = &tallies[heat.course];
    for (uint32_t place = 0; place < RACE_GRID_PLACES; place++, ++*runs) {
        const Entrant *lines[LINE_COUNT];
        bool clean = true;
        for (uint32_t line = 0; line < LINE_COUNT; line++) {
            lines[line] = &heat.entrants[line * RACE_GRID_PLACES + place];
            clean &= lines[line]->wrecks == 0 && lines[line]->time_s < HUGE_VAL;
        }
        for (int line = 0; clean && line < LINE_COUNT; line++) {
            tally->time_s[line] += lines[line]->time_s;
            tally->fuel_used[line] += lines[line]->fuel_used;
        }
        tally->runs += clean;
        tally->wins += clean && lines[LINE_GRAVITY]->time_s < lines[LINE_STRAIGHT]->time_s;
    }
}

static void measure_lines(void)
{
    LineTally tallies[RACE_COURSE_COUNT] = {0};
    uint32_t runs = 0;
    for (uint32_t seed = 1; seed <= MATCHES; seed++) {
        race_lines(seed, tallies, &runs);
    }
    table_begin("Gravity's line against the straight one");
    uint32_t wins = 0;
    uint32_t clean = 0;
    for (uint32_t course = 0; course < RACE_COURSE_COUNT; course++) {
        const LineTally *it = &tallies[course];
        const double *sum_s = it->time_s;
        const double gain_s = sum_s[LINE_STRAIGHT] - sum_s[LINE_GRAVITY];
        table_row(course_at(course)->name, "quicker, and than the chords with gravity",
                  gain_s > 0 && sum_s[LINE_GRAVITY] < sum_s[LINE_CHORDS],
                  "%.1f s against %.1f s, on %.0f%% of the fuel against %.0f%%. Blind: %.1f s, "
                  "which keeps %.0f%% of the gain. Chords with gravity: %.1f s",
                  sum_s[LINE_GRAVITY] / it->runs, sum_s[LINE_STRAIGHT] / it->runs,
                  100 * it->fuel_used[LINE_GRAVITY] / it->runs,
                  100 * it->fuel_used[LINE_STRAIGHT] / it->runs, sum_s[LINE_BLIND] / it->runs,
                  100 * (sum_s[LINE_STRAIGHT] - sum_s[LINE_BLIND]) / gain_s,
                  sum_s[LINE_CHORDS] / it->runs);
        wins += it->wins;
        clean += it->runs;
    }
    table_row("Runs that it wins", "three in four", wins >= 0.75 * runs,
              "%u of %u; %u were left out for a wreck", wins, runs, runs - clean);
}

/* From the quickest place on the grid to the slowest. */
static double grid_spread_s(uint32_t course)
{
    Heat heat = {.seed = 1, .course = course, .count = RACE_GRID_PLACES};
    for (SeatId seat = 0; seat < heat.count; seat++) {
        heat.entrants[seat] = (Entrant){.stock = STOCK_FIGHTER, .skill = BOT_NORMAL};
    }
    run_heat(&heat);
    double least = HUGE_VAL;
    double most = 0;
    for (SeatId seat = 0; seat < heat.count; seat++) {
        least = scalar_min(least, heat.entrants[seat].time_s);
        most = scalar_max(most, heat.entrants[seat].time_s);
    }
    return most - least;
}

static double lone_time_s(uint32_t course, uint64_t seed, uint32_t late_ticks)
{
    Heat heat = {seed, course, .late_ticks = late_ticks, .count = 1};
    heat.entrants[0] = (Entrant){.stock = STOCK_FIGHTER, .skill = BOT_NORMAL};
    run_heat(&heat);
    return heat.entrants[0].time_s;
}

/* With the wreck at whichever gate suits best. */
static double least_wreck_cost_s(uint32_t course, int stock)
{
    Heat heat = {.seed = 1, .course = course, .count = course_at(course)->gate_count};
    for (SeatId seat = 0; seat < heat.count; seat++) {
        heat.entrants[seat] = (Entrant){.stock = stock, .skill = BOT_HARD, .wreck_gate = seat};
    }
    run_heat(&heat);
    double least = HUGE_VAL;
    for (SeatId seat = 1; seat < heat.count; seat++) {
        least = scalar_min(least, heat.entrants[seat].time_s - heat.entrants[0].time_s);
    }
    return least;
}

/* With no rocks, whose luck would hide what is measured. */
static void measure_fairness(void)
{
    static const int STOCKS[] = {STOCK_INTERCEPTOR, STOCK_CONDOR, STOCK_BASTION};
    double grid_s = 0, system_s = 0, late_gain_s = 0, late_loss_s = 0, wreck_s = HUGE_VAL;
    for (uint32_t course = 0; course < RACE_COURSE_COUNT; course++) {
        grid_s = scalar_max(grid_s, grid_spread_s(course));
        const double usual_s = lone_time_s(course, 1, 0);
        for (uint32_t i = 1; i < LATE_STARTS; i++) {
            const double late_s = lone_time_s(course, 1, i * LATE_START_TICKS) - usual_s;
            late_gain_s = scalar_max(late_gain_s, -late_s);
            late_loss_s = scalar_max(late_loss_s, late_s);
            system_s = scalar_max(system_s, fabs(lone_time_s(course, 1 + i, 0) - usual_s));
        }
        for (size_t i = 0; i < sizeof STOCKS / sizeof *STOCKS; i++) {
            wreck_s = scalar_min(wreck_s, least_wreck_cost_s(course, STOCKS[i]));
        }
    }
    table_begin("Fairness, on the worst course");
    table_row("The place on the grid", "matters under 1 s", grid_s < 1, "%.2f s", grid_s);
    table_row("The star system", "matters under 1 s", system_s < 1, "%.2f s", system_s);
    table_row("A late start", "gains under 1 s", late_gain_s < 1,
              "gains %.2f s at best, and loses %.1f s at worst", late_gain_s, late_loss_s);
    table_row("A wreck, planned for its fuel and its dead stop", "loses time", wreck_s > 0,
              "loses %.1f s at least", wreck_s);
}

int main(void)
{
    measure_field();
    measure_lines();
    measure_fairness();
    return table_exit_status();
}

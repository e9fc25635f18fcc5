/* Prints how bots play orbit and relay, as in docs/matches.md, and fails if a target is missed. */
#include "shared/game/modes/mode.h"
#include "tests/bench/tally.h"
#include "tests/net/table.h"

enum {
    MATCHES = 20
};

#define SHORTEST_S 180.0
#define LONGEST_S 600.0

/* How one side plays. The other plays for the objective. */
typedef enum {
    RIVAL_ALIKE,
    RIVAL_HUNTS,  /* as in a deathmatch */
    RIVAL_HOVERS, /* goes to the scoring orbit's height, and there stands still and shoots */
} Rival;

typedef struct {
    Tally tally;
    uint32_t rival_wins, other_wins, by_score;
    double shortest_s;
    Samples lengths_s, rival_scores;
} Series;

static PilotInput fly(BotMatch *match, SeatId seat, Rival rival)
{
    BotView view = lookout_view(&match->lookout, match->world, seat);
    view.objective_count = rival == RIVAL_HUNTS ? 0 : view.objective_count;
    PilotInput input = bot_fly(&match->bots[seat], &view);
    for (uint32_t i = 0; rival == RIVAL_HOVERS && i < view.objective_count; i++) {
        if (input.hold == HOLD_ORBIT && input.hold_value > 0 &&
            objective_contains(&view.objectives[i], view.motion.position)) {
            input.hold = HOLD_STILL;
        }
    }
    return input;
}

static void play_match(Series *series, Mode mode, uint64_t seed, Rival rival)
{
    static BotMatch match;
    tally_start(&series->tally, &match, seed, (ShipClass)(CLASS_HEAVY - seed % CLASS_COUNT), mode);
    const World *world = match.world;
    const Team side = rival == RIVAL_ALIKE || seed % 2 == 0 ? TEAM_ORANGE : TEAM_BLUE;
    while (world->round.phase != ROUND_RESULTS) {
        for (SeatId seat = 0; seat < TALLIED_BOTS; seat++) {
            if (world_has_ship(world, seat)) {
                match.inputs[seat] =
                    fly(&match, seat, world->seats[seat].team == side ? rival : RIVAL_ALIKE);
            }
        }
        tally_step(&series->tally, &match);
    }
    const Round *round = &world->round;
    const double length_s = (double)world->tick * TICK_SECONDS;
    series->rival_wins += round->winning_team == side;
    series->other_wins += round->winning_team != side && round->winning_team != TEAM_NONE;
    series->by_score +=
        round->team_scores[round->winning_team] >= world->def.rules.round.score_limit;
    series->shortest_s = scalar_min(series->shortest_s, length_s);
    LIST_APPEND(series->lengths_s, length_s);
    LIST_APPEND(series->rival_scores, round->team_scores[side]);
    bot_match_free(&match);
}

static Series play_series(Mode mode, Rival rival)
{
    Series series = {.shortest_s = HUGE_VAL};
    for (uint64_t seed = 1; seed <= MATCHES; seed++) {
        play_match(&series, mode, seed, rival);
    }
    return series;
}

static void series_free(Series *series)
{
    tally_free(&series->tally);
    free(series->lengths_s.items);
    free(series->rival_scores.items);
}

static void measure_even_sides(Mode mode)
{
    Series series = play_series(mode, RIVAL_ALIKE);
    const Tally *tally = &series.tally;
    const Spread lengths = samples_finish(&series.lengths_s);
    table_row("Rounds that end by score", "all, in 3 to 10 minutes",
              series.by_score == MATCHES && series.shortest_s >= SHORTEST_S &&
                  lengths.most <= LONGEST_S,
              "%u of %d, in %.1f to %.1f minutes; %.1f at the median", series.by_score, MATCHES,
              series.shortest_s / 60, lengths.most / 60, lengths.median / 60);
    table_row("Orange's wins, and blue's", "neither over 65%",
              scalar_max(series.rival_wins, series.other_wins) <= 0.65 * MATCHES, "%u and %u",
              series.rival_wins, series.other_wins);
    table_row("Lives that land", "at least 10%", tally->landings >= 0.1 * tally->deaths,
              "%.1f%%; a life lasts %.0f s", 100.0 * tally->landings / tally->deaths,
              samples_finish(&series.tally.lives_s).median);
    tally_print_crashes(tally);
    series_free(&series);
}

static void measure_against(Mode mode, Rival rival, const char *what)
{
    Series series = play_series(mode, rival);
    table_row(what, "at least 70%", series.other_wins >= 0.7 * MATCHES,
              "%u of %d; the others score %.0f at the median", series.other_wins, MATCHES,
              samples_finish(&series.rival_scores).median);
    series_free(&series);
}

int main(void)
{
    for (Mode mode = MODE_ORBIT; mode <= MODE_RELAY; mode++) {
        table_begin(MODE_NAMES[mode]);
        measure_even_sides(mode);
        measure_against(mode, RIVAL_HUNTS, "Wins against bots that only hunt");
        if (mode == MODE_ORBIT) {
            measure_against(mode, RIVAL_HOVERS, "Wins against bots that hover");
        }
    }
    return table_exit_status();
}

#include <math.h>

#include "shared/math/random.h"
#include "tests/server/ladder/rounds.h"
#include "tests/support/suite.h"

START_TEST(glickmans_own_example_comes_out)
{
    Evidence evidence = {0};
    glicko_add_game(&evidence, (GlickoGame){1500 - 1400, 30, 1, 1, 1});
    glicko_add_game(&evidence, (GlickoGame){1500 - 1550, 100, 0, 1, 1});
    glicko_add_game(&evidence, (GlickoGame){1500 - 1700, 300, 0, 1, 1});
    const Rating after = glicko_update((Rating){1500, 200}, evidence);
    ck_assert_double_eq_tol(after.points, 1464.1, 0.05);
    ck_assert_double_eq_tol(after.deviation, 151.4, 0.05);
}

START_TEST(two_years_away_make_a_rating_as_uncertain_as_a_newcomers)
{
    ck_assert_double_eq_tol(glicko_age((Rating){1800, 50}, 730).deviation, 350, 0.5);
    ck_assert_double_eq(glicko_age((Rating){1800, 50}, 9000).deviation, 350);
    ck_assert_double_eq(glicko_age((Rating){1800, 50}, -5).deviation, 50); /* a clock set back */
}

/* Of a newcomer, by their place in the list, which is in the order of the keys. NAN if unrated. */
static double change_of(RoundReport report, PlayerReport *players, uint32_t count, uint32_t index)
{
    LadderRound round = round_of(report, players, count, 0);
    Rating after = {NAN, 0};
    rating_after_round(round.contenders.items, round.contenders.count, index, &after);
    ladder_round_free(&round);
    return after.points - 1500;
}

/* Between newcomers g = 0.66907 and E = 1/2. With a game's weight w and leverage k, a net n wins
 * bring q g k w n / 2 / (1 / 350^2 + games w (q g k)^2 / 4) points. */
START_TEST(newcomers_gain_what_the_closed_form_gives)
{
    PlayerReport players[] = {pilot(0, 3), pilot(1, 2), pilot(2, 1), pilot(3, 0)};
    ck_assert_double_eq_tol(change_of(won_by(0), players, 2, 0), 162.21, 0.01);
    ck_assert_double_eq_tol(change_of(won_by(0), players, 2, 1), -162.21, 0.01);
    ck_assert_double_eq_tol(change_of(won_by(0), players, 4, 0), 233.60, 0.01); /* w = 3/5 */
    ck_assert_double_eq_tol(change_of(won_by(0), players, 4, 2), -77.87, 0.01);

    RoundReport teams = won_by(NO_SEAT);
    teams.rules.mode = MODE_TEAMS;
    teams.round.winning_team = TEAM_BLUE;
    for (int i = 0; i < 4; i++) {
        players[i].attendance = (Attendance){0};
        players[i].attendance.ticks[i < 2 ? TEAM_ORANGE : TEAM_BLUE] = WHOLE_FIGHT;
    }
    ck_assert_double_eq_tol(change_of(teams, players, 4, 3), 135.93, 0.01); /* k = 1/sqrt(2) */

    players[0].team = TEAM_BLUE; /* who went over to the winners at the last moment */
    players[0].attendance = (Attendance){{0, WHOLE_FIGHT - 60, 60}};
    ck_assert_double_eq_tol(change_of(teams, players, 4, 0), -135.93, 0.01);
}

START_TEST(leaving_does_not_dodge_a_loss_and_coming_late_does_not_bring_one)
{
    PlayerReport players[] = {pilot(0, 10), pilot(1, 6), pilot(2, 2)};
    const double stayed = change_of(won_by(0), players, 3, 2);
    players[2].left = true;
    players[2].seat = NO_SEAT;
    players[2].attendance.ticks[TEAM_NONE] = WHOLE_FIGHT * 95 / 100;
    ck_assert(stayed < 0 && change_of(won_by(0), players, 3, 2) == stayed);

    players[2] = pilot(2, 4); /* in half the time, so faster than the second */
    players[2].attendance.ticks[TEAM_NONE] = WHOLE_FIGHT / 2;
    ck_assert_double_eq_tol(change_of(won_by(0), players, 3, 2), 0, 1e-9);

    players[2].attendance.ticks[TEAM_NONE] = WHOLE_FIGHT / 5;
    ck_assert(isnan(change_of(won_by(0), players, 3, 2)));
    ck_assert_double_eq_tol(change_of(won_by(0), players, 3, 0), 162.21, 0.01);
}

START_TEST(keys_at_one_address_gain_nothing_from_one_another)
{
    PlayerReport players[] = {pilot(0, 9), pilot(1, 0), pilot(2, 0), pilot(3, 1)};
    players[1].address = players[2].address = players[0].address;
    ck_assert(isnan(change_of(won_by(0), players, 3, 0)));
    ck_assert_double_eq_tol(change_of(won_by(0), players, 4, 0), 162.21, 0.01);
}

START_TEST(a_round_with_no_score_or_no_rivals_rates_nobody)
{
    PlayerReport players[] = {pilot(0, 0), pilot(1, 0)};
    ck_assert(isnan(change_of(won_by(NO_SEAT), players, 2, 0)));
    players[0].score = 5;
    RoundReport survival = won_by(NO_SEAT);
    survival.rules.mode = MODE_SURVIVAL;
    ck_assert(isnan(change_of(survival, players, 2, 0)));
    ck_assert(isnan(change_of(won_by(0), players, 1, 0)));
}

START_TEST(a_race_is_ordered_by_time_and_then_by_gates)
{
    PlayerReport players[] = {pilot(0, 8), pilot(1, 8), pilot(2, 8), pilot(3, 7), pilot(4, 2)};
    RoundReport race = won_by(0);
    race.rules.mode = MODE_RACE;
    for (uint32_t i = 0; i < 5; i++) {
        players[i].progress = (StageProgress){players[i].score, 1, i < 3 ? 4000 + i : 0};
    }
    for (uint32_t i = 1; i < 5; i++) {
        ck_assert_double_lt(change_of(race, players, 5, i), change_of(race, players, 5, i - 1));
    }
}

START_TEST(a_harder_bot_is_worth_more_and_is_never_rated_itself)
{
    PlayerReport players[] = {pilot(0, 5), pilot(1, 1)};
    players[1].bot = true;
    RoundReport report = won_by(0);
    double gain = 0;
    for (report.bot_skill = BOT_EASY; report.bot_skill < BOT_SKILL_COUNT; report.bot_skill++) {
        ck_assert_double_gt(change_of(report, players, 2, 0), gain);
        gain = change_of(report, players, 2, 0);
        ck_assert(isnan(change_of(report, players, 2, 1)));
    }
}

enum {
    POPULATION = 40,
    PER_ROUND = 8,
};

/* Pilot i is truly worth 20 i points. Gumbel luck gives any two the odds that Glicko assumes. */
static void play_round(Rating *ratings, Random *random, bool in_teams)
{
    uint32_t order[POPULATION];
    for (uint32_t i = 0; i < POPULATION; i++) {
        const uint32_t j = random_below(random, i + 1);
        order[i] = i;
        order[i] = order[j];
        order[j] = i;
    }
    Contender contenders[PER_ROUND];
    double team_sums[TEAM_COUNT] = {0};
    for (uint32_t i = 0; i < PER_ROUND; i++) {
        const double luck = -400 / log(10) * log(-log(random_between(random, 1e-12, 1)));
        contenders[i] = (Contender){ratings[order[i]], .team = in_teams ? 1 + i % 2 : TEAM_NONE,
                                    .performance = 20.0 * order[i] + luck, .share = 1};
        team_sums[contenders[i].team] += contenders[i].performance;
    }
    for (uint32_t i = 0; in_teams && i < PER_ROUND; i++) {
        contenders[i].performance = team_sums[contenders[i].team];
    }
    for (uint32_t i = 0; i < PER_ROUND; i++) {
        ck_assert(rating_after_round(contenders, PER_ROUND, i, &ratings[order[i]]));
    }
}

/* Spearman's, of the ratings with the true order. */
static double correlation_after(uint32_t rounds_each, bool in_teams, uint64_t seed)
{
    Random random = {seed};
    Rating ratings[POPULATION];
    for (uint32_t i = 0; i < POPULATION; i++) {
        ratings[i] = NEW_RATING;
    }
    for (uint32_t i = 0; i < rounds_each * POPULATION / PER_ROUND; i++) {
        play_round(ratings, &random, in_teams);
    }
    double squares = 0;
    for (int i = 0; i < POPULATION; i++) {
        int below = 0;
        for (int j = 0; j < POPULATION; j++) {
            below += ratings[j].points < ratings[i].points;
        }
        squares += (below - i) * (below - i);
    }
    return 1 - 6 * squares / (POPULATION * (POPULATION * POPULATION - 1));
}

START_TEST(ratings_recover_the_true_order)
{
    for (uint64_t seed = 1; seed <= 10; seed++) {
        ck_assert_double_gt(correlation_after(20, false, seed), 0.93);
        ck_assert_double_gt(correlation_after(100, true, seed), 0.85);
    }
}

TEST_MAIN(glickmans_own_example_comes_out, two_years_away_make_a_rating_as_uncertain_as_a_newcomers,
          newcomers_gain_what_the_closed_form_gives,
          leaving_does_not_dodge_a_loss_and_coming_late_does_not_bring_one,
          keys_at_one_address_gain_nothing_from_one_another,
          a_round_with_no_score_or_no_rivals_rates_nobody,
          a_race_is_ordered_by_time_and_then_by_gates,
          a_harder_bot_is_worth_more_and_is_never_rated_itself, ratings_recover_the_true_order)

#include "client/screens/flight/logbook.h"
#include "shared/platform/disk/text_file.h"
#include "tests/support/suite.h"

static Career load(const FilePath *file)
{
    Career career;
    Error error;
    ck_assert_msg(career_load(&career, file, &error), "%s", error.message);
    return career;
}

START_TEST(the_first_format_opens)
{
    const FilePath file = path_format(FIXTURES "/format-1.career.json");
    const Career career = load(&file);
    const Career expected = {{9, 2, 5, 61, 48, 14, 70210, 388, 9120, 2735},
                             {12, 4, 3, 13480, 41, 862}};
    ck_assert_mem_eq(&career, &expected, sizeof career);
}

START_TEST(two_games_at_once_add_their_totals_and_keep_the_better_best)
{
    const FilePath folder = path_format("%s", scratch_folder());
    RecordBook books[2];
    for (uint32_t i = 0; i < 2; i++) {
        ck_assert(record_book_open(&books[i], &folder, &(Error){""}));
        const Career gain = {.totals = {[TOTAL_KILLS] = 7 - i, [TOTAL_DAMAGE] = UINT32_MAX},
                             .bests[BEST_KILLS] = 7 - i};
        record_book_add(&books[i], &gain, i == 0);
        ck_assert(record_book_poll(&books[i], &(Error){""}));
    }
    ck_assert(record_book_close(&books[0], &(Error){""}));
    ck_assert(record_book_close(&books[1], &(Error){""}));
    const FilePath file = career_file(&folder);
    const Career career = load(&file);
    ck_assert(career.totals[TOTAL_KILLS] == 13 && career.bests[BEST_KILLS] == 7);
    ck_assert_uint_eq(career.totals[TOTAL_DAMAGE], MOST_CAREER_FIGURE);
}

START_TEST(a_damaged_file_is_reported_and_left_alone)
{
    static const char *const CASES[][2] = {
        {"{\"format\": 1, \"totals\": {\"kills\": -1}, \"bests\": {}}", "kills"},
        {"{\"format\": 1, \"totals\": {}, \"bests\": {\"laps\": 3}}", "laps"},
        {"{\"format\": 1, \"totals\": [], \"bests\": {}}", "totals"},
        {"{\"format\": 2, \"totals\": {}, \"bests\": {}}", "format"},
        {"{\"format\": 1, \"tot", "career.json"},
    };
    const FilePath folder = path_format("%s", scratch_folder());
    const FilePath file = career_file(&folder);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        RecordBook book;
        char damaged[128];
        snprintf(damaged, sizeof damaged, "%s", CASES[i][0]);
        ck_assert(file_write(&file, damaged, strlen(damaged), &error));
        ck_assert(!record_book_open(&book, &folder, &error));
        assert_contains(error.message, CASES[i][1]);
        record_book_add(&book, &(Career){.totals[TOTAL_KILLS] = 1}, true);
        ck_assert(!record_book_close(&book, &error));
        char *text = text_file_read(file.text, 1 << 20, &(size_t){0}, &error);
        ck_assert_str_eq(text, CASES[i][0]);
        free(text);
    }
}

START_TEST(a_match_is_counted_once_and_a_beaten_best_is_announced_once)
{
    RecordBook book = {.career = {.totals[TOTAL_KILLS] = 100, .bests[BEST_KILLS] = 4}};
    Logbook logbook = {0};
    RosterEntry own = {.present = true, .kills = 3}; /* from before they left and came back */
    const Roster roster = {.seats = &own, .seat_count = 1};
    Round round = {.number = 1, .phase = ROUND_FIGHT, .winner = NO_SEAT};
    for (uint32_t kills = 3; kills <= 6; kills++) {
        own.kills = kills;
        own.stats = (CombatStats){.shots = 10 * kills, .hits = 30};
        ck_assert_uint_eq(logbook_follow(&logbook, &book, &round, roster, 0),
                          kills == 5 ? 1 << BEST_KILLS : 0);
    }
    ck_assert_uint_eq(book.career.bests[BEST_ACCURACY], 0); /* it could still fall */
    round = (Round){.number = 1, .phase = ROUND_RESULTS, .winner = 0};
    logbook_follow(&logbook, &book, &round, roster, 0);
    own.stats.final = true;
    own.stats.honours = 1 << HONOUR_ACE;
    logbook_follow(&logbook, &book, &round, roster, 0);

    /* The next round's welcome comes before the news that the score is gone. */
    round = (Round){.number = 2, .phase = ROUND_FIGHT, .winner = NO_SEAT};
    logbook_follow(&logbook, &book, &round, roster, 0);
    for (own = (RosterEntry){.present = true}; own.kills <= 2; own.kills++) {
        ck_assert_uint_eq(logbook_follow(&logbook, &book, &round, roster, 0), 0);
    }
    const Career expected = {.totals = {[TOTAL_ROUNDS] = 1,
                                        [TOTAL_WINS] = 1,
                                        [TOTAL_HONOURS] = 1,
                                        [TOTAL_KILLS] = 105,
                                        [TOTAL_SHOTS] = 30},
                             .bests = {[BEST_KILLS] = 6, [BEST_ACCURACY] = 50}};
    ck_assert_mem_eq(&book.career, &expected, sizeof expected);
}

TEST_MAIN(the_first_format_opens, two_games_at_once_add_their_totals_and_keep_the_better_best,
          a_damaged_file_is_reported_and_left_alone,
          a_match_is_counted_once_and_a_beaten_best_is_announced_once)

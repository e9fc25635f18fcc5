#include "client/storage/record_book.h"
#include "shared/platform/disk/text_file.h"
#include "tests/support/suite.h"

static const RecordKey SKIM = {"race", "Skim", 1500};
static const RecordKey ALONE = {"survival", "light, 1 pilot", 500};

static FilePath scratch(void)
{
    return path_format("%s", scratch_folder());
}

static Records load(const FilePath *file)
{
    Records records;
    Error error;
    ck_assert_msg(records_load(&records, file, &error), "%s", error.message);
    return records;
}

START_TEST(the_first_format_opens)
{
    const FilePath file = path_format(FIXTURES "/format-1.records.json");
    const Records records = load(&file);
    const BestResult *race = records_find(&records, &SKIM);
    ck_assert(race->time_ticks == 18 && race->split_count == 3 && race->split_ticks[1] == 11);
    ck_assert(race->ghost.count == 3 && race->ghost.interval_ticks == 6);
    ck_assert_double_eq(race->ghost.poses[0].position.y, 1150.25);
    /* A quarter turn about +Y points the nose along -X. */
    ck_assert_double_eq_tol(quat_rotate(race->ghost.poses[1].orientation, VEC3_FORWARD).x, -1,
                            1e-9);
    ck_assert_uint_eq(records_find(&records, &ALONE)->stage, 7);
    ck_assert_ptr_null(records_find(&records, &(RecordKey){"race", "Skim", 500}));
    free(records.items);
}

START_TEST(only_a_quicker_time_or_a_later_stage_is_a_record)
{
    Records records = {0};
    ck_assert(records_offer(&records, &(BestResult){SKIM, .time_ticks = 100}));
    ck_assert(!records_offer(&records, &(BestResult){SKIM, .time_ticks = 100}));
    ck_assert(!records_offer(&records, &(BestResult){SKIM, .stage = 99}));
    ck_assert(records_offer(&records, &(BestResult){SKIM, .time_ticks = 99}));
    ck_assert(records_offer(&records, &(BestResult){ALONE, .stage = 4}));
    ck_assert(!records_offer(&records, &(BestResult){ALONE, .stage = 4}));
    ck_assert(records_offer(&records, &(BestResult){ALONE, .stage = 5}));
    ck_assert_uint_eq(records.count, 2);
    free(records.items);
}

START_TEST(the_oldest_of_a_kind_makes_way)
{
    Records records = {0};
    records_offer(&records, &(BestResult){SKIM, .time_ticks = 100});
    for (uint32_t cost = 0; cost <= MOST_RECORDS; cost++) {
        records_offer(&records, &(BestResult){{"survival", "any", cost}, .stage = 1});
    }
    ck_assert_uint_eq(records.count, 1 + MOST_RECORDS);
    ck_assert_ptr_nonnull(records_find(&records, &SKIM));
    ck_assert_ptr_null(records_find(&records, &(RecordKey){"survival", "any", 0}));
    ck_assert_ptr_nonnull(records_find(&records, &(RecordKey){"survival", "any", 1}));
    free(records.items);
}

START_TEST(two_games_at_once_keep_the_best_of_both)
{
    const FilePath folder = scratch();
    RecordBook books[2];
    Error error;
    ck_assert(record_book_open(&books[0], &folder, &error) &&
              record_book_open(&books[1], &folder, &error));
    const GhostPose pose = {{1.234, -5678.9, 2e9}, quat_from_euler(1, 2, 3)};
    record_book_offer(&books[0], &(BestResult){SKIM, .time_ticks = 90, .ghost = {6, 1, {pose}}});
    ck_assert(record_book_poll(&books[0], &error));
    record_book_offer(&books[0],
                      &(BestResult){ALONE, .stage = 2}); /* while that is being written */
    record_book_offer(&books[1], &(BestResult){SKIM, .time_ticks = 95});
    record_book_offer(&books[1], &(BestResult){{"survival", "é \"x\"", 1}, .stage = 3});
    ck_assert(record_book_close(&books[0], &error) && record_book_close(&books[1], &error));

    const FilePath file = records_file(&folder);
    const Records records = load(&file);
    ck_assert_uint_eq(records.count, 3);
    const BestResult *race = records_find(&records, &SKIM);
    ck_assert_uint_eq(race->time_ticks, 90);
    ck_assert_double_lt(
        vec3_distance(race->ghost.poses[0].position, vec3(1.234, -5678.9, POSE_REACH)), 0.01);
    ck_assert_double_gt(fabs(quat_dot(race->ghost.poses[0].orientation, pose.orientation)),
                        0.99999);
    free(records.items);
}

#define WITH_RECORD(fields) \
    "{\"format\": 1, \"records\": [{\"mode\": \"race\", \"max_cost\": 1, " fields "}]}"

START_TEST(a_damaged_file_is_reported_and_left_alone)
{
    static const char *const CASES[][2] = {
        {"{\"format\": 1, \"records\": [", "line 1"},
        {"", "line 1"},
        {"{\"format\": 2, \"records\": []}", "format"},
        {"{\"format\": 1, \"records\": 3}", "records: expected a list"},
        {WITH_RECORD("\"course\": 5, \"stage\": 1"), "record 1: course"},
        {WITH_RECORD("\"course\": \"A\", \"stage\": -1"), "record 1: stage"},
        {WITH_RECORD("\"course\": \"A\", \"stage\": 1, \"poses\": [[0,0,0,0,0,0,1]]"),
         "pose_ticks"},
        {WITH_RECORD(
             "\"course\": \"A\", \"stage\": 1, \"pose_ticks\": 6, \"poses\": [[0,0,0,0,0,0,0]]"),
         "pose 1"},
    };
    const FilePath folder = scratch();
    const FilePath file = records_file(&folder);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        RecordBook book;
        ck_assert(file_write(&file, (char *)CASES[i][0], strlen(CASES[i][0]), &error));
        ck_assert(!record_book_open(&book, &folder, &error));
        assert_contains(error.message, "records.json");
        assert_contains(error.message, CASES[i][1]);
        ck_assert(record_book_offer(&book, &(BestResult){ALONE, .stage = 2}));
        ck_assert(!record_book_close(&book, &error));
        char *text = text_file_read(file.text, 1 << 20, &(size_t){0}, &error);
        ck_assert_str_eq(text, CASES[i][0]);
        free(text);
    }
}

TEST_MAIN(the_first_format_opens, only_a_quicker_time_or_a_later_stage_is_a_record,
          the_oldest_of_a_kind_makes_way, two_games_at_once_keep_the_best_of_both,
          a_damaged_file_is_reported_and_left_alone)

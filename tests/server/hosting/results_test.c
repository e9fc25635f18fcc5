#include <jansson.h>
#include <stdatomic.h>
#include <uv.h>

#include "server/core/control.h"
#include "server/hosting/results_file.h"
#include "tests/net/rig.h"
#include "tests/support/suite.h"

static atomic_int warnings;

static void count_warning(void *context, const char *event, const char *line, json_t *fields)
{
    (void)context, (void)event, (void)fields;
    warnings += strstr(line, "results are not saved") != NULL;
}

static ResultsFile *open_results(const FilePath *folder, uint64_t limit)
{
    warnings = 0;
    return results_file_create(folder, limit, (EventLog){count_warning, NULL});
}

/* A list of the file's lines. */
static json_t *read_lines(const FilePath *folder, const char *name)
{
    static char line[65536];
    json_t *lines = json_array();
    FILE *file = fopen(path_format("%s/%s", folder->text, name).text, "rb");
    ck_assert_ptr_nonnull(file);
    while (fgets(line, sizeof line, file) != NULL) {
        ck_assert_msg(json_array_append_new(lines, json_loads(line, 0, NULL)) == 0, "%s", line);
    }
    fclose(file);
    return lines;
}

static json_int_t number_in(const json_t *object, const char *key)
{
    ck_assert_msg(json_is_integer(json_object_get(object, key)), "%s is no whole number", key);
    return json_integer_value(json_object_get(object, key));
}

static const char *text_in(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

START_TEST(only_a_round_that_a_person_flew_in_has_a_line_and_it_has_those_who_left)
{
    static const char NAME[] = "007\",\\ Ж";
    const FilePath folder = path_format("%s", scratch_folder());
    RigDef def = rig_steady_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 0;
    def.server.bots = 2;
    def.server.rules.round = (RoundRules){MODE_RELAY, 60, 180, .results_ticks = 60};
    def.server.round_ended = results_file_add;
    def.server.round_context = open_results(&folder, RESULTS_FILE_LIMIT);
    Rig *rig = rig_create(&def);
    rig_add_spectator(rig, GOOD_LINK);
    rig_run(rig, 6.5); /* into the second round's fight */
    rig_add_client(rig, (ClientDef){.name = NAME}, GOOD_LINK);
    ck_assert(rig_await_play(rig, 1));
    World *world = (World *)rig_world(rig);
    world->seats[guest_seat(rig->guests.items[1])].score = 7;
    world->round.team_scores[TEAM_BLUE] = 7;
    rig_run(rig, 0.2);
    ck_assert(server_kick(rig->server, 2, REASON_KICKED, "out"));
    rig_run(rig, 8);
    ck_assert_uint_eq(rig_logged(rig, "is a draw"), 2);
    rig_destroy(rig);
    results_file_destroy(def.server.round_context);

    json_t *lines = read_lines(&folder, "results.jsonl");
    ck_assert_uint_eq(json_array_size(lines), 1);
    const json_t *round = json_array_get(lines, 0);
    ck_assert_int_eq(number_in(round, "round"), 2);
    ck_assert_str_eq(text_in(round, "mode"), "relay");
    ck_assert_str_eq(text_in(round, "winning_team"), "blue");
    ck_assert_double_eq(json_number_value(json_object_get(round, "seconds")), 3);
    ck_assert_int_eq(number_in(json_array_get(json_object_get(round, "teams"), 1), "score"), 7);
    const json_t *players = json_object_get(round, "players");
    const json_t *leaver = json_array_get(players, 2);
    ck_assert_uint_eq(json_array_size(players), 3);
    ck_assert(json_is_true(json_object_get(json_array_get(players, 0), "bot")));
    ck_assert_str_eq(text_in(leaver, "name"), NAME);
    ck_assert(json_is_true(json_object_get(leaver, "left")) && number_in(leaver, "score") == 7);
    ck_assert_int_eq(number_in(leaver, "kills") + number_in(leaver, "assists"), 0);
    json_decref(lines);
}

START_TEST(a_line_has_each_pilots_statistics_and_honours)
{
    const FilePath folder = path_format("%s", scratch_folder());
    ResultsFile *file = open_results(&folder, RESULTS_FILE_LIMIT);
    PlayerReport pilots[2] = {
        {.stats = {900, 70, 40, 30, 6, 2, 512, true, 1 << HONOUR_ACE | 1 << HONOUR_LONG_SHOT}}};
    results_file_add(file, &(RoundReport){0}, &(PlayerList){pilots, 2, 2});
    results_file_destroy(file);
    json_t *lines = read_lines(&folder, "results.jsonl");
    const json_t *players = json_object_get(json_array_get(lines, 0), "players");
    json_t *expected = json_loads(
        "{\"damage\": 900, \"damage_taken\": 70, \"shots\": 40, \"hits\": 30, \"accuracy\": 0.75,"
        "\"parts_destroyed\": 6, \"best_streak\": 2, \"longest_hit\": 512,"
        "\"honours\": [\"ace\", \"long_shot\"]}",
        0, NULL);
    json_t *found = json_object();
    for (void *at = json_object_iter(expected); at != NULL;
         at = json_object_iter_next(expected, at)) {
        const char *key = json_object_iter_key(at);
        json_object_set(found, key, json_object_get(json_array_get(players, 0), key));
    }
    ck_assert(json_equal(found, expected));
    ck_assert(json_is_null(json_object_get(json_array_get(players, 1), "accuracy")));
    json_decref(found);
    json_decref(expected);
    json_decref(lines);
}

static void add_round(ResultsFile *file, uint32_t number)
{
    results_file_add(file, &(RoundReport){.round.number = number}, &(PlayerList){0});
}

START_TEST(a_line_that_cannot_be_written_is_a_warning_and_is_written_later)
{
    const FilePath folder = path_format("%s/later", scratch_folder());
    ResultsFile *file = open_results(&folder, RESULTS_FILE_LIMIT);
    add_round(file, 1);
    while (warnings == 0) {
        uv_sleep(1);
    }
    ck_assert(folder_create(&folder, &(Error){""}));
    results_file_destroy(file);
    json_t *lines = read_lines(&folder, "results.jsonl");
    ck_assert(json_array_size(lines) == 1 && warnings == 1);
    json_decref(lines);
}

START_TEST(a_full_file_makes_way_and_only_one_old_one_is_kept)
{
    const FilePath folder = path_format("%s", scratch_folder());
    ResultsFile *file = open_results(&folder, 1);
    for (uint32_t number = 1; number <= 3; number++) {
        add_round(file, number);
    }
    results_file_destroy(file);
    const char *const names[] = {"results.old.jsonl", "results.jsonl"};
    for (int i = 0; i < 2; i++) {
        json_t *lines = read_lines(&folder, names[i]);
        ck_assert_uint_eq(json_array_size(lines), 1);
        ck_assert_int_eq(number_in(json_array_get(lines, 0), "round"), 2 + i);
        json_decref(lines);
    }
}

TEST_MAIN(only_a_round_that_a_person_flew_in_has_a_line_and_it_has_those_who_left,
          a_line_has_each_pilots_statistics_and_honours,
          a_line_that_cannot_be_written_is_a_warning_and_is_written_later,
          a_full_file_makes_way_and_only_one_old_one_is_kept)

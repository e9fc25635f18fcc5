#include "protocol/files/input_object.h"
#include "protocol/files/json_file.h"
#include "protocol/pilot/json_line.h"
#include "protocol/pilot/observation.h"
#include "tests/support/suite.h"

static json_t *parse(const char *text, size_t size)
{
    Error error;
    json_t *value = json_text_load(text, size, &error);
    ck_assert_msg(value != NULL, "%s", error.message);
    return value;
}

static bool answer(const char *text, PilotInput *input, Error *error)
{
    json_t *object = parse(text, strlen(text));
    const bool read = input_object_read_answer(object, input, error);
    json_decref(object);
    return read;
}

START_TEST(numbers_read_back_to_within_half_of_their_last_place)
{
    Random random = {20};
    JsonLine line = {0};
    for (int i = 0; i < 2000; i++) {
        const int decimals = i % 7;
        const Vec3 value = random_in_ball(&random, pow(10, i % 13 - 6));
        line.count = 0;
        line_vec3(&line, NULL, value, decimals);
        json_t *list = parse(line.items, line.count);
        for (int axis = 0; axis < 3; axis++) {
            ck_assert_double_eq_tol(json_number_value(json_array_get(list, (size_t)axis)),
                                    vec3_component(value, axis), 0.501 * pow(10, -decimals));
        }
        json_decref(list);
    }
    free(line.items);
}

START_TEST(whatever_a_server_sends_makes_one_line_of_json)
{
    JsonLine line = {0};
    line_open(&line, NULL, '{');
    line_text(&line, "label", "a\"\n[");
    line_text(&line, "broken", "\xff");
    line_vec3(&line, "wild", vec3(NAN, -INFINITY, 1e300), 6);
    line_whole(&line, "most", UINT64_MAX);
    line_close(&line, '}');
    ck_assert_ptr_null(memchr(line.items, '\n', line.count));
    json_t *object = parse(line.items, line.count);
    ck_assert_str_eq(json_string_value(json_object_get(object, "label")), "a\"\n[");
    json_decref(object);
    free(line.items);
}

START_TEST(the_rocks_with_the_nearest_surfaces_are_kept_in_order)
{
    const Airframe airframe = {0};
    Observation seen = {.own.airframe = &airframe};
    for (uint32_t i = 0; i < 101; i++) {
        const uint32_t rank = i * 37 % 101;
        const double radius = i % 5 * 200;
        observation_offer_rock(
            &seen, (SeenRock){rank, vec3(0, radius + rank * 10.0, 0), .radius = radius});
    }
    ck_assert_uint_eq(seen.rock_count, MOST_ROCKS_SEEN);
    for (uint32_t i = 0; i < MOST_ROCKS_SEEN; i++) {
        ck_assert_uint_eq(seen.rocks[i].id, i);
    }
}

START_TEST(an_answer_sets_what_it_names_and_lets_go_of_the_rest)
{
    PilotInput input = {.boost = true, .groups = 2};
    Error error;
    ck_assert(answer("{\"aim\": [0, 300, -400], \"groups\": [1, 9], \"target\": 0, "
                     "\"move\": [0.5, 0, 0], \"fire\": true}\r",
                     &input, &error));
    assert_vec3_near(input_aim(&input), vec3(0, 0.6, -0.8), 1e-4);
    assert_vec3_near(input_move(&input), vec3(0.5, 0, 0), 0);
    ck_assert_uint_eq(input.groups, 0x101);
    ck_assert_uint_eq(input.target, 1);
    ck_assert(input.fire && !input.boost);
    ck_assert(answer("{}", &input, &error));
    ck_assert(!input.fire && input.groups == 0 && input.target == 0);
}

START_TEST(a_bad_answer_names_its_key)
{
    static const char *const BAD[][2] = {
        {"{\"groups\": [0]}", "\"groups\""},   {"{\"groups\": [10]}", "\"groups\""},
        {"{\"groups\": [1.5]}", "\"groups\""}, {"{\"groups\": 1}", "\"groups\""},
        {"{\"aim\": [1, 2]}", "\"aim\""},      {"{\"move\": [2, 0, 0]}", "\"move\""},
        {"{\"target\": 1e9}", "\"target\""},   {"[]", "an object"},
    };
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        PilotInput input = {0};
        Error error;
        ck_assert(!answer(BAD[i][0], &input, &error));
        assert_contains(error.message, BAD[i][1]);
    }
}

TEST_MAIN(numbers_read_back_to_within_half_of_their_last_place,
          whatever_a_server_sends_makes_one_line_of_json,
          the_rocks_with_the_nearest_surfaces_are_kept_in_order,
          an_answer_sets_what_it_names_and_lets_go_of_the_rest, a_bad_answer_names_its_key)

#include <string.h>

#include "protocol/files/ship_file.h"
#include "tests/support/designs.h"
#include "tests/support/scene.h"
#include "tests/support/suite.h"

#define CORE "{'type': 'core', 'at': [0, 0, 0]}"

/* Through a real file, with ' for ". */
static bool load(const char *text, Design *design, Error *error)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/ship", scratch_folder());
    FILE *file = fopen(path, "wb");
    for (; *text != '\0'; text++) {
        fputc(*text == '\'' ? '"' : *text, file);
    }
    fclose(file);
    const bool loaded = ship_file_load(path, design, error);
    ck_assert(loaded || strncmp(error->message, path, strlen(path)) == 0);
    return loaded;
}

static void assert_same_parts(const Design *a, const Design *b)
{
    ck_assert_uint_eq(a->part_count, b->part_count);
    ck_assert_mem_eq(a->parts, b->parts, a->part_count * sizeof(Part));
}

START_TEST(any_design_survives_saving)
{
    Random random = {1};
    for (int trial = 0; trial < 20; trial++) {
        Design design;
        design_grow(&design, &random, trial == 0 ? DESIGN_MAX_PARTS : 50, 10);
        strcpy(design.name, "Zoë \"the\" \\ 飛行機");
        for (int i = 1; i < design.part_count; i++) {
            design.parts[i].type = (uint8_t)(1 + random_below(&random, PART_TYPE_COUNT - 1));
            design.parts[i].orientation = (Orientation)random_below(&random, ORIENTATION_COUNT);
            design.parts[i].group = (uint8_t)random_below(&random, THRUSTER_GROUP_COUNT + 1);
            design.parts[i].paint = (uint8_t)random_below(&random, PAINT_COUNT);
            design.parts[i].at.x -= 1000;
            design.parts[i].at.z -= 1000;
        }
        char *text = ship_file_text(&design);
        Design loaded;
        Error error;
        ck_assert_msg(load(text, &loaded, &error), "%s", error.message);
        ck_assert_str_eq(loaded.name, design.name);
        assert_same_parts(&loaded, &design);
        free(text);
    }
}

START_TEST(case_a_byte_order_mark_and_crlf_make_no_difference)
{
    Design clean;
    Design typed;
    Error error;
    ck_assert(load("{'format': 1, 'parts': [" CORE
                   ", {'type': 'thruster', 'at': [1, 0, 0], 'forward': '-x'}]}",
                   &clean, &error));
    ck_assert(load("\xef\xbb\xbf{'Format': 1.0,\r\n'PARTS': [" CORE
                   ",\r\n{'Type': 'Thruster', 'At': [1.0, 0, 0], 'forward': '-X'}]}\r\n",
                   &typed, &error));
    assert_same_parts(&typed, &clean);
    ck_assert_int_eq(orientation_forward(clean.parts[1].orientation), MINUS_X);
    ck_assert_int_eq(orientation_up(clean.parts[1].orientation), PLUS_Y);
    ck_assert(ship_file_load("FIGHTER", &typed, &error));
    ck_assert_str_eq(typed.name, "Fighter");
}

START_TEST(each_fault_is_named_and_leaves_the_design_alone)
{
    static const char *const CASES[][2] = {
        {"{'parts': [" CORE ", {'type': 'hull', 'at': [0, 0, 0]}]}",
         "part 2 (hull at [0, 0, 0]): overlaps part 1 (core)"},
        {"{'parts': []}", "no core"},
        {"{'parts': [" CORE ", {'type': 'core', 'at': [1, 0, 0]}]}",
         "part 2 (core at [1, 0, 0]): a second core"},
        {"{'parts': [{'type': 'laser', 'at': [0, 0, 0]}]}",
         "part 1: unknown type \"laser\"; the choices are core, hull"},
        {"{'parts': [{'type': 'a\\nb', 'at': [0, 0, 0]}]}", "unknown type \"a?b\""},
        {"{'parts': [{'type': 'core', 'at': [99999999999999999999999, 0, 0]}]}",
         "part 1: \"at\": 1e+23 is out of range"},
        {"{'parts': [{'type': 'core', 'at': [0.5, 0, 0]}]}", "whole numbers"},
        {"{'parts': [{'type': 'core'}]}", "part 1: \"at\" is missing"},
        {"{'parts': [{'type': 'core', 'at': [0, 0, 0], 'up': '+z'}]}", "right angles"},
        {"{'parts': [{'type': 'core', 'at': [0, 0, 0], 'group': 10}]}",
         "\"group\": 10 is out of range"},
        {"{'parts': [{'type': 'core', 'at': [0, 0, 0], 'foward': '+z'}]}",
         "unknown key \"foward\""},
        {"{'parts': [{'type': 'core', 'at': [0, 0, 0], 'AT': [0, 0, 0]}]}",
         "\"AT\" is given twice"},
        {"{'format': 2, 'hulls': []}", "\"format\" 2 is newer"},
        {"{'name': 'a\\u001b[2J', 'parts': []}", "control character"},
        {"{'parts': [\n" CORE ",\n]}", "line 3"},
        {"\xff\xfe{", "save the file as UTF-8"},
        {"[]", "expected an object"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Design design = {.name = "Kept"};
        Error error;
        ck_assert_msg(!load(CASES[i][0], &design, &error), "accepted: %s", CASES[i][0]);
        ck_assert_msg(strstr(error.message, CASES[i][1]) != NULL, "%s", error.message);
        ck_assert_str_eq(design.name, "Kept");
    }
}

TEST_MAIN(any_design_survives_saving, case_a_byte_order_mark_and_crlf_make_no_difference,
          each_fault_is_named_and_leaves_the_design_alone)

#include "protocol/files/ship_code.h"

#include <ctype.h>
#include <sodium.h>

#include "protocol/files/ship_file.h"
#include "protocol/files/ship_folder.h"
#include "protocol/files/ship_packing.h"
#include "shared/ship/stock.h"
#include "tests/shared/platform/scratch_files.h"
#include "tests/support/designs.h"

#define ALPHABET "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

typedef struct {
    char text[SHIP_CODE_SIZE];
} CodeText;

static void assert_same(const Design *a, const Design *b)
{
    ck_assert_str_eq(a->name, b->name);
    ck_assert_uint_eq(a->part_count, b->part_count);
    ck_assert_mem_eq(a->parts, b->parts, a->part_count * sizeof(Part));
}

static void assert_opens_as(const char *source, const Design *expected)
{
    Design read;
    Error error = {""};
    ck_assert_msg(ship_file_load(source, &read, &error), "%s", error.message);
    assert_same(&read, expected);
}

static void assert_refused(const char *source, const char *cause)
{
    Design design = {.name = "as it was"};
    Error error = {""};
    ck_assert_msg(!ship_file_load(source, &design, &error), "%.200s was taken", source);
    assert_contains(error.message, cause);
    ck_assert_str_eq(design.name, "as it was");
}

/* Returns the code's length. */
static size_t assert_round_trip(const Design *design)
{
    CodeText code;
    ship_code_write(design, code.text);
    ck_assert_uint_eq(strspn(code.text, ALPHABET), strlen(code.text));
    assert_opens_as(code.text, design);
    return strlen(code.text);
}

static CodeText stock_code(int stock, Design *design)
{
    CodeText code;
    stock_design(stock, design);
    ship_code_write(design, code.text);
    return code;
}

/* Gives every field every value that it can have, and the parts any order. */
static void scramble(Design *design, Random *random)
{
    for (int i = 0; i < design->part_count; i++) {
        Part *part = &design->parts[i];
        part->type = (uint8_t)(i == 0 ? PART_CORE : 1 + i % (PART_TYPE_COUNT - 1));
        part->orientation = (Orientation)(i % ORIENTATION_COUNT);
        part->group = (uint8_t)(i % (THRUSTER_GROUP_COUNT + 1));
        part->paint = (uint8_t)(i / 3 % PAINT_COUNT);
        const uint32_t other = random_below(random, (uint32_t)i + 1);
        const Part held = *part;
        *part = design->parts[other];
        design->parts[other] = held;
    }
}

/* A row has the most empty cells beside it, and one in a corner the longest coordinates. */
static Design costliest_connected(int part_count, Random *random)
{
    Design design = {.name = "The Unreasonable Daughter of Invention II"};
    for (int i = 0; i < part_count; i++) {
        design_add(&design, PART_HULL, CELL_LIMIT, CELL_LIMIT, CELL_LIMIT - i, MINUS_Z);
    }
    scramble(&design, random);
    return design;
}

START_TEST(any_design_comes_back_with_its_name_and_order)
{
    Random random = {1};
    for (int trial = 0; trial < 60; trial++) {
        Design design;
        design_grow(&design, &random, trial == 0 ? DESIGN_MAX_PARTS : 3 + trial * 4, 1);
        sprintf(design.name, "%s", trial % 2 == 0 ? "Zoë \"the\" \\ 飛行機" : "");
        for (int i = 0; i < design.part_count && trial % 3 == 1; i++) {
            Cell *at = &design.parts[i].at; /* in pieces */
            at->x = (int16_t)(at->x + 300 * (int)random_below(&random, 3) - 300);
        }
        scramble(&design, &random);
        assert_round_trip(&design);
    }
    assert_round_trip(&(Design){"A core", 1, {{.type = PART_CORE}}});
}
END_TEST

START_TEST(no_connected_ship_of_85_parts_takes_600_letters)
{
    Random random = {2};
    for (int trial = 0; trial < 20; trial++) {
        Design design = costliest_connected(85, &random);
        memset(design.name, 'x', 100);
        ck_assert_uint_lt(assert_round_trip(&design), 600);
    }
}
END_TEST

START_TEST(the_longest_code_is_taken_though_no_path_is_as_long)
{
    Design design = {0};
    memset(design.name, 'x', DESIGN_NAME_SIZE - 1);
    for (int i = 0; i < DESIGN_MAX_PARTS; i++) {
        const int side = i % 2 == 0 ? 1 : -1;
        design_add(&design, PART_HULL, side * (CELL_LIMIT - i / 32 * 2),
                   side * (CELL_LIMIT - i % 32 / 2 * 2), side * CELL_LIMIT, MINUS_Z);
    }
    scramble(&design, &(Random){3});
    ck_assert_uint_gt(assert_round_trip(&design), sizeof(FilePath));
}
END_TEST

START_TEST(a_code_survives_what_chat_programs_do_to_it)
{
    static const char *const GAPS[] = {" ", "\r\n", "\n> ", "\t", "\u200b", "\u00ad", "\u00a0"};
    static const char *const ROUND[][2] = {{"", "\n"},
                                           {"\ufeff", ""},
                                           {"`", "`"},
                                           {"```\n", "\n```"},
                                           {"\"", "\""},
                                           {"“", "”"},
                                           {"try this: ", " and tell me."}};
    Design design;
    const CodeText code = stock_code(STOCK_CONDOR, &design);
    for (size_t i = 0; i < COUNT_OF(GAPS) * COUNT_OF(ROUND); i++) {
        CodeText typed;
        char *end = typed.text + sprintf(typed.text, "%s", ROUND[i / COUNT_OF(GAPS)][0]);
        for (size_t at = 0; code.text[at] != '\0'; at++) {
            end += sprintf(end, "%c%s", at == 0 && i % 2 ? toupper(code.text[0]) : code.text[at],
                           at % (i + 1) == 0 ? GAPS[i % COUNT_OF(GAPS)] : "");
        }
        sprintf(end, "%s", ROUND[i / COUNT_OF(GAPS)][1]);
        assert_opens_as(typed.text, &design);
    }
}
END_TEST

START_TEST(any_wrong_missing_or_extra_letter_is_refused_as_a_ship_code)
{
    Design design;
    const CodeText code = stock_code(STOCK_FIGHTER, &design);
    const int length = (int)strlen(code.text);
    for (int at = 0; at < length; at++) {
        CodeText bad = code;
        bad.text[at] = code.text[at] == '7' ? '8' : '7';
        assert_refused(bad.text, "damaged");
        sprintf(bad.text, "%.*s%s", at, code.text, code.text + at + 1);
        assert_refused(bad.text, "ship code");
        sprintf(bad.text, "%.*s7%s", at + 1, code.text, code.text + at + 1);
        assert_refused(bad.text, "damaged");
        if (at >= (int)strlen(SHIP_CODE_MARK)) {
            bad = code;
            bad.text[at] = '\0';
            assert_refused(bad.text, "the ship code is cut short");
        }
    }
}
END_TEST

START_TEST(the_one_sound_code_is_found_among_stray_marks_and_broken_codes)
{
    Design design;
    const CodeText other = stock_code(STOCK_FALCON, &design);
    CodeText code = stock_code(STOCK_FIGHTER, &design);
    CodeText chat;
    sprintf(chat.text, "my dfship code is %.999s", code.text);
    assert_opens_as(chat.text, &design);
    sprintf(chat.text, "%.40s oops, again: %.999s", code.text, code.text);
    assert_opens_as(chat.text, &design);
    sprintf(chat.text, "%.40s\n%.999s\n%.999s a dfship", other.text, code.text, code.text);
    assert_opens_as(chat.text, &design);
    sprintf(chat.text, "%.999s\n%.999s", code.text, other.text);
    assert_refused(chat.text, "more than one ship code");
    for (size_t i = 0; i < 1000; i++) {
        sprintf(chat.text + i * strlen("dfship1zz"), "dfship1zz");
    }
    assert_refused(chat.text, "too many times");
    for (char *at = code.text; *at != '\0'; at++) {
        *at = (char)tolower(*at);
    }
    sprintf(chat.text, "my dfship code is %.999s", code.text);
    assert_refused(chat.text, "all in one case");
}
END_TEST

START_TEST(a_sound_code_of_a_later_version_is_not_called_damaged)
{
    char code[] = SHIP_CODE_MARK "20100000-----";
    uint8_t hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const uint8_t *)code + 6, 8);
    uint32_t check = (uint32_t)hash[0] << 21 | hash[1] << 13 | hash[2] << 5 | hash[3] >> 3;
    for (int i = 18; i >= 14; i--, check /= 62) {
        code[i] = ALPHABET[check % 62];
    }
    assert_refused(code, "version 2, and this game reads version 1; a newer");
}
END_TEST

/* Bit by bit from the manual: a core, and behind it one part of that type. */
static bool unpack_pair(uint32_t type, Design *design, Error *error)
{
    uint8_t bytes[32] = {0};
    BitStream bits = bits_writer(bytes, sizeof bytes);
    bits_fixed(&bits, 1 << 8 | 'A', 7 + 8); /* the name */
    bits_fixed(&bits, 2 - 1, 10);
    bits_fixed(&bits, 0444, 9); /* the seed is at 0, 0, 0 */
    bits_fixed(&bits, 0, 1);    /* and is the first part */
    bits_fixed(&bits, 2, 6);    /* of its neighbours, +z is full */
    bits_fixed(&bits, 0, 5);
    bits_number(&bits, 2 - 1, 0, 255); /* two types */
    bits_number(&bits, 0, 0, 255);
    bits_number(&bits, type - 1, 0, 255);
    bits_fixed(&bits, 1, 2);
    bits_number(&bits, 0, 0, 255); /* one turn: forward -z, up +y */
    bits_number(&bits, 6 * 5 + 2, 0, 255);
    bits_fixed(&bits, 0xf, 4); /* one group and one paint, both 0 */
    BitStream reader = bits_reader(bytes, sizeof bytes);
    return ship_unpack(&reader, design, error);
}

START_TEST(the_bits_are_as_the_manual_says_and_a_later_part_is_named)
{
    Design design;
    Error error = {""};
    ck_assert_msg(unpack_pair(3, &design, &error), "%s", error.message);
    assert_same(&design, &(Design){"A", 2, {{.type = PART_CORE}, {{0, 0, 1}, .type = PART_TANK}}});
    ck_assert(!unpack_pair(200, &design, &error));
    assert_contains(error.message, "part 2: its type is unknown here; a newer");
}
END_TEST

START_TEST(the_code_of_version_1_opens_as_the_ship_that_it_was_made_from)
{
    Design design;
    ck_assert(ship_file_load(FIXTURES "/code-1.ship.json", &design, &(Error){""}));
    assert_opens_as(FIXTURES "/code-1.txt", &design);
}
END_TEST

/* Windows PowerShell redirects into UTF-16. */
START_TEST(a_file_may_hold_a_code_in_utf16_and_json_may_hold_the_mark)
{
    Design design;
    const CodeText code = stock_code(STOCK_HORNET, &design);
    char wide[2000] = "\xff\xfe";
    for (size_t i = 0; code.text[i] != '\0'; i++) {
        wide[2 + 2 * i] = code.text[i];
    }
    const FilePath path = in_scratch("dfship notes.txt");
    ck_assert(file_write(&path, wide, 2 + 2 * strlen(code.text), &(Error){""}));
    assert_opens_as(path.text, &design);

    ck_assert(put(&path, "{\"name\": \"dfship\", \"parts\": ["));
    assert_refused(path.text, "line 1, column");
}
END_TEST

START_TEST(a_code_is_a_folder_of_one_ship_for_bots)
{
    Design design;
    const CodeText code = stock_code(STOCK_CONDOR, &design);
    Rules rules = rules_standard();
    ShipFolder folder;
    Error error;
    ck_assert(ship_folder_load(code.text, &rules, &folder, &error));
    ck_assert_uint_eq(folder.count, 1);
    assert_same(folder.designs, &design);
    free(folder.designs);
    rules.max_cost = 10;
    ck_assert(!ship_folder_load(code.text, &rules, &folder, &error));
    assert_contains(error.message, "Condor: the ship costs");
}
END_TEST

TEST_MAIN(the_one_sound_code_is_found_among_stray_marks_and_broken_codes,
          any_design_comes_back_with_its_name_and_order,
          no_connected_ship_of_85_parts_takes_600_letters,
          the_longest_code_is_taken_though_no_path_is_as_long,
          a_code_survives_what_chat_programs_do_to_it,
          any_wrong_missing_or_extra_letter_is_refused_as_a_ship_code,
          a_sound_code_of_a_later_version_is_not_called_damaged,
          the_bits_are_as_the_manual_says_and_a_later_part_is_named,
          the_code_of_version_1_opens_as_the_ship_that_it_was_made_from,
          a_file_may_hold_a_code_in_utf16_and_json_may_hold_the_mark,
          a_code_is_a_folder_of_one_ship_for_bots)

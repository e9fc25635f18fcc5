#include <string.h>

#include "shared/math/random.h"
#include "shared/platform/disk/memory_stream.h"
#include "shared/platform/settings/settings_file.h"
#include "tests/support/suite.h"

static const char *name;
static uint32_t max_players;
static bool listed;
static double limit_s;
static int mode;
static const Option OPTIONS[] = {
    {"name", "TEXT", "a name", .text = &name},
    {"max-players", "N", "a count", .count = &max_players, .min = 1, .max = 64},
    {"listed", NULL, "a switch", .on = &listed},
    {"time-limit", "T", "a duration", .duration_s = &limit_s, .may_be_zero = true},
    {"mode", "MODE", "a choice", .choice = &mode,
     .choices = (const char *const[]){"free", "teams", NULL}},
};
static SettingsFile file;
static Error error;

static bool read_text(const char *text)
{
    settings_free(&file);
    name = NULL, max_players = 0, listed = false, limit_s = -1, mode = 0;
    return settings_parse(&file, text, strlen(text), &error) &&
           settings_check_sections(&file, (const char *const[]){"server", NULL}, &error) &&
           settings_apply(&file, "server", OPTIONS, COUNT_OF(OPTIONS), &error);
}

START_TEST(files_as_people_save_them_read_like_the_clean_one)
{
    static const char *const FORMS[] = {
        "[server]\nname = Café 7\nmax-players = 12\nlisted = yes\ntime-limit = 10m\nmode = teams\n",
        "\xef\xbb\xbf[Server]\r\nNAME=\"Café 7\"\r\nMax_Players=12\r\nlisted=TRUE\r\n"
        "time_limit=600\r\nmode=Teams",
        "[ server ]\rname: 'Café 7' ; ours\r\tmax players = \"12\"\r  listed = on # why not\r"
        "time-limit = 10 M\rmode = teams\t;two sides\r\r",
        "# no heading\n--name = “Café 7”\n\xc2\xa0max-players\xc2\xa0=\xc2\xa0"
        "12\xc2\xa0\n; so\nlisted = 1\ntime-limit = 600s\nmode = teams  \n",
    };
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        ck_assert_msg(read_text(FORMS[i]), "form %zu: %s", i, error.message);
        ck_assert_str_eq(name, "Café 7");
        ck_assert(max_players == 12 && listed && limit_s == 600 && mode == 1);
    }
}

START_TEST(free_text_is_never_cut)
{
    static const char *const CASES[][2] = {
        {"name = Server #1", "Server #1"},
        {"name = a;b#c ;d", "a;b#c ;d"},
        {"name = #1", "#1"},
        {"name = ;", ";"},
        {"name = \" a ; b \" ; c \"d\"", " a ; b "},
        {"name = a=b:c", "a=b:c"},
        {"name = 'Tis Bob's", "'Tis Bob's"},
        {"name = \"Ace\" Rimmer", "\"Ace\" Rimmer"},
        {"name = \"\"\"Ace\"\"\"", "\"Ace\""},
        {"name =", ""},
        {"name = \"\"", ""},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        ck_assert_msg(read_text(CASES[i][0]), "%s", error.message);
        ck_assert_str_eq(name, CASES[i][1]);
    }
    char long_line[3000] = "name = ";
    memset(long_line + 7, 'x', 2000);
    ck_assert(read_text(long_line));
    ck_assert_uint_eq(strlen(name), 2000);
}

START_TEST(a_mistake_names_its_line_and_the_nearest_choice)
{
    static const char *const CASES[][2] = {
        {"[server]\r\n\r\nmax-palyers = 3",
         "line 3: unknown key 'max-palyers'; the nearest is max-players"},
        {"players = 3", "the nearest is max-players"},
        {"\nmode = taems",
         "line 2: mode: expected free or teams, not 'taems'; did you mean teams?"},
        {"max-players = 65", "line 1: max-players: expected a whole number from 1 to 64"},
        {"listed = perhaps", "line 1: listed: expected yes or no"},
        {"[sever]\nname = a",
         "line 2: name is in the unknown section [sever]; the nearest is [server]"},
        {"name = a\n\nNAME = b", "line 3: name is already set on line 1"},
        {"name = a ; b", "line 1: name: the '#' or ';' may or may not"},
        {"name = # none", "line 1: name: the '#' or ';' may or may not"},
        {"name = a\n  b", "line 2: expected 'key = value'"},
        {"[server\nname = a", "line 1: expected 'key = value'"},
        {"\r\rname = Caf\xe9", "line 3: not UTF-8"},
        {"\xff\xfe[", "line 1: not UTF-8"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        ck_assert_msg(!read_text(CASES[i][0]), "accepted: %s", CASES[i][0]);
        ck_assert_msg(strstr(error.message, CASES[i][1]) != NULL, "%s", error.message);
    }
}

START_TEST(good_lines_take_effect_beside_bad_ones)
{
    ck_assert(!read_text("mode = x\ncolour = red\nmax-players = 5"));
    ck_assert_ptr_nonnull(strstr(error.message, "line 1"));
    ck_assert_uint_eq(max_players, 5);
}

START_TEST(an_endless_file_is_refused)
{
    ck_assert(!settings_load(&file, "/dev/zero", &error));
    ck_assert_ptr_nonnull(strstr(error.message, "larger than the limit"));
}

START_TEST(whatever_is_written_reads_back_the_same)
{
    static const char *const PIECES[] = {"a", " ", "\t", "#", ";", "\"", "'",
                                         "“", "”", "=",  "[", "é", "\\", "\xc2\xa0"};
    static const double DURATIONS_S[] = {0, 0.25, 59, 90, 600, 5400, 86400 * 7};
    Random random = {7};
    for (uint32_t round = 0; round < 5000; round++) {
        char text[64] = "";
        for (uint32_t left = random_below(&random, 9); left > 0; left--) {
            const size_t used = strlen(text);
            snprintf(text + used, sizeof text - used, "%s",
                     PIECES[random_below(&random, COUNT_OF(PIECES))]);
        }
        const double duration_s = DURATIONS_S[round % COUNT_OF(DURATIONS_S)];
        name = text, max_players = 1 + round % 64, listed = round % 2, limit_s = duration_s,
        mode = 1;
        MemoryStream stream;
        FILE *out = memory_stream_open(&stream);
        for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
            settings_write_option(out, &OPTIONS[i]);
        }
        char *written = memory_stream_close(&stream);
        ck_assert_msg(read_text(written), "%s: %s", written, error.message);
        free(written);
        ck_assert_str_eq(name, text);
        ck_assert(max_players == 1 + round % 64 && listed == round % 2 && limit_s == duration_s &&
                  mode == 1);
    }
}

TEST_MAIN(files_as_people_save_them_read_like_the_clean_one, free_text_is_never_cut,
          a_mistake_names_its_line_and_the_nearest_choice, good_lines_take_effect_beside_bad_ones,
          POSIX_ONLY(an_endless_file_is_refused), whatever_is_written_reads_back_the_same)

#include "shared/platform/disk/files.h"

#include <errno.h>

#include "tests/shared/platform/scratch_files.h"

START_TEST(a_new_file_never_takes_the_place_of_an_old_one)
{
    const FilePath path = in_scratch("match.replay");
    FILE *file = file_create(path.text);
    ck_assert(file != NULL && fputs("one\n\x1a two", file) >= 0 && fclose(file) == 0);
    ck_assert(file_create(path.text) == NULL && errno == EEXIST);
    assert_holds(&path, "one\n\x1a two"); /* which Windows's text mode would change */
}

START_TEST(a_file_can_be_renamed_while_it_is_written)
{
    const FilePath before = in_scratch("before");
    const FilePath after = in_scratch("after");
    FILE *file = file_create(before.text);
    ck_assert(put(&after, "replaced") && file_rename(&before, &after, &(Error){""}));
    ck_assert(fputs("late", file) >= 0 && fclose(file) == 0);
    assert_holds(&after, "late");
}

static void assert_lists_only(const FilePath *folder, const char *ending, const char *name)
{
    FileList files = {0};
    folder_list(folder, ending, &files);
    ck_assert_uint_eq(files.count, 1);
    ck_assert_str_eq(path_file_name(&files.items[0].path), name);
    free(files.items);
}

START_TEST(a_rewritten_file_is_replaced_whole_and_leaves_no_other)
{
    const FilePath folder = in_scratch("Мои корабли/龍 🚀");
    const FilePath file = path_format("%s/Zoë.json", folder.text);
    ck_assert(folder_create(&folder, &(Error){""}));
    ck_assert(put(&file, "a longer first text") && put(&file, "short"));
    assert_holds(&file, "short");
    assert_lists_only(&folder, "", "Zoë.json");
}

START_TEST(any_name_makes_a_file_that_windows_accepts)
{
    static const char *const STEMS[][2] = {
        {"CON", "_CON"},      {"nul.v2", "_nul.v2"}, {"Aux ", "_Aux "},  {"com1", "_com1"},
        {"LPT²", "_LPT²"},    {"a:b", "a_b"},        {"../up", "_._up"}, {"a\\b*?", "a_b__"},
        {"<\"|\t>", "_____"}, {"Condor", "Condor"},  {"COM10", "COM10"}, {"Zoë 龍", "Zoë 龍"},
    };
    for (size_t i = 0; i < COUNT_OF(STEMS); i++) {
        const FilePath stem = path_safe_stem(STEMS[i][0]);
        ck_assert_str_eq(stem.text, STEMS[i][1]);
        const FilePath file = in_scratch(path_format("%s.json", stem.text).text);
        ck_assert(put(&file, STEMS[i][0]) && file_is_regular(&file));
        assert_holds(&file, STEMS[i][0]);
    }
}

START_TEST(a_lock_keeps_a_second_writer_out_until_it_is_let_go)
{
    const FilePath file = in_scratch("bans.ini");
    FileLock first, second;
    Error error;
    ck_assert(file_lock(&file, &first, &error) && put(&file, "mine"));
    ck_assert(!file_lock(&file, &second, &error));
    assert_contains(error.message, "locked");
    file_unlock(first);
    ck_assert(file_lock(&file, &second, &error));
    file_unlock(second);
}

START_TEST(a_file_is_listed_whatever_the_case_of_its_ending)
{
    const FilePath file = in_scratch("UP.JSON");
    const FilePath other = in_scratch("up.json.bak");
    const FilePath folder = path_parent(&file);
    ck_assert(put(&file, "{}") && put(&other, "{}"));
    assert_lists_only(&folder, ".json", "UP.JSON");
}

START_TEST(a_missing_file_that_notepad_renamed_is_pointed_out)
{
    const FilePath saved = in_scratch("server.ini.txt");
    ck_assert(put(&saved, "bots = 3"));
    Error error;
    ck_assert_ptr_null(file_open(in_scratch("server.ini").text, &error));
    assert_contains(error.message, ".txt added");
    ck_assert_ptr_null(file_open(in_scratch("other.ini").text, &error));
    ck_assert_str_eq(error.message, strerror(ENOENT));
}

TEST_MAIN(a_file_is_listed_whatever_the_case_of_its_ending,
          a_missing_file_that_notepad_renamed_is_pointed_out,
          a_new_file_never_takes_the_place_of_an_old_one, a_file_can_be_renamed_while_it_is_written,
          a_rewritten_file_is_replaced_whole_and_leaves_no_other,
          any_name_makes_a_file_that_windows_accepts,
          a_lock_keeps_a_second_writer_out_until_it_is_let_go)

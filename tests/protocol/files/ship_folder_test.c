#include <string.h>

#include "protocol/files/ship_folder.h"
#include "shared/platform/disk/files.h"
#include "tests/support/suite.h"

#define CORE "{\"type\": \"core\", \"at\": [0, 0, 0]}"

/* A ship that is named after its file: a core, and then the rest. */
static void put(const char *name, const char *rest)
{
    char text[400];
    snprintf(text, sizeof text, "{\"name\": \"%s\", \"parts\": [" CORE "%s]}", name, rest);
    const FilePath path = path_format("%s/%s", scratch_folder(), name);
    Error error;
    ck_assert(file_write(&path, text, strlen(text), &error));
}

static void assert_refused(const char *path, Rules rules, const char *message)
{
    ShipFolder folder;
    Error error;
    ck_assert(!ship_folder_load(path, &rules, &folder, &error));
    assert_contains(error.message, message);
}

START_TEST(ships_come_in_the_order_of_their_names_and_other_files_are_ignored)
{
    put("b.json", "");
    put("c.JSON", "");
    put("a.ship.json", "");
    put("notes.txt", "junk");
    put("._b.json", "junk");
    Error error;
    const FilePath inner = path_format("%s/old.json", scratch_folder());
    ck_assert(folder_create(&inner, &error));

    const Rules rules = rules_standard();
    ShipFolder folder;
    ck_assert_msg(ship_folder_load(scratch_folder(), &rules, &folder, &error), "%s", error.message);
    ck_assert_uint_eq(folder.count, 3);
    ck_assert_str_eq(folder.designs[0].name, "a.ship.json");
    ck_assert_str_eq(folder.designs[1].name, "b.json");
    ck_assert_str_eq(folder.designs[2].name, "c.JSON");
    free(folder.designs);
}

START_TEST(each_fault_is_named_with_its_file)
{
    const char *path = scratch_folder();
    Rules rules = rules_standard();
    assert_refused(path, rules, "no ship file");
    assert_refused(path_format("%s/gone", path).text, rules, "gone: no such folder");
    put("a.json", "");
    assert_refused(path_format("%s/a.json", path).text, rules, "a.json: not a folder");

    put("b.json", ", {\"type\": \"launcher\", \"at\": [0, 0, -1]}");
    assert_refused(path, rules_classic(), "b.json: part 2: these rules have no launcher");
    rules.max_parts = 1;
    assert_refused(path, rules, "b.json: the ship has 2 parts and the limit is 1");
    put("b.json", "junk");
    assert_refused(path, rules, "b.json: line 1");

    for (int i = 1; i < SHIP_FOLDER_MOST_FILES; i++) {
        put(path_format("%d.json", i).text, "");
    }
    assert_refused(path, rules, "257 ship files; the limit is 256");
}

TEST_MAIN(ships_come_in_the_order_of_their_names_and_other_files_are_ignored,
          each_fault_is_named_with_its_file)

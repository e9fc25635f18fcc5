#include "client/storage/known_servers.h"

#include <stdio.h>

#include "tests/support/suite.h"

static FilePath file_with(const char *text)
{
    const FilePath file = path_format("%s/known-servers.ini", scratch_folder());
    ck_assert(text == NULL || file_write(&file, (char *)text, strlen(text), &(Error){0}));
    return file;
}

/* The first byte of the key, which is 0 if there is none. */
static int recall(const FilePath *file, const char *address)
{
    Fingerprint key;
    Error error;
    ck_assert_msg(known_servers_find(file, address, &key, &error), "%s", error.message);
    return key.bytes[0];
}

static void remember(const FilePath *file, const char *address, uint8_t first_byte)
{
    Error error;
    ck_assert_msg(known_servers_set(file, address, (Fingerprint){{first_byte}}, &error), "%s",
                  error.message);
}

START_TEST(a_key_is_found_however_its_address_is_spelt)
{
    const FilePath file = file_with(NULL);
    ck_assert_int_eq(recall(&file, "arena.example"), 0);
    remember(&file, "Arena.Example", 1);
    remember(&file, "arena.example:27000", 2);
    remember(&file, "[2001:DB8:0::7]:27990", 3);
    remember(&file, "[2001:db8::7]:27000", 4);
    ck_assert_int_eq(recall(&file, " arena.example:27990 "), 1);
    ck_assert_int_eq(recall(&file, "arena.example:27000"), 2);
    ck_assert_int_eq(recall(&file, "2001:db8::7"), 3);
    ck_assert_int_eq(recall(&file, "[2001:db8::7]:27000"), 4);
    remember(&file, "arena.example", 5);
    remember(&file, "2001:db8::7", 0);
    ck_assert_int_eq(recall(&file, "arena.example"), 5);
    ck_assert_int_eq(recall(&file, "2001:db8::7"), 0);
}

START_TEST(the_first_format_opens)
{
    const FilePath file = path_format(FIXTURES "/format-1.known-servers.ini");
    ck_assert_int_eq(recall(&file, "arena.example"), 0x5D);
    ck_assert_int_eq(recall(&file, "[2001:db8::7]:27000"), 0xC0);
}

START_TEST(an_edited_file_is_read_and_a_broken_one_is_left_alone)
{
    const FilePath file = file_with("\xef\xbb\xbf  AB00 0000 0000 0000 0000 0000 0000 0000 = "
                                    "\"arena.example\" # Ada's\r\nab00 = other.example\r\n");
    Fingerprint key;
    Error error;
    ck_assert(!known_servers_find(&file, "arena.example", &key, &error));
    ck_assert_int_eq(key.bytes[0], 0xAB);
    assert_contains(error.message, "known-servers.ini: line 2: expected a fingerprint");
    ck_assert(!known_servers_set(&file, "arena.example", (Fingerprint){{1}}, &error));
    known_servers_find(&file, "arena.example", &key, &error);
    ck_assert_int_eq(key.bytes[0], 0xAB);
}

START_TEST(the_oldest_make_way)
{
    static char text[1000 * 48];
    for (int i = 0, size = 0; i < 1000; i++) {
        size += sprintf(text + size, "01%030d = %d.test\n", 0, i);
    }
    const FilePath file = file_with(text);
    remember(&file, "new.test", 2);
    ck_assert_int_eq(recall(&file, "0.test"), 0);
    ck_assert_int_eq(recall(&file, "1.test"), 1);
    ck_assert_int_eq(recall(&file, "new.test"), 2);
}

TEST_MAIN(a_key_is_found_however_its_address_is_spelt, the_first_format_opens,
          an_edited_file_is_read_and_a_broken_one_is_left_alone, the_oldest_make_way)

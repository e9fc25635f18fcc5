#include <time.h>

#include "server/admin/access_list.h"
#include "shared/math/random.h"
#include "tests/support/suite.h"

static const uint8_t SOME_KEY[PUBLIC_KEY_SIZE] = {0xab, 0xcd};
static const uint8_t OTHER_KEY[PUBLIC_KEY_SIZE] = {1};

enum {
    NEW_YEAR_2030 = 1893456000 /* date -ud 2030-01-01 +%s */
};

static const AccessEntry *find(const AccessList *bans, const uint8_t *key, const char *address,
                               int64_t now)
{
    Address parsed;
    ck_assert(address_parse_host(address, &parsed));
    return access_list_find(bans, key, parsed, now);
}

static bool load_text(AccessList *bans, const char *text, Error *error)
{
    const FilePath path = path_format("%s/bans.ini", scratch_folder());
    ck_assert(file_write(&path, (char *)text, strlen(text), error));
    return access_list_load(bans, &path, error);
}

static void assert_is_the_fixture(const AccessList *bans)
{
    ck_assert_uint_eq(bans->count, 2);
    ck_assert_str_eq(find(bans, SOME_KEY, "203.0.113.1", 1)->reason,
                     "rammed \"friends\" ; twice #1");
    ck_assert_ptr_nonnull(find(bans, OTHER_KEY, "192.0.2.255", NEW_YEAR_2030 - 1));
    ck_assert_ptr_null(find(bans, OTHER_KEY, "192.0.2.255", NEW_YEAR_2030));
    ck_assert_ptr_null(find(bans, OTHER_KEY, "192.0.3.0", 1));
}

START_TEST(the_first_format_opens_and_is_saved_whole)
{
    const FilePath fixture = path_format(FIXTURES "/format-1.bans.ini");
    const FilePath copy = path_format("%s/copy.ini", scratch_folder());
    AccessList bans = {0};
    Error error;
    ck_assert_msg(access_list_load(&bans, &fixture, &error), "%s", error.message);
    assert_is_the_fixture(&bans);
    ck_assert(access_list_save(&bans, &copy, 1, &error) && access_list_load(&bans, &copy, &error));
    assert_is_the_fixture(&bans);
    ck_assert(access_list_save(&bans, &copy, NEW_YEAR_2030, &error) &&
              access_list_load(&bans, &copy, &error));
    ck_assert_uint_eq(bans.count, 1);
    access_list_free(&bans);
}

START_TEST(a_typed_file_reads_like_a_saved_one)
{
    AccessList bans = {0};
    Error error;
    ck_assert(load_text(
        &bans, "\xef\xbb\xbf[Him]\r\nUNTIL: 2030-01-01 00:00 # soon\r\nWho = 10.1.2.3 ; home\r\n",
        &error));
    ck_assert_int_eq(bans.items[0].until, NEW_YEAR_2030);
    ck_assert_ptr_nonnull(find(&bans, SOME_KEY, "10.1.2.3", 1));
    access_list_free(&bans);
}

START_TEST(an_expiry_may_have_an_offset_from_utc)
{
    static const char *const FILES[] = {
        "[a]\nwho = 10.1.2.3\nuntil = 2030-01-01T00:00:00+00:00\n",
        "[a]\nwho = 10.1.2.3\nuntil = 2030-01-01T05:30:00+0530\n",
        "[a]\nwho = 10.1.2.3\nuntil = 2029-12-31 19:00-05:00\n",
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        AccessList bans = {0};
        Error error;
        ck_assert(load_text(&bans, FILES[i], &error));
        ck_assert_int_eq(bans.items[0].until, NEW_YEAR_2030);
        access_list_free(&bans);
    }
}

START_TEST(an_expiry_is_written_as_the_c_library_writes_it)
{
    Random random = {2};
    for (int i = 0; i < 5000; i++) {
        const time_t time = 1 + 15 * (time_t)random_below(&random, 1U << 31); /* until 2990 */
        char ours[TIME_TEXT_SIZE];
        char theirs[TIME_TEXT_SIZE];
        expiry_text(time, ours);
        strftime(theirs, sizeof theirs, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&time, &(struct tm){0}));
        ck_assert_str_eq(ours, theirs);
    }
}

START_TEST(sections_may_share_a_name)
{
    AccessList bans = {0};
    ck_assert(load_text(&bans, "[ban]\nwho = 10.0.0.1\n[ban]\nwho = 10.0.0.2\n", &(Error){""}));
    ck_assert(find(&bans, SOME_KEY, "10.0.0.1", 1) && find(&bans, SOME_KEY, "10.0.0.2", 1));
    access_list_free(&bans);
}

START_TEST(eighty_thousand_bans_read_back_and_are_found_as_a_scan_finds_them)
{
    Random random = {1};
    AccessList bans = {0};
    for (int i = 0; i < 80000; i++) {
        const uint32_t bits = 20 + random_below(&random, 13);
        const uint32_t network = random_below(&random, 1U << 28) >> (32 - bits) << (32 - bits);
        LIST_APPEND(bans,
                    ((AccessEntry){{.network = network, .prefix_bits = bits},
                                   .until = 2 + 50 * (int64_t)random_below(&random, 1U << 31)}));
    }
    const FilePath path = path_format("%s/bans.ini", scratch_folder());
    AccessList loaded = {0};
    Error error;
    ck_assert_msg(access_list_save(&bans, &path, 1, &error) &&
                      access_list_load(&loaded, &path, &error),
                  "%s", error.message);
    ck_assert(loaded.count == bans.count &&
              memcmp(loaded.items, bans.items, bans.count * sizeof(AccessEntry)) == 0);
    for (int trial = 0; trial < 200; trial++) {
        const uint32_t address = random_below(&random, 1U << 28);
        const int64_t now = 50 * (int64_t)random_below(&random, 1U << 31);
        bool covered = false;
        for (const AccessEntry *ban = bans.items; ban < bans.items + bans.count; ban++) {
            covered |= now < ban->until &&
                       (address ^ ban->target.network) >> (32 - ban->target.prefix_bits) == 0;
        }
        ck_assert_int_eq(access_list_find(&loaded, SOME_KEY, address_ipv4(address, 0), now) != NULL,
                         covered);
    }
    access_list_free(&bans);
    access_list_free(&loaded);
}

START_TEST(an_ipv6_ban_covers_at_least_a_subscribers_network)
{
    AccessList bans = {0};
    Error error;
    const FilePath copy = path_format("%s/copy.ini", scratch_folder());
    ck_assert(load_text(&bans,
                        "[a]\nwho = [2001:DB8:0:1::7]\n[b]\nwho = 2001:db8:5::/48\n"
                        "[c]\nwho = ::ffff:192.0.2.7\n[d]\nwho = 2001:db8:0:3::7/128\n",
                        &error));
    ck_assert(access_list_save(&bans, &copy, 1, &error) && access_list_load(&bans, &copy, &error));
    static const char *const BANNED[] = {"2001:db8:0:1:ffff::1", "2001:db8:5:ffff::1", "192.0.2.7",
                                         "2001:db8:0:3::8"};
    static const char *const FREE[] = {"2001:db8:0:2::7", "2001:db8:4::", "32.1.13.184",
                                       "0:0:c000:207::"};
    for (size_t i = 0; i < COUNT_OF(BANNED); i++) {
        ck_assert_ptr_eq(find(&bans, SOME_KEY, BANNED[i], 1), &bans.items[i]);
        ck_assert_ptr_null(find(&bans, SOME_KEY, FREE[i], 1));
    }
    char text[ACCESS_TARGET_SIZE];
    access_target_text(&bans.items[0].target, text);
    ck_assert_str_eq(text, "2001:db8:0:1::/64");
    access_list_free(&bans);
}

START_TEST(a_bad_file_names_its_line_and_changes_nothing)
{
    static const char *const CASES[][2] = {
        {"[a]\nreason = x\nwho = 10.1.2\n", "line 3: who"},
        {"[a]\nwho = 10.1.2.3\nuntil = 2030-02-30\n", "line 3: until"},
        {"[a]\nwho = 10.1.2.3\nuntil = 2030-01-01T00:00+5\n", "line 3: until"},
        {"[a]\nwho = 10.1.2.3\nuntil = 2030-01-01T00:00+99:99\n", "line 3: until"},
        {"[a]\nwho = 10.1.2.3\nuntil = 2030-01-01T00:00-01:60\n", "line 3: until"},
        {"[a]\nwho = 10.1.2.3\nuntil = 2030-01-01T24:00\n", "line 3: until"},
        {"[a]\nwho = 10.1.2.3\nwho = 10.1.2.4\n", "line 3: who is already set"},
        {"[a]\nwhom = 10.1.2.3\n", "line 2: unknown key 'whom'; the nearest is who"},
        {"format = 2\n", "format 2"},
    };
    AccessList bans = {0};
    Error error;
    ck_assert(load_text(&bans, "[a]\nwho = 10.0.0.0/8\n", &error));
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        ck_assert(!load_text(&bans, CASES[i][0], &error));
        assert_contains(error.message, CASES[i][1]);
        ck_assert_ptr_nonnull(find(&bans, SOME_KEY, "10.9.9.9", 1));
    }
    access_list_free(&bans);
}

static AccessList load_fixture_through_a_save(AccessKind kind)
{
    const FilePath fixture = path_format(FIXTURES "/format-1.%s.ini", ACCESS_NAMES[kind].list);
    const FilePath copy = path_format("%s/copy.ini", scratch_folder());
    AccessList list = {.kind = kind};
    Error error;
    ck_assert_msg(access_list_load(&list, &fixture, &error) &&
                      access_list_save(&list, &copy, 1, &error) &&
                      access_list_load(&list, &copy, &error),
                  "%s", error.message);
    ck_assert_str_eq(find(&list, SOME_KEY, "10.0.0.1", NEW_YEAR_2030)->name, "Ada");
    return list;
}

START_TEST(the_first_format_of_the_other_lists_opens_and_is_saved_whole)
{
    for (AccessKind kind = ACCESS_MUTES; kind <= ACCESS_ALLOWED; kind++) {
        AccessList list = load_fixture_through_a_save(kind);
        ck_assert_str_eq(find(&list, OTHER_KEY, "2001:db8::7", 1)->reason, "the club");
        access_list_free(&list);
    }
    AccessList staff = load_fixture_through_a_save(ACCESS_STAFF);
    ck_assert_int_eq(find(&staff, SOME_KEY, "10.0.0.1", 1)->rank, RANK_ADMIN);
    ck_assert_int_eq(find(&staff, OTHER_KEY, "10.0.0.1", 1)->rank, RANK_MODERATOR);
    ck_assert_ptr_null(find(&staff, OTHER_KEY, "10.0.0.1", NEW_YEAR_2030));
    access_list_free(&staff);
}

#define WHO "who = abcd000000000000000000000000000000000000000000000000000000000000\n"

START_TEST(a_rank_that_is_in_doubt_is_refused)
{
    static const char *const CASES[][2] = {
        {"[a]\nwho = 10.1.2.3\nrank = admin\n", "line 2: who: staff are known by key"},
        {"[admin]\n" WHO, "line 1: the section needs rank"},
        {"[a]\n" WHO "rank = console\n", "line 3: rank"},
        {"[a]\n" WHO "rank = admin\n[b]\n" WHO "rank = moderator\n", "has two ranks"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        ck_assert(!load_text(&(AccessList){.kind = ACCESS_STAFF}, CASES[i][0], &error));
        assert_contains(error.message, CASES[i][1]);
    }
}

TEST_MAIN(the_first_format_of_the_other_lists_opens_and_is_saved_whole,
          a_rank_that_is_in_doubt_is_refused, an_ipv6_ban_covers_at_least_a_subscribers_network,
          the_first_format_opens_and_is_saved_whole, a_typed_file_reads_like_a_saved_one,
          an_expiry_may_have_an_offset_from_utc, an_expiry_is_written_as_the_c_library_writes_it,
          sections_may_share_a_name,
          eighty_thousand_bans_read_back_and_are_found_as_a_scan_finds_them,
          a_bad_file_names_its_line_and_changes_nothing)

#include <time.h>

#include "server/hosting/bans.h"
#include "shared/math/random.h"
#include "tests/support/suite.h"

static const uint8_t SOME_KEY[PUBLIC_KEY_SIZE] = {0xab, 0xcd};
static const uint8_t OTHER_KEY[PUBLIC_KEY_SIZE] = {1};

enum {
    NEW_YEAR_2030 = 1893456000 /* date -ud 2030-01-01 +%s */
};

static const Ban *find(const BanList *bans, const uint8_t *key, const char *address, int64_t now)
{
    Address parsed;
    ck_assert(address_parse_host(address, &parsed));
    return bans_find(bans, key, parsed, now);
}

static bool load_text(BanList *bans, const char *text, Error *error)
{
    const FilePath path = path_format("%s/bans.ini", scratch_folder());
    ck_assert(file_write(&path, (char *)text, strlen(text), error));
    return bans_load(bans, &path, error);
}

static void assert_is_the_fixture(const BanList *bans)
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
    BanList bans = {0};
    Error error;
    ck_assert_msg(bans_load(&bans, &fixture, &error), "%s", error.message);
    assert_is_the_fixture(&bans);
    ck_assert(bans_save(&bans, &copy, 1, &error) && bans_load(&bans, &copy, &error));
    assert_is_the_fixture(&bans);
    ck_assert(bans_save(&bans, &copy, NEW_YEAR_2030, &error) && bans_load(&bans, &copy, &error));
    ck_assert_uint_eq(bans.count, 1);
    bans_free(&bans);
}

START_TEST(a_typed_file_reads_like_a_saved_one)
{
    BanList bans = {0};
    Error error;
    ck_assert(load_text(
        &bans, "\xef\xbb\xbf[Him]\r\nUNTIL: 2030-01-01 00:00 # soon\r\nWho = 10.1.2.3 ; home\r\n",
        &error));
    ck_assert_int_eq(bans.items[0].until, NEW_YEAR_2030);
    ck_assert_ptr_nonnull(find(&bans, SOME_KEY, "10.1.2.3", 1));
    bans_free(&bans);
}

START_TEST(an_expiry_may_have_an_offset_from_utc)
{
    static const char *const FILES[] = {
        "[a]\nwho = 10.1.2.3\nuntil = 2030-01-01T00:00:00+00:00\n",
        "[a]\nwho = 10.1.2.3\nuntil = 2030-01-01T05:30:00+0530\n",
        "[a]\nwho = 10.1.2.3\nuntil = 2029-12-31 19:00-05:00\n",
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        BanList bans = {0};
        Error error;
        ck_assert(load_text(&bans, FILES[i], &error));
        ck_assert_int_eq(bans.items[0].until, NEW_YEAR_2030);
        bans_free(&bans);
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
    BanList bans = {0};
    ck_assert(load_text(&bans, "[ban]\nwho = 10.0.0.1\n[ban]\nwho = 10.0.0.2\n", &(Error){""}));
    ck_assert(find(&bans, SOME_KEY, "10.0.0.1", 1) && find(&bans, SOME_KEY, "10.0.0.2", 1));
    bans_free(&bans);
}

START_TEST(eighty_thousand_bans_read_back_and_are_found_as_a_scan_finds_them)
{
    Random random = {1};
    BanList bans = {0};
    for (int i = 0; i < 80000; i++) {
        const uint32_t bits = 20 + random_below(&random, 13);
        const uint32_t network = random_below(&random, 1U << 28) >> (32 - bits) << (32 - bits);
        LIST_APPEND(bans, ((Ban){{.network = network, .prefix_bits = bits},
                                 .until = 2 + 50 * (int64_t)random_below(&random, 1U << 31)}));
    }
    const FilePath path = path_format("%s/bans.ini", scratch_folder());
    BanList loaded = {0};
    Error error;
    ck_assert_msg(bans_save(&bans, &path, 1, &error) && bans_load(&loaded, &path, &error), "%s",
                  error.message);
    ck_assert(loaded.count == bans.count &&
              memcmp(loaded.items, bans.items, bans.count * sizeof(Ban)) == 0);
    for (int trial = 0; trial < 200; trial++) {
        const uint32_t address = random_below(&random, 1U << 28);
        const int64_t now = 50 * (int64_t)random_below(&random, 1U << 31);
        bool covered = false;
        for (const Ban *ban = bans.items; ban < bans.items + bans.count; ban++) {
            covered |= now < ban->until &&
                       (address ^ ban->target.network) >> (32 - ban->target.prefix_bits) == 0;
        }
        ck_assert_int_eq(bans_find(&loaded, SOME_KEY, address_ipv4(address, 0), now) != NULL,
                         covered);
    }
    bans_free(&bans);
    bans_free(&loaded);
}

START_TEST(an_ipv6_ban_covers_at_least_a_subscribers_network)
{
    BanList bans = {0};
    Error error;
    const FilePath copy = path_format("%s/copy.ini", scratch_folder());
    ck_assert(load_text(&bans,
                        "[a]\nwho = [2001:DB8:0:1::7]\n[b]\nwho = 2001:db8:5::/48\n"
                        "[c]\nwho = ::ffff:192.0.2.7\n[d]\nwho = 2001:db8:0:3::7/128\n",
                        &error));
    ck_assert(bans_save(&bans, &copy, 1, &error) && bans_load(&bans, &copy, &error));
    static const char *const BANNED[] = {"2001:db8:0:1:ffff::1", "2001:db8:5:ffff::1", "192.0.2.7",
                                         "2001:db8:0:3::8"};
    static const char *const FREE[] = {"2001:db8:0:2::7", "2001:db8:4::", "32.1.13.184",
                                       "0:0:c000:207::"};
    for (size_t i = 0; i < COUNT_OF(BANNED); i++) {
        ck_assert_ptr_eq(find(&bans, SOME_KEY, BANNED[i], 1), &bans.items[i]);
        ck_assert_ptr_null(find(&bans, SOME_KEY, FREE[i], 1));
    }
    char text[BAN_TARGET_SIZE];
    ban_target_text(&bans.items[0].target, text);
    ck_assert_str_eq(text, "2001:db8:0:1::/64");
    bans_free(&bans);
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
    BanList bans = {0};
    Error error;
    ck_assert(load_text(&bans, "[a]\nwho = 10.0.0.0/8\n", &error));
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        ck_assert(!load_text(&bans, CASES[i][0], &error));
        assert_contains(error.message, CASES[i][1]);
        ck_assert_ptr_nonnull(find(&bans, SOME_KEY, "10.9.9.9", 1));
    }
    bans_free(&bans);
}

TEST_MAIN(an_ipv6_ban_covers_at_least_a_subscribers_network,
          the_first_format_opens_and_is_saved_whole, a_typed_file_reads_like_a_saved_one,
          an_expiry_may_have_an_offset_from_utc, an_expiry_is_written_as_the_c_library_writes_it,
          sections_may_share_a_name,
          eighty_thousand_bans_read_back_and_are_found_as_a_scan_finds_them,
          a_bad_file_names_its_line_and_changes_nothing)

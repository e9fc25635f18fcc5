/* The handshake itself is checked against another implementation, in e2e/network/noise. */
#include <sys/stat.h>

#include "protocol/noise/server_key.h"
#include "shared/math/random.h"
#include "shared/platform/disk/files.h"
#include "tests/support/suite.h"

START_TEST(the_replay_window_agrees_with_a_list_of_all_that_was_seen)
{
    enum {
        COUNTERS = 200000
    };
    static bool seen[COUNTERS];
    Cipher receiver = {0};
    Random random = {1};
    uint32_t highest = 0;
    uint32_t accepted = 0;
    while (highest < COUNTERS - 3 * REPLAY_WINDOW) {
        const bool leaps = random_below(&random, 500) == 0;
        const uint32_t ahead = highest + random_below(&random, leaps ? 3 * REPLAY_WINDOW : 20);
        const uint32_t back = random_below(&random, random_below(&random, 2) ? 20 : 1100);
        const uint32_t counter = ahead > back ? ahead - back : 0;
        uint8_t sealed[CIPHER_OVERHEAD];
        cipher_seal(&(Cipher){.sent = counter}, (Bytes){0}, sealed);
        const bool fresh = !seen[counter] && counter + REPLAY_WINDOW > highest;
        if (cipher_open(&receiver, (Bytes){sealed, sizeof sealed}, (uint8_t[1]){0}) != fresh) {
            ck_abort_msg("counter %u, after %u", counter, highest);
        }
        seen[counter] = true;
        accepted += fresh;
        highest = counter > highest ? counter : highest;
    }
    ck_assert_uint_gt(accepted, 10000);
}

START_TEST(no_counter_is_used_twice)
{
    Cipher cipher = {.sent = UINT32_MAX};
    uint8_t sealed[CIPHER_OVERHEAD];
    ck_assert(cipher_seal(&cipher, (Bytes){0}, sealed));
    ck_assert(!cipher_seal(&cipher, (Bytes){0}, sealed));
}

START_TEST(a_key_that_makes_the_secret_zero_is_refused)
{
    const KeyPair key = server_key_generate();
    uint8_t response[NOISE_RESPONSE_SIZE];
    NoiseSession session;
    ck_assert(!noise_respond(&key, &key, (uint8_t[NOISE_KEY_SIZE]){0}, response, &session));
}

START_TEST(only_its_owner_can_read_a_servers_key)
{
    const FilePath path = path_format("%s/" SERVER_KEY_FILE, scratch_folder());
    struct stat facts;
    ck_assert(server_key_open(path.text, &(KeyPair){0}, &(Error){""}));
    ck_assert(stat(path.text, &facts) == 0 && (facts.st_mode & 0777) == 0600);
}

START_TEST(a_server_keeps_its_key)
{
    const FilePath path = path_format("%s/" SERVER_KEY_FILE, scratch_folder());
    KeyPair first;
    KeyPair second;
    Error error;
    ck_assert(server_key_open(path.text, &first, &error));
    ck_assert(server_key_open(path.text, &second, &error));
    ck_assert_mem_eq(&first, &second, sizeof first);

    ck_assert(file_write(&path, "short", 5, &error));
    ck_assert(!server_key_open(path.text, &second, &error));
    assert_contains(error.message, "cut short");
}

START_TEST(a_fingerprint_is_read_as_people_copy_it)
{
    Fingerprint fingerprint;
    Error error;
    char text[FINGERPRINT_TEXT_SIZE];
    ck_assert(fingerprint_parse(" 00:11:22:33-4455 6677 8899AABBccddeeff\n", &fingerprint, &error));
    fingerprint_text(fingerprint, text);
    ck_assert_str_eq(text, "00112233445566778899aabbccddeeff");
    ck_assert(!fingerprint_parse("00112233445566778899aabbccddee", &fingerprint, &error));
    ck_assert(!fingerprint_parse("00112233445566778899aabbccddeeff00", &fingerprint, &error));
    ck_assert(!fingerprint_parse("00112233445566778899aabbccddeeffz", &fingerprint, &error));
}

TEST_MAIN(the_replay_window_agrees_with_a_list_of_all_that_was_seen, no_counter_is_used_twice,
          a_key_that_makes_the_secret_zero_is_refused,
          POSIX_ONLY(only_its_owner_can_read_a_servers_key), a_server_keeps_its_key,
          a_fingerprint_is_read_as_people_copy_it)

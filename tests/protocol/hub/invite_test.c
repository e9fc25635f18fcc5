#include <stdio.h>

#include "protocol/hub/invite.h"
#include "shared/base/memory.h"
#include "shared/math/random.h"
#include "tests/support/suite.h"

/* Worked out with Python's hashlib and base64, for the fingerprint 01 02 ... 10 and port 27990. */
#define CODE "041061050r3gg28a1c60t3gf21pnd657"
#define INVITE "dogfight://hub.example.org:27991/" CODE

static const Invite KNOWN = {"hub.example.org:27991",
                             {{{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}}, 27990}};

static void expect_known(const char *text)
{
    Invite invite;
    Error error;
    ck_assert_msg(invite_is_in(text) && invite_parse(text, &invite, &error), "%s", text);
    ck_assert_str_eq(invite.place, KNOWN.place);
    ck_assert(fingerprint_equal(invite.server.fingerprint, KNOWN.server.fingerprint));
    ck_assert_uint_eq(invite.server.port, KNOWN.server.port);
}

START_TEST(an_invite_is_written_as_documented)
{
    char text[INVITE_SIZE];
    invite_text(&KNOWN, text);
    ck_assert_str_eq(text, INVITE);
}

START_TEST(it_is_found_however_a_chat_program_wraps_it)
{
    static const char *const PASTED[] = {
        INVITE,
        "  " INVITE "\r\n",
        "<" INVITE ">",
        "`" INVITE "`",
        "“" INVITE "”",
        "Invite: " INVITE,
        "come to " INVITE ". Bring a ship!",
        INVITE "/",
        "hey join us!\n" INVITE "\nsee you",
        "dogfight://hub.example.org:27991/041061050r3gg28a 1c60t3gf21pnd657 now",
        "dogfight://hub.example.org:27991/\n041061050r3gg28a1c60t3gf21pnd6\r\n  57",
        "hub.example.org:27991/" CODE,
        "and/or at hub.example.org:27991/" CODE ".",
        "\xe2\x80\x8b" INVITE "\xc2\xa0",
        "DOGFIGHT://HUB.EXAMPLE.ORG:27991/041061050R3GG28A1C60T3GF21PND657",
        "dogfight://hub.example.org:27991/O4lO6lO5Or3gg28alc6Ot3gf2lpnd657",
    };
    for (size_t i = 0; i < COUNT_OF(PASTED); i++) {
        expect_known(PASTED[i]);
    }
    ck_assert(!invite_is_in("2001:db8::30/64") &&
              !invite_is_in("http://averylongnameforahost.test"));
    Error error;
    ck_assert(
        !invite_parse("dogfight://a/041061050r3gg28a1c60t3gf21 come along", &(Invite){0}, &error));
    assert_contains(error.message, "cut short");
    ck_assert(!invite_is_in("dogfight.example.org:27990"));
}

START_TEST(every_cut_and_every_wrong_letter_is_noticed)
{
    Invite invite;
    Error error;
    for (size_t length = strlen("dogfight://"); length < strlen(INVITE); length++) {
        char cut[] = INVITE;
        cut[length] = '\0';
        ck_assert(!invite_parse(cut, &invite, &error));
        assert_contains(error.message, "cut short");
    }
    for (size_t at = strlen(INVITE) - strlen(CODE); at < strlen(INVITE); at++) {
        for (const char *letter = "0123456789abcdefghjkmnpqrstuvwxyz"; *letter != '\0'; letter++) {
            char typed[] = INVITE;
            typed[at] = *letter;
            ck_assert(invite_parse(typed, &invite, &error) == (*letter == INVITE[at]));
        }
    }
}

START_TEST(any_invite_reads_back)
{
    static const char *const PLACES[] = {"a", "192.0.2.7:1", "[2001:db8::7]", "[::1]:65535"};
    Random random = {14};
    for (int i = 0; i < 500; i++) {
        Invite made = {.server.port = (uint16_t)(i % 5 == 0 ? 0 : random_next(&random))};
        snprintf(made.place, PLACE_SIZE, "%s", PLACES[i % 4]);
        for (int b = 0; b < FINGERPRINT_SIZE; b++) {
            made.server.fingerprint.bytes[b] = (uint8_t)random_next(&random);
        }
        char text[INVITE_SIZE];
        Invite read;
        invite_text(&made, text);
        ck_assert(invite_parse(text, &read, &(Error){""}));
        ck_assert_str_eq(read.place, made.place);
        ck_assert_mem_eq(&read.server, &made.server, sizeof made.server);
    }
}

START_TEST(a_place_is_a_host_and_a_port_and_nothing_else)
{
    static const char *const GOOD[][2] = {{" Hub.Example.ORG\t", "hub.example.org"},
                                          {"2001:DB8::1", "[2001:db8::1]"},
                                          {"[::1]:5", "[::1]:5"}};
    static const char *const BAD[] = {"",         ":5",   "a:",    "a:0",   "a:65536",
                                      "a:5:6",    "a b",  "a/b",   "[::1",  "[]:5",
                                      "http://a", "a\"b", "a:5 x", "<b>:12"};
    char place[PLACE_SIZE];
    Error error;
    for (size_t i = 0; i < COUNT_OF(GOOD); i++) {
        ck_assert(place_parse(GOOD[i][0], place, &error));
        ck_assert_str_eq(place, GOOD[i][1]);
    }
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        ck_assert_msg(!place_parse(BAD[i], place, &error), "%s", BAD[i]);
    }
    char longest[PLACE_SIZE + 1] = "";
    memset(longest, 'a', PLACE_SIZE);
    ck_assert(!place_parse(longest, place, &error));
    ck_assert(place_parse(longest + 1, place, &error));
}

TEST_MAIN(an_invite_is_written_as_documented, it_is_found_however_a_chat_program_wraps_it,
          every_cut_and_every_wrong_letter_is_noticed, any_invite_reads_back,
          a_place_is_a_host_and_a_port_and_nothing_else)

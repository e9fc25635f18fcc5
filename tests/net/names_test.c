/* Names on a server are visible and distinct, and pose as nobody. */
#include "server/core/names.h"

#include "server/core/control.h"
#include "shared/base/utf8.h"
#include "tests/net/rig.h"
#include "tests/support/suite.h"

#define LONG_NAME "ééééééééééééééééééééééééééééééé"

START_TEST(what_cannot_be_seen_is_dropped)
{
    static const char *const CASES[][2] = {
        {" ", ""},
        {"\u200b", ""},
        {"\u3164\u2800\u0301\ufe0f", ""},
        {" A\u200bda\u00ad \u00a0\u3000Byron\u200d ", "Ada Byron"},
        {"a\u0301\u0301\u0301\u0301\u0301\u0301", "a\u0301\u0301\u0301\u0301"},
        {"علی\u200cرضا", "علی\u200cرضا"},
        {"👩\u200d🚀 ❤\ufe0f 山田 हिंदी", "👩\u200d🚀 ❤\ufe0f 山田 हिंदी"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char name[NAME_SIZE];
        name_tidy(CASES[i][0], name);
        ck_assert_str_eq(name, CASES[i][1]);
    }
}

START_TEST(names_that_look_alike_are_alike_and_others_are_not)
{
    static const char *const ALIKE[][2] = {
        {"Ada", "ADA"},    {"Ada", "\u0410d\u0430"},
        {"Ada", "Ａｄａ"}, {"Ada", "𝐀𝐝𝐚"},
        {"Ada", "A d a"},  {"Zoë", "Zoe\u0308"},
        {"Bill", "BiII"},  {"Bob", "B0b"},
        {"Tom", "Torn"},   {"HENRY", "\u0397\u0395\u039dR\u03a5"},
        {"Анна", "АННА"},
    };
    static const char *const APART[] = {"Ada",      "Adam",     "Ida",  "Ada#2", "Drone 1",
                                        "Drone 10", "Drone 11", "山田", "山本",  "Анна",
                                        "Алла",     "민수",     "민지", "🚀",     "🛸"};
    for (size_t i = 0; i < COUNT_OF(ALIKE); i++) {
        ck_assert_msg(name_likeness(ALIKE[i][0]) == name_likeness(ALIKE[i][1]), "%s", ALIKE[i][1]);
    }
    for (size_t i = 0; i < COUNT_OF(APART); i++) {
        for (size_t j = 0; j < i; j++) {
            ck_assert_uint_ne(name_likeness(APART[i]), name_likeness(APART[j]));
        }
    }
}

START_TEST(nobody_passes_for_the_server_or_its_bots)
{
    static const char *const POSING[] = {
        "Operator", "0perat0r", "\u041eperat\u03bfr:", "[ADMIN]", "ꜱᴇʀᴠᴇʀ", "Bot 1", "B0t l",
        "bot_207",  "Adrnin 2"};
    static const char *const HONEST[] = {"Bob", "Bottle", "Robot 1", "Smooth Operator",
                                         "1",   "",       "Bo"};
    for (size_t i = 0; i < COUNT_OF(POSING); i++) {
        ck_assert_msg(name_is_reserved(POSING[i]), "%s", POSING[i]);
    }
    for (size_t i = 0; i < COUNT_OF(HONEST); i++) {
        ck_assert_msg(!name_is_reserved(HONEST[i]), "%s", HONEST[i]);
    }
}

START_TEST(a_tidy_name_is_well_formed_and_stays_as_it_is)
{
    static const uint32_t CHARACTERS[] = {'a',    ' ',    0x301,  0x200b, 0x200d,
                                          0xfe0f, 0xfdfa, 0x3164, 0x1f680};
    Random random = {1};
    for (int trial = 0; trial < 5000; trial++) {
        char wanted[40 * UTF8_MAX_BYTES] = "";
        for (size_t length = 0, left = random_below(&random, 40); left-- > 0;) {
            length += utf8_write(CHARACTERS[random_below(&random, COUNT_OF(CHARACTERS))],
                                 wanted + length);
        }
        char name[NAME_SIZE];
        char again[NAME_SIZE];
        name_tidy(wanted, name);
        name_tidy(name, again);
        ck_assert_str_eq(name, again);
        ck_assert_int_eq(name[0] == '\0', name_likeness(name) == name_likeness(""));
    }
}

START_TEST(joiners_and_renamers_get_names_of_their_own_and_are_told)
{
    static const char *const CASES[][2] = {
        {"Ada", "Ada"},
        {"Ada", "Ada#2"},
        {" \u0410da", "\u0410da#3"},
        {"Ada#2", "Ada#2#2"},
        {" ", "Pilot"},
        {"Operator", "Pilot#2"},
        {"Bot 1", "Pilot#3"},
        {LONG_NAME, LONG_NAME},
        {LONG_NAME, "éééééééééééééééééééééééééééééé#2"},
    };
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 0;
    Rig *rig = rig_create(&def);
    PlayerList players = {0};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        rig_add_client(rig, (ClientDef){.name = CASES[i][0], .spectator = i == 0}, GOOD_LINK);
        rig_run(rig, 0.5);
        server_list_players(rig->server, &players);
        ck_assert_str_eq(players.items[i].name, CASES[i][1]);
    }
    bool told = false;
    for (ClientEvent event; client_next_event(rig->guests.items[1]->client, &event);) {
        told |= event.type == CLIENT_EVENT_NOTICE && strstr(event.text, "you are Ada#2") != NULL;
    }
    ck_assert(told);

    client_rename(rig->guests.items[0]->client, "ADA");
    client_rename(rig->guests.items[4]->client, "ada");
    rig_run(rig, 0.5);
    server_list_players(rig->server, &players);
    ck_assert_str_eq(players.items[0].name, "ADA");
    ck_assert_str_eq(players.items[4].name, "ada#4");
    free(players.items);
    rig_destroy(rig);
}

TEST_MAIN(what_cannot_be_seen_is_dropped, names_that_look_alike_are_alike_and_others_are_not,
          nobody_passes_for_the_server_or_its_bots, a_tidy_name_is_well_formed_and_stays_as_it_is,
          joiners_and_renamers_get_names_of_their_own_and_are_told)

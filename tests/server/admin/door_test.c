/* Who is let in, and how they are greeted. */
#include "tests/server/admin/office.h"
#include "tests/support/suite.h"

static Office office;

static Reason refusal_of(const char *address)
{
    return client_status(office_join_from(&office, "Guest", address)->client)->reason;
}

START_TEST(the_allow_list_takes_the_key_that_a_refusal_gave)
{
    office_open(&office, NULL);
    Guest *mod = office_join_as(&office, "Mod", RANK_MODERATOR);
    Guest *early = office_join(&office, "Early");
    ck_assert(office_command(&office, "allow-list on"));
    Guest *friend = office_join(&office, "Friend");
    const ClientStatus *status = client_status(friend->client);
    ck_assert_int_eq(status->reason, REASON_NOT_ALLOWED);
    char line[128];
    snprintf(line, sizeof line, "allow %s", strrchr(status->reason_text, ' '));
    ck_assert(office_command(&office, line));
    ck_assert_int_eq(office_rejoin(&office, friend)->state, CLIENT_PLAYING);
    client_leave(mod->client);
    ck_assert_int_eq(office_rejoin(&office, mod)->state, CLIENT_PLAYING);
    office_rejoin(&office, early); /* after a crash, so to the seat that waits */
    rig_run(office.rig, 2);
    ck_assert_int_eq(client_status(early->client)->state, CLIENT_PLAYING);

    ck_assert(office_command(&office, "disallow Friend"));
    client_leave(friend->client);
    ck_assert_int_eq(office_rejoin(&office, friend)->reason, REASON_NOT_ALLOWED);
    office_close(&office);
}

START_TEST(reserved_seats_wait_for_those_who_are_known)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.max_players = 4;
    office_open(&office, &def);
    office.admin->settings->reserved_seats = 2;
    office_join_as(&office, "Mod", RANK_MODERATOR);
    ck_assert(office_command(&office, "allow 198.51.100.0/24"));
    ck_assert_int_eq(refusal_of("192.0.2.1"), REASON_NONE);
    ck_assert_int_eq(refusal_of("192.0.2.2"), REASON_NONE);
    ck_assert_int_eq(refusal_of("192.0.2.3"), REASON_RESERVED);
    ck_assert_int_eq(refusal_of("198.51.100.1"), REASON_NONE);
    ck_assert_int_eq(refusal_of("198.51.100.2"), REASON_FULL);
    ck_assert_int_eq(refusal_of("192.0.2.3"), REASON_FULL);
    office_close(&office);
}

START_TEST(an_address_or_an_ipv6_subscriber_gets_only_its_share)
{
    office_open(&office, NULL);
    office.admin->settings->max_per_address = 2;
    ck_assert_int_eq(refusal_of("2001:db8::1"), REASON_NONE);
    ck_assert_int_eq(refusal_of("2001:db8::2"), REASON_NONE);
    ck_assert_int_eq(refusal_of("2001:db8::ffff:3"), REASON_ADDRESS_FULL);
    ck_assert_int_eq(refusal_of("2001:db8:0:1::1"), REASON_NONE);
    ck_assert(office_command(&office, "allow 2001:db8::1"));
    ck_assert_int_eq(refusal_of("2001:db8::4"), REASON_NONE);
    ck_assert_uint_eq(server_statistics(office.rig->server).refusals[REASON_ADDRESS_FULL], 1);
    office_close(&office);
}

START_TEST(the_message_of_the_day_is_shown_once_even_to_an_old_game)
{
    office_open(&office, NULL);
    office.admin->settings->motd = "Welcome, 100%s\\nBe kind";
    Guest *old = office_join_in_the_clear(&office, "Old", NULL);
    assert_contains(office_hear(&office, old), "Welcome, 100%s\nBe kind\n");
    ck_assert(office_command(&office, "next round"));
    rig_run(office.rig, 2);
    ck_assert_ptr_null(strstr(office_hear(&office, old), "Welcome"));
    ck_assert_str_eq(office_type(&office, old, "/motd"), "Welcome, 100%s\nBe kind\n");
    office_close(&office);
}

static void drop_blanks(const char *text, char *kept)
{
    for (; *text != '\0'; text++) {
        *kept = *text;
        kept += *text != ' ' && *text != '\n';
    }
    *kept = '\0';
}

START_TEST(a_long_message_arrives_whole)
{
    static const char *const PIECES[] = {"a", "é", "語", "🚀"};
    office_open(&office, NULL);
    Guest *guest = office_join(&office, "Ada");
    Random random = {1};
    for (uint32_t trial = 0; trial < 20; trial++) {
        char motd[MAX_MOTD_SIZE + 1] = "";
        for (size_t used = 0; used + 4 < sizeof motd;) {
            const bool is_space = random_below(&random, 200) < trial;
            used += (size_t)snprintf(motd + used, sizeof motd - used, "%s",
                                     is_space ? " " : PIECES[random_below(&random, 4)]);
        }
        office.admin->settings->motd = motd;
        char heard[sizeof office.reply];
        drop_blanks(office_type(&office, guest, "/motd"), heard);
        drop_blanks(motd, motd);
        ck_assert_str_eq(heard, motd);
    }
    office_close(&office);
}

TEST_MAIN(the_allow_list_takes_the_key_that_a_refusal_gave,
          reserved_seats_wait_for_those_who_are_known,
          an_address_or_an_ipv6_subscriber_gets_only_its_share,
          the_message_of_the_day_is_shown_once_even_to_an_old_game, a_long_message_arrives_whole)

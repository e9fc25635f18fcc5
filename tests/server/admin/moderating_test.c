/* Ranks, and what staff do to players. */
#include <sodium.h>

#include "tests/server/admin/office.h"
#include "tests/support/suite.h"

static Office office;

static const ClientStatus *status_of(const Guest *guest)
{
    return client_status(guest->client);
}

static const char *key_of(const Guest *guest)
{
    static char hex[2 * PUBLIC_KEY_SIZE + 1];
    uint8_t key[PUBLIC_KEY_SIZE];
    identity_public_key(&guest->identity, key);
    return sodium_bin2hex(hex, sizeof hex, key, sizeof key);
}

static void leave(Guest *guest)
{
    client_leave(guest->client);
    rig_run(office.rig, 0.2);
}

START_TEST(a_rank_outlasts_a_restart_until_it_is_taken_away)
{
    office_open(&office, NULL);
    Guest *ada = office_join_as(&office, "Ada", RANK_MODERATOR);
    assert_contains(office_hear(&office, ada), "You are a moderator here");
    office_restart(&office);
    ck_assert_int_eq(office_rejoin(&office, ada)->rank, RANK_MODERATOR);
    assert_contains(office_type(&office, ada, "/whoami"), key_of(ada));
    ck_assert(office_command(&office, "demote ada"));
    ck_assert_int_eq(status_of(ada)->rank, RANK_PLAYER);
    assert_contains(office_type(&office, ada, "/bans"), "only for moderators");
    office_close(&office);
}

START_TEST(a_rank_typed_into_the_file_holds_from_the_reload)
{
    office_open(&office, NULL);
    Guest *ada = office_join(&office, "Ada");
    const FilePath path = path_format("%s/staff.ini", scratch_folder());
    char text[256];
    snprintf(text, sizeof text, "\xef\xbb\xbf[Me]\r\nWho = %s # laptop\r\nRank = Admin\r\n",
             key_of(ada));
    ck_assert(file_write(&path, text, strlen(text), &(Error){""}));
    ck_assert(office_command(&office, "reload"));
    ck_assert_int_eq(status_of(ada)->rank, RANK_ADMIN);

    ck_assert(file_write(&path, text, strlen(text) - 4, &(Error){""}));
    ck_assert(!office_command(&office, "reload"));
    assert_contains(office.reply, "staff.ini: line 3");
    ck_assert_int_eq(status_of(ada)->rank, RANK_ADMIN);
    office_close(&office);
}

START_TEST(a_key_in_the_clear_has_no_rank_and_its_kick_spares_the_owner)
{
    office_open(&office, NULL);
    Guest *ada = office_join_as(&office, "Ada", RANK_ADMIN);
    Guest *mod = office_join_as(&office, "Mod", RANK_MODERATOR);
    Guest *impostor = office_join_in_the_clear(&office, "Eve", &ada->identity);
    assert_contains(office_type(&office, impostor, "/kick Mod"), "only for moderators");
    assert_contains(office_type(&office, impostor, "/whoami"), "needs an encrypted connection");
    assert_contains(office_type(&office, mod, "/ban Eve"), "not above them");
    assert_contains(office_type(&office, mod, "/kick Eve"), "kicked Eve");
    leave(ada);
    ck_assert_int_eq(office_rejoin(&office, ada)->rank, RANK_ADMIN);
    office_close(&office);
}

START_TEST(nobody_acts_on_an_equal_or_a_better)
{
    static const char *const ACTS[] = {"kick",         "ban",   "ban-address", "mute",
                                       "mute-address", "whois", "promote",     "demote"};
    office_open(&office, NULL);
    Guest *ada = office_join_as(&office, "Ada", RANK_ADMIN);
    Guest *bob = office_join_as(&office, "Bob", RANK_ADMIN);
    Guest *mod = office_join_as(&office, "Mod", RANK_MODERATOR);
    for (size_t i = 0; i < COUNT_OF(ACTS); i++) {
        char line[64];
        snprintf(line, sizeof line, "/%s Bob", ACTS[i]);
        assert_contains(office_type(&office, ada, line), "not above them");
        assert_contains(office_type(&office, mod, line), i < 6 ? "not above" : "only for admins");
    }
    assert_contains(office_type(&office, ada, "/promote Mod admin"), "only the server's console");
    assert_contains(office_type(&office, mod, "/ban 10.0.0.0/8"), "only for admins");
    office_type(&office, ada, "/mute Mod");
    assert_contains(office_type(&office, mod, "/unmute Mod"), "that is you");
    assert_contains(office_type(&office, mod, "/say hello"), "You are muted");

    Guest *pest = office_join(&office, "Pest"); /* all four have one address */
    office_type(&office, mod, "/ban-address Pest");
    ck_assert_int_eq(status_of(pest)->reason, REASON_BANNED);
    ck_assert_int_eq(status_of(bob)->state, CLIENT_PLAYING);
    ck_assert_uint_eq(rig_logged(office.rig, "moderation: ban"), 2);
    office_close(&office);
}

START_TEST(no_command_shows_a_player_anothers_key_or_address)
{
    office_open(&office, NULL);
    Guest *other = office_join_from(&office, "Other", "192.0.2.7");
    Guest *spy = office_join(&office, "Spy");
    char commands[sizeof office.reply];
    snprintf(commands, sizeof commands, "%s", office_type(&office, spy, "/help"));
    uint32_t tried = 0;
    for (const char *at = strchr(commands, '\n'); (at = strchr(at + 1, '/')) != NULL; tried++) {
        for (int named = 0; named < 2; named++) {
            char line[64];
            snprintf(line, sizeof line, "%.*s%s", (int)strcspn(at, ",\n"), at,
                     named ? " Other" : "");
            office_type(&office, spy, line);
            ck_assert_msg(!strstr(office.reply, key_of(other)) && !strstr(office.reply, "192.0.2"),
                          "%s", line);
        }
    }
    ck_assert_uint_ge(tried, 4);
    office_close(&office);
}

static void keep_moderation(void *context, const char *event, const char *line, json_t *fields)
{
    (void)line;
    if (strcmp(event, "moderation") == 0) {
        json_array_append(context, fields);
    }
}

START_TEST(a_pest_who_has_left_is_banned_and_the_log_says_by_whom)
{
    json_t *lines = json_array();
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.log = (EventLog){keep_moderation, lines};
    office_open(&office, &def);
    Guest *mod = office_join_as(&office, "Mod", RANK_MODERATOR);
    Guest *pest = office_join_from(&office, "Pest", "192.0.2.7");
    leave(pest);
    assert_contains(office_type(&office, mod, "/recent"), "[2] Pest (");
    assert_contains(office_type(&office, mod, "/ban-address pest 2h rude"), "192.0.2.7");
    ck_assert_int_eq(office_rejoin(&office, pest)->reason, REASON_BANNED);
    ck_assert_int_eq(status_of(office_join_from(&office, "New", "192.0.2.7"))->reason,
                     REASON_BANNED);

    const char *by, *name, *key, *who; /* NOLINT(readability-isolate-declaration) */
    ck_assert_int_eq(json_unpack(json_array_get(lines, 1), "{ss ss ss s{ss}}", "by", &by, "name",
                                 &name, "key", &key, "target", "who", &who),
                     0);
    ck_assert(strcmp(by, "moderator") == 0 && strcmp(name, "Mod") == 0);
    ck_assert_str_eq(key, key_of(mod));
    ck_assert_str_eq(who, key_of(pest));

    office_type(&office, mod, "/unban Pest");
    ck_assert_str_eq(office_type(&office, mod, "/bans"), "the list is empty\n");
    office_close(&office);
    json_decref(lines);
}

START_TEST(a_name_that_changed_hands_needs_a_number)
{
    office_open(&office, NULL);
    Guest *first = office_join(&office, "Pest");
    leave(first);
    office_rejoin(&office, first);
    leave(first);
    ck_assert(office_command(&office, "whois Pest"));
    assert_contains(office.reply, "[1] Pest (same key)");
    Guest *second = office_join(&office, "Pest");
    ck_assert(office_command(&office, "whois Pest"));
    assert_contains(office.reply, key_of(second));
    leave(second);
    ck_assert(!office_command(&office, "ban Pest"));
    assert_contains(office.reply, "more than one");
    ck_assert(office_command(&office, "ban 1"));
    ck_assert_int_eq(office_rejoin(&office, second)->state, CLIENT_PLAYING);
    leave(office_join(&office, "Pest Control"));
    ck_assert(!office_command(&office, "ban Pest Control")); /* or Pest, for Control */
    ck_assert_int_eq(office_rejoin(&office, first)->reason, REASON_BANNED);
    office_close(&office);
}

START_TEST(one_address_cannot_flush_the_others_from_the_recent)
{
    office_open(&office, NULL);
    leave(office_join_from(&office, "Pest", "192.0.2.7"));
    Guest *churner = office_join(&office, "Churner");
    for (int i = 0; i < 260; i++) {
        leave(churner);
        ck_assert_int_eq(office_rejoin(&office, churner)->state, CLIENT_PLAYING);
    }
    ck_assert(office_command(&office, "whois 1") && !office_command(&office, "whois 2"));
    office_close(&office);
}

START_TEST(a_mute_stops_chat_and_renames_even_after_a_restart)
{
    office_open(&office, NULL);
    Guest *pest = office_join(&office, "Pest");
    Guest *other = office_join(&office, "Other");
    ck_assert(office_command(&office, "mute Pest 10m spam"));
    assert_contains(office_hear(&office, pest), "You are muted for 10 minutes: spam");
    ck_assert_ptr_null(strstr(office_hear(&office, other), "muted"));

    office_restart(&office);
    office_rejoin(&office, pest);
    office_rejoin(&office, other);
    office_hear(&office, other);
    client_rename(pest->client, "Buy gold");
    assert_contains(office_type(&office, pest, "//buy gold"), "You are muted");
    ck_assert_str_eq(office_hear(&office, other), "");

    ck_assert(office_command(&office, "unmute 1"));
    ck_assert_str_eq(office_hear(&office, pest), "You may speak again.\n");
    office_type(&office, pest, "sorry");
    ck_assert_str_eq(office_hear(&office, other), "Pest: sorry\n");
    office_close(&office);
}

START_TEST(a_kick_lasts_the_kick_time)
{
    office_open(&office, NULL);
    office.admin->settings->kick_time_s = 10;
    Guest *pest = office_join(&office, "Pest");
    ck_assert(office_command(&office, "kick Pest rude"));
    rig_run(office.rig, 6.7);
    ck_assert_str_eq(office_rejoin(&office, pest)->reason_text,
                     "kicked by the operator: rude (you may come back in 3 seconds)");
    ck_assert_uint_eq(server_statistics(office.rig->server).refusals[REASON_KICKED], 1);
    rig_run(office.rig, 3);
    ck_assert_int_eq(office_rejoin(&office, pest)->state, CLIENT_PLAYING);

    ck_assert(office_command(&office, "kick Pest") && office_command(&office, "unkick Pest"));
    ck_assert_int_eq(office_rejoin(&office, pest)->state, CLIENT_PLAYING);
    office.admin->settings->kick_time_s = 0;
    ck_assert(office_command(&office, "kick Pest"));
    ck_assert_str_eq(status_of(pest)->reason_text, "kicked by the operator");
    ck_assert_int_eq(office_rejoin(&office, pest)->state, CLIENT_PLAYING);
    office_close(&office);
}

TEST_MAIN(a_rank_outlasts_a_restart_until_it_is_taken_away,
          a_rank_typed_into_the_file_holds_from_the_reload,
          a_key_in_the_clear_has_no_rank_and_its_kick_spares_the_owner,
          nobody_acts_on_an_equal_or_a_better, no_command_shows_a_player_anothers_key_or_address,
          a_pest_who_has_left_is_banned_and_the_log_says_by_whom,
          a_name_that_changed_hands_needs_a_number,
          one_address_cannot_flush_the_others_from_the_recent,
          a_mute_stops_chat_and_renames_even_after_a_restart, a_kick_lasts_the_kick_time)

#include "server/admin/admin.h"
#include "server/admin/ban_time.h"
#include "server/admin/words.h"
#include "server/hosting/pages.h"
#include "server/status/queries.h"
#include "shared/game/modes/mode.h"
#include "shared/platform/disk/memory_stream.h"
#include "tests/server/admin/office.h"
#include "tests/support/suite.h"

static Office office;

START_TEST(a_kick_finds_one_player_or_none)
{
    office_open(&office, NULL);
    Guest *guests[] = {office_join(&office, "2"), office_join(&office, "Twin"),
                       office_join(&office, "twin"), office_join(&office, "Red \"Baron\"")};
    ck_assert(office_command(&office, "kick Twin#2"));
    ck_assert_int_eq(client_status(guests[2]->client)->reason, REASON_KICKED);
    ck_assert(office_command(&office, "KICK \"red \"\"baron\"\"\"  too   good"));
    ck_assert_str_eq(client_status(guests[3]->client)->reason_text,
                     "kicked by the operator: too good (you may come back in 5 minutes)");
    ck_assert(office_command(&office, "kick 2"));
    ck_assert_int_eq(client_status(guests[0]->client)->state, CLIENT_PLAYING);
    ck_assert_int_eq(client_status(guests[1]->client)->reason, REASON_KICKED);
    office_close(&office);
}

START_TEST(a_ban_follows_the_key_until_it_is_lifted)
{
    office_open(&office, NULL);
    Guest *pest = office_join(&office, "Pest");
    Guest *other = office_join(&office, "Other");
    ck_assert(!office_command(&office, "ban pest 7dys rude"));
    assert_contains(office.reply, "expected a duration");
    ck_assert(office_command(&office, "ban pest 7d rude"));
    ck_assert_int_eq(client_status(pest->client)->reason, REASON_BANNED);
    ck_assert(office_command(&office, "reload"));
    pest->def.name = "Someone else";
    assert_contains(office_rejoin(&office, pest)->reason_text, "banned from this server until 20");
    assert_contains(client_status(pest->client)->reason_text, ": rude");
    ck_assert_int_eq(client_status(other->client)->state, CLIENT_PLAYING);
    ck_assert(!office_command(&office, "unban Other") && office_command(&office, "unban Pest"));
    ck_assert_int_eq(office_rejoin(&office, pest)->state, CLIENT_PLAYING);
    office_close(&office);
}

START_TEST(a_name_of_several_words_needs_no_quotes_unless_it_is_in_doubt)
{
    office_open(&office, NULL);
    Guest *guests[] = {office_join(&office, "Red"), office_join(&office, "Red Baron"),
                       office_join(&office, "Blue Max")};
    ck_assert(!office_command(&office, "kick Red Baron"));
    assert_contains(office.reply, "more than one");
    ck_assert(!office_command(&office, "kick Red Barn") &&
              !office_command(&office, "ban 192.0.2.0 /24"));
    ck_assert(office_command(&office, "kick \"blue\" \"max\" rude"));
    ck_assert_str_eq(client_status(guests[2]->client)->reason_text,
                     "kicked by the operator: rude (you may come back in 5 minutes)");
    ck_assert(office_command(&office, "kick Red rude"));
    ck_assert_int_eq(client_status(guests[1]->client)->state, CLIENT_PLAYING);
    office_close(&office);
}

START_TEST(a_ban_lasts_as_long_as_was_meant_or_is_refused)
{
    static const struct {
        const char *typed;
        double duration_s;
        const char *left;
    } MEANT[] = {
        {"2 hours spam", 7200, " spam"},
        {"1.5 Hrs", 5400, ""},
        {"30 min", 1800, ""},
        {"2hours spam", 7200, " spam"},
        {"1 week", 604800, ""},
        {"3 d x", 259200, " x"},
        {"90 spam", 90, " spam"},
        {"2", 2, ""},
        {"1h 5 fouls", 3600, " 5 fouls"},
        {"forever 2 hours of spam", 0, " 2 hours of spam"},
        {"spam", 0, "spam"},
        {"second offence", 0, "second offence"},
    };
    static const char *const REFUSED[] = {
        "2 Stunden", "1 month",   "100 years",   "2 hours, spam", "1h 30m",   "1h30m",
        "two hours", "for a day", "spam for 2h", "-1h spam",      "3 fouls",  "1,5 hours",
        "0",         "1 d 2 h x", "spam 2 days", "until Friday",  "tomorrow", "1 day and 2 hours",
        "2 h 30",    "1h + 5m",   "(2h) spam",   "[1d]",          "one-day",  "overnight"};
    Error error;
    double duration_s = 0;
    for (size_t i = 0; i < COUNT_OF(MEANT); i++) {
        const char *line = MEANT[i].typed;
        ck_assert_msg(ban_time_take(&line, &duration_s, &error), "%s", error.message);
        ck_assert_double_eq(duration_s, MEANT[i].duration_s);
        ck_assert_str_eq(line, MEANT[i].left);
    }
    for (size_t i = 0; i < COUNT_OF(REFUSED); i++) {
        const char *line = REFUSED[i];
        ck_assert_msg(!ban_time_take(&line, &duration_s, &error), "%s", REFUSED[i]);
    }
}

START_TEST(a_ban_that_could_not_be_saved_holds_and_is_saved_with_the_next)
{
    office_open(&office, NULL);
    Guest *pest = office_join(&office, "Pest");
    office.admin->data_folder = path_format("%s/later", scratch_folder());
    ck_assert(!office_command(&office, "ban Pest") && !office_command(&office, "ban 192.0.2.1") &&
              !office_command(&office, "unban 192.0.2.1"));
    assert_contains(office.reply, "will not outlast a restart");
    ck_assert(office_command(&office, "reload"));
    assert_contains(office.reply, "still not saved");
    ck_assert_int_eq(office_rejoin(&office, pest)->reason, REASON_BANNED);

    Error error;
    ck_assert(folder_create(&office.admin->data_folder, &error) &&
              office_command(&office, "ban 192.0.2.2"));
    const FilePath path = path_format("%s/bans.ini", office.admin->data_folder.text);
    AccessList saved = {0};
    ck_assert(access_list_load(&saved, &path, &error));
    ck_assert_uint_eq(saved.count, 2);
    ck_assert_str_eq(saved.items[0].name, "Pest");
    access_list_free(&saved);
    office_close(&office);
}

static RoundRules rules_of_next_round(void)
{
    ck_assert(office_command(&office, "next round"));
    rig_run(office.rig, rig_world(office.rig)->def.rules.round.results_ticks * TICK_SECONDS);
    return rig_world(office.rig)->def.rules.round;
}

START_TEST(a_mode_brings_its_own_limits_but_for_those_that_the_host_gave)
{
    const FilePath path = path_format("%s/server.ini", scratch_folder());
    char usual[] = "[server]\nmode = relay\ntime-limit = 7m\nscore-limit = 40\n";
    char *flags[] = {"", "--config", (char *)path.text, "--score-limit", "auto"};
    ck_assert(file_write(&path, usual, strlen(usual), &(Error){""}));
    office_open(&office, NULL);
    office.admin->argv = flags;
    office.admin->argc = COUNT_OF(flags);
    ck_assert(office_command(&office, "reload"));
    RoundRules rules = rules_of_next_round();
    ck_assert(rules.mode == MODE_RELAY && rules.time_limit_ticks == 7 * 60 * 60);
    ck_assert_uint_eq(rules.score_limit, relay_mode.score_limit);

    ck_assert(office_command(&office, "mode Teams"));
    rules = rules_of_next_round();
    ck_assert(rules.mode == MODE_TEAMS && rules.time_limit_ticks == 7 * 60 * 60);
    ck_assert_uint_eq(rules.score_limit, 25);

    office.admin->argc = 3; /* so the file's limit holds */
    ck_assert(office_command(&office, "reload") && office_command(&office, "mode orbit"));
    rules = rules_of_next_round();
    ck_assert(rules.mode == MODE_ORBIT && rules.score_limit == 40);
    office_close(&office);
}

START_TEST(mistakes_are_explained)
{
    static const char *const CASES[][2] = {
        {"stauts", "did you mean status?"},
        {"bots many", "bots: expected a whole number from 0 to 32"},
        {"mode orbits", "orbit"},
        {"pause now", "takes nothing"},
        {"record stop", "no file is being recorded"},
        {"say", "expected a text"},
        {"kick \x1b[2J", "no player is '?[2J'"},
    };
    office_open(&office, NULL);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        ck_assert(!office_command(&office, CASES[i][0]));
        assert_contains(office.reply, CASES[i][1]);
    }
    ck_assert(!office.admin->stop_requested);
    office_close(&office);
}

START_TEST(any_word_survives_quoting)
{
    Random random = {1};
    for (int trial = 0; trial < 500; trial++) {
        char words[2][8] = {""};
        MemoryStream line;
        FILE *out = memory_stream_open(&line);
        for (int w = 0; w < 2; w++) {
            for (uint32_t i = random_below(&random, 8); i-- > 0;) {
                words[w][i] = "a \"\t"[random_below(&random, 4)];
            }
            word_write(words[w], out);
        }
        const char *rest = memory_stream_close(&line);
        char word[COMMAND_LINE_SIZE];
        for (int w = 0; w < 2; w++) {
            ck_assert(word_take(&rest, word));
            ck_assert_str_eq(word, words[w]);
        }
        ck_assert(!word_take(&rest, word));
        free(line.text);
    }
}

START_TEST(replies_to_queries_are_limited_for_each_address_and_in_all)
{
    Vitals vitals = {.tick = 1};
    Queries queries = {.vitals = &vitals};
    const QueryPacket query = query_write(&(Query){0});
    uint32_t to_one = 0;
    uint32_t to_all = 0;
    for (uint32_t i = 0; i < 2000; i++) {
        const bool replied = queries_respond(&queries, address_ipv4(i < 1000 ? 1 : i, 1),
                                             (Bytes){query.bytes, query.size})
                                 .size > 0;
        to_one += replied && i < 1000;
        to_all += replied;
    }
    ck_assert_uint_eq(to_one, 20);
    ck_assert_uint_eq(to_all, 100);
}

START_TEST(healthz_fails_when_ticks_stop)
{
    Address address;
    Error error;
    ck_assert(http_parse_address(":0", &address, &error));
    Http *http = http_start(&address, &SERVER_SITE, &(Vitals){0}, &error);
    uv_sleep(2100);
    const uv_os_sock_t peer = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_storage to;
    const size_t size = address_to_system(address, AF_INET, &to);
    ck_assert_int_eq(connect(peer, (const struct sockaddr *)&to, (socklen_t)size), 0);
    const char request[] = "GET /healthz HTTP/1.0\r\n\r\n";
    send(peer, request, sizeof request - 1, 0);
    memset(office.reply, 0, sizeof office.reply);
    ck_assert_int_gt(recv(peer, office.reply, sizeof office.reply - 1, 0), 0);
    assert_contains(office.reply, " 503 ");
    http_stop(http);
}

TEST_MAIN(a_kick_finds_one_player_or_none, a_ban_follows_the_key_until_it_is_lifted,
          a_name_of_several_words_needs_no_quotes_unless_it_is_in_doubt,
          a_ban_lasts_as_long_as_was_meant_or_is_refused,
          a_ban_that_could_not_be_saved_holds_and_is_saved_with_the_next, mistakes_are_explained,
          a_mode_brings_its_own_limits_but_for_those_that_the_host_gave, any_word_survives_quoting,
          replies_to_queries_are_limited_for_each_address_and_in_all, healthz_fails_when_ticks_stop)

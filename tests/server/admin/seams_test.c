/* Where moderating, votes, pauses and settings meet. */
#include "server/status/vitals.h"
#include "tests/server/admin/company.h"

static Office office;

static void obey(const char *line)
{
    ck_assert_msg(office_command(&office, line), "%s: %s", line, office.reply);
}

static void pause_match(void)
{
    obey("pause");
    rig_run(office.rig, 2);
}

START_TEST(a_pause_holds_back_no_rank_and_no_greeting)
{
    office_open(&office, NULL);
    Guest *ada = office_join(&office, "Ada");
    obey("set motd Be kind");
    pause_match();
    const uint64_t tick = rig_world(office.rig)->tick;
    obey("promote Ada");
    ck_assert_int_eq(client_status(ada->client)->rank, RANK_MODERATOR);
    office_rejoin(&office, ada);
    rig_run(office.rig, 2); /* until her last connection is seen to be dead */
    ck_assert_int_eq(client_status(ada->client)->rank, RANK_MODERATOR);
    assert_says(office_hear(&office, office_join(&office, "Bo")), "Be kind");
    ck_assert_uint_eq(rig_world(office.rig)->tick, tick);
    office_close(&office);
}

START_TEST(a_vote_a_kick_and_the_limit_on_chat_run_their_time_in_a_pause)
{
    office_open(&office, NULL);
    Guest *ada = office_admit(&office, (ClientDef){.name = "Ada"}, 1);
    Guest *bo = office_admit(&office, (ClientDef){.name = "Bo"}, 2);
    Guest *pest = office_admit(&office, (ClientDef){.name = "Pest"}, 3);
    obey("set kick-time 10s");
    obey("set vote-time 5s");
    obey("set idle-limit 8s");
    pause_match();
    obey("kick Pest");
    ck_assert_int_eq(office_return_from(&office, pest, 3), CLIENT_ENDED);
    office_type(&office, ada, "/vote next");
    for (int i = 0; i < 10; i++) {
        client_send_chat(bo->client, "no");
    }
    rig_run(office.rig, 10);
    ck_assert_int_eq(client_vote(ada->client).state, VOTE_FAILED);
    assert_says(office_type(&office, bo, "again"), "Bo: again");
    ck_assert_int_eq(office_return_from(&office, pest, 3), CLIENT_PLAYING);
    ck_assert_uint_eq(rig_logged(office.rig, "(idle)"), 0);
    office_close(&office);
}

START_TEST(the_muted_cannot_fill_the_chat_by_being_ready_and_not)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 0;
    def.server.ready_up = true;
    office_open(&office, &def);
    Guest *ada = office_join(&office, "Ada");
    Guest *pest = office_join(&office, "Pest");
    obey("mute Pest");
    office_hear(&office, ada);
    for (int i = 0; i < 3; i++) {
        office_type(&office, pest, "/ready");
        office_type(&office, pest, "/unready");
    }
    ck_assert_str_eq(office_hear(&office, ada), "Pest is ready.\n");
    office_close(&office);
}

START_TEST(a_visit_from_before_a_promotion_gives_no_address_away)
{
    office_open(&office, NULL);
    Guest *ada = office_admit(&office, (ClientDef){.name = "Ada"}, 1);
    office_leave(&office, ada);
    ck_assert_int_eq(office_return_from(&office, ada, 1), CLIENT_PLAYING);
    obey("promote Ada admin");
    Guest *bo = office_join_as(&office, "Bo", RANK_MODERATOR);
    assert_says(office_type(&office, bo, "/whois 1"), "you are not above them");
    office_close(&office);
}

START_TEST(a_password_that_is_set_shows_to_those_who_look_for_a_match)
{
    office_open(&office, NULL);
    Vitals vitals = {0};
    obey("set password tulip");
    vitals_take(&vitals, office.rig->server);
    ck_assert(vitals.needs_password);
    obey("set password \"\"");
    vitals_take(&vitals, office.rig->server);
    ck_assert(!vitals.needs_password);
    free(vitals.players.items);
    office_close(&office);
}

static void note_answer(void *ranks, const AdminCaller *caller, bool done, char *reply)
{
    (void)done;
    ((char *)ranks)[strlen(ranks)] = RANK_NAMES[caller->rank][0];
    free(reply);
}

START_TEST(a_ban_does_not_wait_behind_the_players_slow_commands)
{
    office_open(&office, NULL);
    office.admin->threaded = true;
    char ranks[8] = "";
    for (int i = 0; i < 3; i++) {
        admin_submit(office.admin, &(AdminCaller){RANK_PLAYER, {.number = 1}}, "forget me",
                     note_answer, ranks);
    }
    admin_submit(office.admin, &(AdminCaller){RANK_MODERATOR, {.number = 2}}, "ban 192.0.2.1",
                 note_answer, ranks);
    while (strlen(ranks) < 4) {
        admin_acquire(office.admin);
        rig_run(office.rig, TICK_SECONDS);
        admin_release(office.admin);
        uv_sleep(1);
    }
    ck_assert_str_eq(ranks, "mppp");
    office_close(&office);
}

TEST_MAIN(a_pause_holds_back_no_rank_and_no_greeting,
          a_vote_a_kick_and_the_limit_on_chat_run_their_time_in_a_pause,
          the_muted_cannot_fill_the_chat_by_being_ready_and_not,
          a_visit_from_before_a_promotion_gives_no_address_away,
          a_password_that_is_set_shows_to_those_who_look_for_a_match,
          a_ban_does_not_wait_behind_the_players_slow_commands)

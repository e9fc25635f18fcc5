#include "tests/server/admin/company.h"

static Office office;
static Guest *ada, *bo, *cy, *pest; /* numbers 1 to 4, each at an address of their own */
static json_t *lines;               /* of the log, for votes and commands */

static void keep_fields(void *context, const char *event, const char *line, json_t *fields)
{
    (void)context, (void)line;
    if (strcmp(event, "vote") == 0 || strcmp(event, "admin") == 0) {
        json_array_append(lines, fields);
    }
}

static const char *logged(size_t line, const char *key)
{
    return json_string_value(json_object_get(json_array_get(lines, line), key));
}

static void open_match(void)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 0;
    def.log.write = keep_fields;
    lines = json_array();
    office_open(&office, &def);
    ada = office_admit(&office, (ClientDef){.name = "Ada"}, 1);
    bo = office_admit(&office, (ClientDef){.name = "Bo"}, 2);
    cy = office_admit(&office, (ClientDef){.name = "Cy", .newest_protocol = 1}, 3);
    pest = office_admit(&office, (ClientDef){.name = "Pest"}, 4);
}

static void close_match(void)
{
    office_close(&office);
    json_decref(lines);
}

static const char *type(Guest *guest, const char *line)
{
    return office_type(&office, guest, line);
}

START_TEST(a_majority_kicks_and_the_log_says_that_a_vote_did)
{
    open_match();
    assert_says(type(ada, "/vote kick Pest rams his own side"),
                "Ada calls a vote to kick Pest: rams his own side");
    const VoteNews card = client_vote(bo->client);
    ck_assert_str_eq(card.question, "kick Pest");
    ck_assert(card.tally.voters == 4 && card.tally.needed == 3);
    ck_assert(card.tally.yes == 1 && card.tally.no == 1);
    ck_assert(card.state == VOTE_OPEN && card.stance == STANCE_UNUSED);
    ck_assert_double_eq_tol(card.left_s, 29, 0.2);
    ck_assert_int_eq(client_vote(pest->client).stance, STANCE_NO);

    type(bo, "/yes");
    ck_assert_int_eq(client_status(pest->client)->state, CLIENT_PLAYING);
    assert_says(type(cy, "/YES"), "The vote to kick Pest passed: 3 yes and 1 no, of 4.");
    ck_assert_int_eq(client_status(pest->client)->reason, REASON_KICKED);
    assert_contains(client_status(pest->client)->reason_text, "a vote");
    ck_assert_int_eq(client_vote(ada->client).state, VOTE_PASSED);

    ck_assert_str_eq(logged(0, "state"), "called");
    ck_assert_str_eq(logged(0, "address"), "192.0.2.1");
    ck_assert_str_eq(logged(1, "state"), "passed");
    ck_assert_int_eq(json_integer_value(json_object_get(json_array_get(lines, 1), "yes")), 3);
    ck_assert_str_eq(logged(2, "by"), "vote");
    ck_assert_str_eq(logged(2, "command"), "kick");
    close_match();
}

START_TEST(a_released_game_follows_the_tally_through_notices)
{
    open_match();
    type(ada, "/vote next");
    type(bo, "/no");
    rig_run(office.rig, 6);
    assert_says(office_hear(&office, cy), "end this round: 1 yes, 1 no, 3 to pass");
    ck_assert_int_eq(client_vote(cy->client).state, VOTE_NONE);
    ck_assert_ptr_null(strstr(office_hear(&office, pest), "to pass"));
    close_match();
}

START_TEST(many_keys_at_one_address_have_one_voice_and_latecomers_none)
{
    open_match();
    Guest *puppets[3];
    for (int i = 0; i < 3; i++) {
        puppets[i] = office_admit(&office, (ClientDef){.name = "Puppet"}, 4);
    }
    type(pest, "/vote kick Ada");
    for (int i = 0; i < 3; i++) {
        assert_says(type(puppets[i], "/yes"), "only one voice");
    }
    Guest *late = office_admit(&office, (ClientDef){.name = "Late"}, 9);
    assert_says(type(late, "/yes"), "only those who were here");
    ck_assert_int_eq(client_vote(late->client).state, VOTE_OPEN);
    office_leave(&office, pest);
    ck_assert_int_eq(office_return_from(&office, pest, 10), CLIENT_PLAYING);
    assert_says(type(pest, "/yes"), "only those who were here");
    rig_run(office.rig, 30);
    assert_says(office_hear(&office, ada), "failed: 1 yes and 1 no, of 4.");
    close_match();
}

START_TEST(those_who_leave_do_not_lower_the_quorum)
{
    open_match();
    type(ada, "/vote mode race");
    office_leave(&office, cy);
    office_leave(&office, pest);
    type(bo, "/yes");
    rig_run(office.rig, 30);
    assert_says(office_hear(&office, ada), "failed: 2 yes and 0 no, of 4.");
    close_match();
}

START_TEST(a_cooldown_outlasts_a_new_key_and_a_new_address)
{
    open_match();
    office.admin->settings->votes.cooldown_s = 10;
    type(pest, "/vote next");
    assert_says(type(ada, "/vote mode race"), "another vote is open");
    type(ada, "/no");
    assert_says(type(bo, "/no"), "failed");
    office_leave(&office, pest);
    Guest *renewed = office_admit(&office, (ClientDef){.name = "Innocent"}, 4);
    assert_says(type(renewed, "/vote next"), "you can call another in");
    office_return_from(&office, pest, 10);
    assert_says(type(pest, "/vote next"), "you can call another in");
    rig_run(office.rig, 6);
    assert_says(type(pest, "/vote next"), "Pest calls a vote");
    close_match();
}

START_TEST(two_addresses_are_too_few_to_kick)
{
    open_match();
    office_leave(&office, bo);
    office_leave(&office, cy);
    office_admit(&office, (ClientDef){.name = "Sister"}, 1);
    assert_says(type(ada, "/vote kick Pest"), "3 addresses or more");
    assert_says(type(ada, "/vote kick Sister"), "shares yours");
    assert_says(type(ada, "/vote kick Ada"), "yourself");
    assert_says(type(ada, "/yes"), "no vote is open");
    close_match();
}

START_TEST(staff_cannot_be_voted_out_and_only_they_can_veto_or_pass)
{
    open_match();
    admin_set_owner(office.admin, &ada->identity);
    assert_says(type(pest, "/vote kick Ada"), "is staff");
    type(pest, "/vote kick Bo");
    assert_says(type(bo, "/vote veto"), "only for moderators");
    assert_says(type(ada, "/vote veto"), "Ada vetoed the vote to kick Bo.");
    ck_assert_int_eq(client_vote(bo->client).state, VOTE_VETOED);

    type(bo, "/vote kick Pest");
    ck_assert(office_command(&office, "vote pass"));
    ck_assert_int_eq(client_status(pest->client)->reason, REASON_KICKED);
    ck_assert(!office_command(&office, "vote next"));
    close_match();
}

START_TEST(a_target_who_comes_back_with_a_new_key_goes_too_but_not_their_housemate)
{
    open_match();
    Guest *housemate = office_admit(&office, (ClientDef){.name = "Housemate"}, 4);
    type(ada, "/vote kick Pest");
    office_leave(&office, pest);
    Guest *disguised = office_admit(&office, (ClientDef){.name = "Innocent"}, 4);
    type(bo, "/yes");
    type(cy, "/yes");
    ck_assert_int_eq(client_status(disguised->client)->reason, REASON_KICKED);
    ck_assert_int_eq(client_status(housemate->client)->state, CLIENT_PLAYING);
    close_match();
}

START_TEST(a_target_who_leaves_first_is_kept_out_all_the_same)
{
    open_match();
    type(ada, "/vote kick Pest");
    office_leave(&office, pest);
    type(bo, "/yes");
    type(cy, "/yes");
    ck_assert_int_eq(office_return_from(&office, pest, 10), CLIENT_ENDED);
    assert_contains(client_status(pest->client)->reason_text, "kicked by a vote");
    close_match();
}

START_TEST(the_muted_can_answer_a_vote_but_call_none)
{
    open_match();
    ck_assert(office_command(&office, "mute Pest"));
    assert_says(type(pest, "/vote next read this"), "You are muted");
    assert_says(type(pest, "/team read this"), "You are muted");
    type(ada, "/vote next");
    assert_says(type(pest, "/yes"), "you voted yes");
    close_match();
}

START_TEST(votes_change_the_mode_and_end_the_round)
{
    open_match();
    office.admin->settings->votes.quorum_percent = 0;
    office.admin->settings->votes.time_s = 2;
    type(ada, "/vote mode Teams");
    rig_run(office.rig, 2);
    ck_assert_uint_eq(rig_world(office.rig)->round.number, 1);
    type(bo, "/vote next round");
    rig_run(office.rig, 3);
    ck_assert_uint_eq(rig_world(office.rig)->round.number, 2);
    ck_assert_int_eq(rig_world(office.rig)->def.rules.round.mode, MODE_TEAMS);
    close_match();
}

START_TEST(a_vote_runs_its_course_during_a_pause)
{
    open_match();
    office.admin->settings->votes.time_s = 3;
    ck_assert(office_command(&office, "pause"));
    type(ada, "/vote mode race");
    ck_assert_int_eq(client_vote(bo->client).state, VOTE_OPEN);
    rig_run(office.rig, 3);
    ck_assert_int_eq(client_vote(bo->client).state, VOTE_FAILED);
    close_match();
}

START_TEST(a_vote_on_the_mode_comes_before_the_rotation)
{
    open_match();
    ck_assert_msg(office_command(&office, "set rotation deathmatch, orbit"), "%s", office.reply);
    type(ada, "/vote mode teams");
    ck_assert(office_command(&office, "vote pass") && office_command(&office, "next round"));
    rig_run(office.rig, 2);
    ck_assert_int_eq(rig_world(office.rig)->def.rules.round.mode, MODE_TEAMS);
    close_match();
}

START_TEST(a_vote_to_end_a_round_ends_with_it)
{
    open_match();
    type(ada, "/vote next");
    ck_assert(office_command(&office, "next round"));
    ck_assert_int_eq(client_vote(bo->client).state, VOTE_CANCELLED);
    close_match();
}

START_TEST(a_kind_of_vote_can_be_turned_off_and_mistakes_cost_no_cooldown)
{
    open_match();
    office.admin->settings->votes.allows[PROPOSAL_KICK] = false;
    assert_says(type(ada, "/vote kick Pest"), "does not allow /vote kick");
    ck_assert_str_eq(type(ada, "/vote"),
                     "no vote is open\n/vote mode MODE [REASON], /vote next [REASON]\n");
    assert_says(type(ada, "/vote mode rase"), "race");
    assert_says(type(ada, "/vote mode race"), "Ada calls a vote to play race next round.");
    close_match();
}

TEST_MAIN(a_vote_runs_its_course_during_a_pause, a_vote_on_the_mode_comes_before_the_rotation,
          a_majority_kicks_and_the_log_says_that_a_vote_did,
          a_released_game_follows_the_tally_through_notices,
          many_keys_at_one_address_have_one_voice_and_latecomers_none,
          those_who_leave_do_not_lower_the_quorum, a_cooldown_outlasts_a_new_key_and_a_new_address,
          two_addresses_are_too_few_to_kick,
          staff_cannot_be_voted_out_and_only_they_can_veto_or_pass,
          a_target_who_comes_back_with_a_new_key_goes_too_but_not_their_housemate,
          a_target_who_leaves_first_is_kept_out_all_the_same,
          the_muted_can_answer_a_vote_but_call_none, votes_change_the_mode_and_end_the_round,
          a_vote_to_end_a_round_ends_with_it,
          a_kind_of_vote_can_be_turned_off_and_mistakes_cost_no_cooldown)

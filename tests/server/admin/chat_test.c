/* Commands that are typed in chat. */
#include "tests/server/admin/office.h"
#include "tests/support/suite.h"

static Office office;

static Guest *join_as_owner(const char *name)
{
    Guest *guest = office_join(&office, name);
    admin_set_owner(office.admin, &guest->identity);
    rig_run(office.rig, 0.2);
    return guest;
}

START_TEST(a_command_and_its_reply_reach_nobody_else)
{
    office_open(&office, NULL);
    Guest *ada = office_join(&office, "Ada");
    Guest *bob = office_join(&office, "Bob");
    ck_assert_str_eq(office_type(&office, ada, " /players"), "[1] Ada, [2] Bob\n");
    assert_contains(office_type(&office, ada, "/plyers"), "did you mean /players?");
    ck_assert_str_eq(office_hear(&office, bob), "");
    office_type(&office, ada, "//players");
    ck_assert_str_eq(office_hear(&office, bob), "Ada: /players\n");
    office_close(&office);
}

START_TEST(a_command_needs_its_rank)
{
    office_open(&office, NULL);
    Guest *ada = join_as_owner("Ada");
    Guest *bob = office_join(&office, "Bob");
    ck_assert_int_eq(client_status(ada->client)->rank, RANK_ADMIN);
    ck_assert_int_eq(client_status(bob->client)->rank, RANK_PLAYER);
    assert_contains(office_type(&office, bob, "/kick Ada"), "only for moderators");
    assert_contains(office_type(&office, bob, "/--json players"), "unknown command");
    ck_assert_ptr_null(strstr(office_type(&office, bob, "/help"), "/kick"));
    assert_contains(office_type(&office, ada, "/help"), "/kick");
    assert_contains(office_type(&office, ada, "/record /etc/x"), "only the console");
    assert_contains(office_type(&office, ada, "/kick bob"), "kicked Bob");
    ck_assert_int_eq(client_status(bob->client)->reason, REASON_KICKED);
    ck_assert_uint_eq(rig_logged(office.rig, "command from Ada: kick bob"), 1);
    office_close(&office);
}

START_TEST(a_flood_of_commands_and_a_long_reply_are_cut_short)
{
    office_open(&office, NULL);
    Guest *ada = join_as_owner("Ada");
    for (int i = 0; i < 15; i++) {
        char line[32];
        snprintf(line, sizeof line, "ban 192.0.2.%d", i);
        ck_assert(office_command(&office, line));
    }
    assert_contains(office_type(&office, ada, "/bans"), "192.0.2.4\n192.0.2.3\n(and 3 more)");
    for (int i = 0; i < 15; i++) {
        client_send_chat(ada->client, "/say hello");
    }
    rig_run(office.rig, 0.5);
    ck_assert_uint_eq(rig_logged(office.rig, "the operator says"), 10);
    office_close(&office);
}

TEST_MAIN(a_command_and_its_reply_reach_nobody_else, a_command_needs_its_rank,
          a_flood_of_commands_and_a_long_reply_are_cut_short)

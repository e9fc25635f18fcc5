/* Team chat, ignoring, and the list of people. */
#include "protocol/versions/codec.h"
#include "server/core/observer.h"
#include "tests/server/admin/company.h"

static Office office;

static void open_match(Mode mode, uint32_t max_players)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 0;
    def.server.max_players = max_players;
    def.server.rules.round.mode = mode;
    office_open(&office, &def);
}

static Guest *join(ClientDef def)
{
    return office_admit(&office, def, (uint8_t)(office.rig->guests.count + 1));
}

/* What the listener hears when the speaker types the line. */
static const char *overhear(Guest *listener, Guest *speaker, const char *line)
{
    office_hear(&office, listener);
    office_type(&office, speaker, line);
    rig_run(office.rig, 1);
    return office_hear(&office, listener);
}

static void note_recorded_chat(void *context, Bytes bytes)
{
    MessageCodec *codec = codec_create();
    Message message;
    ck_assert(message_decode(codec, protocol_newest(), bytes, &message, &(Error){""}));
    if (message.type == MESSAGE_CHAT) {
        ck_assert_str_eq(message.chat.text, "good game");
        ++*(int *)context;
    }
    codec_destroy(codec);
}

static void skip_chapter(void *context)
{
    (void)context;
}

static void skip_step(void *context, const TickInputs *inputs)
{
    (void)context, (void)inputs;
}

START_TEST(team_chat_reaches_no_foe_no_spectator_and_no_recording)
{
    open_match(MODE_TEAMS, 8);
    int recorded = 0;
    Observer *recording = observer_create(
        office.rig->server, &(ObserverDef){skip_chapter, note_recorded_chat, skip_step, &recorded});
    Guest *ada = join((ClientDef){"Ada", .team = TEAM_ORANGE});
    Guest *foe = join((ClientDef){"Foe", .team = TEAM_BLUE});
    Guest *old = join((ClientDef){"Old", .team = TEAM_ORANGE, .newest_protocol = 1});
    Guest *eye = join((ClientDef){"Eye", .spectator = true});
    Guest *ear = join((ClientDef){"Ear", .spectator = true, .newest_protocol = 1});

    ck_assert_str_eq(overhear(old, ada, "/team go \"left\""), "[team] Ada: go \"left\"\n");
    ck_assert_str_eq(overhear(foe, ada, "/team go left"), "");
    ck_assert_str_eq(overhear(eye, ada, " /TEAM go left"), "");
    ck_assert_str_eq(overhear(ear, eye, "/team they go left"), "[spectators] Eye: they go left\n");
    ck_assert_str_eq(overhear(foe, eye, "/team they go left"), "");
    ck_assert_str_eq(overhear(foe, ada, "good game"), "Ada: good game\n");

    office_hear(&office, ada);
    office_type(&office, old, "/team yes");
    ClientEvent event;
    while (client_next_event(ada->client, &event) && event.type != CLIENT_EVENT_CHAT) {
    }
    ck_assert_int_eq(event.audience, AUDIENCE_TEAM);
    ck_assert_str_eq(event.name, "Old");
    ck_assert_int_eq(recorded, 1);
    ck_assert_uint_eq(rig_logged(office.rig, "chat to orange from Ada: go left"), 2);
    observer_destroy(recording);
    office_close(&office);
}

START_TEST(with_no_teams_it_is_not_sent_at_all)
{
    open_match(MODE_DEATHMATCH, 8);
    Guest *ada = join((ClientDef){.name = "Ada"});
    Guest *bo = join((ClientDef){.name = "Bo"});
    assert_says(office_type(&office, ada, "/team psst"), "in no team");
    ck_assert_str_eq(overhear(bo, ada, "/team psst"), "");
    office_close(&office);
}

START_TEST(team_chat_is_no_way_round_the_limit_on_chat)
{
    open_match(MODE_TEAMS, 8);
    Guest *ada = join((ClientDef){.name = "Ada"});
    for (int i = 0; i < 5; i++) {
        client_send_chat(ada->client, "spam");
    }
    assert_says(office_type(&office, ada, "/team spam"), "too fast");
    office_close(&office);
}

START_TEST(ignoring_holds_through_a_rename_and_either_ones_return_and_is_not_told)
{
    open_match(MODE_DEATHMATCH, 8);
    Guest *ada = join((ClientDef){.name = "Ada"});
    Guest *bo = join((ClientDef){.name = "Bo"});
    Guest *pest = join((ClientDef){.name = "Pest"});
    ck_assert_str_eq(overhear(pest, ada, "/ignore pest"), "");
    ck_assert_str_eq(office_type(&office, pest, "hello"), "Pest: hello\n");
    ck_assert_str_eq(overhear(bo, pest, "hello"), "Pest: hello\n");
    ck_assert_str_eq(overhear(ada, pest, "hello"), "");

    office_leave(&office, pest);
    office_leave(&office, ada);
    office_return_from(&office, ada, 1);
    office_return_from(&office, pest, 9);
    client_rename(pest->client, "Saint");
    rig_run(office.rig, 3);
    ck_assert_str_eq(overhear(ada, pest, "hello"), "");
    ck_assert_str_eq(office_type(&office, ada, "/ignore"), "you ignore [5] Saint\n");
    ck_assert_uint_eq(rig_logged(office.rig, "ignore"), 0);

    assert_says(office_type(&office, ada, "/unignore saint"), "you hear Saint again");
    ck_assert_str_eq(overhear(ada, pest, "hello"), "Saint: hello\n");
    assert_says(office_type(&office, ada, "/ignore Ada"), "yourself");
    office_close(&office);
}

static uint32_t look_at_people(Guest *guest, double duration_s, const Person **people)
{
    for (int frame = 0; frame < duration_s * TICKS_PER_SECOND; frame++) {
        client_people(guest->client);
        rig_run(office.rig, TICK_SECONDS);
    }
    const PeopleList *list = client_people(guest->client);
    uint32_t count = 0;
    for (uint32_t page = 0; page < list->pages.count; page++) {
        for (uint32_t i = 0; i < list->pages.items[page].count; i++) {
            people[count++] = &list->pages.items[page].people[i];
        }
    }
    return count;
}

START_TEST(a_crowd_is_listed_over_several_pages_and_only_32_of_it_can_be_ignored)
{
    open_match(MODE_DEATHMATCH, 40);
    Guest *ada = join((ClientDef){"Ada", .spectator = true});
    for (uint8_t home = 2; home <= 35; home++) {
        guest_move(rig_add_client(office.rig, (ClientDef){.spectator = true}, GOOD_LINK), home);
    }
    rig_run(office.rig, 2);
    char line[32];
    for (uint32_t number = 2; number <= 34; number++) {
        snprintf(line, sizeof line, "/ignore %u", number);
        assert_says(office_type(&office, ada, line),
                    number <= 33 ? "you now ignore" : "at most 32");
    }
    const Person *people[64];
    ck_assert_uint_eq(look_at_people(ada, 1, people), 35);
    for (uint32_t i = 0; i < 35; i++) {
        ck_assert_uint_eq(people[i]->number, i + 1);
        ck_assert(people[i]->ignored == (i >= 1 && i <= 32));
    }
    office_type(&office, ada, "/unignore all");
    assert_says(office_type(&office, ada, "/ignore"), "nobody");
    office_close(&office);
}

START_TEST(the_list_offers_each_rank_only_what_it_may_do)
{
    open_match(MODE_DEATHMATCH, 8);
    Guest *ada = join((ClientDef){.name = "Ada"});
    Guest *bo = join((ClientDef){.name = "Bo"});
    join((ClientDef){"Eye", .spectator = true});
    admin_set_owner(office.admin, &ada->identity);
    const Person *people[8];
    ck_assert_uint_eq(look_at_people(bo, 0.5, people), 3);
    ck_assert_uint_eq(client_people(bo->client)->own_number, 2);
    ck_assert(people[0]->rank == RANK_ADMIN && people[0]->seat == guest_seat(ada));
    ck_assert_uint_eq(people[0]->powers, MAY_IGNORE);
    ck_assert_uint_eq(people[1]->powers, 0);
    ck_assert_uint_eq(people[2]->powers, MAY_IGNORE | MAY_VOTE_KICK);
    ck_assert_uint_eq(people[2]->seat, NO_SEAT);
    look_at_people(ada, 0.5, people);
    ck_assert_uint_eq(people[1]->powers & (MAY_KICK | MAY_BAN), MAY_KICK | MAY_BAN);
    office_close(&office);
}

START_TEST(only_staff_are_shown_those_who_left_and_everyone_who_is_muted)
{
    open_match(MODE_DEATHMATCH, 8);
    Guest *ada = join((ClientDef){.name = "Ada"});
    Guest *bo = join((ClientDef){.name = "Bo"});
    Guest *pest = join((ClientDef){.name = "Pest"});
    ck_assert(office_command(&office, "promote Ada") && office_command(&office, "mute Bo"));
    office_leave(&office, pest);
    office_return_from(&office, pest, 3);
    office_leave(&office, pest);
    const Person *people[8];
    ck_assert_uint_eq(look_at_people(bo, 1, people), 2);
    ck_assert(!people[0]->muted && people[1]->muted);
    ck_assert_uint_eq(look_at_people(ada, 1, people), 3);
    ck_assert(people[2]->left && people[2]->number == 4);
    ck_assert_uint_eq(people[2]->powers, MAY_MUTE | MAY_BAN);
    office_close(&office);
}

TEST_MAIN(only_staff_are_shown_those_who_left_and_everyone_who_is_muted,
          team_chat_reaches_no_foe_no_spectator_and_no_recording,
          with_no_teams_it_is_not_sent_at_all, team_chat_is_no_way_round_the_limit_on_chat,
          ignoring_holds_through_a_rename_and_either_ones_return_and_is_not_told,
          a_crowd_is_listed_over_several_pages_and_only_32_of_it_can_be_ignored,
          the_list_offers_each_rank_only_what_it_may_do)

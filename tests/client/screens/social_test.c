/* The chat box, the vote card and the people panel, worked by keys against a real server. */
#include "client/screens/flight/chat_box.h"
#include "client/screens/flight/people_panel.h"
#include "client/screens/flight/vote_card.h"
#include "client/ui/key_hints.h"
#include "client/ui/labels.h"
#include "tests/client/screens/screen_reader.h"
#include "tests/client/screens/shell.h"
#include "tests/server/admin/company.h"

static Office office;
static Shell *shell;
static Guest *ada, *bo; /* the first is at the keys */
static ChatBox box;
static PeoplePanel panel;

static void open_match(Mode mode, uint32_t protocol)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 0;
    def.server.rules.round.mode = mode;
    office_open(&office, &def);
    shell = open_shell();
    box = (ChatBox){0};
    panel = (PeoplePanel){0};
    ada = office_admit(&office, (ClientDef){"Ada", .newest_protocol = protocol}, 1);
    bo = office_admit(&office, (ClientDef){.name = "Bo"}, 2);
}

static void close_match(void)
{
    close_shell(shell);
    office_close(&office);
}

static void run_frames(int count)
{
    Ui *ui = &shell->ui;
    for (int i = 0; i < count; i++) {
        rig_run(office.rig, TICK_SECONDS);
        input_begin_frame(&shell->input, true);
        ui_begin(ui, PIXELS, ui->time_s + TICK_SECONDS);
        for (ClientEvent event; client_next_event(ada->client, &event);) {
            chat_box_hear(&box, ui, &event);
        }
        if (box.open) {
            chat_box_frame(&box, ui, ada->client);
        } else if (panel.open) {
            people_panel_frame(&panel, ui, ada->client);
        } else {
            chat_box_obey_keys(&box, ui, ada->client);
        }
    }
}

static void press(int key)
{
    input_queue(&shell->input, (InputEvent){INPUT_PRESS, .key = key});
    input_queue(&shell->input, (InputEvent){INPUT_RELEASE, .key = key});
    run_frames(15);
}

static void type(const char *ascii)
{
    for (; *ascii != '\0'; ascii++) {
        input_queue(&shell->input, (InputEvent){INPUT_CHARACTER, .character = (uint8_t)*ascii});
    }
    run_frames(2);
}

static bool shows(const char *words)
{
    static ScreenText screen;
    screen_read(&shell->ui.canvas, &screen);
    return screen_find(screen.text, words) != NULL;
}

static void say(int key, const char *line)
{
    press(key);
    type(line);
    press(GLFW_KEY_ENTER);
}

START_TEST(a_commands_reply_stays_to_be_read_and_up_brings_the_command_back)
{
    open_match(MODE_DEATHMATCH, 0);
    press(GLFW_KEY_ENTER);
    ck_assert(shows("/help"));
    type("/players");
    press(GLFW_KEY_ENTER);
    ck_assert(box.open && shows("[1] Ada, [2] Bo"));
    type("draft");
    press(GLFW_KEY_UP);
    press(GLFW_KEY_UP);
    ck_assert_str_eq(box.field.text, "/players");
    press(GLFW_KEY_DOWN);
    press(GLFW_KEY_ENTER);
    ck_assert(!box.open);
    assert_says(office_hear(&office, bo), "Ada: draft");
    close_match();
}

START_TEST(the_backlog_wraps_scrolls_and_keeps_its_place_as_lines_come)
{
    open_match(MODE_DEATHMATCH, 0);
    char line[CHAT_SIZE];
    for (int i = 0; i < 30; i++) {
        snprintf(line, sizeof line, "line%d; %0200d end%d;", i, 0, i);
        server_notify_all(office.rig->server, line);
    }
    run_frames(60);
    press(GLFW_KEY_ENTER);
    ck_assert(shows("end29;") && !shows("line0;"));
    for (int i = 0; i < 20; i++) {
        press(GLFW_KEY_PAGE_UP);
    }
    ck_assert(shows("line0;") && shows("end0;") && !shows("end29;"));
    server_notify_all(office.rig->server, line);
    run_frames(15);
    ck_assert(shows("line0;"));
    close_match();
}

START_TEST(a_line_to_the_team_stays_so_when_it_is_recalled_in_the_other_box)
{
    open_match(MODE_TEAMS, 0);
    say(GLFW_KEY_U, "go left");
    press(GLFW_KEY_ENTER);
    ck_assert(shows("[team] Ada: go left"));
    press(GLFW_KEY_UP);
    press(GLFW_KEY_ENTER);
    ck_assert_uint_eq(rig_logged(office.rig, "from Ada: go left"), 2);
    ck_assert_ptr_null(strstr(office_hear(&office, bo), "go left"));
    close_match();
}

START_TEST(no_command_goes_to_a_server_that_would_say_it_aloud)
{
    open_match(MODE_TEAMS, 1);
    say(GLFW_KEY_ENTER, "/team go left");
    ck_assert(shows("Not sent"));
    ck_assert_uint_eq(rig_logged(office.rig, "go left"), 0);
    close_match();
}

START_TEST(the_card_keeps_off_other_panels_and_its_key_votes)
{
    open_match(MODE_DEATHMATCH, 0);
    Ui *ui = &shell->ui;
    office_type(&office, bo, "/vote mode race");
    input_queue(&shell->input, (InputEvent){INPUT_PRESS, .key = GLFW_KEY_F7});
    run_frames(1);
    ui_panel(ui, (Rect){MARGIN, MARGIN, 250, 280});
    ui_panel(ui, (Rect){MARGIN, 326, 250, 378});
    const Footprints instruments = ui->panels;
    vote_card_frame(ui, ada->client, true);
    ck_assert(footprints_spare(&instruments, ui->panels.rects[instruments.count]));
    ck_assert(shows("Play race next round?") && shows("1 yes") && shows("2 to pass"));
    run_frames(30);
    ck_assert_int_eq(client_vote(ada->client).state, VOTE_PASSED);
    close_match();
}

static void choose_bo(void)
{
    people_panel_open(&panel);
    run_frames(60);
    type("bo");
    press(GLFW_KEY_ENTER);
}

START_TEST(a_player_can_ignore_from_the_panel_but_is_offered_no_ban)
{
    open_match(MODE_DEATHMATCH, 0);
    choose_bo();
    ck_assert(shows("Vote to kick") && !shows("Ban"));
    press(GLFW_KEY_DOWN);
    press(GLFW_KEY_ENTER);
    run_frames(60);
    ck_assert(shows("IGNORED"));
    close_match();
}

START_TEST(a_ban_from_the_panel_waits_for_its_confirmation_and_follows_a_rename)
{
    open_match(MODE_DEATHMATCH, 0);
    admin_set_owner(office.admin, &ada->identity);
    choose_bo();
    press(GLFW_KEY_UP);
    press(GLFW_KEY_UP);
    press(GLFW_KEY_ENTER);
    ck_assert(shows("Ban Bo?"));
    client_rename(bo->client, "Saint");
    press(GLFW_KEY_RIGHT);
    press(GLFW_KEY_DOWN);
    type("5 team kills");
    ck_assert_int_eq(client_status(bo->client)->state, CLIENT_PLAYING);
    press(GLFW_KEY_ENTER);
    ck_assert_int_eq(client_status(bo->client)->reason, REASON_BANNED);
    assert_contains(client_status(bo->client)->reason_text, "5 team kills");
    ck_assert_uint_eq(rig_logged(office.rig, "Ada: ban 2 1 week 5 team kills"), 1);
    close_match();
}

START_TEST(notices_that_come_together_read_downward_in_the_feed)
{
    Feed feed = {0};
    feed_add(&feed, (FeedLine){"earlier", .posted_s = 1, .reads_on = true});
    feed_add(&feed, (FeedLine){"first", .posted_s = 5, .reads_on = true});
    feed_add(&feed, (FeedLine){"second", .posted_s = 5, .reads_on = true});
    ck_assert_str_eq(feed.lines[0].text, "first");
    ck_assert_str_eq(feed.lines[1].text, "second");
    ck_assert_str_eq(feed.lines[2].text, "earlier");
}

START_TEST(team_chat_gives_up_its_key_to_an_action_that_was_moved_there)
{
    Binding bindings[ACTION_COUNT];
    bindings_reset(bindings);
    bindings[ACTION_MAP].keys[0] = GLFW_KEY_Y;
    bindings_give_way(bindings, (bool[ACTION_COUNT]){[ACTION_MAP] = true});
    ck_assert_int_eq(bindings[ACTION_AIM_AT].keys[0], GLFW_KEY_U);
    ck_assert_int_eq(bindings[ACTION_TEAM_CHAT].keys[0], GLFW_KEY_BACKSLASH);
}

TEST_MAIN(team_chat_gives_up_its_key_to_an_action_that_was_moved_there,
          a_commands_reply_stays_to_be_read_and_up_brings_the_command_back,
          the_backlog_wraps_scrolls_and_keeps_its_place_as_lines_come,
          a_line_to_the_team_stays_so_when_it_is_recalled_in_the_other_box,
          no_command_goes_to_a_server_that_would_say_it_aloud,
          the_card_keeps_off_other_panels_and_its_key_votes,
          a_player_can_ignore_from_the_panel_but_is_offered_no_ban,
          a_ban_from_the_panel_waits_for_its_confirmation_and_follows_a_rename,
          notices_that_come_together_read_downward_in_the_feed)

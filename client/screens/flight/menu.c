/* The menu and the list of keys that open over a flight. */
#include <stdio.h>
#include <string.h>

#include "client/screens/flight/flight_screen.h"
#include "client/screens/flight/leaderboard_dialog.h"
#include "shared/game/modes/race_courses.h"

#define MENU_WIDTH 320.0
#define WIDTH_WITH_INVITE 1260.0 /* of the screen, with the menu in the middle */

static const KeyHint KEYS[] = {
    {"Aim: the ship turns to follow", .gesture = "Mouse"},
    {"Forward, back", ACTION_MOVE_FORWARD, 2, NULL},
    {"Right, left", ACTION_MOVE_RIGHT, 2, NULL},
    {"Up, down", ACTION_MOVE_UP, 2, NULL},
    {"Roll", ACTION_ROLL_LEFT, 2, NULL},
    {"Pitch and yaw, without the mouse", ACTION_PITCH_UP, 4, NULL},
    {"Hold to boost, for much more fuel", ACTION_BOOST, 1, NULL},
    {"Fire the first group", ACTION_FIRE, 1, NULL},
    {"Fire the second group", ACTION_FIRE_SECOND, 1, NULL},
    {"Fire a thruster group", ACTION_SLOT_1, 1, "… 9"},
    {"Flight assist on or off", ACTION_ASSIST, 1, NULL},
    {"Eject, or hold to self-destruct", ACTION_SELF_DESTRUCT, 1, NULL},
    {"Target what is ahead, or the next", ACTION_TARGET, 1, NULL},
    {"Aim at its guns, engines or core", ACTION_AIM_AT, 1, NULL},
    {"Zoom in or out", ACTION_ZOOM, 1, NULL},
    {"Match the target’s speed", ACTION_MATCH_SPEED, 1, NULL},
    {"Orbit the planet, or take off", ACTION_HOLD_ORBIT, 1, NULL},
    {"Raise, lower the orbit", ACTION_RAISE_ORBIT, 2, NULL},
    {"Land, to refuel and repair", ACTION_LAND, 1, NULL},
    {"Hold to look round the ship", ACTION_LOOK_AROUND, 1, NULL},
    {"Camera distance", .gesture = "Wheel"},
    {"Chase or cockpit camera", ACTION_CAMERA, 1, NULL},
    {"Map", ACTION_MAP, 1, NULL},
    {"Chat", ACTION_CHAT, 1, NULL},
    {"Chat to the team", ACTION_TEAM_CHAT, 1, NULL},
    {"People and votes", ACTION_PEOPLE, 1, NULL},
    {"Vote yes, no", ACTION_VOTE_YES, 2, NULL},
    {"Forces", ACTION_FORCES, 1, NULL},
    {"Network graph", ACTION_NETWORK, 1, NULL},
    {"Hold for the scores", ACTION_SCORES, 1, NULL},
    {"Look at and save the pilots’ ships", ACTION_SHARE, 1, NULL},
    {"Save a picture", ACTION_PICTURE, 1, NULL},
    {"Full screen", ACTION_FULL_SCREEN, 1, NULL},
    {"Rebuild the ship", ACTION_TEST_FLIGHT, 1, NULL},
    {"Menu, and change ship", ACTION_MENU, 1, NULL},
    {"These keys", ACTION_HELP, 1, NULL},
};

static const KeyHint SPECTATOR_HINTS[] = {
    {"Another ship", ACTION_NEXT_SHIP, 2, NULL},
    {"Free camera", ACTION_CAMERA, 1, NULL},
    {"Menu, and join in", ACTION_MENU, 1, NULL},
};

static const KeyHint TEST_HINTS[] = {
    {"Back to the builder", ACTION_TEST_FLIGHT, 1, NULL},
    {"Opponent", ACTION_MENU, 1, NULL},
    {"All keys", ACTION_HELP, 1, NULL},
};

bool flight_suit_key(KeyHint *hint, const Rules *rules)
{
    if (hint->first == ACTION_FIRE && !rules->catalogue.fire_groups) {
        hint->meaning = "Fire";
    } else if (hint->first == ACTION_SELF_DESTRUCT && rules->disabled_ticks == 0) {
        hint->meaning = "Hold to self-destruct";
    }
    return (hint->first != ACTION_BOOST || rules->boost.thrust > 1) &&
           (hint->first != ACTION_FIRE_SECOND || rules->catalogue.fire_groups);
}

void flight_draw_keys(const FlightScreen *flight, Ui *ui)
{
    const Scene *scene = client_scene(flight->connection.client);
    KeyHint hints[COUNT_OF(KEYS)];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        hints[count] = KEYS[i];
        count += scene == NULL || flight_suit_key(&hints[count], scene->rules);
    }
    ui_key_list(ui, "Flying", hints, count);
}

void flight_draw_hints(FlightScreen *flight, Shell *shell, const HudView *view)
{
    Ui *ui = &shell->ui;
    const Bulletin *bulletin = &client_status(flight->connection.client)->bulletin;
    const bool is_held_up = bulletin->awaits_ready || bulletin->pause_tick != 0;
    if (!flight->alive) {
        if (!match_view_shows_scores(ui, view->scene)) {
            ui_key_row(ui, vec2(ui->canvas.size.x / 2, ui->canvas.size.y - MARGIN - 12),
                       SPECTATOR_HINTS, COUNT_OF(SPECTATOR_HINTS));
        }
    } else if (flight->test_flight) {
        ui_key_row(ui, vec2(ui->canvas.size.x / 2, 30), TEST_HINTS, COUNT_OF(TEST_HINTS));
    } else if (shell->preferences.hints && !flight->in_school && !is_held_up) {
        hints_frame(&flight->hints, &shell->preferences.known_keys, ui, view, shell->frame_s);
    }
}

typedef enum {
    RESUME,
    SKIP_LESSON,
    SAY_READY,
    COPY_INVITE,
    RUN_MATCH,
    CHANGE_RANGE,
    RESET_RANGE,
    CHANGE_SHIP,
    REBUILD,
    RESTART,
    CHANGE_TEAM,
    CHANGE_ROLE,
    SHOW_PEOPLE,
    LEADERBOARD,
    SETTINGS,
    SHOW_KEYS,
    LEAVE,
    QUIT,
    CHOICE_COUNT
} Choice;

/* NULL for one that is not on offer. */
static const char *label_of(const FlightScreen *flight, Choice choice, Team team)
{
    const bool spectating = client_status(flight->connection.client)->seat == NO_SEAT;
    const ModeBriefing *mode = client_roster(flight->connection.client).mode;
    const char *const labels[CHOICE_COUNT] = {
        [RESUME] = "Resume",
        [SKIP_LESSON] = flight->in_school ? "Skip this lesson" : NULL,
        [COPY_INVITE] =
            flight->invitation.outreach != NULL ? invitation_label(&flight->invitation) : NULL,
        [SAY_READY] = !flight_may_say_ready(flight)                              ? NULL
                      : client_status(flight->connection.client)->bulletin.ready ? "I am not ready"
                                                                                 : "I am ready",
        [RUN_MATCH] = flight_may_run_match(flight) ? "Run the match" : NULL,
        [CHANGE_RANGE] = flight->test_flight ? "Opponent and targets" : NULL,
        [RESET_RANGE] = flight->test_flight ? "Start again" : NULL,
        [CHANGE_SHIP] = flight->in_school ? NULL : "Change ship",
        [REBUILD] = flight_way_to_builder(flight) == ROUTE_REBUILD ? "Rebuild ship" : NULL,
        [RESTART] = flight->in_school || (uplink_can_pause(&flight->connection) && mode != NULL &&
                                          mode_keeps_records(mode))
                        ? "Start again"
                        : NULL,
        [CHANGE_TEAM] = !flight_is_practice(flight) && team != TEAM_NONE && mode != NULL &&
                                mode->team_count > 1 && !mode->cooperative
                            ? "Change team"
                            : NULL,
        [CHANGE_ROLE] = flight_is_practice(flight) ? NULL : (spectating ? "Join in" : "Spectate"),
        [SHOW_PEOPLE] = flight_has_people(flight) ? "People and votes" : NULL,
        [LEADERBOARD] =
            client_leaderboard(flight->connection.client) != NULL ? "Leaderboard" : NULL,
        [SETTINGS] = "Settings",
        [SHOW_KEYS] = "Keys",
        [LEAVE] = flight->test_flight ? "Back to the builder"
                  : flight->in_school ? "Leave the school"
                                      : "Leave the match",
        [QUIT] = "Quit",
    };
    return labels[choice];
}

static Route obey(FlightScreen *flight, Shell *shell, Choice choice, Team team)
{
    Client *client = flight->connection.client;
    const Scene *scene = client_scene(client);
    if (choice == COPY_INVITE) {
        invitation_text(&flight->invitation, flight->invitation.copied);
        memcpy(shell->to_copy, flight->invitation.copied, INVITE_SIZE);
    } else if (choice == SAY_READY) {
        flight_toggle_ready(flight);
    } else if (choice == RUN_MATCH) {
        flight->run = (RunDialog){.open = true};
    } else if (choice == CHANGE_SHIP) {
        const MatchLimits limits = flight_limits(flight);
        ship_picker_open_to_fly(&flight->picker, shell, &limits);
    } else if (choice == RESTART && client_roster(client).mode->timed && scene != NULL) {
        shell->preferences.match.course = (scene->round.number - 1) % RACE_COURSE_COUNT + 1;
    } else if (choice == CHANGE_RANGE) {
        trial_dialog_open(&flight->trial, shell, &flight->tested);
    } else if (choice == RESET_RANGE) {
        flight_set_range(flight, shell);
    } else if (choice == SHOW_PEOPLE) {
        people_panel_open(&flight->people);
    } else if (choice == SETTINGS) {
        settings_dialog_open(&flight->settings, shell);
    } else if (choice == CHANGE_TEAM) {
        const uint32_t team_count = client_roster(client).mode->team_count;
        client_choose_team(client, team < team_count ? team + 1 : TEAM_ORANGE);
    } else if (choice == CHANGE_ROLE && client_status(client)->seat == NO_SEAT) {
        client_choose_team(client, TEAM_NONE);
    } else if (choice == CHANGE_ROLE) {
        client_spectate(client);
    }
    flight->shows_menu = choice == COPY_INVITE || choice == CHANGE_RANGE || choice == CHANGE_SHIP ||
                         choice == SETTINGS || choice == LEADERBOARD || choice == RUN_MATCH;
    flight->shows_leaderboard = choice == LEADERBOARD;
    flight->shows_keys = choice == SHOW_KEYS;
    static const Route ROUTES[CHOICE_COUNT] = {[SKIP_LESSON] = ROUTE_NEXT_LESSON,
                                               [REBUILD] = ROUTE_REBUILD,
                                               [RESTART] = ROUTE_RESTART,
                                               [LEAVE] = ROUTE_BACK,
                                               [QUIT] = ROUTE_QUIT};
    return flight_ask_to_leave(flight, ROUTES[choice]);
}

/* Its heading says how the match stands. Returns the room for the choices. */
static Rect draw_frame(const FlightScreen *flight, Shell *shell, int count)
{
    Ui *ui = &shell->ui;
    const Holdup holdup = flight_holdup(flight);
    const bool paused = uplink_can_pause(&flight->connection);
    if (paused || holdup.headline == NULL) {
        return ui_dialog(ui, MENU_WIDTH, ui_menu_height(count),
                         paused ? "Paused" : "The match goes on");
    }
    snprintf(shell->title, sizeof shell->title, "%s — Dogfight", holdup.headline);
    TextStyle style = {.size = SIZE_BODY};
    const double height =
        text_paragraph(&ui->canvas, (Rect){.width = MENU_WIDTH}, style, holdup.detail);
    Rect inside = ui_dialog(ui, MENU_WIDTH, height + GAP + ui_menu_height(count), holdup.headline);
    style.colour = holdup.colour;
    text_paragraph(&ui->canvas, rect_cut_top(&inside, height, GAP), style, holdup.detail);
    return inside;
}

static Route draw_choices(FlightScreen *flight, Shell *shell)
{
    Ui *ui = &shell->ui;
    const Roster roster = client_roster(flight->connection.client);
    const SeatId seat = client_status(flight->connection.client)->seat;
    const Team team = seat < roster.seat_count ? roster.seats[seat].team : TEAM_NONE;
    const char *labels[CHOICE_COUNT];
    Choice choices[CHOICE_COUNT];
    int count = 0;
    for (Choice choice = 0; choice < CHOICE_COUNT; choice++) {
        labels[count] = label_of(flight, choice, team);
        choices[count] = choice;
        count += labels[count] != NULL;
    }
    ui_make_room(ui, flight->invitation.outreach != NULL ? WIDTH_WITH_INVITE : MENU_WIDTH, 1);
    const Rect inside = draw_frame(flight, shell, count);
    if (flight->invitation.outreach != NULL) {
        invitation_draw(&flight->invitation, ui,
                        (Rect){inside.x + inside.width + 40, inside.y, 420, 0});
    }
    const int chosen = ui_menu(ui, inside, labels, count, &flight->menu_selected);
    if (ui_command(ui, ACTION_BACK, "Resume") || ui_key(ui, ACTION_MENU)) {
        return obey(flight, shell, RESUME, team);
    }
    return chosen >= 0 ? obey(flight, shell, choices[chosen], team) : ROUTE_STAY;
}

Route flight_menu_frame(FlightScreen *flight, Shell *shell)
{
    Client *client = flight->connection.client;
    if (flight->leaving != ROUTE_STAY) {
        return flight_leaving_frame(flight, shell);
    }
    if (flight->settings.open) {
        settings_dialog_frame(&flight->settings, shell);
        if (!flight->settings.open && flight->settings.renamed) {
            client_rename(client, shell->preferences.name);
        }
    } else if (flight->shows_leaderboard) {
        const Leaderboard *board = client_leaderboard(client);
        flight->shows_leaderboard = board != NULL && leaderboard_dialog_frame(shell, board);
    } else if (flight->run.open) {
        flight->shows_menu = !run_dialog_frame(&flight->run, &shell->ui, client);
    } else if (flight->trial.open) {
        if (trial_dialog_frame(&flight->trial, shell, &flight->tested)) {
            flight_set_range(flight, shell);
            flight->shows_menu = false;
        }
    } else if (flight->picker.open) {
        const Berth *berth = ship_picker_frame(
            &flight->picker, shell,
            flight_refits_at_once(flight) ? "Change ship now" : "The ship for your next life");
        if (berth != NULL) {
            shell_choose_ship(shell, berth);
            client_send_design(client, &berth->design);
            flight->shows_menu = false;
        }
    } else {
        return draw_choices(flight, shell);
    }
    return ROUTE_STAY;
}

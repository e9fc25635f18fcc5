/* The menu and the list of keys that open over a flight. */
#include <stdio.h>
#include <string.h>

#include "client/screens/flight/flight_screen.h"
#include "shared/game/modes/race_courses.h"

#define MENU_WIDTH 320.0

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
    {"Match the target’s speed", ACTION_MATCH_SPEED, 1, NULL},
    {"Orbit the planet, or take off", ACTION_HOLD_ORBIT, 1, NULL},
    {"Raise, lower the orbit", ACTION_RAISE_ORBIT, 2, NULL},
    {"Land, to refuel and repair", ACTION_LAND, 1, NULL},
    {"Hold to look round the ship", ACTION_LOOK_AROUND, 1, NULL},
    {"Camera distance", .gesture = "Wheel"},
    {"Chase or cockpit camera", ACTION_CAMERA, 1, NULL},
    {"Map", ACTION_MAP, 1, NULL},
    {"Chat", ACTION_CHAT, 1, NULL},
    {"Forces", ACTION_FORCES, 1, NULL},
    {"Network graph", ACTION_NETWORK, 1, NULL},
    {"Hold for the scores", ACTION_SCORES, 1, NULL},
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
    {"Forces", ACTION_FORCES, 1, NULL},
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

void flight_draw_hints(FlightScreen *flight, Shell *shell)
{
    Ui *ui = &shell->ui;
    if (!flight->alive) {
        ui_key_row(ui, vec2(ui->canvas.size.x / 2, ui->canvas.size.y - MARGIN - 12),
                   SPECTATOR_HINTS, COUNT_OF(SPECTATOR_HINTS));
    } else if (flight->test_flight) {
        ui_key_row(ui, vec2(ui->canvas.size.x / 2, 30), TEST_HINTS, COUNT_OF(TEST_HINTS));
    } else if (shell->preferences.hints) {
        shell->preferences.hints = lessons_frame(&flight->lessons, ui, shell->frame_s);
    }
}

typedef enum {
    RESUME,
    COPY_INVITE,
    CHANGE_SHIP,
    REBUILD,
    RESTART,
    CHANGE_TEAM,
    CHANGE_ROLE,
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
        [COPY_INVITE] =
            flight->invitation.outreach != NULL ? invitation_label(&flight->invitation) : NULL,
        [CHANGE_SHIP] = "Change ship",
        [REBUILD] = flight_way_to_builder(flight) == ROUTE_REBUILD ? "Rebuild ship" : NULL,
        [RESTART] =
            uplink_can_pause(&flight->connection) && mode != NULL && mode_keeps_records(mode)
                ? "Start again"
                : NULL,
        [CHANGE_TEAM] =
            team != TEAM_NONE && mode != NULL && mode->team_count > 1 && !mode->cooperative
                ? "Change team"
                : NULL,
        [CHANGE_ROLE] = flight->test_flight ? NULL : (spectating ? "Join in" : "Spectate"),
        [SETTINGS] = "Settings",
        [SHOW_KEYS] = "Keys",
        [LEAVE] = flight->test_flight ? "Back to the builder" : "Leave the match",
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
    } else if (choice == CHANGE_SHIP) {
        const MatchLimits limits = flight_limits(flight);
        ship_picker_open_to_fly(&flight->picker, shell, &limits);
    } else if (choice == RESTART && client_roster(client).mode->timed && scene != NULL) {
        shell->preferences.match.course = (scene->round.number - 1) % RACE_COURSE_COUNT + 1;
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
    flight->shows_menu = choice == COPY_INVITE || choice == CHANGE_SHIP || choice == SETTINGS;
    flight->shows_keys = choice == SHOW_KEYS;
    static const Route ROUTES[CHOICE_COUNT] = {[REBUILD] = ROUTE_REBUILD,
                                               [RESTART] = ROUTE_RESTART,
                                               [LEAVE] = ROUTE_BACK,
                                               [QUIT] = ROUTE_QUIT};
    return ROUTES[choice];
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
    const Rect inside = draw_frame(flight, shell, count);
    if (flight->invitation.outreach != NULL) {
        invitation_draw(&flight->invitation, ui,
                        (Rect){inside.x + inside.width + 40, inside.y, 420, 0});
    }
    const int chosen = ui_menu(ui, inside, labels, count, &flight->menu_selected);
    if (ui_key(ui, ACTION_BACK) || ui_key(ui, ACTION_MENU)) {
        return obey(flight, shell, RESUME, team);
    }
    return chosen >= 0 ? obey(flight, shell, choices[chosen], team) : ROUTE_STAY;
}

Route flight_menu_frame(FlightScreen *flight, Shell *shell)
{
    Client *client = flight->connection.client;
    if (flight->settings.open) {
        settings_dialog_frame(&flight->settings, shell);
        if (!flight->settings.open && flight->settings.renamed) {
            client_rename(client, shell->preferences.name);
        }
    } else if (flight->picker.open) {
        const Berth *berth =
            ship_picker_frame(&flight->picker, shell, "The ship for your next life");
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

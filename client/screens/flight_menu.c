/* The menu and the list of keys that open over a flight. */
#include "client/screens/flight_screen.h"
#include "client/ui/key_hints.h"

#define HINTS_SHOWN_S 20.0

static const KeyHint KEYS[] = {
    {"Aim: the ship turns to follow", .gesture = "Mouse"},
    {"Forward, back", ACTION_MOVE_FORWARD, 2, NULL},
    {"Right, left", ACTION_MOVE_RIGHT, 2, NULL},
    {"Up, down", ACTION_MOVE_UP, 2, NULL},
    {"Roll", ACTION_ROLL_LEFT, 2, NULL},
    {"Pitch and yaw, without the mouse", ACTION_PITCH_UP, 4, NULL},
    {"Fire", ACTION_FIRE, 1, NULL},
    {"Fire a thruster group", ACTION_SLOT_1, 1, "… 9"},
    {"Flight assist on or off", ACTION_ASSIST, 1, NULL},
    {"Hold to self-destruct", ACTION_SELF_DESTRUCT, 1, NULL},
    {"Target the enemy ahead, or the next", ACTION_TARGET, 1, NULL},
    {"Match the target’s speed", ACTION_MATCH_SPEED, 1, NULL},
    {"Hold to look round the ship", ACTION_LOOK_AROUND, 1, NULL},
    {"Camera distance", .gesture = "Wheel"},
    {"Forces", ACTION_FORCES, 1, NULL},
    {"Network graph", ACTION_NETWORK, 1, NULL},
    {"Hold for the scores", ACTION_SCORES, 1, NULL},
    {"Full screen", ACTION_FULL_SCREEN, 1, NULL},
    {"Menu, and change ship", ACTION_BACK, 1, NULL},
    {"These keys", ACTION_HELP, 1, NULL},
};

static const KeyHint FIRST_HINTS[] = {
    {"Aim", .gesture = "Mouse"},
    {"Thrust", ACTION_MOVE_FORWARD, 4, NULL},
    {"Fire", ACTION_FIRE, 1, NULL},
    {"All keys", ACTION_HELP, 1, NULL},
};

static const KeyHint TEST_HINTS[] = {
    {"Back to the builder", ACTION_TEST_FLIGHT, 1, NULL},
    {"Forces", ACTION_FORCES, 1, NULL},
    {"All keys", ACTION_HELP, 1, NULL},
};

void flight_draw_keys(Ui *ui)
{
    ui_key_list(ui, "Flying", KEYS, COUNT_OF(KEYS));
}

void flight_draw_hints(const FlightScreen *flight, Ui *ui)
{
    const Vec2 at = {ui->canvas.size.x / 2, ui->canvas.size.y - MARGIN - 12};
    if (flight->test_flight) {
        ui_key_row(ui, at, TEST_HINTS, COUNT_OF(TEST_HINTS));
    } else if (flight->flown_s < HINTS_SHOWN_S) {
        ui_key_row(ui, at, FIRST_HINTS, COUNT_OF(FIRST_HINTS));
    }
}

Route flight_menu_frame(FlightScreen *flight, Shell *shell)
{
    enum {
        RESUME,
        CHANGE_SHIP,
        SHOW_KEYS,
        LEAVE,
        QUIT,
        CHOICE_COUNT
    };
    Ui *ui = &shell->ui;
    if (flight->picker.open) {
        const Berth *berth =
            ship_picker_frame(&flight->picker, shell, "The ship for your next life");
        if (berth != NULL) {
            shell->ship = berth->design;
            client_send_design(flight->connection.client, &shell->ship);
            flight->shows_menu = false;
        }
        return ROUTE_STAY;
    }
    const char *const labels[CHOICE_COUNT] = {
        "Resume", "Change ship", "Keys",
        flight->test_flight ? "Back to the builder" : "Leave the match", "Quit"};
    const Rect inside =
        ui_dialog(ui, 320, ui_menu_height(CHOICE_COUNT),
                  flight->connection.server != NULL ? "Paused" : "The match goes on");
    const int choice = ui_menu(ui, inside, labels, CHOICE_COUNT, &flight->menu_selected);
    if (choice == CHANGE_SHIP) {
        ship_picker_open(&flight->picker, &shell->hangar);
    } else if (choice == RESUME || choice == SHOW_KEYS || ui_key(ui, ACTION_BACK)) {
        flight->shows_menu = false;
        flight->shows_keys = choice == SHOW_KEYS;
    }
    return choice == LEAVE ? ROUTE_BACK : choice == QUIT ? ROUTE_QUIT : ROUTE_STAY;
}

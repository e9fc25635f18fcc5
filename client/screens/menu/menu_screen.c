#include "client/screens/menu/menu_screen.h"

#include <stdio.h>

#include "client/screens/menu/records_dialog.h"
#include "protocol/hub/connector.h"

#define MENU_LEFT 90.0
#define MENU_WIDTH 320.0
#define MENU_HEIGHT 672.0 /* with the title, and room under it for a gamepad's hints */

#define UNNOTICED_WAIT_MS 10 /* for a look-up, before a dialog says so */

enum {
    CHOICE_PLAY,
    CHOICE_JOIN,
    CHOICE_HOST,
    CHOICE_HANGAR,
    CHOICE_BUILDER,
    CHOICE_REPLAYS,
    CHOICE_RECORDS,
    CHOICE_SCHOOL,
    CHOICE_SETTINGS,
    CHOICE_QUIT,
    CHOICE_COUNT
};

void menu_screen_free(MenuScreen *menu)
{
    cruise_free(&menu->cruise);
    hangar_dialog_free(&menu->hangar);
    match_dialog_free(&menu->match);
    ship_picker_free(&menu->offer);
    join_dialog_close(&menu->join);
    lookup_release(menu->lookup);
    replay_picker_free(&menu->replays);
}

bool menu_screen_offer_ships(MenuScreen *menu, const Shell *shell, const MatchLimits *limits,
                             const Error *refusal, Route route)
{
    const Design *ship = shell_ship(shell);
    Error cause = *refusal;
    if (ship != NULL) {
        match_limits_admit(limits, ship, &cause); /* shorter words, if it can tell why */
    }
    Error why;
    error_set(&why, "%s cannot fly in this match: %s.",
              ship != NULL ? ship->name : "The all-rounder", cause.message);
    menu->offered_for = route;
    const bool offered = ship_picker_offer(&menu->offer, shell, limits, why.message);
    menu->offer.aside = true;
    return offered;
}

static bool is_under_a_dialog(const MenuScreen *menu)
{
    return menu->match.open || menu->join.open || menu->replays.open || menu->settings.open ||
           menu->hangar.open || menu->shows_records || menu->school.open || menu->welcome.open;
}

/* The ship that is selected in the offer, or else the player's own. */
static void show_a_ship(MenuScreen *menu, Shell *shell)
{
    const ShipPicker *picker = &menu->offer;
    const Berth *berth = picker->open ? ship_picker_selection(picker) : NULL;
    const Design *design = berth != NULL && berth->readable ? &berth->design : &shell->ship;
    if (design->part_count > 0) {
        cruise_show(&menu->cruise, shell, design);
    } else {
        cruise_parade(&menu->cruise, shell, !picker->open && !is_under_a_dialog(menu));
    }
}

static Route draw_choices(MenuScreen *menu, Shell *shell)
{
    Ui *ui = &shell->ui;
    shell->has_stand_in = false; /* its match is over, or was never joined */
    ui_make_room(ui, MENU_WIDTH, MENU_HEIGHT);
    Rect column = {MENU_LEFT, (ui->canvas.size.y - MENU_HEIGHT) / 2, MENU_WIDTH, 0};
    text_at(&ui->canvas, vec2(column.x - 3, column.y + 30),
            (TextStyle){54, COLOUR_TEXT, .weight = WEIGHT_BOLD, .tracking = 6, .shadow = true},
            "DOGFIGHT");
    text_at(&ui->canvas, vec2(column.x, column.y + 78),
            (TextStyle){16, COLOUR_ACCENT, .shadow = true},
            "Build a ship. Fly it by its thrusters.");
    rect_cut_top(&column, 124, 0);

    char ship[DESIGN_NAME_SIZE + 8];
    snprintf(ship, sizeof ship, "Hangar: %s",
             shell->ship.part_count > 0 ? shell->ship.name : "the all-rounder");
    const char *const labels[CHOICE_COUNT] = {
        "Play against bots", "Join a server", "Host a match",  ship,       "Builder",
        "Replays",           "Your records",  "Flight school", "Settings", "Quit"};
    const int choice = ui_menu(ui, column, labels, CHOICE_COUNT, &menu->selected);
    const double middle = ui_menu_height(CHOICE_SCHOOL + 1) - ui_menu_height(1) / 2;
    school_draw_invitation(shell, vec2(column.x + column.width, column.y + middle));
    if (choice == CHOICE_PLAY || choice == CHOICE_HOST) {
        match_dialog_open(&menu->match, shell, choice == CHOICE_HOST);
    } else if (choice == CHOICE_JOIN) {
        join_dialog_open(&menu->join, shell);
    } else if (choice == CHOICE_HANGAR) {
        hangar_dialog_open(&menu->hangar, shell, HANGAR_TO_FLY);
    } else if (choice == CHOICE_REPLAYS) {
        replay_picker_open(&menu->replays, shell);
    } else if (choice == CHOICE_RECORDS) {
        menu->shows_records = true;
    } else if (choice == CHOICE_SCHOOL) {
        school_dialog_open(&menu->school, shell);
    } else if (choice == CHOICE_SETTINGS) {
        settings_dialog_open(&menu->settings, shell);
    }
    return choice == CHOICE_BUILDER ? ROUTE_BUILDER
           : choice == CHOICE_QUIT  ? ROUTE_QUIT
                                    : ROUTE_STAY;
}

static const char *address_sought(const MenuScreen *menu, const Shell *shell)
{
    return menu->awaited == ROUTE_JOIN ? menu->join.address.text : shell->preferences.match.bind;
}

static void end_lookup(MenuScreen *menu)
{
    lookup_release(menu->lookup);
    menu->lookup = NULL;
}

static Route check_lookup(MenuScreen *menu)
{
    const LookupState state = lookup_poll(menu->lookup, &menu->found, &menu->problem);
    if (state != LOOKUP_PENDING) {
        end_lookup(menu);
    }
    return state == LOOKUP_FOUND ? menu->awaited : ROUTE_STAY;
}

static bool resolve_bind(const char *host, AddressList *found, Error *error)
{
    found->count = 1;
    return address_resolve_host(host, &found->items[0], error);
}

/* Holds back a route that needs an address until that is found. */
static Route after_lookup(MenuScreen *menu, const Shell *shell, Route route)
{
    if (route != ROUTE_JOIN && route != ROUTE_HOST) {
        return route;
    }
    menu->awaited = route;
    menu->problem_title = route == ROUTE_JOIN ? "Cannot join" : "Cannot host";
    menu->lookup = lookup_start(route == ROUTE_JOIN ? connector_resolve : resolve_bind,
                                address_sought(menu, shell), UNNOTICED_WAIT_MS);
    return check_lookup(menu);
}

static Route draw_lookup(MenuScreen *menu, Shell *shell)
{
    snprintf(shell->title, sizeof shell->title, "Looking up — Dogfight");
    if (ui_question(&shell->ui, "Looking up…", address_sought(menu, shell),
                    (const char *[]){"Cancel"}, 1) < 0) {
        return check_lookup(menu);
    }
    end_lookup(menu);
    return ROUTE_STAY;
}

/* Holds back a match of the player's own that their ship does not fit. */
static Route draw_match_dialog(MenuScreen *menu, Shell *shell)
{
    const Route route = match_dialog_frame(&menu->match, shell);
    if (route == ROUTE_STAY || shell_ship(shell) == NULL) {
        return route;
    }
    const MatchLimits limits = shell_match_limits(shell);
    Error refusal;
    return !match_limits_admit(&limits, shell_ship(shell), &refusal) &&
                   menu_screen_offer_ships(menu, shell, &limits, &refusal, route)
               ? ROUTE_STAY
               : route;
}

static Route draw_offer(MenuScreen *menu, Shell *shell)
{
    snprintf(shell->title, sizeof shell->title, "Choose another ship — Dogfight");
    const Berth *berth = ship_picker_frame(&menu->offer, shell, "Choose another ship");
    if (berth == NULL) {
        return ROUTE_STAY;
    }
    shell_choose_stand_in(shell, berth);
    return menu->offered_for;
}

Route menu_screen_frame(MenuScreen *menu, Shell *shell)
{
    show_a_ship(menu, shell);
    if (menu->problem.message[0] != '\0') {
        snprintf(shell->title, sizeof shell->title, "%s — Dogfight", menu->problem_title);
        if (ui_question(&shell->ui, menu->problem_title, menu->problem.message,
                        (const char *[]){"Back to the menu"}, 1) >= 0) {
            menu->problem = (Error){""};
        }
    } else if (menu->welcome.open) {
        return welcome_frame(&menu->welcome, shell);
    } else if (menu->school.open) {
        return school_dialog_frame(&menu->school, shell);
    } else if (menu->lookup != NULL) {
        return draw_lookup(menu, shell);
    } else if (menu->key_warning.open) {
        return after_lookup(
            menu, shell,
            key_warning_frame(&menu->key_warning, shell, menu->join.address.text, &menu->problem));
    } else if (menu->password_prompt.open) {
        return after_lookup(menu, shell, password_prompt_frame(&menu->password_prompt, shell));
    } else if (menu->offer.open) {
        return after_lookup(menu, shell, draw_offer(menu, shell));
    } else if (menu->hangar.open) {
        return hangar_dialog_frame(&menu->hangar, shell) ? ROUTE_BUILDER : ROUTE_STAY;
    } else if (menu->shows_records) {
        menu->shows_records = records_dialog_frame(shell);
    } else if (menu->settings.open) {
        settings_dialog_frame(&menu->settings, shell);
    } else {
        const Route route = menu->match.open     ? draw_match_dialog(menu, shell)
                            : menu->join.open    ? join_dialog_frame(&menu->join, shell)
                            : menu->replays.open ? replay_picker_frame(&menu->replays, shell)
                                                 : draw_choices(menu, shell);
        return after_lookup(menu, shell, route);
    }
    return ROUTE_STAY;
}

/* Every dialog, from nothing but a gamepad as the window would read it. */
#include <uv.h>

#include "client/input/controllers.h"
#include "tests/client/screens/desk.h"

enum {
    FRAME_MS = 1000 / TICKS_PER_SECOND /* a hosted match goes by the clock */
};

typedef struct {
    Desk desk;
    Controllers controllers;
    DeviceReading devices[DEVICE_COUNT];
} Couch;

static void frames(Couch *couch, int count)
{
    for (int i = 0; i < count; i++) {
        controllers_update(&couch->controllers, couch->devices, true, &couch->desk.shell->input);
        desk_frame(couch->desk);
    }
}

static Couch sit_down(void)
{
    Couch couch = {.desk = desk_open(), .devices = {{.present = true, .is_gamepad = true}}};
    Preferences *preferences = &couch.desk.shell->preferences;
    preferences->searches_lan = preferences->hints = false;
    snprintf(preferences->hub, sizeof preferences->hub, "off");
    frames(&couch, 2);
    return couch;
}

static void set(Couch *couch, int key, bool down)
{
    couch->devices[0].buttons[key - KEY_PAD_A] = down ? 1 : 0;
    frames(couch, 2);
}

static void push(Couch *couch, int key)
{
    set(couch, key, true);
    set(couch, key, false);
}

/* The row of a menu that is so many above the selected one, or below it. */
static void choose(Couch *couch, int ups)
{
    for (int i = 0; i < abs(ups); i++) {
        push(couch, ups > 0 ? KEY_PAD_UP : KEY_PAD_DOWN);
    }
    push(couch, KEY_PAD_A);
}

static void assert_offers(const Couch *couch, Action action, const char *meaning)
{
    ck_assert_str_eq(ui_offered(&couch->desk.shell->ui, action), meaning);
}

static const Scene *start_match(Couch *couch)
{
    Screens *screens = couch->desk.screens;
    choose(couch, 0);
    ck_assert(screens->menu.match.open);
    assert_offers(couch, ACTION_CONFIRM, "Start");
    push(couch, KEY_PAD_A);
    ck_assert_int_eq(screens->current, SCREEN_FLIGHT);
    while (!screens->flight.alive) {
        frames(couch, 1);
    }
    return client_scene(screens->flight.connection.client);
}

START_TEST(each_dialog_of_the_main_menu_opens_and_is_left_by_b)
{
    Couch couch = sit_down();
    Screens *screens = couch.desk.screens;
    MenuScreen *menu = &screens->menu;
    const bool *const dialogs[] = {
        &menu->match.open,   &menu->join.open,     &menu->match.open,  &menu->hangar.open,  NULL,
        &menu->replays.open, &menu->shows_records, &menu->school.open, &menu->settings.open};
    for (size_t i = 0; i < COUNT_OF(dialogs); i++) {
        assert_offers(&couch, ACTION_CONFIRM, "Choose");
        push(&couch, KEY_PAD_A);
        if (screens->current == SCREEN_MENU) {
            ck_assert(dialogs[i] != NULL && *dialogs[i]);
            ck_assert_str_ne(ui_offered(&couch.desk.shell->ui, ACTION_BACK), "");
            push(&couch, KEY_PAD_B);
            ck_assert(!*dialogs[i]);
        } else { /* the builder needs a mouse, but is no trap */
            ck_assert_int_eq(screens->current, SCREEN_BUILDER);
            push(&couch, KEY_PAD_START);
        }
        ck_assert_int_eq(screens->current, SCREEN_MENU);
        push(&couch, KEY_PAD_DOWN);
    }
    desk_close(couch.desk);
}
END_TEST

START_TEST(the_first_start_takes_the_name_that_it_offers)
{
    Couch couch = sit_down();
    Shell *shell = couch.desk.shell;
    snprintf(shell->preferences.name, NAME_SIZE, "Pilot 7");
    welcome_open(&couch.desk.screens->menu.welcome, shell);
    choose(&couch, -1);
    ck_assert(!couch.desk.screens->menu.welcome.open);
    ck_assert_str_eq(shell->preferences.name, "Pilot 7");
    desk_close(couch.desk);
}
END_TEST

START_TEST(the_bumpers_reach_every_button_of_the_hangar)
{
    Couch couch = sit_down();
    Shell *shell = couch.desk.shell;
    HangarDialog *hangar = &couch.desk.screens->menu.hangar;
    hangar_dialog_open(hangar, shell, HANGAR_TO_FLY);
    push(&couch, KEY_PAD_RIGHT);
    while (strcmp(ui_offered(&shell->ui, ACTION_CONFIRM), "Duplicate") != 0) {
        push(&couch, KEY_PAD_RIGHT_BUMPER);
    }
    push(&couch, KEY_PAD_A);
    ck_assert_uint_eq(count_ships(&shell->hangar.ships), 1);
    for (int i = 0; i < 5; i++) {
        push(&couch, KEY_PAD_RIGHT_BUMPER);
        if (strcmp(ui_offered(&shell->ui, ACTION_CONFIRM), "Rename") == 0) {
            break;
        }
    }
    push(&couch, KEY_PAD_A);
    ck_assert(hangar->renaming);
    push(&couch, KEY_PAD_A); /* the name that is there will do */
    ck_assert(!hangar->renaming && hangar->open);
    push(&couch, KEY_PAD_RIGHT);
    assert_offers(&couch, ACTION_CONFIRM, "Fly this ship");
    push(&couch, KEY_PAD_A);
    ck_assert(!hangar->open && shell->ship.part_count > 0);
    desk_close(couch.desk);
}
END_TEST

START_TEST(the_stick_and_a_held_button_change_settings_and_a_chord_can_be_bound)
{
    Couch couch = sit_down();
    Shell *shell = couch.desk.shell;
    choose(&couch, 2);
    ck_assert(couch.desk.screens->menu.settings.open);
    push(&couch, KEY_PAD_RIGHT_BUMPER);
    couch.devices[0].axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = 1;
    frames(&couch, 2);
    couch.devices[0].axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = 0;
    push(&couch, KEY_PAD_RIGHT);
    ck_assert_uint_eq(shell->preferences.field_of_view, 64);
    set(&couch, KEY_PAD_RIGHT, true);
    frames(&couch, 3 * TICKS_PER_SECOND);
    set(&couch, KEY_PAD_RIGHT, false);
    ck_assert_uint_eq(shell->preferences.field_of_view, MOST_FIELD_OF_VIEW);

    push(&couch, KEY_PAD_RIGHT_BUMPER);
    push(&couch, KEY_PAD_RIGHT_BUMPER);
    push(&couch, KEY_PAD_DOWN);
    const int *key = &shell->input.controls.bindings[ACTION_HELP].keys[0];
    push(&couch, KEY_PAD_A);
    set(&couch, KEY_PAD_BACK, true);
    push(&couch, KEY_PAD_Y);
    set(&couch, KEY_PAD_BACK, false);
    ck_assert_int_eq(*key, KEY_CHORD_Y);
    push(&couch, KEY_PAD_A);
    push(&couch, KEY_PAD_BACK);
    ck_assert_int_eq(*key, KEY_PAD_BACK);
    push(&couch, KEY_PAD_Y);
    ck_assert_int_eq(*key, NO_KEY);
    push(&couch, KEY_PAD_X);
    ck_assert_int_eq(*key, GLFW_KEY_F1);
    desk_close(couch.desk);
}
END_TEST

START_TEST(chords_orbit_and_land_and_do_not_also_thrust)
{
    Couch couch = sit_down();
    start_match(&couch);
    Input *input = &couch.desk.shell->input;
    const Helm *helm = &couch.desk.screens->flight.helm;
    set(&couch, KEY_PAD_BACK, true);
    ck_assert(input_held(input, ACTION_SCORES));
    set(&couch, KEY_PAD_A, true);
    ck_assert_int_eq(helm->hold, HOLD_ORBIT);
    ck_assert(!input_held(input, ACTION_SCORES));
    set(&couch, KEY_PAD_BACK, false); /* before the other, as thumbs do */
    ck_assert_double_eq(input_axis(input, ACTION_MOVE_UP), 0);
    set(&couch, KEY_PAD_A, false);
    set(&couch, KEY_PAD_BACK, true);
    const double height = helm->height;
    push(&couch, KEY_PAD_LEFT_BUMPER);
    ck_assert_double_lt(helm->height, height);
    push(&couch, KEY_PAD_B);
    ck_assert_int_eq(helm->hold, HOLD_LANDING);

    input->controls.bindings[ACTION_FIRE].keys[2] = KEY_PAD_BACK; /* as a player may have saved */
    set(&couch, KEY_PAD_A, true);
    ck_assert(input_held(input, ACTION_FIRE) && input_held(input, ACTION_MOVE_UP));
    desk_close(couch.desk);
}
END_TEST

START_TEST(the_menu_in_flight_changes_ship_at_once_in_the_warm_up_and_leaves)
{
    Couch couch = sit_down();
    Screens *screens = couch.desk.screens;
    const Scene *scene = start_match(&couch);
    const uint64_t before = scene->own_ship->airframe->blueprint->fingerprint;
    push(&couch, KEY_PAD_START);
    choose(&couch, -1);
    ck_assert(screens->flight.picker.open);
    choose(&couch, 1);
    frames(&couch, 30);
    scene = client_scene(screens->flight.connection.client);
    ck_assert_int_eq(scene->round.phase, ROUND_WARM_UP);
    ck_assert_uint_ne(scene->own_ship->airframe->blueprint->fingerprint, before);
    Design flown;
    blueprint_to_design(scene->own_ship->airframe->blueprint, &flown);
    ck_assert(design_same_parts(&flown, &couch.desk.shell->ship));

    push(&couch, KEY_PAD_START);
    push(&couch, KEY_PAD_B);
    ck_assert(flight_has_controls(&screens->flight));
    push(&couch, KEY_PAD_START);
    choose(&couch, 2);
    ck_assert_int_eq(screens->current, SCREEN_MENU);
    desk_close(couch.desk);
}
END_TEST

/* From the list, where the host's match is a favourite, and with no name typed. Either of the two
 * may have a ship first. */
static Couch join(Couch *host)
{
    Couch guest = sit_down();
    Screens *screens = guest.desk.screens;
    guest.desk.shell->identity = identity_generate();
    snprintf(guest.desk.shell->preferences.favourites[0], FAVOURITE_SIZE, "127.0.0.1:%u",
             host->desk.screens->flight.connection.host->address.port);
    choose(&guest, -1);
    choose(&guest, 1);
    while (!screens->flight.alive || !host->desk.screens->flight.alive) {
        ck_assert_str_eq(screens->menu.problem.message, "");
        uv_sleep(FRAME_MS);
        frames(&guest, 1);
        frames(host, 1);
    }
    return guest;
}

START_TEST(a_guest_joins_and_the_host_is_asked_before_the_match_ends_for_both)
{
    Couch couch = sit_down();
    Screens *screens = couch.desk.screens;
    MatchSetup *match = &couch.desk.shell->preferences.match;
    snprintf(match->bind, sizeof match->bind, "127.0.0.1");
    match->port = 0;
    couch.desk.shell->identity = identity_generate();
    choose(&couch, -2);
    ck_assert(screens->menu.match.open);
    push(&couch, KEY_PAD_A);
    while (screens->current != SCREEN_FLIGHT) {
        ck_assert_str_eq(screens->menu.problem.message, "");
        frames(&couch, 1);
    }
    const Couch guest = join(&couch);
    push(&couch, KEY_PAD_START);
    for (int ups = 1; ups <= 2; ups++) { /* Quit, and then Leave */
        push(&couch, KEY_PAD_UP);
        push(&couch, KEY_PAD_A);
        assert_offers(&couch, ACTION_CONFIRM, "End it for everyone");
        push(&couch, KEY_PAD_B);
        ck_assert(screens->current == SCREEN_FLIGHT && screens->flight.connection.thread != NULL);
    }
    push(&couch, KEY_PAD_A);
    push(&couch, KEY_PAD_A);
    ck_assert_int_eq(screens->current, SCREEN_MENU);
    desk_close(guest.desk);
    desk_close(couch.desk);
}
END_TEST

START_TEST(x_gives_the_middle_answer_of_a_question)
{
    Couch couch = sit_down();
    start_match(&couch);
    const FilePath replay = path_format("%s/format-1.replay", FIXTURES);
    desk_drop(couch.desk, &replay);
    push(&couch, KEY_PAD_X);
    ck_assert_int_eq(couch.desk.screens->current, SCREEN_REPLAY);
    push(&couch, KEY_PAD_START);
    ck_assert_int_eq(couch.desk.screens->current, SCREEN_MENU);
    desk_close(couch.desk);
}
END_TEST

TEST_MAIN(the_first_start_takes_the_name_that_it_offers,
          each_dialog_of_the_main_menu_opens_and_is_left_by_b,
          the_bumpers_reach_every_button_of_the_hangar,
          the_stick_and_a_held_button_change_settings_and_a_chord_can_be_bound,
          chords_orbit_and_land_and_do_not_also_thrust,
          the_menu_in_flight_changes_ship_at_once_in_the_warm_up_and_leaves,
          a_guest_joins_and_the_host_is_asked_before_the_match_ends_for_both,
          x_gives_the_middle_answer_of_a_question)

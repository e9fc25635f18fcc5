#include "client/screens/screens.h"

#include <stdio.h>

#include "client/screens/common/notices.h"
#include "client/ui/pad_hints.h"

void screens_open_menu(Screens *screens)
{
    screens->current = SCREEN_MENU;
    screens->failure_is_final = screens->school.open = false;
}

void screens_open_welcome(Screens *screens, const Shell *shell)
{
    screens_open_menu(screens);
    welcome_open(&screens->menu.welcome, shell);
}

bool screens_open_flight(Screens *screens, const Shell *shell, const char *address, Error *error)
{
    screens->current = SCREEN_FLIGHT;
    screens->failure_is_final = true;
    screens->menu.join.address = text_field_create(address, TEXT_FIELD_SIZE); /* to try again */
    AddressList server;
    return connector_resolve(address, &server, error) &&
           flight_screen_join(&screens->flight, shell, address, &server, error);
}

void screens_open_match(Screens *screens, const Shell *shell)
{
    flight_screen_leave(&screens->flight);
    flight_screen_play_bots(&screens->flight, shell);
    screens->current = SCREEN_FLIGHT;
}

bool screens_open_builder(Screens *screens, const Shell *shell, const char *source, Error *error)
{
    screens->current = SCREEN_BUILDER;
    if (screens->has_builder) {
        document_look_for_file(&screens->builder.document);
        return true;
    }
    screens->has_builder = true;
    return builder_screen_init(&screens->builder, shell, source, error);
}

bool screens_open_replay(Screens *screens, const char *path, Error *error)
{
    const bool opened = replay_screen_open(&screens->replay, path, error);
    screens->current = opened ? SCREEN_REPLAY : screens->current;
    return opened;
}

void screens_warn(Screens *screens, const Shell *shell, const char *title, const Error *warning)
{
    if (screens->current == SCREEN_FLIGHT) {
        feed_post(&screens->flight.view.feed, &shell->ui, COLOUR_WARNING, "%s", warning->message);
    } else {
        screens->menu.problem_title = title;
        screens->menu.problem = *warning;
    }
}

void screens_free(Screens *screens)
{
    replay_screen_close(&screens->replay);
    menu_screen_free(&screens->menu);
    flight_screen_leave(&screens->flight);
    builder_screen_free(&screens->builder);
}

static void go_back(Screens *screens)
{
    const bool to_builder = screens->flight.test_flight;
    flight_screen_leave(&screens->flight);
    replay_screen_close(&screens->replay);
    if (to_builder) {
        screens->current = SCREEN_BUILDER;
    } else {
        screens_open_menu(screens);
    }
}

static bool is_rebuilding(const Screens *screens)
{
    return screens->current == SCREEN_BUILDER && screens->flight.connection.client != NULL;
}

static bool is_hosting(const Screens *screens)
{
    return screens->flight.connection.thread != NULL;
}

static void end_rebuild(Screens *screens)
{
    builder_screen_follow_match(&screens->builder, &(Refit){0});
    screens->current = SCREEN_FLIGHT;
}

static void begin_rebuild(Screens *screens, Shell *shell)
{
    shell->to_build = ship_source(""); /* the match says which ship */
    Design design;
    flight_design(&screens->flight, shell, &design);
    screens_open_builder(screens, shell, NULL, &(Error){""}); /* with no source it cannot fail */
    /* Edits that were left for a moment of flying are still there. */
    if (!design_same_parts(&design, &screens->flight.rebuilt)) {
        builder_screen_adopt(&screens->builder, &shell->ui, &design);
    }
    screens->flight.rebuilt = design;
    flight_note_building(&screens->flight, shell->ui.time_s);
}

/* The match is kept up with, and the builder is told how it stands. */
static Route draw_rebuild(Screens *screens, Shell *shell)
{
    FlightScreen *flight = &screens->flight;
    flight_screen_keep_alive(flight, shell->ui.time_s);
    flight_pass_on_news(flight, shell, &screens->builder.feed);
    const Refit refit = {true, flight_rules(flight), flight_summarise(flight, shell->ui.time_s)};
    const uint32_t revision = screens->builder.document.editor.revision;
    builder_screen_follow_match(&screens->builder, &refit);
    const Route route = builder_screen_frame(&screens->builder, shell);
    if (vec2_length(shell->input.motion) > 0 ||
        screens->builder.document.editor.revision != revision) {
        flight_note_building(flight, shell->ui.time_s);
    }
    if (route == ROUTE_TEST_FLIGHT) {
        shell->stand_in = screens->builder.document.editor.design;
        shell->has_stand_in = true;
        client_send_design(flight->connection.client, &shell->stand_in);
    }
    if (route != ROUTE_STAY) {
        end_rebuild(screens);
    }
    return ROUTE_STAY;
}

static void follow(Screens *screens, Shell *shell, Route route, const Error *failure)
{
    MenuScreen *menu = &screens->menu;
    Error *problem = &menu->problem;
    switch (route) {
    case ROUTE_STAY:
    case ROUTE_NEXT_LESSON: /* the school follows that itself */
        break;
    case ROUTE_BACK:
        go_back(screens);
        break;
    case ROUTE_FAILED:
        menu->key_warning = (KeyWarning){.known = screens->flight.known_key};
        menu->key_warning.open = flight_key_has_changed(&screens->flight, &menu->key_warning.shown);
        if (screens->current == SCREEN_FLIGHT && flight_lacks_password(&screens->flight)) {
            password_prompt_open(&menu->password_prompt, shell);
        }
        *problem = menu->key_warning.open || menu->password_prompt.open || menu->offer.open
                       ? (Error){""}
                       : *failure;
        menu->problem_title = "Disconnected";
        replay_screen_close(&screens->replay);
        flight_screen_leave(&screens->flight);
        screens_open_menu(screens);
        break;
    case ROUTE_RESTART:
    case ROUTE_PLAY_BOTS:
        screens_open_match(screens, shell);
        break;
    case ROUTE_HOST:
        if (flight_screen_host(&screens->flight, shell, menu->found.items[0], problem)) {
            screens->current = SCREEN_FLIGHT;
        }
        break;
    case ROUTE_REPLAY:
        menu->problem_title = "Cannot play it";
        screens_open_replay(screens, replay_picker_selection(&menu->replays)->text, problem);
        break;
    case ROUTE_JOIN:
        if (flight_screen_join(&screens->flight, shell, menu->join.address.text, &menu->found,
                               problem)) {
            screens->current = SCREEN_FLIGHT;
        }
        break;
    case ROUTE_BUILDER:
        menu->problem_title = "Builder";
        screens_open_builder(screens, shell, NULL, problem);
        break;
    case ROUTE_TEST_FLIGHT:
        flight_screen_test(&screens->flight, shell, &screens->builder.document.editor.design);
        screens->current = SCREEN_FLIGHT;
        break;
    case ROUTE_SCHOOL:
        unguessable_bytes(&screens->school.seed, sizeof screens->school.seed);
        screens_open_lesson(screens, shell, (LessonId)menu->school.place.selected);
        break;
    case ROUTE_REBUILD:
        begin_rebuild(screens, shell);
        break;
    case ROUTE_QUIT:
        if (is_hosting(screens)) {
            go_back(screens); /* they have agreed to end the match */
        }
        screens->quitting = true;
        break;
    }
}

static Route draw_current(Screens *screens, Shell *shell, Error *error)
{
    if (screens->school.open) {
        return screens_lesson_frame(screens, shell, error);
    }
    switch (screens->current) {
    case SCREEN_MENU:
        return menu_screen_frame(&screens->menu, shell);
    case SCREEN_BUILDER:
        return is_rebuilding(screens) ? draw_rebuild(screens, shell)
                                      : builder_screen_frame(&screens->builder, shell);
    case SCREEN_REPLAY:
        return replay_screen_frame(&screens->replay, shell, error);
    default:
        return flight_screen_frame(&screens->flight, shell, error);
    }
}

/* Under a dialog of another's, a screen goes on with nobody at the controls. */
static Route draw_unattended(Screens *screens, Shell *shell, Error *error)
{
    const Input attended = shell->input;
    shell->input = (Input){.controls = attended.controls, .fresh_key = NO_KEY};
    screens->flight.shows_menu |= screens->current == SCREEN_FLIGHT;
    const Route route = draw_current(screens, shell, error);
    shell->input = attended;
    return route;
}

/* The builder's work is safe: it stays open behind a replay, and is set aside for a ship. */
static void open_drop(Screens *screens, Shell *shell)
{
    Drop *drop = &screens->drop;
    builder_screen_follow_match(&screens->builder, &(Refit){0});
    go_back(screens);
    screens->failure_is_final = shell->has_stand_in = false;
    if (drop->kind == DROP_SHIP) {
        shell->to_build = ship_source(drop->path.text);
    }
    const bool opened = drop->kind == DROP_SHIP
                            ? screens_open_builder(screens, shell, NULL, &drop->message)
                            : screens_open_replay(screens, drop->path.text, &drop->message);
    drop->kind = opened ? DROP_NONE : DROP_NEWS;
}

/* A ship that is dropped on a rebuild opens there, and the match goes on. */
static void take_drop(Screens *screens, Shell *shell)
{
    Drop *drop = &screens->drop;
    const bool in_match = screens->flight.connection.client != NULL && !screens->flight.test_flight;
    if (drop->kind == DROP_SHIP && screens->current == SCREEN_BUILDER) {
        screens->builder.dialog = DIALOG_NONE;
        shell->to_build = ship_source(drop->path.text);
        drop->kind = DROP_NONE;
    } else if ((drop->kind != DROP_NEWS && !in_match) ||
               drop_ask(drop, shell, is_hosting(screens))) {
        open_drop(screens, shell);
    }
}

static bool offer_other_ships(Screens *screens, const Shell *shell, const Error *failure)
{
    if (screens->current != SCREEN_FLIGHT || !flight_ship_was_refused(&screens->flight)) {
        return false;
    }
    const MatchLimits limits = flight_limits(&screens->flight);
    screens->refusal = screens->failure_is_final ? *failure : (Error){""};
    return menu_screen_offer_ships(&screens->menu, shell, &limits, failure, ROUTE_JOIN);
}

/* The builder's panels fill the screen at the standard size, so they can only shrink. */
static void suit_the_player(const Screens *screens, Shell *shell)
{
    const Preferences *preferences = &shell->preferences;
    const double zoom = preferences->interface_percent / 100.0;
    ui_zoom(&shell->ui, screens->current == SCREEN_BUILDER ? scalar_min(zoom, 1) : zoom);
    shell->ui.flash_share = preferences->flash_percent / 100.0;
    palette_choose((ColourSet)preferences->colours);
}

static bool is_rebinding(const Screens *screens)
{
    return screens->menu.settings.listening || screens->flight.settings.listening;
}

/* The count is of the builder's parts before the frame. */
static void sound_interface(const Screens *screens, Shell *shell, uint32_t parts_before)
{
    const uint32_t parts = screens->builder.document.editor.design.part_count;
    if (parts != parts_before) {
        audio_play(&shell->audio, parts > parts_before ? SOUND_PLACE : SOUND_REMOVE, VEC3_ZERO, 1);
    } else if (shell->ui.pressed || shell->ui.moved) {
        audio_play(&shell->audio, shell->ui.pressed ? SOUND_CLICK : SOUND_SELECT, VEC3_ZERO, 1);
    }
}

/* Closing the window would end the match for its guests, so it asks as the menu's Quit does. */
static void ask_host_to_quit(Screens *screens)
{
    if (is_rebuilding(screens)) {
        end_rebuild(screens);
    }
    screens->quitting = false;
    flight_ask_to_leave(&screens->flight, ROUTE_QUIT);
}

bool screens_frame(Screens *screens, Shell *shell, Error *error)
{
    suit_the_player(screens, shell);
    input_repeat_controllers(&shell->input, shell->frame_s);
    shell->captures_pointer = shell->in_settings = shell->wants_paste = false;
    shell->to_copy[0] = '\0';
    shell->wants_picture = input_pressed(&shell->input, ACTION_PICTURE) && !is_rebinding(screens);
    snprintf(shell->title, sizeof shell->title, "Dogfight");
    if (shell->input.dropped) {
        drop_examine(&screens->drop, &shell->input);
    }
    const bool has_drop = screens->drop.kind != DROP_NONE;
    const uint32_t parts = screens->builder.document.editor.design.part_count;
    const bool covered = has_drop || screens->quit_risk.message[0] != '\0';
    const Route route = (covered ? draw_unattended : draw_current)(screens, shell, error);
    sound_interface(screens, shell, parts);
    if (route == ROUTE_FAILED && !offer_other_ships(screens, shell, error) &&
        screens->failure_is_final) {
        return false;
    }
    follow(screens, shell, route, error);
    if (screens->quitting && is_hosting(screens)) {
        ask_host_to_quit(screens);
    } else if (screens->quitting) {
        screens_try_to_quit(screens, shell);
    } else if (has_drop) {
        take_drop(screens, shell);
    }
    if (!screens->menu.offer.open) {
        screens->refusal = (Error){""};
    }
    ui_draw_pad_hints(&shell->ui);
    notices_frame(shell);
    return true;
}

void screens_keep_alive(Screens *screens, double now_s)
{
    if (screens->current == SCREEN_FLIGHT || is_rebuilding(screens)) {
        flight_screen_keep_alive(&screens->flight, now_s);
    }
}

bool screens_in_flight(const Screens *screens)
{
    return screens->current == SCREEN_REPLAY ||
           (screens->current == SCREEN_FLIGHT &&
            client_status(screens->flight.connection.client)->state == CLIENT_PLAYING);
}

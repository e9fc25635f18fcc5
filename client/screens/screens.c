#include "client/screens/screens.h"

#include <stdio.h>

void screens_open_menu(Screens *screens)
{
    screens->current = SCREEN_MENU;
    screens->failure_is_final = false;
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

static void begin_rebuild(Screens *screens, const Shell *shell)
{
    Design design;
    flight_design(&screens->flight, shell, &design);
    screens_open_builder(screens, shell, NULL, &(Error){""}); /* with no source it cannot fail */
    builder_screen_adopt(&screens->builder, &shell->ui, &design);
}

/* The match is kept up with, and the builder is told how it stands. */
static Route draw_rebuild(Screens *screens, Shell *shell)
{
    FlightScreen *flight = &screens->flight;
    flight_screen_keep_alive(flight, shell->ui.time_s);
    const Scene *scene = client_scene(flight->connection.client);
    Refit refit = {.open = true, .limits = flight_limits(flight)};
    summary_add(&refit.state,
                uplink_can_pause(&flight->connection) ? "Paused" : "The match goes on");
    if (scene != NULL && scene->round.news[0] != '\0') {
        summary_add(&refit.state, "%s", scene->round.news);
    }
    builder_screen_follow_match(&screens->builder, &refit);
    const Route route = builder_screen_frame(&screens->builder, shell);
    if (route == ROUTE_TEST_FLIGHT) {
        shell->stand_in = screens->builder.document.editor.design;
        shell->has_stand_in = true;
        client_send_design(flight->connection.client, &shell->stand_in);
    }
    if (route != ROUTE_STAY) {
        builder_screen_follow_match(&screens->builder, &(Refit){0});
        screens->current = SCREEN_FLIGHT;
    }
    return ROUTE_STAY;
}

static void follow(Screens *screens, const Shell *shell, Route route, const Error *failure)
{
    MenuScreen *menu = &screens->menu;
    Error *problem = &menu->problem;
    switch (route) {
    case ROUTE_STAY:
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
        screens_open_replay(
            screens, menu->replays.files.items[menu->replays.place.selected].path.text, problem);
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
    case ROUTE_REBUILD:
        begin_rebuild(screens, shell);
        break;
    case ROUTE_QUIT:
        screens->current = SCREEN_NONE;
        break;
    }
}

static Route draw_current(Screens *screens, Shell *shell, Error *error)
{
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

static bool offer_other_ships(Screens *screens, const Shell *shell, const Error *failure)
{
    if (screens->current != SCREEN_FLIGHT || !flight_ship_was_refused(&screens->flight)) {
        return false;
    }
    const MatchLimits limits = flight_limits(&screens->flight);
    screens->refusal = screens->failure_is_final ? *failure : (Error){""};
    return menu_screen_offer_ships(&screens->menu, shell, &limits, failure, ROUTE_JOIN);
}

bool screens_frame(Screens *screens, Shell *shell, Error *error)
{
    shell->captures_pointer = shell->in_settings = false;
    shell->to_copy[0] = '\0';
    snprintf(shell->title, sizeof shell->title, "Dogfight");
    const Route route = draw_current(screens, shell, error);
    if (route == ROUTE_FAILED && !offer_other_ships(screens, shell, error) &&
        screens->failure_is_final) {
        return false;
    }
    follow(screens, shell, route, error);
    if (!screens->menu.offer.open) {
        screens->refusal = (Error){""};
    }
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

#include "client/screens/screens.h"

#include <stdio.h>

void screens_open_menu(Screens *screens, const Shell *shell)
{
    screens->current = SCREEN_MENU;
    screens->failure_is_final = false;
    menu_screen_enter(&screens->menu, shell);
}

bool screens_open_flight(Screens *screens, const Shell *shell, const char *address, Error *error)
{
    screens->current = SCREEN_FLIGHT;
    screens->failure_is_final = true;
    return flight_screen_join(&screens->flight, shell, address, error);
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

void screens_free(Screens *screens)
{
    menu_screen_free(&screens->menu);
    flight_screen_leave(&screens->flight);
    builder_screen_free(&screens->builder);
}

static void go_back(Screens *screens, const Shell *shell)
{
    const bool to_builder = screens->flight.test_flight;
    flight_screen_leave(&screens->flight);
    if (to_builder) {
        screens->current = SCREEN_BUILDER;
    } else {
        screens_open_menu(screens, shell);
    }
}

static void follow(Screens *screens, const Shell *shell, Route route, const Error *failure)
{
    Error *problem = &screens->menu.problem;
    switch (route) {
    case ROUTE_STAY:
        break;
    case ROUTE_BACK:
        go_back(screens, shell);
        break;
    case ROUTE_FAILED:
        *problem = *failure;
        flight_screen_leave(&screens->flight);
        screens_open_menu(screens, shell);
        break;
    case ROUTE_PLAY_BOTS:
        flight_screen_play_bots(&screens->flight, shell);
        screens->current = SCREEN_FLIGHT;
        break;
    case ROUTE_JOIN:
        if (flight_screen_join(&screens->flight, shell, screens->menu.address.text, problem)) {
            screens->current = SCREEN_FLIGHT;
        }
        break;
    case ROUTE_BUILDER:
        screens_open_builder(screens, shell, NULL, problem);
        break;
    case ROUTE_TEST_FLIGHT:
        flight_screen_test(&screens->flight, shell, &screens->builder.document.editor.design);
        screens->current = SCREEN_FLIGHT;
        break;
    case ROUTE_QUIT:
        screens->current = SCREEN_NONE;
        break;
    }
}

bool screens_frame(Screens *screens, Shell *shell, Error *error)
{
    shell->captures_pointer = false;
    snprintf(shell->title, sizeof shell->title, "Dogfight");
    const Route route = screens->current == SCREEN_MENU ? menu_screen_frame(&screens->menu, shell)
                        : screens->current == SCREEN_BUILDER
                            ? builder_screen_frame(&screens->builder, shell)
                            : flight_screen_frame(&screens->flight, shell, error);
    if (route == ROUTE_FAILED && screens->failure_is_final) {
        return false;
    }
    follow(screens, shell, route, error);
    return true;
}

bool screens_in_flight(const Screens *screens)
{
    return screens->current == SCREEN_FLIGHT &&
           client_status(screens->flight.connection.client)->state == CLIENT_PLAYING;
}

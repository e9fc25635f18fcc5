/* A host's match ends with their leaving it, so they are asked first. */
#include <stdio.h>

#include "client/screens/flight/flight_screen.h"

Route flight_ask_to_leave(FlightScreen *flight, Route route)
{
    const bool asks =
        flight->connection.thread != NULL && (route == ROUTE_BACK || route == ROUTE_QUIT);
    flight->leaving = asks ? route : ROUTE_STAY;
    flight->shows_menu |= asks;
    return asks ? ROUTE_STAY : route;
}

static uint32_t count_guests(const Client *client)
{
    const Roster roster = client_roster(client);
    uint32_t guests = 0;
    for (SeatId seat = 0; seat < roster.seat_count; seat++) {
        guests += roster.seats[seat].present && !roster.seats[seat].bot &&
                  seat != client_status(client)->seat;
    }
    return guests;
}

Route flight_leaving_frame(FlightScreen *flight, Shell *shell)
{
    const uint32_t guests = count_guests(flight->connection.client);
    char flying[48] = "Nobody else is flying just now.";
    if (guests > 0) {
        snprintf(flying, sizeof flying, "%u other %s flying.", guests,
                 guests == 1 ? "pilot is" : "pilots are");
    }
    char message[160];
    snprintf(message, sizeof message,
             "You are the host, so the match ends for everyone when you go. %s", flying);
    snprintf(shell->title, sizeof shell->title, "End the match? — Dogfight");
    const int answer = ui_question(&shell->ui, "End the match?", message,
                                   (const char *[]){"End it for everyone", "Stay"}, 2);
    const Route route = answer == 0 ? flight->leaving : ROUTE_STAY;
    flight->leaving = answer < 0 ? flight->leaving : ROUTE_STAY;
    return route;
}

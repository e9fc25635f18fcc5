/* What the server's bulletin says: that the match is paused, waits for pilots, or will stop. */
#include <stdio.h>

#include "client/screens/flight/flight_screen.h"
#include "client/ui/announcements.h"

#define BELOW_THE_ROUND 84.0 /* from the top of the screen */

#define LINE_STYLE ((TextStyle){16, COLOUR_TEXT, ALIGN_CENTRE, .plate = true})

bool flight_may_say_ready(const FlightScreen *flight)
{
    const ClientStatus *status = client_status(flight->connection.client);
    return status->bulletin.awaits_ready && status->seat != NO_SEAT;
}

void flight_toggle_ready(FlightScreen *flight)
{
    Client *client = flight->connection.client;
    client_send_chat(client, client_status(client)->bulletin.ready ? "/unready" : "/ready");
}

Holdup flight_pause_holdup(const FlightScreen *flight)
{
    static const char *const COUNTDOWN[] = {"Resuming in 1", "Resuming in 2", "Resuming in 3"};
    const ClientStatus *status = client_status(flight->connection.client);
    const uint32_t seconds = status->bulletin.resume_s;
    if (status->bulletin.pause_tick == 0) {
        return (Holdup){NULL, "", COLOUR_TEXT};
    }
    if (seconds > 0) {
        return (Holdup){seconds <= COUNT_OF(COUNTDOWN) ? COUNTDOWN[seconds - 1] : "Resuming",
                        "Hands on the controls", COLOUR_WARNING};
    }
    return (Holdup){"Paused",
                    flight_may_run_match(flight) ? "Resume it from the menu, under Run the match"
                                                 : "The clock has stopped. You can still chat.",
                    COLOUR_ACCENT};
}

void flight_bulletin_frame(FlightScreen *flight, Ui *ui)
{
    const Bulletin *it = &client_status(flight->connection.client)->bulletin;
    const Vec2 at = {ui->canvas.size.x / 2, BELOW_THE_ROUND};
    if (it->awaits_ready && it->unready[0] != '\0') {
        ui_announce(ui, at, LINE_STYLE, "Not ready: %s", it->unready);
    }
    if (flight_may_say_ready(flight) && flight_has_controls(flight)) {
        const KeyHint hint = {it->ready ? "You are ready. Take it back" : "Say that you are ready",
                              ACTION_READY, 1, NULL};
        ui_key_row_settled(ui, at, &hint);
        if (ui_key(ui, ACTION_READY)) {
            flight_toggle_ready(flight);
        }
    }
    if (it->stops_after_round || it->stop_s > 0) {
        char text[CHAT_SIZE];
        stop_describe(it->restarts, it->stops_after_round, it->stop_s, it->stop_reason, text);
        TextStyle style = LINE_STYLE;
        style.colour = COLOUR_WARNING;
        ui_announce(ui, at, style, "%s", text);
    }
}

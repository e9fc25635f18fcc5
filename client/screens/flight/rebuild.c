/* Keeps a pilot's place in a match while they are in the builder. */
#include "client/screens/flight/flight_screen.h"

#include "client/hud/standings.h"
#include "client/screens/common/chat_line.h"

/* A builder who does nothing for this long has walked away, and the server may treat them so. */
#define PATIENCE_S 300.0

/* A server of version 0.1 knows no standby, and unseats a pilot whose controls rest. This roll, one
 * way and then the other, is the least that the wire can carry. */
#define FIDGET (WISH_FULL / 250)

static bool server_knows_standby(const FlightScreen *flight)
{
    return client_status(flight->connection.client)->protocol >= FIRST_PROTOCOL_WITH_STANDBY;
}

bool flight_refits_at_once(const FlightScreen *flight)
{
    const Client *client = flight->connection.client;
    const Scene *scene = client_scene(flight->connection.client);
    return scene != NULL && scene->own_ship != NULL &&
           client_status(client)->protocol >= FIRST_PROTOCOL_WITH_REFITS &&
           (scene->round.phase == ROUND_WARM_UP || round_is_in_break(scene, client_roster(client)));
}

void flight_note_building(FlightScreen *flight, double now_s)
{
    flight->building_until_s = now_s + PATIENCE_S;
}

void flight_screen_keep_alive(FlightScreen *flight, double now_s)
{
    PilotInput pilot = helm_hands_off(&flight->helm);
    pilot.standby = now_s < flight->building_until_s;
    if (pilot.standby && !server_knows_standby(flight)) {
        pilot.turn[2] = (int16_t)((uint64_t)now_s % 2 == 0 ? FIDGET : -FIDGET);
    }
    client_set_input(flight->connection.client, &pilot);
    uplink_update(&flight->connection, now_s, 0);
}

void flight_pass_on_news(FlightScreen *flight, Shell *shell, Feed *feed)
{
    Client *client = flight->connection.client;
    const SeatId own = client_status(client)->seat;
    for (ClientEvent event; client_next_event(client, &event);) {
        chat_box_hear(&flight->chat, &shell->ui, &event);
        if (event.type == CLIENT_EVENT_CHAT || event.type == CLIENT_EVENT_NOTICE) {
            feed_add(feed, chat_line(&shell->ui, &event));
        } else if (event.type == CLIENT_EVENT_DEATH && event.victim == own) {
            match_view_take_event(&flight->view, shell, &event, client_roster(client), own);
            feed_post(feed, &shell->ui, COLOUR_DANGER, "%s", flight->view.fate);
        }
    }
}

static const char *state_of_ship(const FlightScreen *flight, const Scene *scene, double now_s)
{
    if (client_status(flight->connection.client)->seat == NO_SEAT) {
        return "You are a spectator";
    }
    if (scene->own_ship != NULL) {
        return scene->own_ship->shielded ? "Your ship is shielded for now"
                                         : "Your ship is still out there, with nobody flying it";
    }
    if (!server_knows_standby(flight)) {
        return "This old server launches your next ship without waiting";
    }
    return now_s < flight->building_until_s && !scene->mode->cooperative
               ? "Your next life waits for you"
               : "You have no ship";
}

Summary flight_summarise(const FlightScreen *flight, double now_s)
{
    const ClientStatus *status = client_status(flight->connection.client);
    const Scene *scene = client_scene(flight->connection.client);
    const char *holdup = flight_holdup(flight).headline;
    Summary summary = {""};
    if (status->state == CLIENT_ENDED) {
        summary_add(&summary, "Disconnected: %s", status->reason_text);
    } else if (uplink_can_pause(&flight->connection)) {
        summary_add(&summary, "Paused");
    } else {
        summary_add(&summary, "%s", holdup != NULL ? holdup : "The match goes on");
    }
    if (scene != NULL && scene->mode->cooperative && scene->round.news[0] != '\0') {
        summary_add(&summary, "%s", scene->round.news);
    } else if (scene != NULL && !uplink_can_pause(&flight->connection)) {
        summary_add(&summary, "%s", state_of_ship(flight, scene, now_s));
    } else if (scene != NULL) {
        summary_add(&summary, "A new ship is flown %s",
                    flight_refits_at_once(flight) ? "at once" : "from your next life");
    }
    return summary;
}

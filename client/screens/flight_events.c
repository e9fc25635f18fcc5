/* Turns what happens in the match into effects and words. */
#include <stdio.h>

#include "client/screens/flight_screen.h"

static void tell_death(FlightScreen *flight, const Ui *ui, const ClientEvent *death, SeatId own)
{
    const Roster roster = client_roster(flight->connection.client);
    const char *killer = roster_name(roster, death->seat);
    const char *victim = roster_name(roster, death->victim);
    const char *mishap = death->cause == DEATH_SELF_DESTRUCT ? "self-destructed"
                         : death->cause == DEATH_CRASH       ? "crashed"
                                                             : "went down";
    const bool credited = death->seat != NO_SEAT && death->seat != death->victim;
    const Colour colour = death->victim == own ? COLOUR_DANGER
                          : death->seat == own ? COLOUR_GOOD
                                               : COLOUR_TEXT;
    if (!credited) {
        feed_post(&flight->feed, ui, colour, "%s %s", victim, mishap);
    } else if (death->cause == DEATH_SHOT) {
        feed_post(&flight->feed, ui, colour, "%s shot down %s", killer, victim);
    } else {
        feed_post(&flight->feed, ui, colour, "%s %s; the kill is %s’s", victim, mishap, killer);
    }

    if (death->victim == own && credited && death->cause == DEATH_SHOT) {
        snprintf(flight->fate, sizeof flight->fate, "Shot down by %s", killer);
    } else if (death->victim == own) {
        snprintf(flight->fate, sizeof flight->fate, "You %s", mishap);
    }
}

static void note_hit(HudMemory *memory, const ClientEvent *hit, SeatId own, double now_s)
{
    if (hit->victim == own) {
        memory->hit_taken_s = now_s;
        memory->attacker = hit->seat;
    } else if (hit->seat == own && hit->victim != NO_SEAT) {
        memory->hit_scored_s = now_s;
    }
}

void flight_take_events(FlightScreen *flight, const Ui *ui)
{
    Client *client = flight->connection.client;
    const SeatId own = client_status(client)->seat;
    ClientEvent event;
    while (client_next_event(client, &event)) {
        particles_show(&flight->particles, &event);
        switch (event.type) {
        case CLIENT_EVENT_HIT:
            note_hit(&flight->memory, &event, own, ui->time_s);
            break;
        case CLIENT_EVENT_DEATH:
            tell_death(flight, ui, &event, own);
            break;
        case CLIENT_EVENT_CHAT:
            feed_post(&flight->feed, ui, COLOUR_ACCENT, "%s: %s", event.name, event.text);
            break;
        case CLIENT_EVENT_NOTICE:
            feed_post(&flight->feed, ui, COLOUR_MUTED, "%s", event.text);
            break;
        case CLIENT_EVENT_DESIGN_ACCEPTED:
            feed_post(&flight->feed, ui, COLOUR_GOOD, "Your next life is in the new ship");
            break;
        case CLIENT_EVENT_DESIGN_REFUSED:
            feed_post(&flight->feed, ui, COLOUR_DANGER, "Ship refused: %s", event.text);
            break;
        default:
            break;
        }
    }
}

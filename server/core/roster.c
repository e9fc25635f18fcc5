#include <string.h>

#include "protocol/wire/text.h"
#include "server/core/state.h"

enum {
    NEWS_PER_SNAPSHOT = 2, /* so that a long roster does not hold up a joiner's snapshots */
    PINGS_INTERVAL_TICKS = 3 * TICKS_PER_SECOND,
};

static void mark_stale(Server *server, SeatId seat)
{
    for (PeerId peer = 0; peer < server->transport->peer_capacity; peer++) {
        if (server->connections[peer].player != NULL) {
            server->connections[peer].stale_seats[seat] = true;
        }
    }
}

void roster_refresh(Server *server, SeatId seat)
{
    Occupant *occupant = &server->occupants[seat];
    if (occupant->player != NULL) {
        occupant->news.away = occupant->player->connection == NULL;
        text_copy(occupant->news.name, NAME_SIZE, occupant->player->name);
    }
    occupant->changed_tick = server->world->tick;
    mark_stale(server, seat);
}

static void announce_death(Server *server, const Event *event)
{
    static const char *const FATES[] = {[DEATH_SHOT] = "was shot down",
                                        [DEATH_CRASH] = "crashed",
                                        [DEATH_SELF_DESTRUCT] = "self-destructed"};
    const bool credited = event->seat != NO_SEAT;
    server_log(server, "death", "%s %s%s%s", server->occupants[event->victim].news.name,
               FATES[event->cause], credited ? "; the kill goes to " : "",
               credited ? server->occupants[event->seat].news.name : "");
    connections_broadcast(server,
                          &(Message){MESSAGE_DEATH, .death = {server->world->tick, event->victim,
                                                              event->seat, event->cause}});
}

static void announce_pings(Server *server)
{
    uint8_t pings[SERVER_MAX_PLAYERS] = {0};
    size_t count = 0;
    for (SeatId seat = 0; seat < server->world->def.seat_count && seat < sizeof pings; seat++) {
        const Player *player = server->occupants[seat].player;
        if (player != NULL && player->connection != NULL) {
            const double ping_ms = 1000 * player->connection->channel.throttle.round_trip_s;
            pings[seat] = (uint8_t)scalar_min(scalar_round(ping_ms / PING_UNIT_MS), UINT8_MAX);
            count = seat + 1;
        }
    }
    connections_broadcast(server, &(Message){MESSAGE_PINGS, .pings = {pings, count}});
}

void roster_follow_step(Server *server)
{
    const World *world = server->world;
    for (uint32_t i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->type == EVENT_DEATH) {
            announce_death(server, event);
        } else if (event->type == EVENT_SHOT_FIRED &&
                   server->occupants[event->seat].player != NULL) {
            server->occupants[event->seat].player->shots_fired++;
        }
    }
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        SeatNews *news = &server->occupants[seat].news;
        const Seat *is = &world->seats[seat];
        if (news->team != is->team || news->kills != is->kills || news->deaths != is->deaths) {
            news->team = is->team;
            news->kills = is->kills;
            news->deaths = is->deaths;
            mark_stale(server, seat);
        }
    }
    if (world->tick % PINGS_INTERVAL_TICKS == 0) {
        announce_pings(server);
    }
}

void roster_send_news(Server *server, Connection *connection)
{
    bool *stale = connection->stale_seats;
    for (int sent = 0; sent < NEWS_PER_SNAPSHOT && channel_has_room(&connection->channel); sent++) {
        const bool *found = memchr(stale, true, server->world->def.seat_count);
        if (found == NULL) {
            return;
        }
        const SeatId seat = (SeatId)(found - stale);
        Message message = {MESSAGE_SEAT, .seat = server->occupants[seat].news};
        message.seat.seat = seat;
        message.seat.recent = server->occupants[seat].changed_tick > connection->since_tick;
        channel_send(&connection->channel, &message);
        stale[seat] = false;
    }
}

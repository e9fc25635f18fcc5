#include "server/core/announcer.h"

#include <stdio.h>
#include <string.h>

#include "protocol/wire/text.h"

enum {
    PINGS_INTERVAL_TICKS = 3 * TICKS_PER_SECOND,
    MAX_PINGS = 1024,
};

void announce_round(const PlayerRoster *roster, const Round *was)
{
    const Round *is = &roster->world->round;
    const bool new_round = is->number != was->number; /* which a welcome tells of */
    if (!new_round && (is->phase != was->phase || is->end_tick != was->end_tick ||
                       is->stage != was->stage || is->salvage != was->salvage ||
                       strcmp(is->news, was->news) != 0 || strcmp(is->course, was->course) != 0 ||
                       memcmp(is->team_scores, was->team_scores, sizeof was->team_scores) != 0)) {
        connections_broadcast(roster->connections, &(Message){MESSAGE_ROUND, .round = *is});
    }
}

static void announce_death(const PlayerRoster *roster, const Event *event)
{
    connections_broadcast(roster->connections,
                          &(Message){MESSAGE_DEATH, .death = {roster->world->tick, event->victim,
                                                              event->seat, event->cause}});
}

void announce_deaths(const PlayerRoster *roster)
{
    for (uint32_t i = 0; i < roster->world->events.count; i++) {
        if (roster->world->events.items[i].type == EVENT_DEATH) {
            announce_death(roster, &roster->world->events.items[i]);
        }
    }
}

void announce_pings(const PlayerRoster *roster)
{
    if (roster->world->tick % PINGS_INTERVAL_TICKS != 0) {
        return;
    }
    uint8_t pings[MAX_PINGS] = {0};
    size_t count = 0;
    for (SeatId seat = 0; seat < roster->seats->count && seat < sizeof pings; seat++) {
        const Player *player = roster->by_seat[seat];
        if (player != NULL && player->connection != NULL) {
            const double ping_ms = 1000 * player->connection->channel.throttle.round_trip_s;
            pings[seat] = (uint8_t)scalar_min(scalar_round(ping_ms / PING_UNIT_MS), UINT8_MAX);
            count = seat + 1;
        }
    }
    connections_broadcast(roster->connections, &(Message){MESSAGE_PINGS, .pings = {pings, count}});
}

void announce_notice(const PlayerRoster *roster, const char *format, ...)
{
    char text[2 * CHAT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    Message message = {.type = MESSAGE_NOTICE};
    text_copy(message.text, sizeof message.text, text);
    connections_broadcast(roster->connections, &message);
}

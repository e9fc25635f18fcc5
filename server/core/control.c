#include <string.h>

#include "protocol/wire/text.h"
#include "server/core/state.h"

static PlayerReport report_on_seat(const Server *server, SeatId seat)
{
    PlayerReport report = {.seat = seat};
    if (seat != NO_SEAT) {
        const SeatNews *news = &server->occupants[seat].news;
        report = (PlayerReport){.seat = seat,
                                .team = news->team,
                                .bot = news->bot,
                                .away = news->away,
                                .kills = news->kills,
                                .deaths = news->deaths};
        text_copy(report.name, NAME_SIZE, news->name);
    }
    return report;
}

static PlayerReport report_on_person(const Server *server, const Player *player)
{
    PlayerReport report = report_on_seat(server, player->seat);
    report.number = player->number;
    report.origin = player->origin;
    text_copy(report.name, NAME_SIZE, player->name);
    memcpy(report.public_key, player->public_key, PUBLIC_KEY_SIZE);
    if (player->connection != NULL) {
        report.round_trip_s = player->connection->channel.throttle.round_trip_s;
        report.loss = player->connection->channel.throttle.loss;
    }
    return report;
}

void server_list_players(const Server *server, PlayerList *list)
{
    list->count = 0;
    for (uint32_t i = 0; i < server->def.max_players; i++) {
        if (server->players[i].present) {
            LIST_APPEND(*list, report_on_person(server, &server->players[i]));
        }
    }
    for (SeatId seat = 0; seat < server->world->def.seat_count; seat++) {
        if (server->occupants[seat].news.bot) {
            LIST_APPEND(*list, report_on_seat(server, seat));
        }
    }
}

void server_say(Server *server, const char *text)
{
    Message message = {.type = MESSAGE_NOTICE};
    text_copy(message.text, sizeof message.text, text);
    server_log(server, "say", "the operator says: %s", message.text);
    connections_broadcast(server, &message);
}

bool server_kick(Server *server, uint32_t number, Reason reason, const char *text)
{
    for (uint32_t i = 0; i < server->def.max_players; i++) {
        Player *player = &server->players[i];
        if (player->present && player->number == number) {
            if (player->connection != NULL) {
                connection_close(server, player->connection, reason, text);
            } else {
                player_remove(server, player, "was removed while away");
            }
            return true;
        }
    }
    return false;
}

void server_end_round(Server *server)
{
    seats_request(server, (Request){.type = REQUEST_END_ROUND, .seat = NO_SEAT});
}

void server_reconfigure(Server *server, const ServerDef *def)
{
    text_copy(server->name, sizeof server->name, def->name);
    server->locked = def->password != NULL && def->password[0] != '\0';
    if (server->locked) {
        server->password = password_stretch(def->password, server->salt);
    }
    server->def.name = server->def.password = NULL; /* they were the caller's */
    server->def.bots = def->bots;
    server->def.bot_skill = def->bot_skill;
    server->def.idle_s = def->idle_s;
    seats_request(server, (Request){REQUEST_ROUND_RULES, NO_SEAT, .round_rules = def->rules.round});
}

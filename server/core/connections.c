#include <stdio.h>

#include "protocol/wire/text.h"
#include "server/core/state.h"

enum {
    SILENCE_LIMIT_TICKS = 10 * TICKS_PER_SECOND,
    HANDSHAKE_LIMIT_TICKS = 10 * TICKS_PER_SECOND,
    GRACE_TICKS = SEAT_GRACE_S * TICKS_PER_SECOND,
    BACKLOG_LIMIT = 256 * 1024, /* bytes */

    /* A client sends one a tick. What passes four a tick is not read. */
    MESSAGES_PER_TICK = 4,
    MESSAGE_BURST = 512,
};

void connection_free(Connection *connection)
{
    replicator_destroy(connection->replicator);
    free(connection->claim);
    free(connection->stale_seats);
    *connection = (Connection){0};
}

/* A player keeps their seat only if the connection may not have been theirs to end. */
static void forget(Server *server, Connection *connection, Reason reason, const char *text)
{
    Player *player = connection->player;
    connection_free(connection);
    if (player == NULL) {
        return;
    }
    player->connection = NULL;
    const bool lost = reason == REASON_TIMED_OUT || reason == REASON_TOO_SLOW;
    if (lost && player->seat != NO_SEAT) {
        player->away_tick = server->world->tick;
        server_log(server, "away", "%s is away (%s); the seat waits %d s", player->name, text,
                   SEAT_GRACE_S);
        roster_refresh(server, player->seat);
    } else if (reason == REASON_LEFT) {
        player_remove(server, player, "left");
    } else {
        char how[REASON_TEXT_SIZE + 16];
        snprintf(how, sizeof how, "left (%s)", text);
        player_remove(server, player, how);
    }
}

void connection_close(Server *server, Connection *connection, Reason reason, const char *text)
{
    Message message = {MESSAGE_FAREWELL, .farewell.reason = reason};
    text_copy(message.farewell.text, sizeof message.farewell.text, text);
    channel_send(&connection->channel, &message);
    server->transport->hang_up(server->transport, connection->channel.peer);
    const bool had_joined = connection->stale_seats != NULL;
    server->statistics.refusals[reason] += !had_joined;
    forget(server, connection, reason, message.farewell.text);
}

void connection_notify(Connection *connection, const char *text)
{
    Message message = {.type = MESSAGE_NOTICE};
    text_copy(message.text, sizeof message.text, text);
    channel_send(&connection->channel, &message);
}

void connections_broadcast(Server *server, Message *message)
{
    const Bytes bytes = message_encode(server->codec, message);
    observers_hear(server, bytes);
    for (PeerId peer = 0; peer < server->transport->peer_capacity; peer++) {
        if (server->connections[peer].player != NULL) {
            channel_send_bytes(&server->connections[peer].channel, DELIVERY_RELIABLE, bytes);
        }
    }
}

/* False if it is malformed. Messages that have no meaning just now are skipped. */
static bool hear(Server *server, Connection *connection, Bytes bytes, Error *error)
{
    Message message;
    if (!message_decode(server->codec, bytes, &message, error)) {
        return false;
    }
    connection->heard_tick = server->world->tick;
    if (message.type == MESSAGE_FAREWELL) {
        server->transport->hang_up(server->transport, connection->channel.peer);
        forget(server, connection, REASON_LEFT, "");
    } else if (connection->player != NULL) {
        return requests_hear(server, connection, &message, error);
    } else if (message.type == MESSAGE_HELLO && connection->claim == NULL) {
        admission_hear_hello(server, connection, &message.hello);
    }
    return true;
}

void connections_receive(Server *server)
{
    const uint64_t tick = server->world->tick;
    PeerEvent event;
    while (server->transport->poll(server->transport, &event)) {
        Connection *connection = &server->connections[event.peer];
        Error error;
        if (event.type != PEER_MESSAGE) {
            forget(server, connection, REASON_TIMED_OUT, "the connection was lost");
        }
        if (event.type == PEER_CONNECTED) {
            *connection = (Connection){
                .open = true,
                .channel = {server->transport, server->codec, event.peer, throttle_create()},
                .origin = event.origin,
                .since_tick = tick,
                .heard_tick = tick};
            admission_challenge(server, connection);
        } else if (connection->open &&
                   rate_allows(&connection->message_limit, tick * MESSAGES_PER_TICK, 1,
                               MESSAGE_BURST) &&
                   !hear(server, connection, event.message, &error)) {
            error_prefix(&error, "malformed message");
            connection_close(server, connection, REASON_MALFORMED, error.message);
        }
    }
}

static void check_connection(Server *server, Connection *connection)
{
    const uint64_t tick = server->world->tick;
    Transport *transport = server->transport;
    if (connection->claim != NULL) {
        admission_review_claim(server, connection);
    } else if (connection->player == NULL ? tick - connection->since_tick > HANDSHAKE_LIMIT_TICKS
                                          : tick - connection->heard_tick > SILENCE_LIMIT_TICKS) {
        connection_close(server, connection, REASON_TIMED_OUT, "the connection timed out");
    } else if (transport->backlog(transport, connection->channel.peer) > BACKLOG_LIMIT) {
        connection_close(server, connection, REASON_TOO_SLOW, "the connection could not keep up");
    }
}

static bool is_idle(const Server *server, const Player *player)
{
    return player->connection != NULL && player->seat != NO_SEAT && server->def.idle_s > 0 &&
           (double)(server->world->tick - player->active_tick) * TICK_SECONDS > server->def.idle_s;
}

void connections_check(Server *server)
{
    for (PeerId peer = 0; peer < server->transport->peer_capacity; peer++) {
        if (server->connections[peer].open) {
            check_connection(server, &server->connections[peer]);
        }
    }
    for (uint32_t i = 0; i < server->def.max_players; i++) {
        Player *player = &server->players[i];
        if (player->present && player->connection == NULL &&
            server->world->tick - player->away_tick > GRACE_TICKS) {
            player_remove(server, player, "did not come back");
        } else if (is_idle(server, player)) {
            connection_notify(player->connection, "You were idle, so you are now a spectator.");
            seats_give_up(server, player, "idle");
        }
    }
}

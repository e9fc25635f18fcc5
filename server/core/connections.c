#include "server/core/connections.h"

#include <assert.h>

#include "protocol/wire/text.h"

enum {
    SILENCE_LIMIT_TICKS = 10 * TICKS_PER_SECOND,
    HANDSHAKE_LIMIT_TICKS = 10 * TICKS_PER_SECOND,
    BACKLOG_LIMIT = 256 * 1024, /* bytes */

    /* A client sends one a tick. What passes four a tick is not read. */
    MESSAGES_PER_TICK = 4,
    MESSAGE_BURST = 512,
};

void connections_init(Connections *connections, Transport *transport, const World *world)
{
    *connections = (Connections){
        .transport = transport,
        .codec = codec_create(),
        .world = world,
        .items = memory_allocate(transport->peer_capacity, sizeof(Connection)),
        .capacity = transport->peer_capacity,
    };
}

static void clear(Connection *connection)
{
    replicator_destroy(connection->replicator);
    replicator_destroy(connection->retired);
    free(connection->claim);
    free(connection->stale_seats);
    *connection = (Connection){0};
}

void connections_free(Connections *connections)
{
    assert(connections->listeners.count == 0);
    for (PeerId peer = 0; peer < connections->capacity; peer++) {
        clear(&connections->items[peer]);
    }
    codec_destroy(connections->codec);
    free(connections->items);
    free(connections->listeners.items);
}

static void hang_up(Connections *connections, Connection *connection)
{
    connections->transport->hang_up(connections->transport, connection->channel.peer);
    clear(connection);
}

static ConnectionEventType decode_inputs(Connection *connection, ConnectionEvent *event,
                                         double now_s)
{
    const Packet *packet = &event->message.packet;
    BitStream stream = bits_reader(packet->bits.data, packet->bits.size);
    event->inputs = (InputBatch){0};
    connection->channel.protocol->code_inputs(&stream, &event->inputs);
    if (stream.failed) {
        error_set(&event->error, "inputs: cut short or out of range");
        return CONNECTION_MALFORMED;
    }
    if (connection->replicator != NULL) {
        replicator_acknowledge(connection->replicator, packet->acknowledged, &event->inputs, now_s);
    }
    return CONNECTION_INPUTS;
}

static ConnectionEventType decode(Connections *connections, Bytes bytes, ConnectionEvent *event)
{
    Connection *connection = &connections->items[event->peer];
    if (!message_decode(connections->codec, connection->channel.protocol, bytes, &event->message,
                        &event->error)) {
        return CONNECTION_MALFORMED;
    }
    connection->heard_tick = connections_tick(connections);
    if (event->message.type == MESSAGE_FAREWELL) {
        hang_up(connections, connection);
        return CONNECTION_LEFT;
    }
    if (event->message.type == MESSAGE_INPUTS && connection->joined) {
        return decode_inputs(connection, event, connections->now_s);
    }
    return CONNECTION_MESSAGE;
}

bool connections_poll(Connections *connections, ConnectionEvent *event)
{
    const uint64_t tick = connections_tick(connections);
    Transport *transport = connections->transport;
    PeerEvent arrival;
    while (transport->poll(transport, &arrival)) {
        assert(arrival.peer < connections->capacity);
        Connection *connection = &connections->items[arrival.peer];
        event->peer = arrival.peer;
        if (arrival.type == PEER_CONNECTED) {
            clear(connection);
            *connection =
                (Connection){.open = true,
                             .channel = {transport, connections->codec, arrival.peer,
                                         throttle_create(), protocol_newest()},
                             .address = arrival.address,
                             .relayed = arrival.relayed,
                             .binding = channel_binding_create(arrival.handshake_hash.data,
                                                               arrival.handshake_hash.size),
                             .since_tick = tick,
                             .heard_tick = tick};
            event->type = CONNECTION_OPENED;
            return true;
        }
        if (arrival.type == PEER_DISCONNECTED) {
            clear(connection);
            event->type = CONNECTION_LOST;
            return true;
        }
        if (connection->open &&
            rate_allows(&connection->message_limit, tick * MESSAGES_PER_TICK, 1, MESSAGE_BURST)) {
            event->type = decode(connections, arrival.message, event);
            return true;
        }
    }
    return false;
}

Reason connections_check(const Connections *connections, const Connection *connection, Error *why)
{
    assert(connection->open);
    const uint64_t tick = connections_tick(connections);
    Transport *transport = connections->transport;
    if (connection->joined ? tick - connection->heard_tick > SILENCE_LIMIT_TICKS
                           : tick - connection->since_tick > HANDSHAKE_LIMIT_TICKS) {
        error_set(why, "the connection timed out");
        return REASON_TIMED_OUT;
    }
    if (transport->backlog(transport, connection->channel.peer) > BACKLOG_LIMIT) {
        error_set(why, "the connection could not keep up");
        return REASON_TOO_SLOW;
    }
    return REASON_NONE;
}

void connections_join(Connections *connections, Connection *connection)
{
    assert(connection->open && !connection->joined && connection->claim == NULL);
    connection->joined = true;
    connection->since_tick = connection->heard_tick = connections_tick(connections);
    connection->stale_seats = memory_allocate(connections->world->def.seat_count, sizeof(bool));
}

void connections_close(Connections *connections, Connection *connection, Reason reason,
                       const char *text)
{
    assert(connection->open);
    Message message = {MESSAGE_FAREWELL, .farewell.reason = reason};
    text_copy(message.farewell.text, sizeof message.farewell.text, text);
    channel_send(&connection->channel, &message);
    connections->refusals[reason] += !connection->joined;
    hang_up(connections, connection);
}

/* Encodes the message once, and only if someone speaks that version. */
static void broadcast_in(Connections *connections, const Protocol *protocol, Message *message)
{
    Bytes bytes = {0};
    for (PeerId peer = 0; peer < connections->capacity; peer++) {
        Connection *connection = &connections->items[peer];
        if (connection->joined && connection->channel.protocol == protocol) {
            bytes = bytes.size > 0 ? bytes : message_encode(connections->codec, protocol, message);
            channel_send_bytes(&connection->channel, DELIVERY_RELIABLE, bytes);
        }
    }
}

void connections_tell_listeners(const Connections *connections, Message *message)
{
    for (uint32_t i = 0; i < connections->listeners.count; i++) {
        channel_send(connections->listeners.items[i], message);
    }
}

void connections_broadcast(Connections *connections, Message *message)
{
    connections_tell_listeners(connections, message);
    for (uint32_t version = OLDEST_PROTOCOL; version <= NEWEST_PROTOCOL; version++) {
        broadcast_in(connections, protocol_of_version(version), message);
    }
}

void connections_add_listener(Connections *connections, Channel *channel)
{
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
    LIST_APPEND(connections->listeners, channel);
}

void connections_remove_listener(Connections *connections, const Channel *channel)
{
    uint32_t i = 0;
    while (connections->listeners.items[i] != channel) {
        i++;
        assert(i < connections->listeners.count);
    }
    connections->listeners.items[i] = connections->listeners.items[--connections->listeners.count];
}

void connections_mark_seat_stale(Connections *connections, SeatId seat)
{
    for (PeerId peer = 0; peer < connections->capacity; peer++) {
        if (connections->items[peer].joined) {
            connections->items[peer].stale_seats[seat] = true;
        }
    }
}

void connection_notify(Connection *connection, const char *text)
{
    channel_notify(&connection->channel, text);
}

void connection_start_over(Connection *connection)
{
    if (connection->replicator != NULL) {
        connection->retired = connection->replicator;
        connection->replicator = NULL;
    }
}

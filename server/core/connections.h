/* The peers of the transport, and the one place where their bytes become messages and back.
 * It knows nothing of who is behind a connection. */
#pragma once

#include "server/core/rate_limit.h"
#include "server/core/replication/replicator.h"

typedef struct {
    bool open;
    bool joined;
    Channel channel;
    Address address;
    bool relayed; /* through a hub */
    ChannelBinding binding;
    uint64_t since_tick; /* when it opened, said hello, or joined: whichever was last */
    uint64_t heard_tick;
    RateLimit message_limit;

    /* Until it has joined. */
    Hello *claim; /* waiting to be proved, or to see whether the key's other client still lives */
    bool proved;

    /* Once it has joined. */
    Replicator *replicator; /* NULL while it is due a welcome */
    Replicator *retired; /* freed at that welcome, so that a new round does not free all at once */
    bool *stale_seats;   /* those whose news it lacks */
    uint32_t leaderboard_edition; /* that it has; 0 for none */
    uint32_t bulletin_serial;     /* of the last that it was told; 0 for none */
} Connection;

typedef struct {
    Transport *transport;
    MessageCodec *codec;
    const World *world;
    Connection *items; /* per peer */
    uint32_t capacity;
    LIST_OF(Channel *) listeners;    /* which hear broadcasts without being peers */
    uint64_t refusals[REASON_COUNT]; /* closed before they joined */
    double now_s;          /* when the present tick began, which may be later than it was due */
    uint64_t paused_ticks; /* so far */
} Connections;

/* The clock of time limits and rate limits, which unlike the world's runs through a pause. */
static inline uint64_t connections_tick(const Connections *connections)
{
    return connections->world->tick + connections->paused_ticks;
}

typedef enum {
    CONNECTION_OPENED, /* whatever had its peer before is gone */
    CONNECTION_MESSAGE,
    CONNECTION_INPUTS,    /* a message too, whose packet gives the newest input's tick */
    CONNECTION_MALFORMED, /* still open, for the caller to close */
    CONNECTION_LEFT,
    CONNECTION_LOST,
} ConnectionEventType;

typedef struct {
    ConnectionEventType type;
    PeerId peer;
    Message message;
    InputBatch inputs;
    Error error;
} ConnectionEvent;

void connections_init(Connections *connections, Transport *transport, const World *world);
void connections_free(Connections *connections);

/* False once there is nothing more for this tick. */
bool connections_poll(Connections *connections, ConnectionEvent *event);

/* REASON_NONE, or why it should be closed: it has gone quiet, or takes too little. */
Reason connections_check(const Connections *connections, const Connection *connection, Error *why);

void connections_join(Connections *connections, Connection *connection);

/* Says farewell, and hangs up. */
void connections_close(Connections *connections, Connection *connection, Reason reason,
                       const char *text);

/* To all who have joined, and the listeners. */
void connections_broadcast(Connections *connections, Message *message);
void connections_tell_listeners(const Connections *connections, Message *message);
void connections_add_listener(Connections *connections, Channel *channel);
void connections_remove_listener(Connections *connections, const Channel *channel);

void connections_mark_seat_stale(Connections *connections, SeatId seat);

void connection_notify(Connection *connection, const char *text);

/* Drops its picture of the world. It is welcomed afresh after the coming step, or soon
 * after in a crowd. */
void connection_start_over(Connection *connection);

/* Carries messages between a server and its clients, over UDP or a simulated network. */
#pragma once

#include "protocol/datagram/socket.h"

enum {
    /* Bytes that a datagram of ENet's gains by encryption, and the most that it may have before. */
    SEALING_OVERHEAD = 22,
    ENET_MTU = MAX_DATAGRAM_SIZE - MAX_WRAPPING_SIZE - SEALING_OVERHEAD,

    MAX_UNRELIABLE_SIZE = ENET_MTU - 28, /* ENet would cut up a longer one */
    MAX_RELIABLE_SIZE = 65536, /* a welcome with every part type that there can be is some 45 kB */

    /* Bytes on the wire beyond a message's own: IPv4 and UDP, encryption, and ENet. */
    MESSAGE_OVERHEAD = 28 + SEALING_OVERHEAD + 10,
};

/* Below the transport's peer_capacity, and reused once its connection has ended. */
typedef uint32_t PeerId;

/* A client's one peer. */
#define SERVER_PEER ((PeerId)0)

typedef enum {
    DELIVERY_RELIABLE,   /* once and in order */
    DELIVERY_UNRELIABLE, /* at most once, in any order */
} Delivery;

typedef enum {
    PEER_CONNECTED,
    PEER_MESSAGE,
    PEER_DISCONNECTED,
    PEER_DISTRUSTED, /* a client refuses the server; the message, a C string, says why */
} PeerEventType;

typedef struct {
    PeerEventType type;
    PeerId peer;
    Bytes message; /* lasts until the next poll */

    /* On connecting. */
    Address address;
    bool relayed;         /* so the address is only what a hub says it is */
    Bytes handshake_hash; /* empty if the connection is not encrypted; lasts until the next poll */
} PeerEvent;

/* Totals so far. Bytes include IP and UDP headers. */
typedef struct {
    uint64_t bytes_sent;
    uint64_t bytes_received;
    uint64_t datagrams_dropped; /* altered, replayed, malformed, or of no connection */
    uint64_t handshakes_begun;  /* a server's: first datagrams of clients, counting repeats */
    uint64_t connections_opened;
} Traffic;

typedef struct Transport Transport;

struct Transport {
    uint32_t peer_capacity;

    /* A client's: abandons any connection and starts a new one, unless it has just done so. */
    void (*dial)(Transport *transport);

    /* False once there is nothing more for now. However much arrives, that time comes. */
    bool (*poll)(Transport *transport, PeerEvent *event);

    /* Copies the message. It waits for the next flush, unless a connection begins or ends first. */
    void (*send)(Transport *transport, PeerId peer, Delivery delivery, Bytes message);
    void (*flush)(Transport *transport);

    /* Bytes of reliable messages that the peer has not yet acknowledged. */
    size_t (*backlog)(Transport *transport, PeerId peer);

    /* A server's. Until then, the peer may be dropped to make room for another. */
    void (*retain)(Transport *transport, PeerId peer);

    /* Ends a connection after what was sent on it. No more events come from it. */
    void (*hang_up)(Transport *transport, PeerId peer);

    Traffic (*traffic)(Transport *transport);
    void (*destroy)(Transport *transport);
};

static inline void transport_destroy(Transport *transport)
{
    transport->destroy(transport);
}

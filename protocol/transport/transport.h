/* Carries messages between a server and its clients, over UDP or a simulated network. */
#pragma once

#include <stdbool.h>

#include "protocol/wire/bytes.h"

enum {
    MAX_DATAGRAM_SIZE = 1200,                     /* bytes of UDP payload */
    MAX_UNRELIABLE_SIZE = MAX_DATAGRAM_SIZE - 32, /* what always fits in one, whole */
    MAX_RELIABLE_SIZE = 32768,

    IP_AND_UDP_HEADER_SIZE = 28,
    MESSAGE_OVERHEAD = IP_AND_UDP_HEADER_SIZE + 12, /* bytes on the wire beyond a message's own */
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
} PeerEventType;

typedef struct {
    PeerEventType type;
    PeerId peer;
    uint64_t origin; /* on connecting: equal for peers behind one address */
    Bytes message;   /* lasts until the next poll */
} PeerEvent;

/* Totals so far, with IP and UDP headers. */
typedef struct {
    uint64_t bytes_sent;
    uint64_t bytes_received;
} Traffic;

typedef struct Transport Transport;

struct Transport {
    uint32_t peer_capacity;

    /* A client's: abandons any connection and starts a new one. */
    void (*dial)(Transport *transport);

    /* False once there is nothing more for now. However much arrives, that time comes. */
    bool (*poll)(Transport *transport, PeerEvent *event);

    /* Copies the message. Nothing need leave before the next flush. */
    void (*send)(Transport *transport, PeerId peer, Delivery delivery, Bytes message);
    void (*flush)(Transport *transport);

    /* Bytes of reliable messages that the peer has not yet acknowledged. */
    size_t (*backlog)(Transport *transport, PeerId peer);

    /* Ends a connection after what was sent on it. No more events come from it. */
    void (*hang_up)(Transport *transport, PeerId peer);

    Traffic (*traffic)(Transport *transport);
    void (*destroy)(Transport *transport);
};

static inline void transport_destroy(Transport *transport)
{
    transport->destroy(transport);
}

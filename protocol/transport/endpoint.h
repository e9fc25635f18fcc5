/* What a server's transport and a client's have in common: ENet's peers, each with the path and
 * the keys by which its datagrams travel. The listener and the dialler decide who becomes one. */
#pragma once

#include "protocol/datagram/path_index.h"
#include "protocol/noise/noise.h"
#include "protocol/transport/enet_hook.h"
#include "protocol/transport/enet_wire.h"
#include "protocol/transport/outbox.h"
#include "protocol/transport/transport.h"

/* What a handshake settles. */
typedef struct {
    bool encrypted;
    NoiseSession noise;
    EnetLabel incoming, outgoing; /* zero if it is encrypted */
} Framing;

typedef struct {
    Framing framing;
    bool open; /* its owner expects events from it */
    bool retained;
    uint8_t group;  /* as in eviction.h */
    size_t backlog; /* bytes */
    double opened_s, heard_s;
} EndpointPeer;

enum {
    EVICTION_GROUPS = UINT8_MAX + 1
};

typedef struct {
    PeerId peer;
    ENetPacket *packet;
} HeldPacket;

typedef struct Endpoint Endpoint;

typedef enum {
    STRANGER_DROPPED,
    STRANGER_HANDLED,
    STRANGER_CONNECTED, /* it opened a connection, and is that one's first datagram */
} StrangerOutcome;

struct Endpoint {
    Transport transport;
    Socket *socket;

    /* Given each datagram that belongs to no connection. */
    StrangerOutcome (*hear_stranger)(Endpoint *endpoint, const Datagram *datagram);

    /* Called once in each round of polls, after the datagrams have been read. */
    void (*tend)(Endpoint *endpoint);

    ENetHost *host;
    EnetHook hook;
    EndpointPeer *peers;
    PathIndex paths;
    LIST_OF(HeldPacket) held; /* until a flush, since ENet would send them at the next poll */
    Outbox outbox;
    Traffic traffic;
    double now_s;

    LIST_OF(PeerEvent) news; /* of our own, which come before ENet's */
    uint32_t news_told;
    ENetPacket *polled;            /* the last message */
    uint32_t datagrams_read;       /* in this round of polls */
    bool dry;                      /* the socket has no more for it */
    bool no_room[EVICTION_GROUPS]; /* in this round, so that a flood costs few searches */
};

/* Takes over the socket. If it fails, the socket is destroyed. */
bool endpoint_init(Endpoint *endpoint, Socket *socket, uint32_t peer_capacity, Error *error);
void endpoint_free(Endpoint *endpoint);

/* False if there is no room. A path has at most one encrypted connection: the newest. */
bool endpoint_connect(Endpoint *endpoint, const NetPath *path, const Framing *framing);

/* The plain connection that has that label, or NO_SLOT. */
PeerId endpoint_find_plain(const Endpoint *endpoint, const NetPath *path, EnetLabel label);

/* Ends a connection now, with one datagram to say so and no event. */
void endpoint_abandon(Endpoint *endpoint, PeerId peer);

/* The Transport's own, for a dialler to build on. */
void endpoint_hang_up(Transport *transport, PeerId peer);

/* Opens a DATAGRAM_SEALED into MAX_RECEIVED_SIZE bytes. Empty if it is not this cipher's. */
Bytes datagram_unseal(Bytes datagram, Cipher *cipher, uint8_t *plain);

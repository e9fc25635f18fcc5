/* One end of a simulated connection. It stands in for ENet, whose sockets and wall clock cannot be
 * replaced: reliable messages are cut up, sent until acknowledged, and delivered in order. */
#pragma once

#include "protocol/transport/link.h"

typedef struct {
    Link link; /* outward */
    Traffic traffic;
    size_t largest_datagram;

    uint32_t connection; /* 0 for none */
    uint32_t next_to_send;
    uint32_t next_to_deliver;
    DatagramList unacknowledged;
    DatagramList early;       /* segments that wait for those before them */
    LIST_OF(uint8_t) partial; /* the reliable message being put together */
    Datagram arrived;
    uint32_t unreliable_sent;
    uint32_t unreliable_seen[256]; /* recent sequences, so that duplicates are dropped */
} Endpoint;

/* Forgets the last connection. The link keeps what is in flight. */
void endpoint_reset(Endpoint *endpoint, uint32_t connection);
void endpoint_free(Endpoint *endpoint);

void endpoint_send(Endpoint *endpoint, Delivery delivery, Bytes message, double now_s);
void endpoint_signal(Endpoint *endpoint, SegmentKind signal, double now_s);
void endpoint_resend(Endpoint *endpoint, double now_s);
size_t endpoint_backlog(const Endpoint *endpoint);

/* Takes in `arrived`. True if it was an unreliable message, which is then the event. */
bool endpoint_accept(Endpoint *endpoint, double now_s, PeerEvent *event);

/* The next event of the reliable stream. Neither function sets the event's peer. */
bool endpoint_next_reliable(Endpoint *endpoint, PeerEvent *event);

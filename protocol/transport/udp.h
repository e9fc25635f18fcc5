/* The transport over real sockets, through ENet. IPv4 only. */
#pragma once

#include "protocol/transport/transport.h"
#include "shared/base/error.h"

enum {
    DEFAULT_PORT = 27990,
    UDP_MAX_PEERS = 4095,
    UDP_ADDRESS_TEXT_SIZE = 32,
};

typedef struct {
    uint32_t host; /* network byte order */
    uint16_t port;
} UdpAddress;

/* Reads HOST:PORT, or HOST alone for the default port. A name is looked up, which may block. */
bool udp_resolve(const char *typed, UdpAddress *address, Error *error);

/* Sets the host alone. */
bool udp_resolve_host(const char *host, UdpAddress *address, Error *error);

/* "127.0.0.1:27990" */
void udp_address_text(UdpAddress address, char text[UDP_ADDRESS_TEXT_SIZE]);

/* Where this machine reaches a socket that is bound there. */
UdpAddress udp_own_address(UdpAddress bound);

/* A client's transport, or NULL. Nothing is sent until it dials. */
Transport *udp_client(UdpAddress server, Error *error);

/* A server's transport, or NULL. Port 0 takes a free one. */
Transport *udp_listen(const char *host, uint16_t port, uint32_t peer_capacity, Error *error);

UdpAddress udp_local_address(Transport *transport);

/* Given each datagram that starts with four 0xFF bytes, as Quake 3's queries do and ENet's never
 * can, while the transport is polled. Returns the datagram to send back, or an empty one. */
typedef Bytes UdpResponder(void *context, UdpAddress from, Bytes query);
void udp_set_responder(Transport *transport, UdpResponder *responder, void *context);

/* False if the system gave the socket too small a receive buffer for all its peers. */
bool udp_check_buffer(Transport *transport, Error *warning);

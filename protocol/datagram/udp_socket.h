/* A real socket. */
#pragma once

#include "protocol/datagram/socket.h"

/* Or NULL. Port 0 takes a free one. Bound to "::", it serves IPv4 as well, and IPv4 alone on a
 * system without IPv6. */
Socket *udp_socket_open(Address address, Error *error);

/* Once: asks for buffers that hold a few ticks' datagrams of so many peers. False if the system
 * gave less, which it does without a word. Beyond the send buffer, one datagram for each peer may
 * then wait for the next send or receive. */
bool udp_socket_reserve(Socket *socket, uint32_t peer_count, Error *warning);

/* The system's own handle, a uv_os_sock_t, for a loop that wakes when a datagram comes. */
intptr_t udp_socket_descriptor(const Socket *socket);

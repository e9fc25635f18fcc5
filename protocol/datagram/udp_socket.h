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

/* After that: lets it leave most of a long burst to a thread of its own. */
void udp_socket_allow_thread(Socket *socket);
bool udp_socket_is_sending(const Socket *socket); /* that thread has some left */

/* The system's own handle, a uv_os_sock_t, for a loop that wakes when a datagram comes. */
intptr_t udp_socket_descriptor(const Socket *socket);

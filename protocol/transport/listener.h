/* A server's transport. It takes encrypted and plain connections on one socket, and keeps nothing
 * for a client, nor sends it more than it was sent, until a cookie has proved its address. */
#pragma once

#include "protocol/noise/server_key.h"
#include "protocol/transport/transport.h"

/* Or NULL. It takes over the socket, even if it fails. */
Transport *listener_create(Socket *socket, const KeyPair *key, uint32_t peer_capacity,
                           Error *error);

/* Given each datagram that starts with four 0xFF bytes, as Quake 3's queries do and ENet's never
 * can, while the transport is polled. Returns the datagram to send back, or an empty one. */
typedef Bytes QueryResponder(void *context, Address from, Bytes query);
void listener_set_responder(Transport *transport, QueryResponder *responder, void *context);

/* The socket that it was given. */
Socket *listener_socket(Transport *transport);

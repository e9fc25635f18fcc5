/* A transport that is ENet alone, with its own handshake and resends, set up as version 0.1 does.
 * It stands in for a released program on a simulated network. */
#pragma once

#include "protocol/transport/transport.h"

/* It has one peer, which it dials or is called by. It takes over the socket. */
Transport *stock_enet_create(Socket *socket, Address server);

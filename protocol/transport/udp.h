/* The two transports, on real sockets. */
#pragma once

#include "protocol/transport/dialler.h"
#include "protocol/transport/listener.h"

/* Each returns NULL if it fails. Port 0 takes a free one. The warning is left empty unless the
 * system gave the socket too small a buffer for all its peers. */
Socket *udp_open_port(const char *host, uint16_t port, uint32_t peer_capacity, Error *warning,
                      Error *error);
Socket *udp_open_any(Error *error); /* for a client */
Transport *udp_client(const DialDef *def, Error *error);

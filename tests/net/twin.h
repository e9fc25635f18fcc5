/* A bare ENet loop that moves and encrypts the same messages as a rig's server, tick for tick: the
 * least that any server could spend on them. There is one at a time. */
#pragma once

#include "protocol/transport/transport.h"

/* Connects its own peers over loopback, and from then on listens in on the transport. */
void twin_start(Transport *transport, uint32_t peer_count);
void twin_stop(void);

/* Moves what the transport has moved since the last call. Returns its server's CPU seconds. */
double twin_tick(void);

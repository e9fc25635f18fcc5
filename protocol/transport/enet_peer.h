/* What we do to ENet's peers beyond its interface. It holds for 1.3.17 and 1.3.18. */
#pragma once

#include <enet/enet.h>

#include "protocol/transport/enet_wire.h"

/* A connected peer, with no ENet handshake: we have made our own. Its datagrams will bear the
 * label, it expects them labelled with its slot, and its address is its slot too. NULL if the host
 * has no room. */
ENetPeer *enet_peer_open(ENetHost *host, EnetLabel outgoing);

/* Gives up on a peer that has acknowledged nothing for so long. */
void enet_peer_set_patience(ENetPeer *peer, enet_uint32 patience_ms);

/* ENet doubles its wait for each resend without limit, so after an outage it would sit idle for as
 * long again. The first bounds the waits; the second ends them, once the peer is heard again. */
void enet_peer_limit_backoff(ENetPeer *peer);
void enet_peer_resend_now(ENetPeer *peer);

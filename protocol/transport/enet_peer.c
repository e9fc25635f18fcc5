#include "protocol/transport/enet_peer.h"

#include <enet/time.h>
#include <enet/utility.h>

#include "protocol/transport/transport.h"

enum {
    FIRST_ROUND_TRIP_MS = 250, /* until one has been measured */

    /* The longest wait between resends is the usual one, within these. A client that has stalled
     * acknowledges old datagrams, which makes the usual one seconds long. */
    LEAST_BACKOFF_LIMIT_MS = 500,
    MOST_BACKOFF_LIMIT_MS = 1500,
};

ENetPeer *enet_peer_open(ENetHost *host, EnetLabel outgoing)
{
    ENetPeer *peer = enet_host_connect(host, &(ENetAddress){0}, 1, 0);
    if (peer == NULL) {
        return NULL;
    }
    enet_free(enet_list_remove(enet_list_begin(&peer->outgoingCommands))); /* the CONNECT */
    enet_peer_on_connect(peer);
    peer->state = ENET_PEER_STATE_CONNECTED;
    peer->address.host = peer->incomingPeerID;
    peer->incomingSessionID = 0;
    peer->outgoingPeerID = outgoing.peer;
    peer->outgoingSessionID = outgoing.session;
    peer->mtu = ENET_MTU;
    peer->roundTripTime = FIRST_ROUND_TRIP_MS;

    /* ENet's throttle drops snapshots whenever the round trip changes; the server has its own. */
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
    return peer;
}

void enet_peer_set_patience(ENetPeer *peer, enet_uint32 patience_ms)
{
    enet_peer_timeout(peer, 0, patience_ms, patience_ms);
}

static void cap_waits(ENetPeer *peer, enet_uint32 longest_ms)
{
    ENetList *unacknowledged = &peer->sentReliableCommands;
    for (ENetListIterator at = enet_list_begin(unacknowledged); at != enet_list_end(unacknowledged);
         at = enet_list_next(at)) {
        ENetOutgoingCommand *command = (ENetOutgoingCommand *)at;
        command->roundTripTimeout = ENET_MIN(command->roundTripTimeout, longest_ms);
        const enet_uint32 due_ms = command->sentTime + command->roundTripTimeout;
        peer->nextTimeout = ENET_TIME_LESS(due_ms, peer->nextTimeout) ? due_ms : peer->nextTimeout;
    }
}

void enet_peer_limit_backoff(ENetPeer *peer)
{
    const enet_uint32 usual_ms = peer->roundTripTime + 4 * peer->roundTripTimeVariance;
    cap_waits(peer, ENET_MIN(ENET_MAX(usual_ms, LEAST_BACKOFF_LIMIT_MS), MOST_BACKOFF_LIMIT_MS));
}

/* At the resend, ENet takes a wait of 0 for unset, and starts again from the usual one. */
void enet_peer_resend_now(ENetPeer *peer)
{
    cap_waits(peer, 0);
}

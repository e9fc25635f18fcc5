#include "protocol/transport/eviction.h"

#define GRACE_S 1.0 /* for a hello: a few round trips */

uint8_t eviction_group(const NetPath *path, bool encrypted)
{
    return (uint8_t)(random_scramble(address_origin(path->remote)) << 1 | encrypted);
}

static PeerId oldest_on_trial(const Endpoint *endpoint, uint8_t group)
{
    PeerId oldest = NO_SLOT;
    for (PeerId peer = 0; peer < endpoint->transport.peer_capacity; peer++) {
        const EndpointPeer *at = &endpoint->peers[peer];
        if (!at->retained && at->group == group &&
            (oldest == NO_SLOT || at->opened_s < endpoint->peers[oldest].opened_s)) {
            oldest = peer;
        }
    }
    return oldest;
}

PeerId eviction_choose(const Endpoint *endpoint, uint8_t newcomers_group)
{
    uint32_t on_trial[EVICTION_GROUPS] = {0};
    uint8_t largest = newcomers_group;
    PeerId closing = NO_SLOT;
    for (PeerId peer = 0; peer < endpoint->transport.peer_capacity; peer++) {
        const EndpointPeer *at = &endpoint->peers[peer];
        if (endpoint->host->peers[peer].state == ENET_PEER_STATE_DISCONNECTED) {
            return peer;
        }
        if (!at->open && (closing == NO_SLOT || at->heard_s < endpoint->peers[closing].heard_s)) {
            closing = peer;
        }
        on_trial[at->group] += !at->retained;
        largest = on_trial[at->group] > on_trial[largest] ? at->group : largest;
    }
    if (closing != NO_SLOT || on_trial[largest] == 0) {
        return closing;
    }
    const PeerId oldest = oldest_on_trial(endpoint, largest);
    const bool overdue = endpoint->now_s - endpoint->peers[oldest].opened_s > GRACE_S;
    return overdue || on_trial[largest] > on_trial[newcomers_group] + 1 ? oldest : NO_SLOT;
}

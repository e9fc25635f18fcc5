/* Who makes way when an endpoint is full, so that connections which never join keep nobody out. */
#pragma once

#include "protocol/transport/endpoint.h"

/* Those of one origin, encrypted or not, share a group. */
uint8_t eviction_group(const NetPath *path, bool encrypted);

/* A free slot; else one that is being hung up on; else, of the group with the most peers that are
 * not retained, the oldest, if it has had its time or its group has more than the newcomer's would.
 * Else NO_SLOT. */
PeerId eviction_choose(const Endpoint *endpoint, uint8_t newcomers_group);
